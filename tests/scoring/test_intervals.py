import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special, stats

from benchmarks.intervals import coverage, means, power, quotient, rejections
from tacbench.scoring.figure import derived, jackknife, mean, over_repeats
from tacbench.scoring.intervals import difference, gap_interval, interval, standard_error


def resampled(run, groups=None, sample=""):
    return jackknife(run, quotient, range(len(run["above"])) if groups is None else groups, sample)["score"]


@pytest.mark.parametrize(
    ("case", "size"),
    [
        ("Mean, like ROUGE-2: beta(2, 12)", 10),
        ("Mean, skewed: exponential", 10),
        ("Mean, skewed: exponential", 46),
        ("Micro F1 of topics", 10),
        ("F1 of pairs", 800),
        ("Difference of F1 of pairs", 800),
    ],
)
def test_95_percent_of_intervals_hold_the_truth(case, size):
    assert 0.91 <= coverage(case, size, samples=1_500 if size < 100 else 500) <= 0.97


@pytest.mark.parametrize("case", ["A mean over three corpora", "Three repeats, whose seeds matter much"])
def test_equal_systems_are_told_apart_one_time_in_twenty(case):
    assert 0.025 < rejections(case, 46, samples=500) < 0.08


def test_a_detectable_difference_is_found_four_times_in_five():
    assert 0.73 < power("Accuracy", 400, samples=300) < 0.87


def test_a_mean_that_is_no_share_gets_students_interval():
    values = np.array([3.0, 9, 4, 30, 5, 12])
    assert interval(resampled(*means(-values)))[1:] == pytest.approx(
        stats.ttest_1samp(-values, 0).confidence_interval()
    )


def test_a_share_gets_students_interval_on_the_logit_scale():
    values = np.array([0.01, 0.02, 0.0, 0.9, 0.05])
    slope = values.mean() * (1 - values.mean())
    expected = special.expit(
        stats.t.interval(0.95, 4, special.logit(values.mean()), stats.sem(values) / slope)
    )
    assert interval(resampled(*means(values)))[1:] == pytest.approx(expected)


def test_a_difference_of_means_gets_the_paired_interval():
    first, second = np.random.default_rng(0).random((2, 9))
    found = difference(*map(resampled, means(first, second)))
    assert found.estimate[1:] == pytest.approx(stats.ttest_rel(first, second).confidence_interval())
    assert found.detectable == pytest.approx(stats.sem(first - second) * stats.t.ppf([0.975, 0.8], 8).sum())


@pytest.mark.parametrize(("wins", "losses", "ties"), [(7, 1, 13), (0, 0, 10), (10, 0, 0)])
def test_a_difference_of_accuracies_gets_bonett_and_prices_interval(wins, losses, ties):
    runs = means(*np.repeat([[1, 0, 1], [0, 1, 1]], [wins, losses, ties], axis=1))
    size = wins + losses + ties + 2
    won, lost = (wins + 1) / size, (losses + 1) / size
    expected = stats.norm.interval(0.95, won - lost, np.sqrt((won + lost - (won - lost) ** 2) / size))
    assert difference(*map(resampled, runs)).estimate[1:] == pytest.approx(np.clip(expected, -1, 1))


def test_runs_that_agree_on_ten_topics_may_differ_on_others():
    run = resampled(*means(np.linspace(0.2, 0.6, 10)))
    bound = stats.binomtest(0, 10).proportion_ci(method="wilson").high
    assert difference(run, run)[:2] == (pytest.approx((0, -bound, bound)), 1)


def test_too_few_groups_can_detect_nothing():
    first, second = map(resampled, means([0.9, 0.8, 0.7, 0.9, 0.6], [0.1, 0.2, 0.1, 0.3, 0.2]))
    found = difference(first, second)
    assert (found.p, found.detectable) == (pytest.approx(2 / 2**5, abs=0.01), np.inf)


def test_a_mean_over_corpora_is_welchs():
    small, large = -np.random.default_rng(0).random(6), -3 * np.random.default_rng(1).random(40)
    expected = np.divide(stats.ttest_ind(small, -large, equal_var=False).confidence_interval(), 2)
    figure = mean([resampled(*means(small), sample="a"), resampled(*means(large), sample="b")])
    assert interval(figure)[1:] == pytest.approx(expected)


def test_one_corpus_twice_is_no_more_data():
    figure = resampled(*means(np.linspace(0.2, 0.6, 10)))
    assert interval(mean([figure, figure])) == pytest.approx(interval(figure))


def test_repeats_that_only_shift_are_tested_as_independent_means():
    items, one, other = np.linspace(2, 3, 50), [0.1, 0.3, 0.2], [0.0, 0.05, -0.1, 0.02]
    rows = [over_repeats([resampled(*means(items + shift)) for shift in shifts]) for shifts in (one, other)]
    expected = stats.ttest_ind(one, other, equal_var=False)
    found = difference(*rows)
    assert (*found.estimate[1:], found.p) == pytest.approx((*expected.confidence_interval(), expected.pvalue))


def test_repeats_that_are_the_same_are_one_run():
    run = resampled(*means(np.arange(10) < 7))
    assert interval(over_repeats([run, run, run])) == interval(run)


@pytest.mark.parametrize("right", [0, 1, 7, 10])
@pytest.mark.parametrize("copies", [1, 3])
def test_an_accuracy_gets_wilsons_interval_however_often_it_is_copied(right, copies):
    (run,) = means((np.arange(10) < right).repeat(copies))
    expected = stats.binomtest(right, 10).proportion_ci(method="wilson")
    assert interval(resampled(run, np.arange(10).repeat(copies)))[1:] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("hits", [0, 2, 3])
def test_a_precision_rests_on_the_pairs_returned(hits):
    run = {"above": 1.0 * (np.arange(800) < hits), "below": 1.0 * (np.arange(800) < 3)}
    expected = stats.binomtest(hits, 3).proportion_ci(method="wilson")
    assert interval(resampled(run))[1:] == pytest.approx(expected, abs=1e-3)


def test_one_group_has_no_interval():
    value, *ends = interval(resampled(*means([0.2, 0.4]), [0, 0]))
    assert value == pytest.approx(0.3)
    assert np.isnan(ends).all()


SCORES = st.sampled_from([0.0, 1.0]) | st.floats(0, 1).map(lambda score: round(score, 3))


@given(st.lists(st.tuples(SCORES, SCORES), min_size=2, max_size=20))
def test_an_interval_holds_its_value_and_stays_in_range(rows):
    first, second = map(resampled, means(*zip(*rows, strict=True)))
    value, low, high = interval(first)
    assert 0 <= low <= value <= high <= 1
    value, low, high = gap_interval(first - second)
    assert -1 <= low <= value <= high <= 1 and low < high


def test_a_function_of_figures_moves_as_its_own_jackknife_does():
    above, below = np.random.default_rng(0).random((2, 9))
    found = derived(lambda rows: rows[0] / rows[1], [*map(resampled, means(above, below))])
    direct = resampled({"above": above, "below": below})
    assert (found.value, *standard_error(found)) == pytest.approx((direct.value, *standard_error(direct)))
    assert found.varies and not (found - direct).varies


def test_topics_that_count_nothing_add_no_degrees_of_freedom():
    run = {"above": np.array([1.0, 2, 4, 0, 0, 0]), "below": np.array([5.0, 5, 5, 0, 0, 0])}
    assert standard_error(resampled(run))[1] == pytest.approx(2)
