from string import ascii_letters

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from benchmarks.intervals import figure, means, simulated_runs, told_apart
from tacbench.scoring import letters
from tacbench.scoring.letters import significance_groups


@pytest.mark.parametrize("most_shuffled", [0, 5_000])
def test_a_hundred_runs_fall_into_their_true_levels(most_shuffled, monkeypatch):
    monkeypatch.setattr(letters, "MOST_SHUFFLED", most_shuffled)
    levels = np.array([2, 1.6, 1.3, 1]).repeat(25)
    runs = simulated_runs(np.random.default_rng(0), levels, 1000)
    assert significance_groups([*map(figure, runs)]) == sorted("abcd" * 25)


def test_equal_runs_are_told_apart_in_one_task_of_twenty():
    random = np.random.default_rng(0)
    wrong = [told_apart(simulated_runs(random, np.ones(8), 20)).any() for _ in range(300)]
    assert 0.02 < np.mean(wrong) < 0.08


@pytest.mark.parametrize(("wins", "losses"), [(4, 0), (7, 0), (10, 3), (14, 3), (55, 45), (65, 35)])
def test_two_runs_differ_when_mcnemars_test_says_so(wins, losses):
    runs = means(*np.repeat([[1, 0, 1], [0, 1, 1]], [wins, losses, 100], axis=1))
    assert told_apart(runs)[0, 1] == (binomtest(wins, wins + losses).pvalue < 0.05)


def test_copies_share_a_letter():
    scores = np.random.default_rng(0).random(50)
    for copy in (scores, scores - 1e-7):  # as from a file with seven digits
        assert significance_groups([*map(figure, means(scores, copy, scores / 2))]) == ["a", "a", "b"]


@given(st.lists(st.booleans(), min_size=49, max_size=49))
def test_runs_share_a_letter_just_when_they_are_alike(flags):
    upper = np.triu(np.reshape(flags, (7, 7)))
    alike, shown = upper | upper.T | np.eye(7, dtype=bool), np.zeros((7, 7), bool)
    for members in letters._cliques(alike):
        shown[np.ix_(members, members)] = True
    assert (shown == alike).all()


def test_after_the_english_letters_come_others():
    noise = np.random.default_rng(0).normal(size=(54, 60))
    found = significance_groups([*map(figure, means(*(noise - 50 * np.arange(54)[:, None])))])
    assert "".join(found) == ascii_letters + "ÀÁ"
