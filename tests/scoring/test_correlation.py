import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from tacbench.scoring import significance
from tacbench.scoring.correlation.coefficients import coefficients
from tacbench.scoring.correlation.levels import Rows, compared, correlations

SCIPY = {"pearson": stats.pearsonr, "spearman": stats.spearmanr, "kendall": stats.kendalltau}


def by_scipy(name, first, second):
    kept = ~np.isnan(first + second)
    with warnings.catch_warnings(action="ignore"):  # constant input gives NaN, as ours should
        return SCIPY[name](first[kept], second[kept]).statistic if kept.sum() > 1 else np.nan


def by_topic(name, metric, human):
    return np.array([by_scipy(name, *rows) for rows in zip(metric, human, strict=True)])


def level_by_scipy(level, name, metric, human):
    if level == "summary":
        return np.nanmean(by_topic(name, metric, human))
    if level == "partial":
        metric = np.where(np.isnan(human), np.nan, metric)
        metric, human = ((own - np.nanmean(own, axis=0)).round(12) for own in (metric, human))
    if level in ("pooled", "partial"):
        return by_scipy(name, metric.ravel(), human.ravel())
    graded = np.where(np.isnan(human), np.nan, metric)
    return by_scipy(name, np.nanmean(graded, axis=0), np.nanmean(human, axis=0).round(12))


def scores(topics=12, systems=7, seed=1):
    random = np.random.default_rng(seed)
    human = random.integers(1, 6, size=(topics, systems)).astype(float)
    return human / 5 + random.normal(0, 0.3, human.shape), human


def figures(metric, human, groups=None):
    """Of matrices with a row a topic and a column a system."""
    return correlations(metric.ravel(), human.ravel(), rows_of(human, groups))


def rows_of(human, groups=None):
    topics, systems = (codes.ravel() for codes in np.indices(human.shape))
    return Rows(topics, systems, topics if groups is None else np.array(groups)[topics])


@given(st.lists(st.tuples(st.integers(-3, 3), st.integers(0, 40), st.integers(0, 2)), max_size=30))
def test_each_segments_coefficients_equal_scipys_with_ties_and_constant_sides(points):
    first, second, segments = np.array(points, int).reshape(-1, 3).T
    for name, (values, _) in coefficients(first / 10, second / 10, segments, 3).items():
        expected = [by_scipy(name, first[segments == n], second[segments == n]) for n in range(3)]
        assert values == pytest.approx(expected, abs=1e-9, nan_ok=True)


@pytest.mark.parametrize("scale", [1e-20, 1e200])
def test_the_unit_of_a_metric_does_not_matter(scale):
    metric, human = scores()
    for key, figure in figures(metric * scale, human).items():
        assert figure.estimate() == pytest.approx(figures(metric, human)[key].estimate())


def test_a_rows_pull_is_how_a_copy_of_it_moves_scipys_coefficient():
    metric, human = (np.tile(side.ravel().round(1), 200) for side in scores(topics=2, systems=5))
    for name, ((value,), pulls) in coefficients(metric, human, np.zeros(len(human), int), 1).items():
        moved = [by_scipy(name, np.append(metric, metric[n]), np.append(human, human[n])) for n in range(10)]
        assert pulls[:10] == pytest.approx(np.array(moved) - value, rel=0.02, abs=1e-6)


def test_all_levels_equal_scipys_when_grades_are_missing_or_constant():
    metric, human = scores()
    human[0], human[1], human[2, :3] = np.nan, 3, np.nan
    found = figures(metric, human)
    assert len(found) == 12
    for (level, name), figure in found.items():
        assert figure.estimate().value == pytest.approx(level_by_scipy(level, name, metric, human))
        assert figure.size == {"system": 7, "summary": 10, "pooled": 74, "partial": 74}[level]


def test_the_summary_levels_test_is_scipys_paired_t_test():
    metric, human = scores(topics=30)
    other = metric + np.random.default_rng(2).normal(0, 0.2, human.shape)
    for name in SCIPY:
        gap, p, *_ = compared(
            *(figures(own, human)["summary", name] for own in (metric, other)), rows_of(human)
        )
        first, second = by_topic(name, metric, human), by_topic(name, other, human)
        assert gap.value == pytest.approx((first - second).mean())
        assert p == pytest.approx(stats.ttest_rel(first, second).pvalue, rel=0.02)


def test_copies_of_a_topic_in_its_group_do_not_narrow_an_interval():
    metric, human = scores()
    copied = figures(np.tile(metric, (3, 1)), np.tile(human, (3, 1)), [*range(12)] * 3)
    for key, figure in figures(metric, human).items():
        assert copied[key].estimate() == pytest.approx(
            figure.estimate(), abs=0.02 * (key[0] == "partial") + 1e-9
        )


def test_pooled_intervals_cover_and_equal_metrics_differ_at_the_stated_rate():
    random, covered, significant = np.random.default_rng(0), 0, 0
    rows = Rows(np.arange(60), np.zeros(60, int), np.arange(60))
    truth = {"pearson": 0.6, "spearman": 6 / np.pi * np.arcsin(0.3), "kendall": 2 / np.pi * np.arcsin(0.6)}
    for _ in range(200):
        human, *noise = random.normal(size=(3, 60))
        one, other = (correlations(0.6 * human + 0.8 * own, human, rows) for own in noise)
        for key, figure in one.items():
            _, low, high = figure.estimate()
            covered += low <= truth[key[1]] <= high
            significant += compared(figure, other[key], rows).p < 0.05
    assert 0.92 < covered / 600 < 0.99
    assert 0.02 < significant / 600 < 0.08


def test_system_level_intervals_agree_with_a_plain_bootstrap_over_topics_and_systems(monkeypatch):
    monkeypatch.setattr(significance, "RESAMPLES", 5_000)
    metric, human = scores(topics=21, systems=15)
    random = np.random.default_rng(5)
    draws = [np.ix_(random.integers(21, size=21), random.integers(15, size=15)) for _ in range(5_000)]
    values = [np.corrcoef(metric[draw].mean(axis=0), human[draw].mean(axis=0))[0, 1] for draw in draws]
    _, low, high = figures(metric, human)["system", "pearson"].estimate()
    assert (low, high) == pytest.approx(tuple(np.percentile(values, [2.5, 97.5])), abs=0.04)


def test_a_better_metric_wins_at_each_level_and_none_beats_itself():
    noise, human = scores(topics=40, systems=20)
    human += np.arange(20) / 5
    good, bad = figures(human + noise, human), figures(np.random.default_rng(3).random(human.shape), human)
    for key, figure in good.items():
        gap, p, *_ = compared(figure, bad[key], rows_of(human))
        assert p < 0.05 and 0 < gap.low <= gap.value
        assert compared(figure, figure, rows_of(human)).p == 1


@pytest.mark.parametrize("constant", [0.1, 0, np.nan])
def test_a_constant_or_empty_metric_has_no_correlation(constant):
    _, human = scores()
    for key, figure in figures(np.full(human.shape, constant), human).items():
        assert np.isnan([*figure.estimate(), compared(figure, figure, rows_of(human)).p]).all(), key


def test_on_coarse_scales_the_partial_level_allows_for_the_error_of_the_systems_means():
    random = np.random.default_rng(0)

    def partial():
        quality = random.normal(size=(60, 6))
        metric, human = (quality + random.normal(size=quality.shape) > 0 for _ in range(2))
        return figures(metric + 0.0, human + 0.0)["partial", "kendall"].estimate()

    values, lows, highs = np.array([partial() for _ in range(30)]).T
    assert 0.8 < np.mean(highs - lows) / 3.92 / values.std() < 1.8
