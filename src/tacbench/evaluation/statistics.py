"""Intervals, paired tests, contribution and weighted relevance for the rows of one split."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from tacbench.evaluation.results import Comparison, Result
from tacbench.evaluation.scorer_set import Panel
from tacbench.evaluation.variants import Role
from tacbench.model import Topic
from tacbench.scoring.contribution import weighted_relevance
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.significance import Resampled, bootstrap, group_numbers, holm, overall, p_value

ABLATED = (Role.ABLATION, Role.ADDITION)


def scores_by_tag(
    result: Result, scorer: Panel, topics: Sequence[Topic], tag: str, intervals: bool = True
) -> dict[str, Mapping[str, Estimate | float]]:
    """The scores on each part of the split that the tag sets apart."""
    places: dict[str, list[int]] = {}
    for place, topic in enumerate(topics):
        places.setdefault(topic.tags.get(tag, "(none)"), []).append(place)
    parts: dict[str, Mapping[str, Estimate | float]] = {}
    for value, own in sorted(places.items()):
        counts = {name: column[own] for name, column in result.counts.items()}
        found: Mapping[str, Estimate | float] = overall(counts, scorer.measures)
        if intervals:
            found = _scores(
                bootstrap([counts], scorer.measures, group_numbers([topics[i] for i in own]))[0], scorer
            )
        parts[value] = {
            name: score
            for name, score in found.items()
            if name not in scorer.no_interval and not np.isnan(score).all()
        }
    return parts


def with_statistics(
    results: Sequence[Result], scorer: Panel, topics: Sequence[Topic], measure: str
) -> list[Result]:
    groups = group_numbers(topics)
    names = [result.variant.name for result in results]
    resampled = dict(zip(names, bootstrap([r.counts for r in results], scorer.measures, groups), strict=True))
    rows = {r.variant.name: replace(r, scores=_scores(resampled[r.variant.name], scorer)) for r in results}
    measured = {name: row for name, row in rows.items() if measure in row.scores}

    def compare(row: Result) -> Comparison:
        reference = measured[row.variant.reference]
        absent = dict.fromkeys([*row.counts, *reference.counts], np.zeros(len(topics)))
        own, other = {**absent, **row.counts}, {**absent, **reference.counts}
        gap = (resampled[row.variant.name][measure] - resampled[reference.variant.name][measure]).estimate()
        signs = np.sign((scorer.measures(own)[measure] - scorer.measures(other)[measure]).round(12))
        wins, ties, losses = (int((signs == sign).sum()) for sign in (1, 0, -1))
        comparison = Comparison(
            gap, p_value(own, other, scorer.measures, measure, groups), wins, ties, losses
        )
        return (
            _with_contribution(comparison, row, measured, measure)
            if row.variant.role in ABLATED
            else comparison
        )

    tested = [row for row in measured.values() if row.variant.reference in measured]
    if measure in scorer.no_interval:  # nor can it be shuffled
        return list(rows.values())
    for ablated in (True, False):
        family = [row for row in tested if (row.variant.role in ABLATED) == ablated]
        raw = list(map(compare, family))
        for row, comparison, p in zip(family, raw, holm([comparison.p for comparison in raw]), strict=True):
            rows[row.variant.name] = replace(row, comparison=replace(comparison, p=p))
    return list(rows.values())


def _scores(resampled: Mapping[str, Resampled], scorer: Panel) -> dict[str, Estimate | float]:
    return {
        name: score.value if name in scorer.no_interval else score.estimate()
        for name, score in resampled.items()
        if not np.isnan(score.value)
    }


def _with_contribution(
    comparison: Comparison, row: Result, rows: Mapping[str, Result], measure: str
) -> Comparison:
    gap, full = comparison.difference, rows[row.variant.reference]
    if row.variant.role is Role.ADDITION:  # its reference is the bare system
        full = rows.get(full.variant.reference, full)
    else:
        gap = Estimate(0 - gap.value, 0 - gap.high, 0 - gap.low)  # not a minus sign, which would give -0
    return replace(comparison, contribution=gap, relevance=weighted_relevance(gap.value, full.value(measure)))
