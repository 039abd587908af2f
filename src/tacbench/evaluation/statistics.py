"""The rows of one split against one another: paired tests, contribution, weighted relevance and letters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tacbench.evaluation.results import Result
from tacbench.evaluation.variants import ABLATED, Role
from tacbench.model import Floats
from tacbench.scoring.contribution import weighted_relevance
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.intervals import difference
from tacbench.scoring.letters import significance_groups
from tacbench.scoring.measure import Measure
from tacbench.scoring.significance import holm


@dataclass(frozen=True)
class Comparison:
    """A row against another, on one measure."""

    against: str
    difference: Estimate  # the row less the other
    p: float
    p_corrected: float  # by Holm's method, among the ablation rows that changed an answer, or the others
    detectable: float
    is_shuffled: bool  # the test is a randomization test, and not Student's
    wins: int | None = None  # topics; a measure of the ranking has none
    ties: int | None = None
    losses: int | None = None
    contribution: Estimate | None = None  # of an ablation row: with the component less without it
    relevance: float | None = None  # the contribution as a fraction of the full system's score


def comparisons(results: Sequence[Result], measure: Measure, against: str | None) -> dict[str, Comparison]:
    """By the rows' names. Each is tested against the row that it names, or else the first."""
    rows = {row.name: row for row in results if measure.has_interval and measure.name in row.scores}
    first = next(iter(rows), "")
    pairs = {
        name: other
        for name, row in rows.items()
        if (other := against or row.variant.against or first) in rows
        and other != name
        and row.kind != "human"
    }
    needed = [rows[name] for name in dict.fromkeys([*pairs, *pairs.values()])]
    figures = {row.name: row.figure(measure.name) for row in needed}
    by_topic = {row.name: row.by_topic()[measure.name] for row in needed if measure.needs_threshold}
    found = {}
    for name, other in pairs.items():
        gap, p, detectable, is_shuffled = difference(figures[name], figures[other])
        record = _record(by_topic[name] - by_topic[other], measure) if by_topic else ()
        found[name] = Comparison(other, gap, p, p, detectable, is_shuffled, *record)
        if rows[name].variant.role in ABLATED:
            found[name] = _with_contribution(found[name], rows[name], rows, measure.name)
    tested = [name for name in found if not (np.isnan(found[name].p) or rows[name].is_idle(measure))]
    for is_ablated in (True, False):
        family = [name for name in tested if (rows[name].variant.role in ABLATED) == is_ablated]
        for name, p in zip(family, holm([found[name].p for name in family]), strict=True):
            found[name] = replace(found[name], p_corrected=p)
    return found


def letters(ranked: Sequence[Result], measure: Measure) -> dict[str, str]:
    """By the rows' names, which come best first. Rows that share a letter do not differ significantly."""
    rows = [row for row in ranked if measure.has_interval and measure.name in row.scores]
    found = significance_groups([row.figure(measure.name) for row in rows]) if rows else []
    return {row.name: own for row, own in zip(rows, found, strict=True)}


def _record(gaps: Floats, measure: Measure) -> tuple[Any, ...]:
    """The topics won, tied and lost."""
    signs = np.sign(np.nan_to_num(gaps).round(12)) * (measure.direction or 1)
    return tuple(int((signs == sign).sum()) for sign in (1, 0, -1))


def _with_contribution(
    found: Comparison, row: Result, rows: Mapping[str, Result], measure: str
) -> Comparison:
    gap, full = found.difference, rows[found.against]
    if row.variant.role is Role.ADDITION:  # its reference is the bare system
        full = rows.get(full.variant.against, full)
    else:
        gap = Estimate(0 - gap.value, 0 - gap.high, 0 - gap.low)  # not a minus sign, which would give -0
    return replace(found, contribution=gap, relevance=weighted_relevance(gap.value, full.value(measure)))
