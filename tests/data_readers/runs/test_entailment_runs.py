import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from data_readers.formats.checks import tidy
from data_readers.runs.writing import write_answers
from tacbench.errors import TacbenchError
from tacbench.model import Answers, Hypothesis, Label, PairId, Split, Task, Topic
from tests.data_readers.writing import notes_on, refused, runs_in, saved, split_of, written

E, N, C, U = Label
ONE, TWO = map(PairId.of_pair, "12")


def pairs(*ids):
    return Split(tuple(Topic.of_pair(id, "T", "H") for id in ids), None)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("runs") / "run.txt"


@pytest.fixture(scope="module")
def read(file):
    return lambda text, split=None, task=Task.PAIRS: runs_in(saved(file, text), split or pairs(*"12"), task)[
        "run"
    ]


@pytest.mark.parametrize(
    "text",
    [
        "ranked: no\n2 NO\n1 YES\n",
        "1\tENTAILMENT\r\n2\tNO ENTAILMENT\r\n\r\n",
        "1 TRUE 0.93\n2 FALSE 0.5",
        "1,yes\n2,contradiction\n",
        "index\tprediction\n1\tentailment\n2\tnot_entailment\n",
        '{"idx": 1, "label": "entailment"}\n{"idx": 2, "label": "not_entailment"}\n',
        "1 YES\n2 NO\n".encode("utf-16"),
        "1.0 SUPPORTS\n2.0 NOT ENOUGH INFO\n",
        "entailment\nno entailment\n\n",
        "prediction\nYES\nNO\n",
        '{"2": "NO", "1": "YES"}',
    ],
)
def test_each_form_of_a_run(read, text):
    assert read(text) == Answers({ONE: E, TWO: N})


def test_a_ranked_run_keeps_its_order(read):
    assert read("Ranked: Yes\n2 NO\n1 YES\n").ranking == [TWO, ONE]


def test_no_beside_unknown_is_a_contradiction(read):
    assert read("1 NO\n2 UNKNOWN\n", task=Task.THREE_WAY).labels == {ONE: C, TWO: U}


def test_an_omitted_pair_is_reported(read, file):
    assert read("1 YES\n").labels == {ONE: E}
    assert "omits 1 of 2 pairs" in notes_on(file, pairs(*"12"), Task.PAIRS)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 YES\n1 NO\n", "line 2: duplicate pair id '1'"),
        ("ranked: no\n3 YES\n", "line 2: this split has no pair '3'"),
        ("1 YES\n2 PERHAPS\n", "line 2: unknown label 'PERHAPS'"),
        ("1 YES\n2 NO YES,NO", "line 2: is not a pair's id followed by its label"),
        ("ranked: sort of\n", "line 1: "),
        ("", "holds no answers"),
    ],
)
def test_a_fault_is_named_with_its_place(read, text, message):
    with refused(rf"run\.txt[,:] {message}"):
        read(text)


def test_a_folder_keeps_namesakes_apart_and_skips_strays(tmp_path):
    runs = {"a/run.txt": "1 YES\n2 NO", "b/run.txt": "1 NO\n2 NO", "README.md": "Ours.", "Thumbs.db": b"\0"}
    found = runs_in(written(tmp_path, runs), pairs(*"12"), Task.PAIRS)
    assert {name: run.labels[ONE] for name, run in found.items()} == {
        "run in a/run.txt": E,
        "run in b/run.txt": N,
    }


IDS = st.text('1aé "#,;<{[=', min_size=1, max_size=5).map(tidy).filter(bool)


@given(st.dictionaries(IDS, st.sampled_from([E, C, U]), min_size=1), st.booleans())
def test_a_written_run_comes_back(file, labels, ranked):
    by_id = {PairId.of_pair(id): label for id, label in labels.items()}
    answers = Answers(by_id, list(reversed(by_id)) if ranked else ())
    write_answers(answers, pairs(*labels), Task.THREE_WAY, file)
    assert runs_in(file, pairs(*labels), Task.THREE_WAY) == {"run": answers}


@given(st.lists(st.sampled_from(["ranked:", "yes", "NO", "ENTAILMENT", "id", "label", *'12 \n\t,"#{'])))
def test_any_text_gives_answers_to_known_pairs_or_a_message(read, words):
    try:
        assert read("".join(words)).labels.keys() <= {ONE, TWO}
    except TacbenchError as error:
        assert "run.txt" in str(error)


@pytest.fixture(scope="module")
def search():
    return split_of("sample_rte6")


@given(st.data())
def test_a_search_run_lists_every_hypothesis_and_comes_back(file, search, data):
    ids = [pair.id for topic in search.topics for pair in topic.pairs()]
    answers = Answers(dict.fromkeys(data.draw(st.lists(st.sampled_from(ids))), E))
    write_answers(answers, search, Task.NOVELTY, file)
    found = etree.parse(file).xpath("/entailment_corpus/TOPIC[@t_id]/H[@h_id]")
    assert len(found) == sum(len(topic.hypotheses) for topic in search.topics)
    assert runs_in(file, search, Task.NOVELTY) == {"run": answers}


def test_an_omitted_hypothesis_never_passes_for_novel(read, search, file):
    run = f'<entailment_corpus><TOPIC t_id="{search.topics[0].id}"/></entailment_corpus>'
    assert read(run, search, Task.SEARCH).labels == {}
    assert "omits 38 of 38 hypotheses" in notes_on(file, search, Task.SEARCH)
    with refused("omits hypothesis"):
        read(run, search, Task.NOVELTY)


def test_a_sentence_that_is_no_candidate_is_refused(file, search):
    topic = search.topics[0]
    everything = Topic(topic.id, topic.documents, (Hypothesis(topic.hypotheses[0].id, "H"),))
    write_answers(Answers({pair.id: E for pair in everything.pairs()}), search, Task.SEARCH, file)
    with refused("is no candidate of its hypothesis"):
        runs_in(file, search, Task.SEARCH)
