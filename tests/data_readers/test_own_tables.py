"""A user's tables, through `read_pairs`, `read_topics`, `compare` and `score`."""

import json
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow as pa
import pytest
from pyarrow import parquet

import tacbench as tb
from data_readers.runs.reading import read_runs
from tacbench.model import PairId, Task
from tests.data_readers.writing import refused, runs_in, saved, written

E, N = "entailment", "no_entailment"
PAIRS = pd.DataFrame(
    {
        "premise": [f"The mill ground {n} sacks." for n in range(6)],
        "hypothesis": [f"It ground {n}." for n in range(6)],
        "label": [E, N] * 3,
    },
    index=[f"ex-{n:03}" for n in range(6)],
)
SPLITS = ["train", "train", "dev", "dev", "test", "test"]


def rows(corpus, split="test"):
    own = corpus.splits[split]
    labels = own.gold.labels
    return [(t.id, *next(t.pairs()).written, labels[PairId.of_pair(t.id)]) for t in own.topics]


def sizes(corpus):
    return {name: len(split.topics) for name, split in corpus.splits.items()}


def value(report, measure="accuracy"):
    (found,) = report.scores.query(f"measure == '{measure}' and split == 'test'").value
    return found


def written_scores():
    return pd.read_csv(next(Path("o").rglob("scores.csv"))).set_index("measure").value


def accuracy(run, corpus, **options):
    return value(tb.compare({"mine": run}, corpus, **options))


# Splits


@pytest.mark.parametrize("column", ["split", "Set", "SemEval_set"])
@pytest.mark.parametrize("dev", ["dev", "valid", "evaluation", "TRIAL"])
def test_a_column_gives_the_splits(column, dev):
    corpus = tb.read_pairs(PAIRS.assign(**{column: [dev if name == "dev" else name for name in SPLITS]}))
    assert [rows(corpus, name)[0][0] for name in ("train", "dev", "test")] == ["ex-000", "ex-002", "ex-004"]


def test_the_column_of_splits_can_be_named_or_turned_off():
    assert sizes(tb.read_pairs(PAIRS.assign(fold=SPLITS), columns={"split": "fold"}))["test"] == 2
    assert sizes(tb.read_pairs(PAIRS.assign(split=SPLITS), columns={"split": "none"})) == {"test": 6}
    assert sizes(tb.read_pairs(PAIRS.assign(set=[*"AB"] * 3))) == {"test": 6}
    with refused("row 6: 'split' holds 'extra'.*corpus.columns.split=none"):
        tb.read_pairs(PAIRS.assign(split=[*SPLITS[:5], "extra"]))


def test_a_split_that_is_given_by_name_wins():
    corpus = tb.read_pairs(PAIRS.assign(split=SPLITS), dev=PAIRS[:1], train=PAIRS[:5])
    assert sizes(corpus) == {"train": 5, "dev": 1, "test": 2}


def test_topics_and_references_have_splits_too(tacbench):
    table = pd.DataFrame({"document": "A b.", "summary": "a b", "prediction": ["c"] * 4 + ["a b"] * 2})
    table.assign(split=SPLITS).to_csv("all.csv", index=False)
    assert sizes(tb.read_topics("all.csv")) == {"train": 2, "dev": 2, "test": 2}
    for words, expected in (([], 1), (["corpus.columns.split=none"], 1 / 3)):
        tacbench("score", "all.csv", *words, "out=o")
        found = written_scores()
        assert found["rouge_1_recall"] == pytest.approx(expected, abs=1e-4)


def test_summedits_loads_as_a_frame(real_data):
    frame = pd.read_json(real_data("summedits/summedits_scitldr.json"))
    corpus = tb.read_pairs(frame, labels=[N, E])
    assert sizes(corpus) == {"dev": 115, "test": 351}
    assert [row[2] for row in rows(corpus)] == list(frame[frame.split == "test"].summary)


# Labels and texts


@pytest.mark.parametrize("negative", ["neutral", "contradiction"])
def test_gold_with_two_labels_is_two_way(negative):
    corpus = tb.read_pairs(PAIRS.assign(label=["entails", negative] * 3))
    assert corpus.task is Task.PAIRS and accuracy([E, "contradiction"] * 3, corpus) == 1
    assert tb.read_pairs(PAIRS.assign(label=["entails", negative] * 3), ways=3).task is Task.THREE_WAY


def test_the_written_text_is_kept_beside_the_tidied_one():
    text, bullets = "Ann: Hi.\nBo:  Cafe\u0301.", "- one\n- two"
    (topic,) = tb.read_pairs(PAIRS[:1].assign(premise=text, hypothesis=bullets)).splits["test"].topics
    (pair,) = topic.pairs()
    assert (pair.written, pair.text) == ((text, bullets), "Ann: Hi. Bo: Café.")
    (topic,) = tb.read_topics(pd.DataFrame({"dialogue": [text]})).splits["test"].topics
    assert [document.text for document in topic.as_written().documents] == [text]


