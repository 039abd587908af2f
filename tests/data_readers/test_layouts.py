"""Invented rows in the layouts that public data sets are distributed in, with every column."""

import json

import pandas as pd
import pytest

from data_readers import jsonl, references, rte_pairs
from tacbench.model import Label, Limit, Task
from tests.data_readers.writing import refused, runs_in, saved, written

E, N, C, U = Label
T, H = "A heron stood in the pond.", ["A bird stood.", "It was noon.", "The pond was empty."]
WORDS = ["entailment", "neutral", "contradiction"]
PARSES = {f"sentence{n}{kind}_parse": "( A ( heron stood ) )" for kind in ("_binary", "") for n in (1, 2)}
VOTES = {f"label{n}": WORDS for n in range(1, 6)}
SENTENCES = {"sentence1": T, "sentence2": H}


def frame(**columns):
    return pd.DataFrame({name: own if isinstance(own, list) else [own] * 3 for name, own in columns.items()})


def lines(**columns):
    return frame(**columns).to_json(orient="records", lines=True)


def tsv(**columns):
    return frame(**columns).to_csv(sep="\t", index=False)


NLI = {"gold_label": WORDS, **PARSES, **SENTENCES}
FEVER = ["SUPPORTS", "NOT ENOUGH INFO", "REFUTES"]
THREE_WAY = {
    "SNLI": (
        lines(annotator_labels=[[w] for w in WORDS], captionID="1.jpg#0", pairID=[*"abc"], **NLI),
        "abc",
    ),
    "SNLI's text": (tsv(**NLI, captionID="1.jpg#0", pairID=[*"abc"], **VOTES), "abc"),
    "MNLI, with a pairID twice": (lines(genre="travel", pairID=["1e", "1n", "1n"], promptID=1, **NLI), "123"),
    "XNLI": (
        tsv(
            language=["en", "en", "fr"], **NLI, promptID=1, pairID=[1, 2, 1], genre="oup", **VOTES, match=True
        ),
        ["1-en", "2-en", "1-fr"],
    ),
    "GLUE's MNLI": (
        tsv(
            index=[0, 1, 2],
            promptID=1,
            pairID=[*"abc"],
            genre="slate",
            **PARSES,
            **SENTENCES,
            **VOTES,
            gold_label=WORDS,
        ),
        "abc",
    ),
    "SuperGLUE's CB": (lines(premise=T, hypothesis=H, label=WORDS, idx=[0, 1, 2]), "012"),
    "SICK": (
        tsv(
            pair_ID=[4, 5, 6],
            sentence_A=T,
            sentence_B=H,
            entailment_label=[w.upper() for w in WORDS],
            relatedness_score=3.5,
            entailment_AB="A_neutral_B",
            entailment_BA="B_neutral_A",
            sentence_A_original=T,
            sentence_B_original=T,
            sentence_A_dataset="FLICKR",
            sentence_B_dataset="FLICKR",
            SemEval_set="TRAIN",
        ),
        "456",
    ),
    "ANLI": (
        lines(
            uid=[*"abc"],
            context=T,
            hypothesis=H,
            label=[*"enc"],
            model_label="c",
            emturk=False,
            genre="wiki",
            reason="",
            tag="",
        ),
        "abc",
    ),
    "FEVER with texts": (
        lines(id=[7, 8, 9], verifiable="VERIFIABLE", label=FEVER, claim=H, evidence=T),
        "789",
    ),
    "FEVER with cited sentences": (
        lines(claim=H, label=FEVER, evidence=[[["Heron", "0", T]]] * 3, id=[*"abc"], original_id=5),
        "abc",
    ),
    "VitaminC": (
        lines(unique_id=[*"abc"], case_id="k", label=FEVER, claim=H, evidence=T, page="Heron"),
        "abc",
    ),
}
TWO_WAY = {
    "GLUE's QNLI": (
        tsv(index=[0, 1, 2], question=H, sentence=T, label=["entailment", *["not_entailment"] * 2]),
        "012",
    ),
    "SuperGLUE's AX-g": (
        lines(
            premise=T,
            hypothesis=H,
            idx=[0, 1, 2],
            pair_id=[5, 5, 6],
            label=["entailment", *["not_entailment"] * 2],
        ),
        "012",
    ),
    "SciTail": ("".join(f"{T}\t{h}\t{'neutral' if n else 'entails'}\n" for n, h in enumerate(H)), "123"),
    "SciTail's predictor format": (
        lines(
            answer="heron",
            sentence2_structure="a<>b",
            **SENTENCES,
            gold_label=["entails", *["neutral"] * 2],
            question="Who?",
        ),
        "123",
    ),
    "WiCE": (
        lines(
            label=["supported", "partially_supported", "not_supported"],
            supporting_sentences=[[[0, 1]]] * 3,
            claim=H,
            evidence=[["A heron stood", "in the pond."]] * 3,
            meta=[{"id": id, "claim_title": "Heron"} for id in "abc"],
        ),
        "abc",
    ),
}


