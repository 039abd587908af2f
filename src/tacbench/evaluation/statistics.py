"""Intervals, paired tests, contribution and weighted relevance for the rows of one split."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from tacbench.evaluation.results import Comparison, Result
from tacbench.evaluation.scorer_set import ScorerSet
from tacbench.evaluation.variants import ABLATED, Role
from tacbench.model import Topic
from tacbench.scoring.contribution import weighted_relevance
from tacbench.scoring.estimate import Estimate, value_of
from tacbench.scoring.groups import group_numbers
from tacbench.scoring.intervals import Resampled, jackknife
from tacbench.scoring.letters import significance_groups
from tacbench.scoring.significance import agreeing, holm, overall, p_value


def scores_by_tag(
    result: Result, scorer: ScorerSet, topics: Sequence[Topic], tag: str, intervals: bool = True
) -> dict[str, Mapping[str, Estimate | float]]:
    """The scores on each part of the split that the tag sets apart."""
    places: dict[str, list[int]] = {}
    for place, topic in enumerate(topics):
        places.setdefault(topic.tags.get(tag) or topic.columns.get(tag) or "(none)", []).append(place)
    parts: dict[str, Mapping[str, Estimate | float]] = {}
    for value, own in sorted(places.items()):
        counts = {name: column[own] for name, column in result.counts.items()}
        found: Mapping[str, Estimate | float] = overall(counts, scorer.measures)
        if intervals:
            groups = group_numbers([topics[place] for place in own])
            found = _scores(jackknife(counts, scorer.measures, groups), scorer)
        parts[value] = {
            name: score
            for name, score in found.items()
            if name not in scorer.no_interval and not np.isnan(value_of(score))
        }
    return parts


def with_statistics(
    results: Sequence[Result], scorer: ScorerSet, topics: Sequence[Topic], measure: str
) -> list[Result]:
    rows = _with_statistics(results, scorer, topics, measure)
    if not any(row.other_way for row in rows):
        return rows
    others = _with_statistics([row.other_way or row for row in results], scorer, topics, measure)
    return [replace(row, other_way=row.other_way and other) for row, other in zip(rows, others, strict=True)]


def _with_statistics(
    results: Sequence[Result], scorer: ScorerSet, topics: Sequence[Topic], measure: str
) -> list[Result]:
    groups = np.array(group_numbers(topics))
    rows, resampled = [], {}
    for result in results:
        found = jackknife(result.counts, scorer.measures, groups)
        rows.append(replace(result, scores=_scores(found, scorer)))
        if measure in found:
            resampled[result.variant.name] = found[measure]
    testable = measure not in scorer.no_interval  # what cannot be resampled cannot be shuffled either
    measured = {row.variant.name: row for row in rows if testable and measure in row.scores}

    def compared(row: Result, against: str) -> Comparison:
        absent = dict.fromkeys([*row.counts, *measured[against].counts], np.zeros(len(topics)))
        own, other = {**absent, **row.counts}, {**absent, **measured[against].counts}
        signs = np.sign(
            np.nan_to_num(scorer.measures(own)[measure] - scorer.measures(other)[measure]).round(12)
        )
        wins, ties, losses = (int((signs == sign).sum()) for sign in (1, 0, -1))
        p = p_value(own, other, scorer.measures, measure, groups)
        gap = agreeing((resampled[row.variant.name] - resampled[against]).estimate(), p)
        comparison = Comparison(against, gap, p, p, wins, ties, losses)
        return (
            _with_contribution(comparison, row, measured, measure)
            if row.variant.role in ABLATED
            else comparison
        )

    @cache
    def comparisons() -> dict[str, Comparison]:
        first = next(iter(measured), "")
        others = {
            name: row.variant.against or first
            for name, row in measured.items()
            if row.variant.role is not Role.HUMAN
        }
        found = {
            name: compared(measured[name], other)
            for name, other in others.items()
            if name != other in measured
        }
        tested = [name for name in found if not measured[name].is_idle]
        for ablated in (True, False):
            family = [name for name in tested if (measured[name].variant.role in ABLATED) == ablated]
            for name, p in zip(family, holm([found[name].p for name in family]), strict=True):
                found[name] = replace(found[name], p_corrected=p)
        return found

    return [replace(row, comparisons=comparisons) for row in rows]


def letters(
    results: Sequence[Result], scorer: ScorerSet, topics: Sequence[Topic], measure: str
) -> dict[str, str]:
    """By the rows' names, which come best first. Rows that share a letter do not differ significantly."""
    if measure in scorer.no_interval:
        return {}
    found = significance_groups([r.counts for r in results], scorer.measures, measure, group_numbers(topics))
    return {result.variant.name: own for result, own in zip(results, found, strict=True)}


def _scores(resampled: Mapping[str, Resampled], scorer: ScorerSet) -> dict[str, Estimate | float]:
    return {
        name: score.value if name in scorer.no_interval else score.estimate()
        for name, score in resampled.items()
        if not np.isnan(score.value)
    }


def _with_contribution(
    comparison: Comparison, row: Result, rows: Mapping[str, Result], measure: str
) -> Comparison:
    gap, full = comparison.difference, rows[comparison.against]
    if row.variant.role is Role.ADDITION:  # its reference is the bare system
        full = rows.get(full.variant.against, full)
    else:
        gap = Estimate(0 - gap.value, 0 - gap.high, 0 - gap.low)  # not a minus sign, which would give -0
    return replace(comparison, contribution=gap, relevance=weighted_relevance(gap.value, full.value(measure)))
