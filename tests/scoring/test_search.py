import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.metrics import precision_recall_fscore_support

from tacbench.errors import TacbenchError
from tacbench.model import Answers, Document, Gold, Hypothesis, Label, PairId, Split, Topic
from tacbench.scoring.answers import f_measure
from tacbench.scoring.search import NoveltyScorer, SearchScorer

GRIDS = arrays(bool, (3, 2, 4), elements=st.booleans(), fill=st.nothing())  # topic, hypothesis, passage


def ids(grid):
    return [PairId(str(t), str(h), "d", str(p + 1)) for t, h, p in np.argwhere(grid)]


def entailing(grid):
    return dict.fromkeys(ids(grid), Label.ENTAILMENT)


def split_with(gold):
    topics, hypotheses, passages = gold.shape
    parts = (Document("d", ("T",) * passages),), tuple(Hypothesis(str(h), "H") for h in range(hypotheses))
    return Split(tuple(Topic(str(t), *parts) for t in range(topics)), Gold(entailing(gold)))


def totals(scorer, gold, returned, retrieved=None):
    counts = scorer.count(split_with(gold), Answers(entailing(returned), retrieved=retrieved))
    return {name: column.sum() for name, column in counts.items()}


def scores(scorer, *arguments):
    return scorer.measures(totals(scorer, *arguments))


def triple(found, name):
    return [float(found[f"{name}_{part}"]) for part in ("precision", "recall", "f1")]


def sklearns(gold, returned, zero_division=0):
    found = precision_recall_fscore_support(
        gold.ravel(), returned.ravel(), average="binary", zero_division=zero_division
    )
    return found[:3]


@pytest.mark.parametrize(
    ("hits", "returned", "relevant", "printed"),
    [
        (349, 509, 945, [68.57, 36.93, 48.01]),  # PKUTM's three runs at RTE-6
        (343, 489, 945, [70.14, 36.30, 47.84]),
        (340, 495, 945, [68.69, 35.98, 47.22]),
        (183, 358, 800, [51.12, 22.88, 31.61]),  # UAIC at the RTE-5 search pilot
    ],
)
def test_the_papers_micro_scores(hits, returned, relevant, printed):
    numbers = np.arange(2000).reshape(10, 10, 20)
    found = scores(SearchScorer(), numbers < relevant, (numbers < hits) | (numbers >= 2000 - returned + hits))
    assert [round(100 * value, 2) for value in triple(found, "micro")] == printed


@pytest.mark.parametrize(("precision", "recall", "printed"), [(53.03, 24.08, 33.12), (46.55, 26.42, 33.71)])
def test_the_papers_macro_f_is_that_of_mean_precision_and_mean_recall(precision, recall, printed):
    assert round(float(f_measure(np.array(precision), np.array(recall))), 2) == printed


@given(GRIDS, GRIDS, st.sampled_from(["skip", "keep"]), st.sampled_from([0, 1]))
def test_search_scores_are_scikit_learns(gold, returned, without_gold, zero_division):
    found = scores(SearchScorer(without_gold, zero_division), gold, returned)
    assert triple(found, "micro") == pytest.approx(sklearns(gold, returned))
    for unit, count in (("topic", 3), ("hypothesis", 6)):
        units = zip(gold.reshape(count, -1), returned.reshape(count, -1), strict=True)
        each = [sklearns(g, r, zero_division) for g, r in units if g.any() or without_gold == "keep"]
        precision, recall, mean_f1 = np.mean(each or [(0, 0, 0)], axis=0)
        f1 = 2 * precision * recall / (precision + recall or 1)
        assert triple(found, f"macro_{unit}") == pytest.approx([precision, recall, f1])
        assert found[f"mean_{unit}_f1"] == pytest.approx(mean_f1)


@given(GRIDS, GRIDS)
def test_novelty_scores_are_scikit_learns(gold, returned):
    found = scores(NoveltyScorer(), gold, returned)
    assert triple(found, "novelty") == pytest.approx(sklearns(~gold.any(axis=2), ~returned.any(axis=2)))
    assert triple(found, "justification") == pytest.approx(sklearns(gold, returned))


@pytest.mark.parametrize("scorer", [SearchScorer(), NoveltyScorer()])
@given(gold=GRIDS, returned=GRIDS, data=st.data())
def test_steps_add_up_to_the_counts(scorer, gold, returned, data):
    steps = scorer.steps(split_with(gold), data.draw(st.permutations(ids(returned))))
    start = totals(scorer, gold, np.zeros_like(gold))
    summed = {name: start[name] + steps[name].sum() for name in start}
    assert summed == pytest.approx(totals(scorer, gold, returned))


def test_gold_that_retrieval_missed_counts_against_recall():
    gold, shown = np.array([[[1, 1, 1, 1], [0, 0, 0, 0]]]), np.array([[[1, 0, 0, 0], [1, 0, 0, 0]]])
    found = scores(SearchScorer(), gold, shown, ids(shown))
    assert (found["retrieval_recall"], found["micro_recall"]) == (0.25, 0.25)
    rows = SearchScorer().tables(split_with(gold), Answers({}))["macro_units"]
    assert rows[1] == {"unit": "hypothesis", "averaged": 1, "left_out": 1}


def test_an_unknown_passage_is_an_error():
    with pytest.raises(TacbenchError, match="passage 3, which this split lacks"):
        scores(SearchScorer(), np.ones((1, 1, 2)), np.ones((1, 1, 3)))
