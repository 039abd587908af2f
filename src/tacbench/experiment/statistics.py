"""Intervals, paired tests, contribution and weighted relevance for the rows of one split."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from tacbench.experiment.panel import Panel
from tacbench.experiment.results import Comparison, Result
from tacbench.experiment.settings import Role
from tacbench.model import Counts, Topic
from tacbench.scoring.contribution import weighted_relevance
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.significance import difference, estimates, group_numbers, holm, overall, p_value

ABLATED = (Role.ABLATION, Role.ADDITION)


def scores(counts: Counts, scorer: Panel, topics: Sequence[Topic]) -> dict[str, Estimate | float]:
    found = estimates(counts, scorer.measures, group_numbers(topics)) if counts else {}
    return {
        name: score.value if name in scorer.no_interval else score
        for name, score in found.items()
        if not np.isnan(score.value)
    }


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
        found = (
            scores(counts, scorer, [topics[i] for i in own])
            if intervals
            else overall(counts, scorer.measures)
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
    rows = {r.variant.name: replace(r, scores=scores(r.counts, scorer, topics)) for r in results}
    measured = {name: row for name, row in rows.items() if measure in row.scores}
    groups = group_numbers(topics)
    for ablated in (True, False):
        family = [
            r
            for r in measured.values()
            if r.variant.reference in measured and (r.variant.role in ABLATED) == ablated
        ]
        raw = [_compare(row, measured, scorer, measure, groups) for row in family]
        for row, comparison, p in zip(family, raw, holm([comparison.p for comparison in raw]), strict=True):
            rows[row.variant.name] = replace(row, comparison=replace(comparison, p=p))
    return list(rows.values())


def _compare(
    row: Result, rows: dict[str, Result], scorer: Panel, measure: str, groups: Sequence[int]
) -> Comparison:
    reference = rows[row.variant.reference]
    shared = [name for name in row.counts if name in reference.counts]
    own, other = ({name: result.counts[name] for name in shared} for result in (row, reference))
    gap = difference(own, other, scorer.measures, measure, groups)
    signs = np.sign((scorer.measures(own)[measure] - scorer.measures(other)[measure]).round(12))
    wins, ties, losses = (int((signs == sign).sum()) for sign in (1, 0, -1))
    comparison = Comparison(gap, p_value(own, other, scorer.measures, measure, groups), wins, ties, losses)
    if row.variant.role not in ABLATED:
        return comparison
    added = row.variant.role is Role.ADDITION
    contribution = gap if added else Estimate(0 - gap.value, 0 - gap.high, 0 - gap.low)
    full = rows.get(reference.variant.reference, reference) if added else reference
    return replace(
        comparison,
        contribution=contribution,
        relevance=weighted_relevance(contribution.value, full.value(measure)),
    )
