"""Which column of a user's file is the run, and which the gold."""

import json

import pytest

from data_readers import jsonl, references, rte_pairs
from data_readers.runs.reading import read_runs
from tacbench.model import Gold, Label, Split, Task, Topic
from tacbench.running.recipe import Recipe
from tests.data_readers import writing
from tests.data_readers.writing import notes_on, refused, runs_in, saved

E, N, C, U = Label
TOPICS = Split((Topic("1", ()), Topic("2", ())), Gold())
PAIRS = Split(tuple(Topic.of_pair(id, "T", "H") for id in "12"), None)


@pytest.fixture
def file(tmp_path):
    return lambda text, name="run.csv": saved(tmp_path / name, text)


def summaries(path, split=TOPICS, **columns):
    (run,) = runs_in(path, split, columns=columns).values()
    return [summary.text for summary in run.values()]


def labels(path, split=PAIRS, **columns):
    (run,) = runs_in(path, split, Task.PAIRS, columns=columns).values()
    return list(run.labels.values())


def references_in(path, **columns):
    found = references.read([path], columns).splits["test"].gold.references
    return [list(own.values()) for own in found.values()]


@pytest.mark.parametrize("name", ["prediction", "generated_text", "Model Summary", "output"])
def test_a_prediction_is_the_run_and_the_summary_beside_it_the_reference(file, name):
    path = file(f"id,summary,{name}\n1,Gold one.,Own one.\n2,Gold two.,Own two.\n")
    assert summaries(path, references.read([path])) == ["Own one.", "Own two."]
    assert references_in(path) == [["Gold one."], ["Gold two."]]
    assert f"run.csv: the column '{name}'; matched by id" in notes_on(path, TOPICS)


def test_a_lone_summary_is_not_its_own_reference(file):
    path = file("id,summary\n1,Own one.\n")
    with refused("'summary' cannot be both the run and its references"):
        summaries(path, references.read([path]))


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("id,summary,t5", "either 'summary' or 't5'"),
        ("id,output,t5", "either 'output' or 't5'"),
        ("id,summary,model", "either 'summary' or 'model'"),
        ("id,pred,prediction", "either 'prediction' or 'pred'"),
        ("id,text,t5", "no prediction column, only id, text, t5"),
        ("id,text,reference", "no prediction column, only id, text, reference"),
    ],
)
def test_no_column_is_chosen_by_elimination(file, header, message):
    path = file(f"{header}\n1,Some words.,Own one.\n2,More words.,Own two.\n")
    with refused(f"{message}.*columns.prediction="):
        summaries(path)
    assert summaries(path, prediction=header.split(",")[2]) == ["Own one.", "Own two."]


@pytest.mark.parametrize(
    "others", [("article,seconds", "A long text.,1.5"), ("reference,note", "Gold one.,Looks fine.")]
)
def test_a_summary_beside_other_columns_is_the_run(file, others):
    assert summaries(file("id,summary,{}\n1,Own one.,{}\n".format(*others))) == ["Own one."]


def test_a_column_of_single_words_may_be_the_output_too(file):
    with refused("either 'summary' or 't5'"):
        summaries(file("id,summary,t5\n1,A flood.,Flood\n"))
    assert summaries(file("id,summary,tokens\n1,A flood.,3\n")) == ["A flood."]


def test_a_predicted_label_is_the_run_and_the_label_beside_it_the_key(file):
    path = file("id,label,model_output\n1,NO,YES\n2,NO,YES\n")
    assert labels(path) == [E, E]
    corpus = rte_pairs.read(file("text,hypothesis\nA.,B.\nC.,D.\n", "pairs.csv"), key=path)
    assert list(corpus.splits["test"].gold.labels.values()) == [N, N]


@pytest.mark.parametrize(
    "other",
    [
        ("bert", "YES", "NO"),
        ("bert", 1, 0),
        ("bert", 0.3, 0.8),
        ("score", 0.3, 0.8),
        ("gold", "YES", "NO"),
        ("bert", "LABEL_0", "LABEL_1"),
        ("model", "y", "n"),
    ],
)
def test_a_label_beside_other_labels_is_ambiguous(file, other):
    with refused(f"either 'label' or '{other[0]}' could be"):
        labels(file("id,label,{}\n1,NO,{}\n2,NO,{}\n".format(*other)))