def rows(corpus):
    split = corpus.splits["test"]
    found = [(topic.id, pair.text, pair.hypothesis.text) for topic in split.topics for pair in topic.pairs()]
    return found, list(split.gold.labels.values())


@pytest.mark.parametrize("name", THREE_WAY | TWO_WAY)
def test_a_set_of_pairs_loads_as_it_comes(tmp_path, name):
    text, ids = (THREE_WAY | TWO_WAY)[name]
    corpus = rte_pairs.read(saved(tmp_path / "set", text))
    assert rows(corpus) == (
        list(zip(ids, [T] * 3, H, strict=True)),
        [E, N, N] if name in TWO_WAY else [E, U, C],
    )


def test_rows_with_more_or_fewer_annotators_than_the_header(tmp_path):
    votes = [
        "neutral\tentailment",
        "\t".join(["contradiction"] * 5 + ["neutral"]),
        "neutral\tneutral\tcontradiction",
    ]
    text = "".join(f"{n}\t{T}\t{H[n]}\t{votes[n]}\n" for n in range(3))
    header = "index\tsentence1\tsentence2\tlabel1\tlabel2\tgold_label\n"
    assert rows(rte_pairs.read(saved(tmp_path / "a.tsv", header + text)))[1] == [E, U, C]
    with refused("line 2: has 7 fields"):
        rte_pairs.read(saved(tmp_path / "a.tsv", header + text.replace("A heron ", "A\theron\t")))


def test_a_run_is_matched_by_the_ids_that_it_has(tmp_path):
    for name, run in (
        ("GLUE's MNLI", frame(index=[2, 1, 0], prediction=WORDS[::-1])),
        ("XNLI", frame(pairID=[1, 2, 1], language=["fr", "en", "en"], prediction=WORDS[::-1])),
    ):
        corpus = rte_pairs.read(saved(tmp_path / "set", THREE_WAY[name][0]))
        assert runs_in(run, corpus)["run"].labels == corpus.splits["test"].gold.labels


def test_a_claim_may_lack_evidence_but_pointers_are_no_evidence(tmp_path):
    corpus = rte_pairs.read(frame(claim=H, label=FEVER, evidence=[[T], [], [T, T]]))
    assert [text for _, text, _ in rows(corpus)[0]] == [T, "", f"{T} {T}"]
    with refused("line 1: 'evidence' holds pointers"):
        rte_pairs.read(
            saved(tmp_path / "a", lines(claim=H, label=FEVER, evidence=[[[[9, 8, "Heron", 0]]]] * 3))
        )


def test_snlis_folder_has_each_file_twice(tmp_path):
    forms = {"jsonl": THREE_WAY["SNLI"][0], "txt": THREE_WAY["SNLI's text"][0]}
    written(tmp_path, {f"snli_1.0_{split}.{end}": forms[end] for split in ("dev", "test") for end in forms})
    assert list(rte_pairs.read(tmp_path).splits) == ["dev", "test"]


def test_other_columns_are_kept_for_breakdowns_and_groups_but_no_label_is(tmp_path):
    corpus = rte_pairs.read(
        saved(tmp_path / "set", TWO_WAY["WiCE"][0]), columns={"group": "meta.claim_title"}
    )
    assert {(t.group, *t.columns.items()) for t in corpus.splits["test"].topics} == {
        ("Heron", ("meta.claim_title", "Heron"))
    }


