"""What a language model leaves in a summary is removed for every scorer but those that copy an original."""

import pandas as pd
import pytest

import tacbench as tb

SUMMARY = "The harbour closed for a week."
CORPUS = tb.read_topics(pd.DataFrame({"document": [SUMMARY], "reference": [SUMMARY]}), max_words=6)


def scores(report):
    return report.scores.set_index("measure").value


@pytest.mark.parametrize(
    ("written", "removed"),
    [
        (f"<think>First I read it.\nThen I write.</think>{SUMMARY}", "1 reasoning blocks"),
        (f"{SUMMARY}<|im_end|>", "1 end tokens"),
        (SUMMARY.replace("harbour", "har@@ bour"), "1 subword marks"),
    ],
)
def test_it_is_removed_before_the_cut_and_counted(written, removed):
    for system in (pd.Series([written]), lambda documents, query: written):
        report = tb.compare({"model": system}, CORPUS, ["rouge", "length"])
        assert (scores(report)["rouge_1_f1"], scores(report)["words"]) == (1, 6)
        assert f"Removed from its summaries: {removed.removesuffix('s')}." in str(report)


@pytest.mark.parametrize(("scorer", "measure"), [("rouge_score", "rouge1_f1"), ("tac2010", "rouge_1_f1")])
def test_the_originals_keep_everything(scorer, measure):
    report = tb.compare({"model": pd.Series([f"<think>So.</think> {SUMMARY}"])}, CORPUS, scorer)
    assert scores(report)[measure] < 1 and "Scored as part of its summaries: 1 reasoning block." in str(
        report
    )
