"""The quicker pipeline gives what spaCy's own gives."""

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from tacbench.config.compose import load
from tacbench.errors import TacbenchError
from tacbench.text.annotation import MAX_CHARACTERS, annotate
from tacbench.text.parser import annotation, entities, parse
from tacbench.text.spacy_model import model_folder

PIECES = [
    "New",
    "York",
    "Dr. Ames",
    "there is",
    "let's",
    "gonna",
    "ain't",
    "3 May",
    "got",
    ".",
    "\n",
    " ",
    "é",
]


@pytest.fixture(scope="module")
def by_spacy():
    pipeline = spacy.load(model_folder())
    return lambda texts: [annotation(doc, entities(doc)) for doc in pipeline.pipe(texts)]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join), max_size=4))
def test_odd_texts(by_spacy, texts):
    assert parse(texts) == by_spacy(texts)


def test_news(by_spacy, real_data):
    real_data("rte")
    texts = [topic.documents[0].passages[0] for topic in load("corpus", "rte3").splits["dev"].topics[:300]]
    assert parse(texts) == by_spacy(texts)


def test_other_languages_get_sentences():
    (text,) = annotate(["यह एक वाक्य है। यह दूसरा है।"], "hindi")
    assert [text.quote(s.start, s.end) for s in text.sentences] == ["यह एक वाक्य है।", "यह दूसरा है।"]


def test_an_outsized_text_is_refused():
    with pytest.raises(TacbenchError, match="limit"):
        annotate(["a " * MAX_CHARACTERS])


def test_a_text_parsed_in_pieces_has_the_parse_of_each_at_its_place(monkeypatch):
    lines = [
        "Ann Lee flew to Rome on Monday.\n",
        "The old ferry left Oslo at noon.\n",
        "Nobody came to meet it.",
    ]
    apart = annotate(lines)
    monkeypatch.setattr("tacbench.text.annotation.PIECE", 40)
    (whole,) = annotate(["".join(lines)])

    def view(parse):
        spans = (parse.sentences, parse.entities, parse.noun_phrases)
        arcs = [(parse.text[t.start : t.end], t.dep, parse.tokens[t.head].text) for t in parse.tokens]
        return [arcs, *([(parse.quote(s.start, s.end), s.label) for s in own] for own in spans)]

    assert whole.text == "".join(lines)
    assert view(whole) == [
        [item for part in parts for item in part] for parts in zip(*map(view, apart), strict=True)
    ]