def test_other_columns_come_back_exactly():
    numbers, essays = [n / 7 for n in range(1200)], [f"{n} " + "word " * 20 for n in range(1200)]
    frame = pd.DataFrame({"text": "A.", "hypothesis": "B.", "hhem": numbers, "question": essays})
    topics = tb.read_pairs(frame).splits["test"].topics
    assert [(float(t.columns["hhem"]), t.columns["question"]) for t in topics] == [
        *zip(numbers, essays, strict=True)
    ]


# Files


SAVED = {
    "by column": PAIRS.to_json(),
    "by index": PAIRS.to_json(orient="index"),
    "split": PAIRS.to_json(orient="split"),
    "table": PAIRS.to_json(orient="table", indent=1),
    "under data": json.dumps({"version": "1", "data": PAIRS.reset_index(names="id").to_dict("records")}),
}


@pytest.mark.parametrize("way", SAVED)
def test_json_as_pandas_and_others_write_it(tmp_path, way):
    assert rows(tb.read_pairs(saved(tmp_path / "a.json", SAVED[way]))) == rows(tb.read_pairs(PAIRS))


def test_shards_are_one_table_and_none_may_be_missing(tmp_path):
    table = PAIRS.reset_index(names="id")
    for name, part in {"test-00000-of-00002": table[:4], "test-00001-of-00002": table[4:]}.items():
        part.to_parquet(tmp_path / f"{name}.parquet")
    table[:1].to_parquet(tmp_path / "validation-00000-of-00001.parquet")
    assert rows(corpus := tb.read_pairs(tmp_path)) == rows(tb.read_pairs(PAIRS)) and sizes(corpus)["dev"] == 1
    (tmp_path / "test-00001-of-00002.parquet").unlink()
    with refused("is one of 2 files, but 1 are here"):
        tb.read_pairs(tmp_path)


def test_a_folder_with_each_split_in_two_forms(tmp_path):
    forms = {"tsv": PAIRS.to_csv(sep="\t"), "jsonl": PAIRS.to_json(orient="records", lines=True)}
    written(tmp_path, {f"xnli.{split}.{end}": forms[end] for split in ("dev", "test") for end in forms})
    assert sizes(tb.read_pairs(tmp_path)) == {"dev": 6, "test": 6}


def workbook(path, text, note="fine"):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("old")):
        sheet.append(["premise", "hypothesis", "label", "remark"])
        sheet.append([text, "So.", E, note])
    book["old"].sheet_state = "hidden"
    book.save(path)
    return path


def test_a_workbooks_hidden_sheets_line_breaks_and_errors(tmp_path):
    corpus = tb.read_pairs(workbook(tmp_path / "a.xlsx", "One._x000D_\nTwo.", "#N/A"))
    assert rows(corpus) == [("1", "One.\nTwo.", "So.", E)]
    with refused("row 2: 'premise' holds an error"):
        tb.read_pairs(workbook(tmp_path / "a.xlsx", "#NAME?"))


def test_parquets_bytes_are_text(tmp_path):
    PAIRS[:1].assign(premise="Café".encode(), picture=b"\xff\xd8").to_parquet(tmp_path / "a.parquet")
    assert rows(tb.read_pairs(tmp_path / "a.parquet"))[0][1] == "Café"


def test_a_small_parquet_file_of_very_many_rows_is_refused(tmp_path):
    block = pa.table({"prediction": pa.repeat(True, 10**6)})
    with parquet.ParquetWriter(tmp_path / "run.parquet", block.schema) as writer:
        for _ in range(10):
            writer.write_table(block)
    with refused("unpacks to more than the limit of 256 MB"):
        tb.read_run(tmp_path / "run.parquet", tb.read_pairs(PAIRS))


@pytest.mark.parametrize("nested", [True, False])
def test_fields_whose_names_vary_do_not_become_columns(tmp_path, nested):
    votes = [{f"w{n}": "yes"} for n in range(500)]
    records = [
        {"text": "A.", "hypothesis": "B.", "kind": "x", **({"votes": v} if nested else v)} for v in votes
    ]
    for source in (saved(tmp_path / "a.jsonl", "\n".join(map(json.dumps, records))), records):
        assert tb.read_pairs(source).splits["test"].topics[0].columns == {"kind": "x"}


@pytest.mark.parametrize(
    "text",
    [
        '{"ex-000": "yes", "ex-001": "no", "ex-000": "no"}',
        '{"id": "ex-000", "label": "no"}\n{"id": "ex-001", "label": "no", "label": "yes"}',
    ],
)
def test_a_repeated_key_is_refused(tmp_path, text):
    with refused("duplicate id or field '(ex-000|label)'"):
        tb.read_run(saved(tmp_path / "run.json", text), tb.read_pairs(PAIRS))
    with refused("duplicate id or field 'ex-000'"):
        tb.read_pairs(saved(tmp_path / "a.json", SAVED["by index"].replace("ex-001", "ex-000")))


def test_a_zip_is_called_one(tmp_path):
    with zipfile.ZipFile(tmp_path / "log.eval", "w") as archive:
        archive.writestr("header.json", "{}")
    with refused("is a zip archive, not a table; unpack it"):
        tb.read_pairs(tmp_path / "log.eval")


# Runs

