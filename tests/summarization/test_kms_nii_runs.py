import pytest

from tacbench import reproduce
from tacbench.config.compose import load
from tacbench.model import Document, Limit, Topic
from tacbench.published.papers import select
from tacbench.published.rerun import our_figures
from tacbench.scoring.significance import overall
from tests.data_readers import nist_releases as nist
from tests.data_readers.writing import written


@pytest.mark.parametrize(
    ("table", "release", "rows"),
    [("kms_table2", nist.duc2005, {"Specific", "Overall"}), ("kms_duc2004", nist.duc2004, {"After"})],
)
def test_a_release_in_nists_layout_fills_the_printed_cells(tmp_path, table, release, rows):
    folder = written(tmp_path / "release", release())
    (printed,) = select(table)
    (rerun,) = reproduce(table, settings={"corpus.path": folder, "corpus.expected": None}).reruns
    assert rows <= {cell.row for cell in our_figures(printed, rerun.stand_ins)}  # it is too small to be more


@pytest.mark.parametrize("name", ["kms", "nii"])
@pytest.mark.parametrize(
    ("texts", "limit", "expected"),
    [
        ([], Limit(10), ""),
        (["* * *"], Limit(10), ""),
        (["It is so."], Limit(10), "It is so."),
        (["Rain fell on Oslo."] * 3, Limit(100), "Rain fell on Oslo."),
        (["Rain fell on Oslo."], Limit(2), "Rain fell"),
    ],
)
def test_a_topic_with_next_to_nothing_in_it(name, texts, limit, expected):
    documents = tuple(Document(str(number), (text,)) for number, text in enumerate(texts))
    assert load("system", name).summarize(Topic("t", documents, limit=limit)).text == expected


def test_both_beat_lead_on_multiling(real_data):
    real_data("multiling2011")
    split, scorer = load("corpus", "multiling2011").splits["test"], load("scorer", "multiling2011")

    def recall(name):
        system = load("system", name)
        summaries = {topic.id: system.summarize(topic) for topic in split.topics}
        return overall(scorer.count(split, summaries), scorer.measures)["rouge_2_recall"]

    assert min(recall("kms"), recall("nii")) > recall("lead")
