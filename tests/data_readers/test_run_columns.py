"""Which column of a user's file is the run, and which the gold."""

import json
from pathlib import Path

import pytest

from data_readers import jsonl
from data_readers.formats.pairs import PairFormat, parse_pairs
from data_readers.runs import entailment as entailment_runs
from data_readers.runs import summaries as summary_runs
from tacbench.errors import TacbenchError
from tacbench.model import Gold, Label, Split, Summary, Task, Topic

TOPICS = Split((Topic("1", ()), Topic("2", ())), Gold())


@pytest.fixture
def file(tmp_path):
    def write(text, name="run.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def summaries(path):
    (run,) = summary_runs.read_runs(path, TOPICS).values()
    return [summary.text for summary in run.values()]


def labels(path):
    (run,) = entailment_runs.read_runs(path, TOPICS, Task.PAIRS).values()
    return list(run.labels.values())


@pytest.mark.parametrize("name", ["prediction", "generated_text", "Model Summary", "output"])
def test_a_prediction_is_the_run_and_the_summary_beside_it_the_reference(file, name):
    path = file(f"id,summary,{name}\n1,Gold one.,Own one.\n2,Gold two.,Own two.\n")
    assert summaries(path) == ["Own one.", "Own two."]
    assert summary_runs.read_references([path]).gold.references["2"] == {"1": "Gold two."}


def test_a_lone_summary_is_not_its_own_reference(file):
    with pytest.raises(TacbenchError, match="no references column"):
        summary_runs.read_references([file("id,summary\n1,Own one.\n")])


def test_a_summary_beside_unknown_text_is_ambiguous(file):
    with pytest.raises(TacbenchError, match="either 'summary' or 'bart'"):
        summaries(file("id,summary,bart\n1,Gold one.,Own one.\n"))


@pytest.mark.parametrize(
    "others", [("article,seconds", "A long text.,1.5"), ("reference,note", "Gold one.,Looks fine.")]
)
def test_a_summary_beside_other_columns_is_the_run(file, others):
    assert summaries(file("id,summary,{}\n1,Own one.,{}\n".format(*others))) == ["Own one."]


def test_a_predicted_label_is_the_run_and_the_label_beside_it_the_key(file):
    path = file("id,label,model_output\n1,NO,YES\n2,NO,YES\n")
    assert labels(path) == [Label.ENTAILMENT] * 2
    assert set(entailment_runs.read_key(path, TOPICS).labels.values()) == {Label.NO_ENTAILMENT}


@pytest.mark.parametrize("other", [("bert", "YES", "NO"), ("bert", 1, 0), ("gold", "YES", "NO")])
def test_a_label_beside_other_labels_is_ambiguous(file, other):
    with pytest.raises(TacbenchError, match=f"either 'label' or '{other[0]}'"):
        labels(file("id,label,{}\n1,NO,{}\n2,NO,{}\n".format(*other)))


def test_a_label_beside_an_index_and_a_confidence_is_the_run(file):
    assert labels(file(",id,label,p\n0,1,NO,0.2\n1,2,YES,0.9\n")) == [Label.NO_ENTAILMENT, Label.ENTAILMENT]


def test_an_array_of_strings_is_a_run(file):
    assert summaries(file(json.dumps(["One.", "Two."], indent=1), "run.json")) == ["One.", "Two."]


@pytest.mark.parametrize("header", ["reference1,reference2", "Ref_0,Ref_1", "reference,reference2"])
def test_numbered_columns_hold_a_reference_each(file, header):
    references = summary_runs.read_references([file(f"{header}\nOne.,Two.\n")]).gold.references
    assert references == {"1": {"1": "One.", "2": "Two."}}


def test_omitted_topics_are_counted_aloud(file, caplog):
    summaries(file("id,summary\n2,Two.\n"))
    assert "run.csv omits 1 of 2 topics" in caplog.text


def test_a_named_column_that_is_absent_gets_the_files_own():
    with pytest.raises(TacbenchError, match="called 'gld'; it has text, hypothesis, gold"):
        parse_pairs("text,hypothesis,gold\na,b,NO\n", Path("p.csv"), PairFormat(columns={"label": "gld"}))


def test_absent_references_are_named_with_their_file(file, caplog):
    def read(**fields):
        path = file(json.dumps({"documents": "A text.", **fields}), "t.jsonl")
        return jsonl.read(str(path), None, None, None, 100, "en")

    assert read().splits["test"].gold is None
    assert "t.jsonl, line 1: no topic has references" in caplog.text
    with pytest.raises(TacbenchError, match=r"t\.jsonl, line 1: .* 'referneces'"):
        read(referneces="Gold.")


def test_a_run_replaces_the_topic_files_of_an_earlier_one_and_nothing_else(tmp_path):
    def write(id):
        return summary_runs.write_run(
            {id: Summary.of_text("A.")}, Split((Topic(id, ()),), None), "r", tmp_path
        )

    for name in ("README.txt", "notes.md"):
        (write("a/b") / name).touch()
    write("D0801A-B")
    assert {file.name for file in write("new").iterdir()} == {"README.txt", "notes.md", "new.txt"}
