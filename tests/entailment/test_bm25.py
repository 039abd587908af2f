import csv

import bm25s
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.config.compose import load
from tacbench.entailment.bm25 import Bm25, hits, rankings
from tacbench.entailment.retrieval import ScoreGap, TopK
from tacbench.errors import TacbenchError
from tacbench.model import Document, Hypothesis, Topic
from tacbench.text.words import terms

VOCABULARY = ["river", "rivers", "flood", "flooded", "town", "mayor", "bridge", "rain", "the", "of", "1999"]
TEXTS = st.lists(st.sampled_from(VOCABULARY), max_size=12).map(" ".join)


def topic_of(passages, *hypotheses, candidates=None):
    numbered = tuple(Hypothesis(str(n), text, candidates) for n, text in enumerate(hypotheses))
    return Topic("t", (Document("d", tuple(passages)),), numbered)


def assert_scores_equal_bm25s(topic):
    peer = bm25s.BM25(k1=1.2, b=0.75, method="lucene", dtype="float64")
    peer.index([terms(passage) for passage in topic.documents[0].passages], show_progress=False)
    for hypothesis, (places, scores) in zip(topic.hypotheses, rankings(topic), strict=True):
        expected = peer.get_scores(sorted(set(terms(hypothesis.text))))
        assert scores == pytest.approx([expected[passage] for _, passage in places])
        assert scores == sorted(scores, reverse=True)
        assert len(set(places)) == len(expected)


@given(st.lists(TEXTS, max_size=8), st.lists(TEXTS, min_size=1, max_size=3))
def test_scores_equal_bm25s(passages, hypotheses):
    assert_scores_equal_bm25s(topic_of(["rain", *passages], *(f"town {text}" for text in hypotheses)))


def test_scores_equal_bm25s_on_contracts(real_data):
    for topic in (
        load("corpus", "contractnli", {"path": str(real_data("contractnli"))}).splits["dev"].topics[:5]
    ):
        assert_scores_equal_bm25s(topic)


@pytest.mark.parametrize("focused", [False, True])
@pytest.mark.parametrize(("passages", "hypothesis"), [([], "rain"), (["", "?"], "rain"), (["rain"], "...")])
def test_nothing_to_match_scores_zero(passages, hypothesis, focused):
    (ranking,) = rankings(topic_of(passages, hypothesis), focused)
    assert ranking.scores == [0] * len(passages)


def test_focus_discounts_the_words_that_all_hypotheses_share():
    passages = ["Acme Holdings", "Staff may keep copies of drawings and notes", "Nothing else"]
    topic = topic_of(passages, "Acme Holdings keeps", "Acme Holdings pays", "Acme Holdings sues")
    assert TopK(1).retrieve(topic)[0].index == 0
    assert TopK(1, focused=True).retrieve(topic)[0].index == 1


def test_only_candidates_are_ranked_across_documents():
    documents = (Document("a", ("flood", "rain")), Document("b", ("town", "flood in the town")))
    topic = Topic("t", documents, (Hypothesis("h", "flood", ((0, 1), (1, 1))),))
    assert [pair.text for pair in TopK(5).retrieve(topic)] == ["flood in the town", "rain"]
    assert [hit.rank for hit in hits(list(topic.pairs()))] == [2, 1]


def test_the_baseline_scores_reciprocal_ranks_and_nothing_without_a_shared_term():
    topic = topic_of(["the flood", "a flooded town", "rain"], "The town flooded")
    assert [judgement.score for judgement in Bm25().judge(list(topic.pairs()))] == [0.5, 1, 0]


@pytest.mark.parametrize(
    ("scores", "kept"),
    [
        ([9] * 14 + [3] * 16, 14),
        ([9] * 14 + [3.1] * 16, 20),
        ([9] * 2 + [1] * 28, 10),
        ([9] * 12 + [2] * 4 + [0.1] * 14, 12),
        ([1] * 11 + [0] * 19, 11),
    ],
)
def test_the_papers_cut_off_is_the_first_threefold_gap_within_10_to_20(scores, kept):
    assert ScoreGap().cut(scores) == kept


def test_the_cut_off_retrieves_the_cluster_at_the_top():
    topic = topic_of(["rain"] * 20 + ["flood"] * 13, "flood")
    assert [pair.index for pair in ScoreGap().retrieve(topic)] == list(range(20, 33))
    assert len(ScoreGap().retrieve(topic_of(["rain"] * 3, "flood"))) == 3


def test_crossed_limits_are_refused():
    with pytest.raises(TacbenchError, match="at least 30 but at most 20"):
        ScoreGap(least=30)


@pytest.mark.parametrize("system", ["overlap", "bm25", "weighted_overlap"])
def test_any_system_runs_behind_retrieval_whose_recall_is_reported(tacbench, tmp_path, system):
    tacbench("run", f"system={system}", "corpus=sample_rte6", "retrieval=top_k", "retrieval.k=1", "out=out")
    with (tmp_path / "out/scores.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if (row["variant"], row["split"]) == (system, "test")]
    scores = {row["measure"]: float(row["value"]) for row in rows}
    test = load("corpus", "sample_rte6").splits["test"]
    retrieved = [pair.id for topic in test.topics for pair in TopK(1).retrieve(topic)]
    allowed = len(test.gold.labels.keys() & retrieved) / len(test.gold.labels)
    assert scores["retrieval_recall"] == pytest.approx(allowed, abs=1e-4)
    assert 0 < scores["micro_recall"] <= scores["retrieval_recall"] < 1
