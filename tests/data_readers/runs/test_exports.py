"""Runs and gold as pandas, NumPy and the summarization toolkits save them."""

import json

import pandas as pd
import pytest

from data_readers import jsonl, references, rte_pairs
from data_readers.runs.reading import read_runs
from tacbench.model import Label
from tacbench.support.sentences import marked_lines
from tests.data_readers.writing import refused, runs_in, saved, written

E, N = "entailment", "no_entailment"
TEXTS = ["The well ran dry.", "A fox took two hens.", "Snow shut the pass."]
PAIRS = pd.DataFrame({"premise": TEXTS, "hypothesis": ["Dry.", "Hens.", "Shut."], "label": [E, N, N]})
TOPICS = pd.DataFrame({"id": ["a1", "b2", "c3"], "article": [f"So. {t}" for t in TEXTS], "highlights": TEXTS})


def labels_in(run, corpus):
    (found,) = runs_in(run, corpus).values()
    return {id.topic: label for id, label in found.labels.items()}


def texts_in(run, corpus):
    (found,) = runs_in(run, corpus).values()
    return [found[topic.id].text for topic in corpus.splits["test"].topics]


@pytest.mark.parametrize(
    "text",
    [
        pd.DataFrame({"prediction": [N, E, N]}).to_csv(),
        pd.Series([N, E, N]).to_csv(),
        pd.Series([N, E, N]).to_csv(index=False),
        pd.DataFrame({"prediction": [N, E, N]}).to_json(),
        json.dumps({"predictions": [N, E, N]}),
        "".join(f"{number:.18e}\n" for number in (1, 0, 1)),
    ],
)
def test_labels_as_they_are_saved(tmp_path, text):
    found = labels_in(saved(tmp_path / "run.csv", text), rte_pairs.read(PAIRS, labels=[E, N]))
    assert found == {"1": Label(N), "2": Label(E), "3": Label(N)}


def test_an_empty_cell_of_a_lone_column_is_an_empty_answer(tmp_path):
    run = saved(tmp_path / "run.csv", pd.DataFrame({"prediction": ["A.", None, "C."]}).to_csv(index=False))
    assert texts_in(run, references.read([TOPICS])) == ["A.", "", "C."]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"predictions": ["A.", "B.", "C."], "references": TEXTS}),
        json.dumps(
            {t[0]: {"prediction": f"{p}.", "reference": t} for p, t in zip("ABC", TEXTS, strict=True)}
        ),
        pd.DataFrame({"prediction": ["A.", "B.", "C."], "reference": TEXTS}).to_json(),
    ],
)
def test_one_json_object_may_be_a_whole_table(tmp_path, text):
    file = saved(tmp_path / "results.json", text)
    corpus = references.read([file])
    assert [own["1"] for own in corpus.splits["test"].gold.references.values()] == TEXTS
    assert texts_in(file, corpus) == ["A.", "B.", "C."]


def test_a_lone_topic_is_no_table(tmp_path):
    file = saved(tmp_path / "one.json", json.dumps({"documents": TEXTS, "references": TEXTS}))
    assert [len(topic.documents) for topic in jsonl.read(file).splits["test"].topics] == [3]


def test_an_id_and_a_tab_before_each_summary(tmp_path):
    gold = references.read([saved(tmp_path / "gold.txt", "0\tA.\n1\tB.\n")])
    assert texts_in(saved(tmp_path / "run.txt", "1\tb\n0\ta\n"), gold) == ["a", "b"]
    with refused("fairseq"):
        texts_in(saved(tmp_path / "run.txt", "H-1\t-0.2\tb\nH-0\t-0.4\ta\n"), gold)


def test_a_header_that_we_do_not_know_is_no_reference(tmp_path):
    with refused("has no references column, only key, human"):
        references.read([saved(tmp_path / "piped", "key,human\nx,The well ran dry.\n")])


@pytest.mark.parametrize("line", ["[{{'summary_text': '{}'}}]", "b'{}'"])
def test_printed_objects_are_no_summaries(line):
    with refused("printed Python objects"):
        texts_in(list(map(line.format, TEXTS)), references.read([TOPICS]))


def test_articles_beside_references_show_a_runs_order():
    run, corpus = pd.DataFrame({"document": TOPICS.article, "prediction": TEXTS}), references.read([TOPICS])
    assert texts_in(run, corpus) == TEXTS
    with refused("by 'document' its rows do not line up"):
        texts_in(run[::-1].reset_index(drop=True), corpus)


@pytest.mark.parametrize(("name", "gold"), [("index", [E, N, N]), ("id", ["-", N, N])])
def test_a_partial_run_that_may_count_otherwise_is_asked_about(name, gold):
    run, pairs = pd.DataFrame({name: [1, 2], "prediction": N}), PAIRS.assign(label=gold).to_dict("records")
    with refused("may not be its row numbers from 1"):
        labels_in(run, rte_pairs.read(pairs))
    assert labels_in(run, rte_pairs.read(pairs, columns={"id": "none"}))["2"] == Label(N)


def test_a_fault_does_not_list_a_column_of_gold(tmp_path):
    (run,) = read_runs(saved(tmp_path / "run.txt", f"{N},{E}\n{E},{E}\n{N},{E}\n"), rte_pairs.read(PAIRS))
    assert " ".join(run.faults).count(N) == 1


def test_two_numbers_in_a_name_that_could_both_be_the_topic(tmp_path):
    gold = references.read([written(tmp_path / "gold", {f"ref.A.{n}.txt": "A." for n in range(5)})])
    sent = written(tmp_path / "sent", {f"sys{s}.{n}.txt": f"{s} {n}" for s in (1, 2) for n in range(5)})
    runs = runs_in(sent, gold)
    assert runs.keys() == {"sys1", "sys2"} and runs["sys2"]["ref.0"].text == "2 0"
    with refused("either of two numbers"):
        runs_in(written(sent, {f"sys3.{n}.txt": "A." for n in range(5)}), gold)


@pytest.mark.parametrize("name", ["{}_{}.txt", "{1}/{0}.txt"])
def test_a_runs_files_are_no_references(tmp_path, name):
    written(tmp_path, {name.format(n, kind): "A." for n in (0, 1) for kind in ("decoded", "reference")})
    with refused("holds a run's files"):
        references.read([tmp_path])


def test_pyrouges_html_is_read_as_its_sentences(tmp_path):
    lines = [f'<a name="{n}">[{n}]</a> <a href="#{n}" id={n}>{text}</a>' for n, text in enumerate(TEXTS, 1)]
    page = "<html>\n<head>\n<title>dummy title</title>\n</head>\n<body>\n{}\n</body>\n</html>"
    gold = references.read([written(tmp_path, {"news.A.1.txt": page.format("\n".join(lines))})])
    assert gold.splits["test"].gold.references == {"news.1": {"A": "\n".join(TEXTS)}}


def test_a_decoders_padding_is_no_word():
    assert marked_lines("<pad> It rained. <eos> It stopped.</s><pad><pad>") == ["It rained.", "It stopped."]
