import json
import textwrap

import numpy as np
import pandas as pd
import pytest

from data_readers.files.plain_text import MAX_PARAGRAPH, paragraphs
from tacbench.model import Limit
from tests.data_readers.writing import corpus, refused, saved, split_of, written

TOPIC = {
    "id": "dam",
    "query": "What broke?",
    "documents": ["It broke.\n\nFarms flooded.", 'Zoë\'s "aid" came.'],
    "references": ["It broke.\nAid came.", "A flood."],
    "history": ["It was old."],
}


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.fixture
def read(tmp_path):
    return lambda content, **settings: split_of(
        "jsonl", test=saved(tmp_path / "t.jsonl", content), **settings
    )


def test_a_topic(read):
    split = read(lines(TOPIC), max_words=50)
    (topic,) = split.topics
    assert (topic.id, topic.query, topic.limit) == ("dam", "What broke?", Limit(50))
    assert [d.passages for d in topic.documents] == [("It broke.", "Farms flooded."), ('Zoë\'s "aid" came.',)]
    assert [d.passages for d in topic.history] == [("It was old.",)]
    assert split.gold.references == {"dam": {"1": "It broke.\nAid came.", "2": "A flood."}}


@pytest.mark.parametrize("cell", [list, np.array, json.dumps])
def test_a_table_may_hold_lists_in_its_cells(read, cell):
    row = {name: cell(value) if isinstance(value, list) else value for name, value in TOPIC.items()}
    assert read(pd.DataFrame([row]).to_csv(index=False)) == read(lines(TOPIC))


def test_other_names_single_texts_and_sentence_marks(read):
    split = read(lines({"article": "It broke.", "highlights": "<t> A. </t> <t> B \ud83d. </t>"}))
    assert split.gold.references == {"1": {"1": "A.\nB \ufffd."}}


def test_a_folder_holds_a_file_for_each_split(tmp_path):
    written(tmp_path, {"validation.jsonl": lines(TOPIC), "test.jsonl": lines(TOPIC | {"references": []})})
    assert {name: bool(s.gold) for name, s in corpus("jsonl", path=tmp_path).splits.items()} == {
        "dev": True,
        "test": False,
    }


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ({"id": "dam"}, "line 2: duplicate topic id 'dam'"),
        ({"references": [" "]}, "line 2, topic two: has no references"),
        ({"documents": [], "history": []}, "line 2: topic two has no documents"),
        ({"documents": [["a"]]}, "line 2: 'documents' must be a text or a list of texts"),
        ({"id": None}, "line 2: has no id"),
    ],
)
def test_a_fault_is_named_with_its_place(read, second, message):
    with refused(rf"t\.jsonl, {message}"):
        read(lines(TOPIC, TOPIC | {"id": "two"} | second))


PARAGRAPH = (
    "The dam on the Ellery River broke in the night. Mayor Ada Vale said that Ten Mile Farm was lost. " * 3
)


@pytest.mark.parametrize("width", [40, 72, 100])
def test_wrapped_lines_are_joined_and_headings_and_lists_stay_apart(width):
    wrapped = textwrap.fill(PARAGRAPH, width)
    found = paragraphs(f"Dam breaks\n{wrapped}\n\n{wrapped}\n\nLosses:\n- ten farms\n- a road")
    assert found == ("Dam breaks", PARAGRAPH.strip(), PARAGRAPH.strip(), "Losses:", "- ten farms", "- a road")


def test_a_web_pages_menus_do_not_make_it_wrapped():
    caption, sentence = (
        "Mayor Ada Vale looks over what is left of the dam",
        "The dam on the Ellery River broke in the night.",
    )
    assert paragraphs("\n".join(["Home"] * 20 + [caption] + [sentence] * 5))[20:22] == (caption, sentence)


def test_an_overlong_paragraph_is_broken_between_sentences():
    pieces = paragraphs(PARAGRAPH * 1000)
    assert " ".join(pieces) == (PARAGRAPH * 1000).strip()
    assert all(len(piece) <= MAX_PARAGRAPH and piece.endswith(".") for piece in pieces)
