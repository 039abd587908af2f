import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from benchmarks.intervals import coverage, means, quotient
from tacbench.scoring.intervals import jackknife
from tacbench.scoring.significance import agreeing, p_value


def resampled(run, groups=None):
    return jackknife(run, quotient, range(len(run["above"])) if groups is None else groups)["score"]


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
    assert 0.93 <= coverage(case, size, samples=1_500 if size < 100 else 500) <= 0.97


def test_a_symmetric_sample_gets_students_interval():
    values = np.linspace(0.2, 0.6, 10)
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert resampled(*means(values)).estimate()[1:] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("right", [0, 1, 7, 10])
@pytest.mark.parametrize("copies", [1, 3])
def test_an_accuracy_gets_wilsons_interval_however_often_it_is_copied(right, copies):
    (run,) = means((np.arange(10) < right).repeat(copies))
    expected = stats.binomtest(right, 10).proportion_ci(method="wilson")
    assert resampled(run, np.arange(10).repeat(copies)).estimate()[1:] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("hits", [0, 2, 3])
def test_a_precision_rests_on_the_pairs_returned(hits):
    run = {"above": 1.0 * (np.arange(800) < hits), "below": 1.0 * (np.arange(800) < 3)}
    expected = stats.binomtest(hits, 3).proportion_ci(method="wilson")
    assert resampled(run).estimate()[1:] == pytest.approx(expected, abs=1e-3)


def test_one_group_has_no_interval():
    value, *ends = resampled(*means([0.2, 0.4]), [0, 0]).estimate()
    assert value == pytest.approx(0.3)
    assert np.isnan(ends).all()


SCORES = st.sampled_from([0.0, 1.0]) | st.floats(0, 1).map(lambda score: round(score, 3))


@given(st.lists(st.tuples(SCORES, SCORES), min_size=2, max_size=20))
def test_an_interval_holds_its_value_stays_in_range_and_agrees_with_p(rows):
    runs = means(*zip(*rows, strict=True))
    first, second = map(resampled, runs)
    value, low, high = first.estimate()
    assert 0 <= low <= value <= high <= 1
    assert (first - first).estimate() == (0, 0, 0)
    p = p_value(*runs, quotient, "score", range(len(rows)))
    value, low, high = agreeing((first - second).estimate(), p)
    assert low <= value <= high
    assert (low > 0 or high < 0) == (p < 0.05)