TOPICS = pd.DataFrame({"id": ["a", "b"], "document": ["The dam broke.", "Aid came."], "reference": "So."})


def texts(run, **columns):
    (found,) = runs_in(run, tb.read_topics(TOPICS), columns=columns).values()
    return {id: summary.text for id, summary in found.items()}


@pytest.mark.parametrize(("text", "first"), [("One\rmore.\nTwo.\n", "One more."), ("One.\rTwo.\r", "One.")])
def test_a_carriage_return_ends_a_line_only_where_lines_end_so(tmp_path, text, first):
    assert texts(saved(tmp_path / "run.txt", text)) == {"a": first, "b": "Two."}


def test_a_column_may_be_a_path_of_any_depth(tmp_path):
    reply = {"body": {"choices": [{"message": {"content": "Two."}}]}}
    records = [
        {"id": "r1", "custom_id": "b", "response": reply},
        {"id": "r2", "custom_id": "a", "response": None},
    ]
    path = "response.body.choices.0.message.content"
    pd.DataFrame(records).to_parquet(tmp_path / "run.parquet")
    lines = saved(tmp_path / "run.jsonl", "\n".join(map(json.dumps, records)))
    for run in (lines, tmp_path / "run.parquet", records):
        assert texts(run, id="custom_id", prediction=path) == {"a": "", "b": "Two."}
    with refused("has no prediction column called"):
        texts(lines, id="custom_id", prediction=path.replace("0", "1"))


def test_records_under_a_key_of_a_log(tmp_path):
    samples = [{"id": id, "target": "So.", "output": {"completion": f"On {id}."}} for id in "ba"]
    log = {"status": "success", "results": {"total": 2}, "samples": samples, "reductions": [{"scorer": "f1"}]}
    found = texts(saved(tmp_path / "log.json", json.dumps(log, indent=2)), prediction="output.completion")
    assert found == {"a": "On a.", "b": "On b."}


def test_ids_that_match_nothing_are_matched_in_order_only_when_asked():
    corpus, run = tb.read_pairs(PAIRS.reset_index(drop=True)), PAIRS.label.rename("prediction")
    with refused("has no pair 'ex-000'.*columns.id=none"):
        tb.read_run(run, corpus)
    assert accuracy(run, corpus, columns={"id": "none"}) == 1


def test_an_id_that_two_pairs_could_have_is_unknown():
    corpus = tb.read_pairs(PAIRS[:2].assign(id=["07", "007"]))
    assert accuracy({"007": N, "07": E}, corpus) == 1
    with refused("has no pair '7'"):
        tb.read_run(pd.DataFrame({"id": ["7"], "prediction": [N]}), corpus)


def scores(run, corpus, **columns):
    runs = read_runs(run, corpus, columns=columns)
    assert not any(run.faults for run in runs)
    return {
        run.split: ({id.topic: own for id, own in run.scores.items()}, len(run.predictions.labels))
        for run in runs
    }


def test_a_run_may_have_scores_labels_or_both(tmp_path):
    corpus, both = tb.read_pairs(PAIRS[:2]), PAIRS[:2][[]].assign(prediction=E, score=[0.25, -1e-3])
    expected = {"ex-000": 0.25, "ex-001": -0.001}
    assert scores(both[["score"]], corpus) == {"test": (expected, 0)}
    assert scores(both, corpus) == {"test": ({}, 2)}
    assert scores(both, corpus, score="score") == {"test": (expected, 2)}
    assert scores(PAIRS[:2].assign(hhem=both.score), corpus, score="hhem") == {"test": (expected, 0)}
    file = saved(tmp_path / "run.csv", "id;score\nex-001;0,5\nex-000;\n")
    assert scores(file, corpus) == {"test": ({"ex-001": 0.5}, 0)}
    for unclear in ("inf", "1,250"):
        with refused(f"line 2: 'score' holds '{unclear}'"):
            tb.read_run(saved(file, f"id;score\nex-001;{unclear}\n"), corpus)


@pytest.mark.parametrize("has_column", [True, False])
def test_scores_for_all_the_splits_give_dev_and_test(has_column):
    table = PAIRS.assign(split=SPLITS, score=range(6))
    assert scores(table[["score", "split"][: 1 + has_column]], tb.read_pairs(table)) == {
        "dev": ({"ex-002": 2, "ex-003": 3}, 0),
        "test": ({"ex-004": 4, "ex-005": 5}, 0),
    }


def test_a_run_without_ids_may_cover_the_whole_table_of_splits():
    table = PAIRS.reset_index(drop=True).assign(split=["test", "dev", "dev", "test", "train", "test"])
    for run in (table.label, list(table.label), table.label[table.split == "test"]):
        assert accuracy(run, tb.read_pairs(table)) == 1


def test_the_document_beside_a_run_is_its_source(tacbench):
    TOPICS.assign(prediction=["The dam broke.", "Aliens ate Ohio."]).to_json(
        "a.jsonl", orient="records", lines=True
    )
    tacbench("score", "a.jsonl", "also=[faithfulness_words]", "out=o")
    found = written_scores()
    assert found["faithfulness_words"] == pytest.approx(0.5)