def test_a_label_beside_an_index_and_a_confidence_is_the_run(file):
    assert labels(file(",id,label,confidence\n0,1,NO,0.2\n1,2,YES,0.9\n")) == [N, E]


@pytest.mark.parametrize("name", ["system", "model_id", "Model"])
def test_a_column_of_systems_gives_a_run_each_with_its_team(file, name):
    rows = ["1,a,Oslo,yes", "1,b,Lima,no", "2,b,Lima,no", "2,a,Oslo,maybe"]
    corpus = rte_pairs.read(file("id,text,hypothesis\n1,A.,B.\n2,C.,D.\n", "pairs.csv"))
    a, b = read_runs(file("\n".join([f"id,{name},team,prediction", *rows])), corpus)
    assert (a.name, a.team, a.predictions) == ("a", "Oslo", None) and "line 5: unknown label" in a.faults[0]
    assert (b.name, b.team, list(b.predictions.labels.values())) == ("b", "Lima", [N, N])


@pytest.mark.parametrize("ids", [("id,", "1,", "2,", "3,"), ("",) * 4])
def test_a_corpus_keeps_every_topic_in_order_whichever_system_it_names(file, ids):
    rows = zip(ids, ["system,text", "a,One.", "b,Two.", "a,Three."], strict=True)
    topics = jsonl.read(file("\n".join(map("".join, rows)))).splits["test"].topics
    assert [topic.documents[0].passages[0] for topic in topics] == ["One.", "Two.", "Three."]


def test_scores_are_no_labels(file):
    with refused("has scores, such as .1, where labels belong"):
        labels(file("id,prediction\n1,.1\n2,0.75\n"))


def test_an_array_of_strings_is_a_run(file):
    assert summaries(file(json.dumps(["One.", "Two."], indent=1), "run.json")) == ["One.", "Two."]


@pytest.mark.parametrize("header", ["reference1,reference2", "Ref_0,Ref_1", "reference,reference2"])
def test_numbered_columns_hold_a_reference_each(file, header):
    assert references_in(file(f"{header}\nOne.,Two.\n")) == [["One.", "Two."]]


@pytest.mark.parametrize("name", ["highlights", "reference", "abstract"])
def test_a_list_may_be_sentences_or_references(file, name):
    path = file(json.dumps({name: ["One.", "Two."]}), "gold.jsonl")
    with refused(f"line 1: the list in '{name}' could be.*reference_sentences={name}"):
        references_in(path)
    assert references_in(path, reference_sentences=name) == [["One.\nTwo."]]
    assert references_in(path, references=name) == [["One.", "Two."]]


def test_omitted_topics_are_counted_aloud(file):
    assert "omits 1 of 2 topics" in notes_on(file("id,summary\n2,Two.\n"), TOPICS)


def test_a_named_column_that_is_absent_gets_the_files_own(file):
    with refused("called 'gld'; it has text, hypothesis, gold"):
        rte_pairs.read(file("text,hypothesis,gold\na,b,NO\n"), columns={"label": "gld"})


def test_two_columns_for_one_role_are_refused(file):
    with refused("either 'text' or 'premise' could be the text.*corpus.columns.text="):
        rte_pairs.read(file("text,premise,hypothesis\nA.,B.,C.\n"))


def test_absent_references_are_named_with_their_file(file):
    def read(**fields):
        return jsonl.read(file(json.dumps({"documents": "A text.", **fields}), "t.jsonl"))

    assert read().splits["test"].gold is None
    assert "t.jsonl (columns documents); no references" in read().notes[0]
    with refused(r"t\.jsonl, line 1: .* 'referneces'"):
        read(referneces="Gold.")


def test_a_corpus_that_release_0_1_0_stored_is_read_as_it_was_then(file):
    record = {"doc_id": "a", "text": "A text.", "hypothesis": "So.", "reference": ["One.", "Two."]}
    path = str(file(json.dumps(record), "t.jsonl"))
    topics = {"_target_": "data_readers.jsonl.read", "test": path, "max_words": 100}
    pairs = {
        "_target_": "data_readers.pair_corpora.read",
        "test": path,
        "columns": {"id": None, "text": None},
    }
    then, also = (Recipe.from_json(config).build().splits["test"] for config in (topics, pairs))
    assert then.gold.references == {"1": {"1": "One.", "2": "Two."}} and also.topics[0].id == "1"
    assert (
        writing.corpus("jsonl", test=path, **{"columns.references": "reference"}).splits["test"].topics[0].id
        == "a"
    )