@pytest.mark.parametrize("form", ["parquet", "xlsx"])
def test_what_pandas_reads(tmp_path, form):
    table, path = (
        frame(id=[7, 8, 9], premise=T, hypothesis=["NA", *H[1:]], label=WORDS),
        tmp_path / f"set.{form}",
    )
    table.to_parquet(path) if form == "parquet" else table.to_excel(path, startrow=2, index=False)
    corpus = rte_pairs.read(path)
    assert rows(corpus) == rows(rte_pairs.read(table))
    assert runs_in(path, corpus)["set"].labels == corpus.splits["test"].gold.labels
    with refused(f"set.{form}: "):
        rte_pairs.read(saved(path, path.read_bytes()[:-40]))


def test_two_sheets_of_pairs_are_refused(tmp_path):
    with pd.ExcelWriter(tmp_path / "a.xlsx") as book:
        for name in ("dev", "test"):
            frame(premise=T, hypothesis=H).to_excel(book, sheet_name=name)
    with refused("either sheet 'dev' or 'test'"):
        rte_pairs.read(tmp_path / "a.xlsx")


def test_a_datasets_class_names_say_what_its_numbers_mean(tmp_path):
    datasets = pytest.importorskip("datasets")
    bare = datasets.Dataset.from_dict({"premise": [T] * 4, "hypothesis": [*H, T], "label": [2, 1, 0, -1]})
    with refused(r"row 1: the label 2 is a number.*labels=\["):
        rte_pairs.read(bare)
    named = bare.cast_column("label", datasets.ClassLabel(names=WORDS[::-1]))
    named.to_parquet(tmp_path / "test.parquet")
    for source in (named, tmp_path, datasets.DatasetDict(validation=named, test=named)):
        corpus = rte_pairs.read(source)
        assert (corpus.task, rows(corpus)[1]) == (Task.THREE_WAY, [E, U, C])
        assert runs_in([2, 1, 0, 0], corpus)["run"].labels == corpus.splits["test"].gold.labels
    assert rows(rte_pairs.read(named.select([2, 0])))[1] == [C, E]


GOLD = "A heron stood.\nIt flew off."
TOPICS = {
    "CNN/DailyMail": ({"article": T, "highlights": GOLD, "id": "f0"}, "f0", [(T,)]),
    "XSum": ({"document": f"{T}\n{T}", "summary": GOLD, "id": 38}, "38", [(T, T)]),
    "XSum, blank": ({"document": "", "summary": GOLD, "id": 38}, "38", []),
    "SAMSum": (
        {"id": "13", "summary": GOLD, "dialogue": "Al: a heron\r\nbo: where"},
        "13",
        [("Al: a heron", "bo: where")],
    ),
    "Multi-News": ({"document": f"{T} \n \n {T} ||||| {T} |||||", "summary": GOLD}, "1", [(T, T), (T,)]),
}


@pytest.mark.parametrize("name", TOPICS)
def test_a_set_of_summaries_loads_as_it_comes(tmp_path, name):
    record, id, documents = TOPICS[name]
    file = saved(tmp_path / "test.json", json.dumps([record], indent=2))
    for source in (file, pd.DataFrame([record])):
        split = jsonl.read(source).splits["test"]
        assert [document.passages for document in split.topics[0].documents] == documents
        assert split.gold.references == {id: {"1": GOLD}} and split.topics[0].limit == Limit(
            100, stated=False
        )
        assert references.read([source]).splits["test"].gold.references == split.gold.references


def test_summeval_has_each_topic_once_for_each_system(tmp_path):
    records = [
        {
            "id": id,
            "decoded": f"by {system}",
            "expert_annotations": [{"fluency": 5}],
            "turker_annotations": [],
        }
        | {"references": [GOLD, id], "model_id": system, "filepath": "x.story", "text": T}
        for system in ("M8", "M10")
        for id in "ab"
    ]
    file = saved(tmp_path / "all.jsonl", "\n".join(map(json.dumps, records)))
    corpus = jsonl.read(file)
    assert corpus.splits["test"].gold.references == {id: {"1": GOLD, "2": id} for id in "ab"}
    assert {name: run["b"].text for name, run in runs_in(file, corpus).items()} == {
        "M8": "by M8",
        "M10": "by M10",
    }
