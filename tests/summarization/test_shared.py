from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer

from tacbench.config.compose import load
from tacbench.errors import TacbenchError
from tacbench.model import Document, Limit, Topic
from tacbench.summarization.common.graph import Graph
from tacbench.summarization.common.ordering import by_date, by_projection
from tacbench.summarization.common.selection import EXCLUDED, cut, select
from tacbench.summarization.common.sentences import sentences_of, topic_terms
from tacbench.summarization.common.walks import centrality
from tacbench.text import vectors
from tests.summarization.topics import FLOOD, lines, topic

TEXTS = st.lists(st.lists(st.sampled_from("abcdefg"), max_size=6), min_size=1, max_size=12)


@given(TEXTS.filter(any), st.sampled_from([0.1, 0.5, 1.0]))
def test_cosines_are_scikit_learns(texts, threshold):
    theirs = TfidfVectorizer(analyzer=list, smooth_idf=False).fit_transform(texts).toarray()
    expected, ours = theirs @ theirs.T, vectors.unit(vectors.tf_idf(texts))
    assert vectors.cosines(ours, 0) == pytest.approx(expected[0])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(vectors, "BLOCK_CELLS", 20)
        close = vectors.close_pairs(ours, ours, threshold).toarray()
    assert close == pytest.approx(expected * (expected > threshold - 1e-9))


def test_too_many_close_pairs_are_refused(monkeypatch):
    monkeypatch.setattr(vectors, "MOST_PAIRS", 99)
    copies = vectors.unit(vectors.tf_idf(["ab"] * 10))
    with pytest.raises(TacbenchError, match="over 99 pairs"):
        vectors.close_pairs(copies, copies, 0.5)


@given(TEXTS, st.sampled_from([0.1, 0.5, 1.0]))
def test_a_graph_acts_as_the_matrix_of_its_cosines(texts, threshold):
    texts = [*texts, *([*text, str(number)] for number, text in enumerate(texts * 2))]  # nearly copies
    unit = vectors.unit(vectors.tf_idf(texts))
    cosines, values = (unit @ unit.T).toarray(), np.arange(1.0, len(texts) + 1)
    links, graph = cosines * (cosines > threshold - 1e-9), Graph(unit, threshold)
    assert graph.spreader()(values) == pytest.approx(links @ values)
    assert graph.spreader(weighted=False)(values) == pytest.approx(np.sign(links) @ values)
    assert graph.close_to(len(texts) - 1, 0.55).tolist() == (links[-1] >= 0.55).tolist()


@pytest.mark.parametrize("name", ["lexrank", "ictgrasper"])
@pytest.mark.parametrize("text", ["The river flooded the town.", "The river flooded the town in {}."])
def test_copies_of_a_sentence_are_linked_once(monkeypatch, name, text):
    monkeypatch.setattr(vectors, "MOST_PAIRS", 4)
    copies = topic(*(text.format(year) for year in range(1990, 2000)))
    assert lines(load("system", name), replace(copies, previous=topic("Snow fell.", "Snow fell.")))


@given(TEXTS.filter(all), st.sampled_from([0.01, 0.15, 1.0]))
def test_centrality_is_the_walks_stationary_distribution(texts, restart):
    unit = vectors.unit(vectors.tf_idf(texts))
    linked = (unit @ unit.T).toarray() > 0.3
    moves = restart / len(texts) + (1 - restart) * linked / linked.sum(axis=1, keepdims=True)
    expected = np.linalg.matrix_power(moves, 2**13)[0]
    assert centrality(Graph(unit, 0.3), restart) == pytest.approx(expected, abs=1e-7)


def test_sentences_are_numbered_through_a_documents_paragraphs():
    document = Document("d", ("It rained all day. The river rose.", "* * *", "The  town\nwas flooded."))
    found = [(s.number, s.passage, s.text) for s in sentences_of(Topic("t", (document,)))]
    assert found == [(1, 0, "It rained all day."), (2, 0, "The river rose."), (3, 2, "The town was flooded.")]


@pytest.mark.parametrize(
    "text", ['"Jump!" he shouted.', '"Badger?" she asked.', "We feared it [the wave] would come."]
)
def test_a_sentence_is_not_broken_before_its_speaker_or_a_gloss(text):
    assert [sentence.text for sentence in sentences_of(topic(text))] == [text]


def test_headlines_stand_in_for_a_missing_query():
    documents = (Document("d", (), headline="Floods in the north"),)
    assert topic_terms(Topic("t", documents)) == ["flood", "north"]
    assert topic_terms(Topic("t", documents, title="Dams", query="Who paid?")) == ["dam", "paid"]


def test_selection_skips_what_does_not_fit_or_is_excluded():
    sentences = sentences_of(topic(*FLOOD[:2]))  # of 16, 10, 7, 12, 9 and 7 words
    chosen = select(sentences, [6, 5, EXCLUDED, 3, 2, 1], Limit(23))
    assert [(s.source, s.number, s.score) for s in chosen] == [(0, 1, 6), (1, 3, 1)]


@pytest.mark.parametrize(("room", "kept"), [(4, "né"), (3, "n"), (6, "né"), (7, "né à"), (20, "né à Nice")])
def test_a_cut_in_bytes_keeps_whole_words_or_else_whole_characters(room, kept):
    assert cut("né à Nice", room, Limit(0, "bytes")) == kept


def test_projection_follows_the_documents_votes_and_not_their_dates():
    sentences = sentences_of(
        topic(
            "Engineers rebuilt the bridge in May.",
            "A storm wrecked the harbour in March.",
            "The storm wrecked the old harbour. Engineers then rebuilt the bridge.",
        )
    )
    rebuilt, storm = sentences[:2]
    assert by_date([storm, rebuilt]) == [rebuilt, storm]
    assert by_projection([rebuilt, storm], sentences, 0.2, False) == [storm, rebuilt]
    assert by_projection([storm, rebuilt], sentences, 0.99, False) == [rebuilt, storm]  # no votes


def test_as_printed_a_document_with_neither_sentence_outvotes_their_own():
    own = "Engineers rebuilt the bridge in May. A storm wrecked the harbour in March."
    sentences = sentences_of(topic(own, "The storm wrecked the old harbour. Engineers rebuilt the bridge."))
    rebuilt, storm = chosen = sentences[:2]
    assert by_projection(chosen, sentences, 0.2, own_votes_double=False) == [storm, rebuilt]
    assert by_projection(chosen, sentences, 0.2, own_votes_double=True) == [rebuilt, storm]


def test_lead_is_the_start_of_the_latest_document():
    summary = load("system", "lead").summarize(topic(*FLOOD, limit=Limit(15)))
    assert summary.text.split() == FLOOD[2].split()[:15]


def test_first_sentences_takes_the_documents_in_turn():
    summary = load("system", "first_sentences").summarize(topic(*FLOOD, limit=Limit(4, "sentences")))
    assert [(s.document, s.number) for s in summary.sentences] == [("d0", 1), ("d1", 1), ("d2", 1), ("d0", 2)]


def test_query_match_answers_the_query():
    asked = topic(*FLOOD, query="What did farmers lose?", limit=Limit(1, "sentences"))
    assert lines(load("system", "query_match"), asked) == ["Farmers lost most of their wheat crop."]


def test_lexrank_takes_the_sentence_that_the_others_resemble():
    hub = "Storms hit farms, roads and schools."
    star = topic("Farms lost cattle.", "Roads were shut.", hub, "Schools sent pupils home.")
    assert lines(load("system", "lexrank"), Topic("t", star.documents, limit=Limit(1, "sentences"))) == [hub]
