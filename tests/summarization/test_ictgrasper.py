from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array
from scipy.stats import chi2_contingency

from tacbench.config.compose import read_command
from tacbench.model import Limit
from tacbench.published.papers import papers
from tacbench.summarization.common.graph import Graph
from tacbench.summarization.ictgrasper.gsps import subtopic_leaders
from tacbench.summarization.ictgrasper.signatures import log_likelihood_ratio, signature_terms
from tacbench.summarization.ictgrasper.system import IctGrasper
from tacbench.text.vectors import tf_idf, unit
from tests.summarization.topics import lines, topic

TOLD = "The Arden river flooded Millbrook on Monday."
UNTOLD = "Farmers lost most of their wheat crop."
ECHO = "The Arden river flooded Millbrook on Monday night."
NEW = "An inquiry blamed a neglected dam."
FIRST = topic(f"{TOLD} {UNTOLD}", title="Arden river", limit=Limit(1, "sentences"))
SECOND = topic(ECHO, UNTOLD, NEW, title="Arden river", previous=FIRST, limit=Limit(0))
EURO = topic(
    "Eleven states adopted the single currency in May. Britain fears a single currency will raise prices.",
    "Bankers praised the single currency as stable. Shops priced bread, milk and eggs in old coins.",
    "Voters disliked single currencies, polls showed. Trains ran late across northern regions.",
)


@pytest.mark.parametrize("model", ["document", "summary", "union"])
def test_filtering_against_the_documents(model):
    assert lines(IctGrasper(model=model), SECOND) == [NEW]
    assert lines(IctGrasper(model=model, degree=1.0), SECOND) == [ECHO, NEW]
    assert lines(IctGrasper(model=model, filtering=False), SECOND) == [ECHO, UNTOLD, NEW]


@pytest.mark.parametrize("model", ["document", "summary", "union"])
def test_filtering_against_the_summary_lets_through_what_it_left_out(model):
    assert lines(IctGrasper(), FIRST) == [TOLD]
    assert lines(IctGrasper(model=model, against="summaries"), SECOND) == [UNTOLD, NEW]


@pytest.mark.parametrize("against", ["documents", "summaries"])
def test_set_c_is_filtered_against_both_earlier_sets(against):
    fine = "Northgate Power faces a large fine."
    third = topic(TOLD, NEW, fine, previous=topic(NEW, previous=FIRST), limit=Limit(0))
    assert lines(IctGrasper(model="summary", against=against), third) == [fine]


def test_only_the_union_model_lets_the_history_decide_what_matters():
    history = topic(
        "Insurers hired new staff today.", "Claims rose sharply last week.", "Storms felled tall oaks."
    )
    texts = "A baker won the lottery prize.", "Insurers counted claims from storms."
    update = topic(*texts, previous=history, limit=Limit(1, "sentences"))
    assert lines(IctGrasper(model="summary"), update) == [texts[0]]
    assert lines(IctGrasper(model="union"), update) == [texts[1]]


@pytest.mark.parametrize("filler", ["Reuters.", ECHO])
def test_only_our_variant_keeps_fragments_and_near_repeats_from_the_last_room(filler):
    news = topic(TOLD, filler, limit=Limit(20))
    assert lines(IctGrasper(), news) == [TOLD, filler]
    assert lines(IctGrasper(**IctGrasper.variants["tidy"]), news) == [TOLD]


def test_an_update_may_be_ranked_by_the_earlier_intervals_signature_terms():
    texts = "Trains ran late again on Sunday.", "Denmark rejected the single currency."
    update = topic(*texts, previous=EURO, limit=Limit(1, "sentences"))
    system = IctGrasper(filtering=False, gsps=False, centrality=False)
    assert [lines(replace(system, interval=of), update)[0] for of in ("current", "earlier")] == list(texts)


def test_gsps_gives_one_leader_for_each_subtopic():
    cosines = np.eye(6)
    cosines[0, [1, 2]] = cosines[[1, 2], 0] = cosines[3, 4] = cosines[4, 3] = 0.6
    links = Graph(csr_array(np.linalg.cholesky(cosines)), 0.1)
    relevance, eligible = np.array([1, 1, 1, 0.2, 0.4, 0]), np.ones(6, bool)
    assert list(subtopic_leaders(links, relevance, eligible, 0.15, 0.5)) == [0, 4, 5]
    assert list(subtopic_leaders(links, relevance, np.arange(6) != 4, 0.15, 0.5)) == [0, 3, 5]


@given(st.lists(st.lists(st.sampled_from("abcdefghijkl"), max_size=4), min_size=2, max_size=14))
def test_gsps_stops_its_walks_early_but_finds_the_leaders_of_the_exact_ones(texts):
    vectors = unit(tf_idf(texts))
    cosines = (vectors @ vectors.T).toarray()
    links, relevance = cosines * (cosines >= 0.1), np.arange(1.0, len(texts) + 1)
    left = np.arange(len(texts))
    for leader in subtopic_leaders(Graph(vectors, 0.1), relevance, np.ones(len(texts), bool), 0.15, 0.55):
        among = links[np.ix_(left, left)]
        moves = among / np.maximum(among.sum(axis=0), 1e-30)
        exact = np.linalg.solve(np.eye(len(left)) - 0.85 * moves, relevance[left])
        assert exact[left == leader] == pytest.approx(exact.max())
        left = left[(links[leader, left] < 0.55) & (left != leader)]
    assert not len(left)


@given(*[st.integers(1, 50)] * 4)
def test_the_likelihood_ratio_is_scipys(both, first, second, neither):
    cells = [[both, first], [second, neither]]
    expected = chi2_contingency(cells, correction=False, lambda_="log-likelihood").statistic
    ratio = log_likelihood_ratio(both, both + first, both + second, both + first + second + neither)
    assert ratio == pytest.approx(expected * (both * neither > first * second))


def test_accessor_variety_is_the_lesser_count_of_neighbours_and_each_edge_is_new():
    texts = ["a X Y b", "a X Y c", "X Y d", "X Y", "a X Y b", "e f g h i j k l m n o p q r s t u v w"]
    sentences = [tuple(text.split()) for text in texts]
    assert signature_terms(sentences, 3) == [(("X", "Y"), 3, 5)]
    assert signature_terms(sentences, 4) == []


def test_signature_terms_as_a_table():
    rows = IctGrasper().tables(EURO)["signature_terms"]
    assert rows == [{"term": "single currency", "accessor_variety": 4, "frequency": 4}]


def test_signature_terms_raise_their_sentences():
    documents = EURO.documents[2], *EURO.documents[:2]
    one = replace(EURO, documents=documents, query="trains", limit=Limit(1, "sentences"))
    system = IctGrasper(gsps=False, centrality=False, signature_weight=2)
    assert "single currenc" in lines(system, one)[0]
    assert lines(replace(system, signatures=False), one)[0].startswith("Trains")


def test_each_printed_cell_has_its_row_in_an_experiment():
    cells = [c for table in papers()["ictgrasper"].tables.values() for c in table.cells if c.is_rerunnable]
    for experiment in {cell.experiment for cell in cells}:
        (declared,) = read_command([f"experiment={experiment}"])
        named = {cell.variant or "ictgrasper" for cell in cells if cell.experiment == experiment}
        assert named <= {row.name for row in declared.variants}
