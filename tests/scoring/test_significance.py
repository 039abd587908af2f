import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from tacbench.scoring.contribution import contribution, weighted_relevance
from tacbench.scoring.figure import jackknife
from tacbench.scoring.intervals import difference
from tacbench.scoring.significance import holm, ratio, resample_weights


def mean(totals):
    return {"mean": ratio(totals["sum"], totals["items"])}


def counts(values):
    return {"sum": np.asarray(values, float), "items": np.ones(len(values))}


def p_value(first, second, measures, name, groups):
    return difference(*(jackknife(run, measures, groups)[name] for run in (first, second))).p


def test_p_agrees_with_scipys_exact_permutation_test():
    first, second = np.random.default_rng(2).random((2, 12)) + np.array([[0.2], [0]])
    exact = stats.permutation_test((first - second,), np.mean, permutation_type="samples").pvalue
    assert p_value(counts(first), counts(second), mean, "mean", range(12)) == pytest.approx(exact, abs=0.01)


@given(st.lists(st.floats(0, 1), min_size=1, max_size=20))
def test_identical_runs_do_not_differ(values):
    both = counts(values), counts(values), mean, "mean", range(len(values))
    assert p_value(*both) == 1


def test_p_of_right_and_wrong_answers_is_mcnemars():
    first, second = np.repeat([[1, 0, 1], [0, 1, 1]], [60, 42, 500], axis=1)
    unused = [counts(run) | {"other": np.random.default_rng(3).random(602) * run} for run in (first, second)]
    exact = stats.binomtest(60, 102).pvalue
    assert p_value(*unused, mean, "mean", range(602)) == pytest.approx(exact, abs=0.01)


def test_holm():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.6, 0.7]) == [1, 1]


def test_uaics_worked_example():
    """Iftene and Moruz 2009, section 5: DIRT on RTE-3."""
    drop = contribution(69.13, 68.76)
    assert (round(drop, 2), round(100 * weighted_relevance(drop, 69.13), 2)) == (0.37, 0.54)


def test_each_resample_draws_as_many_units_as_there_are():
    weights = np.vstack([*resample_weights(3_000)])
    assert weights.shape == (1_000, 3_000) and (weights.sum(axis=1) == 3_000).all()
    assert (weights.var(), weights.mean(axis=0).min()) == pytest.approx((1, 0.9), abs=0.05)
