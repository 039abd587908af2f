"""What is done to texts before they are matched, and what the signature and the remarks say of it."""

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tacbench import rouge
from tacbench.errors import TacbenchError
from tacbench.model import Corpus, Gold, Limit, Split, Summary, Task, Topic
from tacbench.scorers import HeadModifierScorer, RougeScorer

REFERENCE = "Jobs went.\nThe mill shut."
PIECES = ["The mill", " shut", "runs", " ", ". ", "! ", "\n", "\n ", "<t>", " </s> ", "[X_SEP]", "é", "[1]"]
texts = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


def corpus_of(*topics, reference=REFERENCE):
    gold = Gold(references={topic.id: {"A": reference} for topic in topics})
    return Corpus(Task.SUMMARIZATION, {"test": Split(topics, gold)})


def counted(scorer, summary, reference=REFERENCE, **fields):
    corpus = corpus_of(Topic("x", (), **fields), reference=reference)
    counts = scorer.for_corpus(corpus).count(corpus.splits["test"], {"x": Summary.of_text(summary)})
    return {name: column[0] for name, column in counts.items() if name != "topics"}


@pytest.mark.parametrize(
    "summary", ["The mill shut. Jobs went.", "<s> the mill shut . </s> <s> jobs went . </s>"]
)
def test_flat_and_marked_texts_are_scored_by_sentence(summary):
    assert rouge(summary, "Jobs went. The mill shut.").rouge_l_f1[0] == 1
    assert counted(RougeScorer(), summary, "Jobs went.<q>The mill shut.")["rouge_l_f1"] == 1
    assert rouge(summary, "Jobs went. The mill shut.", split_sentences=False).rouge_l_f1[0] <= 0.6


@pytest.mark.filterwarnings("ignore:a reference with no tokens")
@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    texts,
    texts,
    st.sampled_from([{}, {"max_words": 3}, {"max_bytes": 20}, {"split_sentences": False}]),
    st.sampled_from(["english", "german"]),
    st.sampled_from([["1", "L", "W"], ["2", "rougeL", "SU4"]]),
)
def test_the_scorer_and_the_function_agree(summary, reference, options, language, measures):
    by_function = rouge(summary, reference, measures, language=language, **options).iloc[0].to_dict()
    assert counted(RougeScorer(measures, **options), summary, reference, language=language) == by_function


def test_realsumms_bart_as_distributed_has_the_scripts_scores(real_data):
    folder = real_data("realsumm")
    files = (folder / "summaries/abs_bart_out.summary", folder / "references.txt")
    means = 100 * rouge(*(file.read_text(encoding="utf-8").splitlines() for file in files)).mean()
    assert means.filter(like="f1").tolist() == pytest.approx([46.4, 21.9, 42.81], abs=0.1)


def test_rouge_scores_names_keep_their_meanings():
    pair = "the mill shut\njobs went", REFERENCE
    assert [rouge(*pair, name).iloc[0, 2] for name in ("rougeL", "rougeLsum", "L", "ROUGE-L")] == [
        0.6,
        1,
        1,
        1,
    ]
    both = rouge(*pair, ["L", "rougeL"])
    assert both.filter(like="f1").iloc[0].to_dict() == {"rouge_l_f1": 1, "rougeL_f1": 0.6}


def test_only_a_stated_limit_cuts_and_marks_take_no_room():
    summary = "<t> Jobs went </t> <t> the mill shut </t>"
    assert counted(RougeScorer(), summary, limit=Limit(2))["rouge_1_recall"] == 0.4
    assert counted(RougeScorer(), summary, limit=Limit(2, stated=False))["rouge_1_recall"] == 1
    assert counted(RougeScorer(), "Jobs went. It shut.", limit=Limit(1, "sentences"))["rouge_1_recall"] == 0.4


@pytest.mark.parametrize(
    ("options", "limit", "first", "signed"),
    [
        ({}, Limit(100), "rouge_2_recall", "summaries at 100 words"),
        ({}, Limit(100, stated=False), "rouge_2_f1", "none"),
        ({}, Limit(0), "rouge_2_f1", "none"),
        ({"truncate": False}, Limit(100), "rouge_2_f1", "none"),
        ({"max_words": 50}, Limit(0), "rouge_2_recall", "50w"),
        ({"max_bytes": 75}, Limit(75, "bytes"), "rouge_2_recall", "75b and summaries at 75 bytes"),
        ({"measures": ["W"]}, Limit(0), "rouge_w_f1", "none"),
        ({"headline": ["rouge_1_recall"]}, Limit(0), "rouge_1_recall", "none"),
    ],
)
def test_the_headline_and_the_signature_follow_the_limit_that_is_applied(options, limit, first, signed):
    scorer = RougeScorer(**options).for_corpus(corpus_of(Topic("x", (), limit=limit)))
    assert scorer.headline[0] == first
    assert f"|limit:{signed}|" in scorer.signature


