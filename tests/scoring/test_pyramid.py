from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.model import ContentUnit, PyramidMatches, Split, Submission, Topic
from tacbench.scoring.assessments import AssessmentScorer
from tacbench.scoring.pyramid import modified_score, original_score


def pyramid(*models):
    return tuple(ContentUnit(str(n), frozenset(authors)) for n, authors in enumerate(models))


# Weights 4, 3, 2, 1, 1: four models state 11 units, or 2.75 each.
PYRAMID = pyramid("ABCD", "ABC", "AD", "B", "C")


def test_the_original_score_counts_unmatched_units():
    assert original_score(PyramidMatches(PYRAMID, frozenset({0, 3}))) == 5 / 7
    assert original_score(PyramidMatches(PYRAMID, frozenset({0, 3}), unmatched=2)) == 5 / 10
    assert original_score(PyramidMatches(PYRAMID, frozenset())) == 0


def test_the_modified_score_rounds_the_mean_size_either_way_and_can_exceed_one():
    assert modified_score(PYRAMID, [0, 3, 3]) == 5 / 9
    assert modified_score(PYRAMID, [0, 3], "floor") == 5 / 7
    assert modified_score(PYRAMID, range(5)) == 11 / 9


@given(st.lists(st.sets(st.sampled_from("ABCD"), min_size=1), min_size=1, max_size=7), st.data())
def test_the_ideal_summary_is_the_best_of_all_of_its_size(models, data):
    found = data.draw(st.frozensets(st.sampled_from(range(len(models))), min_size=1))
    best = max(sum(map(len, choice)) for choice in combinations(models, len(found)))
    assert (
        original_score(PyramidMatches(pyramid(*models), found)) == sum(len(models[n]) for n in found) / best
    )


def assessed(submission):
    scorer, split = AssessmentScorer(), Split(tuple(Topic(id, ()) for id in "abc"), None)
    return scorer.measures({name: column.sum() for name, column in scorer.count(split, submission).items()})


def test_a_manual_score_is_the_mean_over_the_topics_that_have_it():
    manual = {"a": {"responsiveness": 2, "focus": 5}, "b": {"responsiveness": 3}}
    run = Submission("1", {}, manual, {"c": PyramidMatches(PYRAMID, frozenset({0}), 1)})
    expected = {"responsiveness": 2.5, "focus": 5, "modified_pyramid": 4 / 9, "original_pyramid": 4 / 7}
    assert assessed(run) == pytest.approx(expected)
    assert assessed(Submission("2", {})) == {}


def test_a_plain_list_of_units_gives_the_share_found():
    matches = {"a": PyramidMatches(pyramid("", "", "", ""), frozenset({2}))}
    assert assessed(Submission("1", {}, matches=matches)) == {"modified_pyramid": 0.25}
