import csv
import gzip
import io
import json
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from data_readers.files.sources import Opener, Text
from tacbench.errors import TacbenchError
from tacbench.model import Label
from tests.data_readers.writing import corpus, refused, saved, split_of, written

E, N = Label.ENTAILMENT, Label.NO_ENTAILMENT
HEADER = ["id", "text", "hypothesis", "label"]
ROWS = [["7", 'Zoë said "no", then; left.', "She left.", "yes"], ["8", "It cost €3.", "It was free.", "no"]]
FRAME = pd.DataFrame(ROWS, columns=HEADER)
CLEAN = FRAME.to_csv(index=False)


@pytest.fixture
def read(tmp_path):
    def read(content, name="pairs.csv", **settings):
        split = split_of("rte_pairs", test=saved(tmp_path / "mes données (1)" / name, content), **settings)
        labels = list(split.gold.labels.values()) if split.gold else [None] * len(split.topics)
        return [
            (topic.id, topic.documents[0].passages[0], topic.hypotheses[0].text, label)
            for topic, label in zip(split.topics, labels, strict=True)
        ]

    return read


SAVED_AS = {
    "semicolons": FRAME.to_csv(index=False, sep=";"),
    "tabs": FRAME.to_csv(index=False, sep="\t"),
    "tabs without quoting": "\n".join(map("\t".join, [HEADER, *ROWS])),
    "all quoted": FRAME.to_csv(index=False, quoting=csv.QUOTE_ALL),
    "an index column": FRAME.to_csv(),
    "columns reversed": FRAME[HEADER[::-1]].to_csv(index=False),
    "other names": FRAME.set_axis(["Pair ID", "Premise", "HYPOTHESIS", "gold_label"], axis=1).to_csv(),
    "labels in capitals": CLEAN.replace(",yes", ",Entailment").replace(",no\n", ",NOT_ENTAILMENT\n"),
    "decimal ids": FRAME.astype({"id": float}).to_csv(index=False),
    "a title and empty rows": f"My pairs,,,\n\n{CLEAN},,,\n\n",
    "a separator hint": f"sep=,\n{CLEAN}",
    "a byte order mark": CLEAN.encode("utf-8-sig"),
    "Windows": CLEAN.replace("\n", "\r\n"),
    "Excel's Unicode text": FRAME.to_csv(index=False, sep="\t", lineterminator="\r\n").encode("utf-16"),
    "decomposed accents": CLEAN.replace("ë", "e\u0308"),
    "JSON Lines": FRAME.to_json(orient="records", lines=True),
    "a JSON array": FRAME.assign(id=[7, 8], label=[True, False]).to_json(orient="records", indent=2),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_table_reads_the_same_however_it_was_saved(read, way):
    assert read(SAVED_AS[way]) == [(*ROWS[0][:3], E), (*ROWS[1][:3], N)]


def test_a_table_may_be_gzipped(read):
    assert read(gzip.compress(CLEAN.encode()), "pairs.csv.gz") == read(CLEAN)


def test_glue_has_stray_quotes_and_an_unlabelled_test_file(tmp_path):
    header = "index\tsentence1\tsentence2"
    rows = '0\t"It broke, he said.\tIt broke.\tentailment\n1\tIt is 5"\tIt is long.\tnot_entailment\n'
    files = dict.fromkeys(["train.tsv", "dev.tsv"], f"{header}\tlabel\n{rows}")
    written(tmp_path / "RTE", files | {"test.tsv": f"{header}\n0\tA.\tB.\n", "README.txt": "GLUE"})
    train, dev, test = corpus("rte_pairs", path=tmp_path).splits.values()
    assert [topic.documents[0].passages for topic in dev.topics] == [('"It broke, he said.',), ('It is 5"',)]
    assert (list(train.gold.labels.values()), test.gold) == ([E, N], None)


def test_numbers_as_labels_must_be_explained(read):
    table = "premise,hypothesis,label\nA.,B.,0\nC.,D.,1\n"
    with refused(r"line 2: the label 0 is a number.*corpus\.labels"):
        read(table)
    assert read(table, labels=["entailment", "no_entailment"]) == [("1", "A.", "B.", E), ("2", "C.", "D.", N)]
    assert read("premise,hypothesis,label\nA.,B.,-1\n") == [("1", "A.", "B.", None)]


def test_own_columns_and_labels_can_be_declared(read):
    settings = {"columns": {"text": "left", "hypothesis": "right"}, "labels": {"si": "yes", "-": "skip"}}
    assert read("left,right,label\nA.,B.,si\nC.,D.,-\n", **settings) == [("1", "A.", "B.", E)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("8,", "7,"), "line 3: duplicate pair id '7'"),
        (CLEAN.replace(",no\n", ",perhaps\n"), "line 3: unknown label 'perhaps'"),
        (CLEAN[:-10], "line 3: has 3 fields, but the header has 4"),
        (CLEAN[:40], "line 2: a quoted field is cut off"),
        (CLEAN.replace("It cost", "Oh, it cost"), "line 3: has 5 fields"),
        (CLEAN.replace("hypothesis", "other"), "line 1: has no hypothesis column"),
        (CLEAN.replace("id,", "label,"), "line 1: has two columns called 'label'"),
        (SAVED_AS["JSON Lines"][:-9], "line 2: is cut off"),
        (SAVED_AS["a JSON array"][:-1], r"line \d+: the file is cut off"),
        (json.dumps({"text": float("nan"), "hypothesis": "B."}), "line 1: a pair has no text"),
        (",".join(HEADER), "holds no pairs"),
    ],
)
def test_a_fault_is_named_with_its_place(read, content, message):
    with refused(rf"pairs\.csv[,:] {message}"):
        read(content)


COLUMNS = ("a", "b")
OPENER = Opener(COLUMNS.__contains__)
CELLS = st.text('xé ,;|\t\n"', max_size=8).map(lambda text: f"y{text}".strip())


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5), st.sampled_from(",;\t"), st.booleans())
def test_whatever_the_csv_module_writes_comes_back(rows, separator, quote_all):
    stream = io.StringIO()
    quoting = csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    csv.writer(stream, delimiter=separator, lineterminator="\n", quoting=quoting).writerows([COLUMNS, *rows])
    table = OPENER.table(Text(Path("file"), stream.getvalue()))
    assert list(zip(*table.columns.values(), strict=True)) == rows


@given(st.sampled_from(["a,b\n", "a\tb\n", '{"a": 1, "b"', "[{"]), st.text('ab1,\t\n"{}[]: \\', max_size=30))
def test_any_text_gives_whole_records_or_a_message(start, rest):
    try:
        table = OPENER.table(OPENER.parse((start + rest).encode(), Path("file")))
    except TacbenchError as error:
        assert str(error).startswith("file")
    else:
        assert all(len(cells) == len(table) for cells in table.columns.values())
