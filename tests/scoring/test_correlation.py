import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from tacbench.scoring import correlation, significance
from tacbench.scoring.correlation import coefficients, correlations
from tacbench.scoring.significance import resample_weights

SCIPY = {"pearson": stats.pearsonr, "spearman": stats.spearmanr, "kendall": stats.kendalltau}


def by_scipy(name, first, second):
    kept = ~np.isnan(first + second)
    with warnings.catch_warnings(action="ignore"):  # constant input gives NaN, as ours should
        return SCIPY[name](first[kept], second[kept]).statistic if kept.sum() > 1 else np.nan


def level_by_scipy(level, name, metric, human):
    if level == "summary":
        return np.nanmean([by_scipy(name, *rows) for rows in zip(metric, human, strict=True)])
    graded = np.where(np.isnan(human), np.nan, metric)
    return by_scipy(name, np.nanmean(graded, axis=0), np.nanmean(human, axis=0).round(12))


def scores(topics=12, systems=7):
    random = np.random.default_rng(1)
    human = random.integers(1, 6, size=(topics, systems)).astype(float)
    return human / 5 + random.normal(0, 0.3, human.shape), human


@given(st.lists(st.none() | st.tuples(st.integers(-3, 3), st.integers(0, 40)), min_size=1, max_size=12))
def test_coefficients_equal_scipys_with_ties_gaps_and_constant_rows(points):
    first, second = np.array([point or (np.nan, np.nan) for point in points]).T / 10
    for name, value in coefficients(first[None], second[None]).items():
        assert value[0] == pytest.approx(by_scipy(name, first, second), abs=1e-9, nan_ok=True)


def test_both_levels_equal_scipys_when_grades_are_missing_or_constant():
    metric, human = scores()
    human[0], human[1], human[2, :3] = np.nan, 3, np.nan
    found = list(correlations(metric, human, range(12)))
    assert len(found) == 6
    for level, name, estimate, topics in found:
        assert estimate.value == pytest.approx(level_by_scipy(level, name, metric, human))
        assert topics == {"system": 11, "summary": 10}[level]


def test_summary_level_intervals_equal_a_plain_bootstrap_over_groups():
    metric, human = scores(topics=8, systems=5)
    groups = np.arange(8) // 2
    draws, times = np.unique(
        np.concatenate(list(resample_weights(4))).astype(int), axis=0, return_counts=True
    )
    for level, name, estimate, _ in list(correlations(metric, human, groups))[3:]:
        drawn = [np.repeat(np.arange(8), draw[groups]) for draw in draws]
        values = np.repeat([level_by_scipy(level, name, metric[rows], human[rows]) for rows in drawn], times)
        assert (estimate.low, estimate.high) == pytest.approx(tuple(np.percentile(values, [2.5, 97.5])))


def test_system_level_intervals_agree_with_a_plain_bootstrap_over_topics_and_systems(monkeypatch):
    monkeypatch.setattr(significance, "RESAMPLES", 10_000)
    metric, human = scores(topics=20, systems=15)
    random = np.random.default_rng(5)
    draws = [np.ix_(random.integers(20, size=20), random.integers(15, size=15)) for _ in range(10_000)]
    values = [np.corrcoef(metric[draw].mean(axis=0), human[draw].mean(axis=0))[0, 1] for draw in draws]
    _, low, high = next(correlations(metric, human, range(20))).estimate
    assert (low, high) == pytest.approx(tuple(np.percentile(values, [2.5, 97.5])), abs=0.025)


def test_results_do_not_depend_on_the_order_of_topics_or_on_blocks(monkeypatch):
    metric, human = scores()
    expected = np.array([found.estimate for found in correlations(metric, human, range(12))])
    monkeypatch.setattr(correlation, "BLOCK_CELLS", 250)
    backwards = correlations(metric[::-1], human[::-1], range(11, -1, -1))
    assert np.array([found.estimate for found in backwards]) == pytest.approx(expected)


def test_a_constant_metric_has_no_correlation():
    _, human = scores()
    found = correlations(np.full(human.shape, 0.1), human, range(12))
    assert np.isnan([each.estimate for each in found]).all()