def test_a_scorer_that_parses_loses_the_marks_and_leaves_the_splitting_to_its_parser():
    summary = Summary.of_text("<s> It shut. Jobs went. </s>")
    assert HeadModifierScorer().scored_text(summary, Topic("x", ())) == "It shut. Jobs went."


def test_one_scorer_serves_several_corpora():
    scorer = HeadModifierScorer()
    free, limited = (scorer.for_corpus(corpus_of(Topic("x", (), limit=Limit(size)))) for size in (0, 9))
    assert (free.headline, limited.headline) == (["head_modifier_f1"], ["head_modifier_recall"])


def test_the_signature_has_the_tokens_and_stemming_that_each_language_got():
    czech, english = Topic("x", (), language="czech"), Topic("y", ())
    alone, mixed = (
        RougeScorer(tokens="bytes").for_corpus(corpus_of(czech, *rest)) for rest in ([], [english])
    )
    assert "|tokens:unicode|stem:no|" in alone.signature
    assert alone.signature.endswith("|sentences:split|language:czech")
    assert "|tokens:bytes in english, else unicode|stem:yes in english, else no|" in mixed.signature
    assert "|tokens:unicode|stem:no|" in rouge("a", "a", tokens="bytes", language="cs").attrs["signature"]


def test_cuts_are_counted():
    summaries = {id: Summary.of_text(text) for id, text in {"x": "a b c d", "y": "<t> a b c </t>"}.items()}

    def remarks(limit, **options):
        split = corpus_of(*(Topic(id, (), limit=limit) for id in "xyz")).splits["test"]
        return RougeScorer(**options).remarks(split, summaries)

    assert remarks(Limit(3)) == ["1 of 3 summaries was cut at 3 words"]
    assert remarks(Limit(3), max_words=2) == ["2 of 3 summaries were cut at 2 words"]
    assert remarks(Limit(5, "bytes")) == ["1 of 3 summaries was cut at 5 bytes"]
    assert remarks(Limit(4)) == remarks(Limit(3, stated=False)) == remarks(Limit(3), truncate=False) == []


def test_padding_wins_only_under_a_stated_limit(tacbench, tmp_path):
    texts = {
        "gold": "the old mill shut",
        "exact": "the old mill",
        "padded": "the old mill shut" + " again" * 9,
    }
    for name, text in texts.items():
        (tmp_path / f"{name}.txt").write_text(f"{text}\n{text} .\n")
    command = ["score", "padded.txt", "exact.txt", "--references", "gold.txt"]
    free, limited = tacbench(*command), tacbench(*command, "scorer.max_words=4")
    assert free.index("\nexact") < free.index("\npadded")
    assert limited.index("\npadded") < limited.index("\nexact")
    assert "2 of 2 summaries were cut at 4 words" in limited


def test_series_are_matched_by_their_ids():
    summaries = pd.Series(["a", "b", "c"], ["x", "y", "x"])
    table = rouge(summaries, pd.Series([["b"], ["a"]], ["y", "x"]))
    assert table.index.equals(summaries.index)
    assert table.rouge_1_f1.tolist() == [1, 1, 0]


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        (["x", "y"], ["y", "z"], "'x' is in the index of summaries alone"),
        (["x", "x"], ["x", "y"], "'y' is in the index of references alone"),
        ([7, 8], ["8", "7"], "7 is in the index of summaries alone"),
        (["x", "y"], ["x", "x"], "has 'x' twice"),
        (None, [1, 0], "that of summaries may only count rows.*tolist"),
        (["x", "y"], None, "tolist"),
    ],
)
def test_indexes_that_do_not_pair_up_are_refused(first, second, message):
    with pytest.raises(TacbenchError, match=message):
        rouge(pd.Series(["a", "b"], first), pd.Series(["a", "b"], second))
