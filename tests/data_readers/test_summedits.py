import json

import pytest

from tacbench.model import Label, PairId
from tests.data_readers.writing import corpus, refused, written

EDIT = {"id": "a", "doc": "Ann: Hi.\nBob:  Bye.", "summary": "Bob left.", "label": 1, "split": "evaluation"}


def news(folder, domain="news", task="pairs", **changes):
    edits = [
        EDIT,
        EDIT | {"id": "b", "label": 0},
        EDIT | {"id": "c", "doc": "No.", "split": "test"} | changes,
    ]
    path = written(folder, {"summedits_news.json": json.dumps(edits)})
    return corpus("summedits", path=path, domain=domain, task=task)


def test_the_edits_of_a_document_are_a_group_and_its_turns_keep_their_lines(tmp_path):
    dev, test = news(tmp_path).splits.values()
    assert dev.topics[0].group == dev.topics[1].group != test.topics[0].group
    assert dev.topics[0].documents[0].text == "Ann: Hi.\nBob: Bye."
    assert list(dev.gold.labels.values()) == [Label.ENTAILMENT, Label.NO_ENTAILMENT]


def test_as_summarization_the_labels_are_ratings_of_one_run(tmp_path):
    (run,) = news(tmp_path, task="summarization").splits["dev"].gold.submissions
    assert (run.summaries["b"], run.manual["b"]) == ("Bob left.", {"consistency": 0.0})


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"domain": "new"}, "domain.*news"), ({"label": 2}, "label"), ({"id": "a"}, "'a'")],
)
def test_a_fault_is_named(tmp_path, changes, message):
    with refused(message):
        news(tmp_path, **changes)


def test_the_domains_are_pooled_unless_one_is_named(real_data):
    rows = json.loads(real_data("summedits/summedits_qmsumm.json").read_text("utf-8"))
    labels = corpus("summedits", domain="qmsumm").splits["test"].gold.labels
    consistent = {PairId.of_pair(row["id"]) for row in rows if row["label"] and row["split"] == "test"}
    assert {id for id, label in labels.items() if label is Label.ENTAILMENT} == consistent
    assert [len(split.gold.labels) for split in corpus("summedits").splits.values()] == [491, 1539]
