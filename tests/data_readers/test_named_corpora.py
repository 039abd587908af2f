import datetime
import json
import re
from collections import Counter

import pytest

from data_readers.formats.checks import SIZES
from tacbench.config.catalogue import entries
from tacbench.errors import Unavailable
from tacbench.model import Label, PairId
from tests.data_readers.writing import (
    SAMPLES,
    below,
    contents,
    corpus,
    refused,
    saved,
    split_of,
    written,
    zipped,
)

CONFIGS = {config.name: config for config in entries("corpus")}


@pytest.mark.parametrize("name", [name for name, config in CONFIGS.items() if config.licensed])
def test_an_absent_licensed_corpus_says_where_to_get_it_and_put_it(name, tmp_path, monkeypatch):
    monkeypatch.setenv("TACBENCH_DATA", str(tmp_path))
    monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path))
    with pytest.raises(
        Unavailable, match=r"(nist\.gov|LDC).*put it in \$TACBENCH_DATA/\w+ or pass corpus\.path"
    ):
        corpus(name)


@pytest.mark.parametrize("name", [name for name, config in CONFIGS.items() if config.sample])
def test_a_sample_is_labelled_and_says_who_made_it(name):
    assert "model-written and model-labelled" in CONFIGS[name].notes[0]
    assert {key: bool(split.gold) for key, split in corpus(name).splits.items()} == {
        "dev": True,
        "test": True,
    }


def test_the_sample_files_say_who_made_them():
    for file in (*SAMPLES.glob("rte*/**/*.xml"), SAMPLES / "tac2010/README.md"):
        assert "model-written" in file.read_text("utf-8"), file


def size(split, unit):
    return sum(map(SIZES[unit], split.topics))


def test_rte3_agrees_with_a_count_of_its_attributes(real_data):
    labels = Counter(re.findall(r'entailment="(\w+)"', real_data("rte/rte3_test.xml").read_text("utf-8")))
    assert Counter(split_of("rte3").gold.labels.values()) == {
        Label.ENTAILMENT: labels["YES"],
        Label.NO_ENTAILMENT: labels["NO"],
    }


def test_earlier_years_make_a_train_split(real_data):
    real_data("rte/rte1_dev.xml")
    train = corpus("rte3", earlier=True).splits["train"]
    assert Counter(topic.tags["year"] for topic in train.topics) == {"rte1": 567, "rte2": 400}


@pytest.mark.parametrize("name", ["dev", "test"])
def test_the_derived_three_way_labels(real_data, name):
    expected = split_of("rte_pairs", test=real_data(f"rte3_3way/rte3_{name}_3way.xml"))
    assert corpus("rte3_3way").splits[name].gold == expected.gold


def test_contractnli(real_data):
    real_data("contractnli")
    assert size(split_of("contractnli"), "pairs") == 171_037


def test_only_an_entailed_hypothesis_has_positive_spans(tmp_path):
    findings = {"a": {"choice": "Entailment", "spans": [1]}, "b": {"choice": "Contradiction", "spans": [0]}}
    contract = {
        "id": 3,
        "text": "One. Two.",
        "spans": [[0, 4], [5, 9]],
        "annotation_sets": [{"annotations": findings}],
    }
    data = {"documents": [contract], "labels": {id: {"hypothesis": "So."} for id in findings}}

    def read():
        files = dict.fromkeys(["contract-nli/dev.json", "contract-nli/test.json"], json.dumps(data))
        return split_of("contractnli", path=saved(tmp_path / "c.zip", zipped(files)), expected=None)

    assert read().topics[0].documents[0].passages == ("One.", "Two.")
    assert list(read().gold.labels) == [PairId("3", "a", "3", "2")]
    findings["a"]["spans"] = [2]
    with refused("contract 3: the gold names span 2"):
        read()


def test_squality(real_data):
    real_data("squality")
    splits = corpus("squality").splits.values()
    topics = [topic for split in splits for topic in split.topics]
    assert (len(topics), len({topic.group for topic in topics})) == (635, 127)
    assert {len(references) for split in splits for references in split.gold.references.values()} == {4}
    assert not any("pgdp.net" in passage for topic in topics for passage in topic.documents[0].passages)


@pytest.mark.parametrize("language", ["english", "french", "arabic", "hindi"])
def test_multiling(real_data, language):
    real_data("multiling2011")
    split = split_of("multiling2011", language=language)
    documents = [document for topic in split.topics for document in topic.documents]
    assert all(
        datetime.date(2004, 1, 1) < document.date < datetime.date(2012, 1, 1) for document in documents
    )
    runs = {run.id: run for run in split.gold.submissions}
    assert (runs["ID9"].note, runs["ID10"].note) == ("baseline", "saw the references")
    assert all(1 <= scores["grade"] <= 5 for scores in runs["ID1"].manual.values()) and runs["ID1"].manual


def test_multilings_update_sets_are_in_date_order(real_data):
    real_data("multiling2011")
    for topic in split_of("multiling2011_update").topics[1::2]:
        assert max(d.date for d in topic.history) <= min(d.date for d in topic.documents)


@pytest.mark.parametrize(
    ("lost", "message"), [("M0003.english", "99 documents"), ("M000.A", "2 of 3 references")]
)
def test_a_multiling_copy_that_lost_a_file_is_refused(real_data, tmp_path, lost, message):
    files = {k: v for k, v in contents(real_data("multiling2011")).items() if "nglish" in k and lost not in k}
    with refused(message):
        corpus("multiling2011", path=saved(tmp_path / "multiling.zip", zipped(below("MultiLing", files))))


def test_realsumm(real_data):
    real_data("realsumm")
    assert len(split_of("realsumm", task="summarization").gold.submissions) == 25
    assert len({topic.group for topic in split_of("realsumm").topics}) == 50


LAYOUT = {
    "SCUs.txt": "It broke.\tAid came.\n",
    "references.txt": "<t> It broke . </t> <t> Aid came . </t>\n",
    "summaries/one.summary": "the dam broke . it was 3.5 m high .\n",
    "labels/one.label": "1\t0\n",
}


def test_realsumms_layout_serves_two_tasks(tmp_path):
    split = split_of("realsumm", path=written(tmp_path, LAYOUT))
    assert split.topics[0].documents[0].passages == ("the dam broke .", "it was 3.5 m high .")
    assert {id.hypothesis for id in split.gold.labels} == {"1"}
    split = split_of("realsumm", path=tmp_path, task="summarization")
    gold = split.gold
    assert split.topics[0].limit.size == 0  # people judged the summaries whole
    assert gold.references == {"1": {"A": "It broke .\nAid came ."}}
    assert gold.submissions[0].manual == {"1": {"pyramid": 0.5}}


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ("1\n", "line 1: has 1 labels for 2"),
        ("1\t2\n", "line 1: unknown label '2'"),
        ("1\t0\n1\t0\n", "has 2 lines"),
    ],
)
def test_realsumms_labels_must_fit_its_units(tmp_path, labels, message):
    with refused(rf"one\.label[,:] {message}"):
        corpus("realsumm", path=written(tmp_path, LAYOUT | {"labels/one.label": labels}))
