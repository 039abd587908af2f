"""AUC and average precision, against scikit-learn and against DeLong's variance written out plainly."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import average_precision_score, roc_auc_score

from tacbench.scoring.intervals import difference, interval, standard_error
from tacbench.scoring.ranking import Ranking


def figures(scores, gold, groups=None):
    topics = np.arange(len(gold))
    return Ranking(topics, np.array(scores, float), np.array(gold)).figures(
        topics if groups is None else groups
    )


def sample(size, seed=0):
    random = np.random.default_rng(seed)
    gold, shared = random.random(size) < 0.4, random.normal(size=size)
    return gold, *((gain * gold + shared + random.normal(size=size)).round(1) for gain in (1.5, 1.2))


def delong(gold, *runs):
    """The covariance matrix of the runs' AUCs (DeLong, DeLong and Clarke-Pearson, 1988)."""
    wins = np.array([np.sign(run[gold][:, None] - run[~gold]) / 2 + 0.5 for run in runs])
    return np.cov(wins.mean(axis=2)) / gold.sum() + np.cov(wins.mean(axis=1)) / (~gold).sum()


@given(st.lists(st.tuples(st.integers(0, 5), st.booleans()), min_size=2))
def test_both_are_scikit_learns_with_ties(rows):
    scores, gold = zip(*rows, strict=True)
    assume(len(set(gold)) == 2)
    found = figures(scores, gold)
    assert found["roc_auc"].value == pytest.approx(roc_auc_score(gold, scores))
    assert found["average_precision"].value == pytest.approx(average_precision_score(gold, scores))


def test_the_error_and_the_test_of_auc_are_delongs():
    gold, *runs = sample(400)
    covariance, (first, second) = delong(gold, *runs), (figures(run, gold)["roc_auc"] for run in runs)
    assert standard_error(first)[0] == pytest.approx(np.sqrt(covariance[0, 0]), rel=0.005)
    z = abs(first.value - second.value) / np.sqrt(covariance @ [1, -1] @ [1, -1])
    assert difference(first, second).p == pytest.approx(2 * stats.norm.sf(z), rel=0.05)


@pytest.mark.parametrize(
    ("name", "oracle"), [("roc_auc", roc_auc_score), ("average_precision", average_precision_score)]
)
def test_the_error_is_near_that_of_leaving_each_group_out(name, oracle):
    (gold, scores, _), groups = sample(600), np.arange(600) // 10
    without = [oracle(gold[groups != group], scores[groups != group]) for group in range(60)]
    found = standard_error(figures(scores, gold, groups)[name])
    assert found == (pytest.approx(np.sqrt(59 * np.var(without)), rel=0.03), pytest.approx(59))


@pytest.mark.parametrize("name", ["roc_auc", "average_precision"])
def test_copies_do_not_narrow_an_interval(name):
    gold, scores, _ = sample(60)
    copied = figures(scores.repeat(4), gold.repeat(4), np.arange(60).repeat(4))[name]
    assert standard_error(copied) == pytest.approx(standard_error(figures(scores, gold)[name]))


def test_a_missing_score_counts_against_the_run():
    found = figures([0.9, np.nan, 0.1, np.nan], [True, True, False, False])
    assert (found["roc_auc"].value, found["average_precision"].value) == (0.25, 0.5)


def test_one_kind_of_item_has_no_auc():
    assert list(figures([1, 2], [True, True])) == ["average_precision"]
    assert not figures([1, 2], [False, False])


def test_a_perfect_score_is_as_sure_as_the_rarer_kind_of_item_allows():
    found, wilson = figures(range(100), np.arange(100) >= 3), stats.binomtest
    assert interval(found["roc_auc"]).low == pytest.approx(wilson(3, 3).proportion_ci(method="wilson").low)
    assert interval(found["average_precision"]).low == pytest.approx(
        wilson(97, 97).proportion_ci(method="wilson").low
    )


@pytest.mark.parametrize("name", ["roc_auc", "average_precision"])
def test_one_positive_gives_no_interval_and_no_test(name):
    first, second = (figures(range(100), np.arange(100) == place)[name] for place in (99, 80))
    assert np.isnan([interval(first).low, interval(second).high, difference(first, second).p]).all()
    assert interval(figures(range(100), np.isin(range(100), (80, 90)))[name]).low > 0


def test_percentiles_share_a_place_among_ties_and_leave_gaps():
    scores = np.array([3, 1, np.nan, 3, 9])
    expected = (stats.rankdata(scores, nan_policy="omit") - 0.5) / 4
    assert Ranking(np.arange(5), scores, scores > 2).percentiles == pytest.approx(expected, nan_ok=True)


def test_a_part_of_the_items_can_be_set_against_the_whole():
    (gold, scores, _), topics = sample(60), np.arange(60)
    whole = Ranking(topics, scores, gold)
    found = difference(whole.within(topics < 50).figures(topics)["roc_auc"], whole.figures(topics)["roc_auc"])
    gap = roc_auc_score(gold[:50], scores[:50]) - roc_auc_score(gold, scores)
    assert found.estimate.low < found.estimate.value == pytest.approx(gap)


def test_the_pulls_of_uneven_groups_sum_to_nothing():
    gold, scores, _ = sample(60)
    (found,) = figures(scores, gold, np.sqrt(np.arange(60)).astype(int))["roc_auc"].samples.values()
    assert found.pulls.sum() == pytest.approx(0)
