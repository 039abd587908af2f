"""A metric against a human score at three levels, with intervals and paired tests. NaN marks a gap."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol, Self

import numpy as np

from tacbench.model import Floats
from tacbench.scoring.correlation.coefficients import COEFFICIENTS, Codes, coefficients
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.figure import NOISE, Figure, pulled
from tacbench.scoring.intervals import gap_interval, standard_error, student, student_p
from tacbench.scoring.significance import resample_weights

FEWEST = 3  # rows or systems; two always correlate perfectly
MOST_SYSTEMS = 2000
MOST_DRAWN = 1000  # more groups than this are resampled in bundles, which is as valid and takes less time
UNKNOWN = Estimate(math.nan, math.nan, math.nan)


class Rows(NamedTuple):
    """Each row's topic, system and group, numbered from 0. Rows of one group are not independent."""

    topics: Codes
    systems: Codes
    groups: Codes

    @property
    def levels(self) -> list[str]:
        """Those that the rows allow."""
        allowed = {
            "system": FEWEST <= self.systems.max() + 1 <= MOST_SYSTEMS,
            "summary": np.bincount(self.topics).max() >= FEWEST,
        }
        return [*filter(allowed.get, allowed), "pooled"]


class Difference(NamedTuple):
    estimate: Estimate
    p: float


class Coefficient(Protocol):
    @property
    def size(self) -> int:
        """The systems, topics or rows that it rests on."""

    def estimate(self) -> Estimate: ...

    def against(self, other: Self) -> Difference:
        """For two metrics with the same gaps."""


def correlations(metric: Floats, human: Floats, rows: Rows) -> dict[tuple[str, str], Coefficient]:
    """By level and coefficient."""
    kept = ~np.isnan(metric + human)
    shared = metric[kept], human[kept], Rows(*(codes[kept] for codes in rows))
    return {
        (level, name): figure
        for level in rows.levels
        for name, figure in zip(COEFFICIENTS, LEVELS[level](*shared), strict=True)
    }


@dataclass(frozen=True)
class Pooled:
    """One coefficient over all rows."""

    figure: Figure
    size: int

    def estimate(self) -> Estimate:
        """The interval is found on Fisher's scale, where a coefficient's spread is nearly even."""
        value = self.figure.value
        if self.size <= FEWEST or not abs(value) < 1 - NOISE:
            return Estimate(value, math.nan, math.nan)
        error, freedom = standard_error(self.figure)
        arm = student(freedom) * error / (1 - value**2)
        low, high = math.atanh(value) - arm, math.atanh(value) + arm
        return Estimate(value, math.tanh(low), math.tanh(high))

    def against(self, other: Self) -> Difference:
        return _tested(self.figure - other.figure) if self.size > FEWEST else Difference(UNKNOWN, math.nan)


@dataclass(frozen=True)
class MeanOverTopics:
    """A topic on which either side is constant has no coefficient, and is left out."""

    values: Floats
    groups: Codes  # of each topic

    @cached_property
    def size(self) -> int:
        return int((~np.isnan(self.values)).sum())

    def estimate(self) -> Estimate:
        return gap_interval(self._mean(self.values, 1))

    def against(self, other: Self) -> Difference:
        return _tested(self._mean(self.values - other.values, 2))

    def _mean(self, values: Floats, limit: float) -> Figure:
        kept = ~np.isnan(values)
        mean = float(values[kept].mean()) if kept.any() else math.nan
        return _by_group(mean, (values[kept] - mean) / kept.sum(), self.groups[kept], limit)


@dataclass(frozen=True)
class OverSystems:
    """The systems' means are correlated. The first value is the whole sample's, the others the resamples'."""

    values: Floats
    size: int

    def estimate(self) -> Estimate:
        resampled = _resamples(self.values)
        low, high = np.percentile(resampled, [2.5, 97.5]) if len(resampled) else (math.nan, math.nan)
        return Estimate(float(self.values[0]), float(low), float(high))

    def against(self, other: Self) -> Difference:
        if not len(resampled := _resamples(gaps := self.values - other.values)):
            return Difference(UNKNOWN, math.nan)
        gap, error = float(gaps[0]), float(resampled.std())
        arm = error * student(self.size - 1)
        return Difference(
            Estimate(gap, max(gap - arm, -2), min(gap + arm, 2)), student_p(gap, error, self.size - 1)
        )


def _pooled(metric: Floats, human: Floats, rows: Rows) -> Iterator[Coefficient]:
    for (value,), pulls in coefficients(metric, human, np.zeros(len(metric), int), 1).values():
        yield Pooled(_by_group(value if len(metric) >= FEWEST else math.nan, pulls, rows.groups), len(metric))


def _summary(metric: Floats, human: Floats, rows: Rows) -> Iterator[Coefficient]:
    groups = np.zeros(rows.topics.max(initial=0) + 1, int)
    groups[rows.topics] = rows.groups
    for values, _ in coefficients(metric, human, rows.topics, len(groups)).values():
        yield MeanOverTopics(values, groups)


def _system(metric: Floats, human: Floats, rows: Rows) -> Iterator[Coefficient]:
    """Systems are resampled as well as groups, or the resamples would only add noise to the means."""
    present, systems = np.unique(rows.systems, return_inverse=True)
    if (size := len(present)) < FEWEST:
        yield from [OverSystems(np.array([math.nan]), size)] * len(COEFFICIENTS)
        return
    groups = np.unique(rows.groups, return_inverse=True)[1] % MOST_DRAWN
    cells, shape = groups * size + systems, (groups.max() + 1, size)
    sums = np.hstack(
        [np.bincount(cells, own, math.prod(shape)).reshape(shape) for own in (metric, human, None)]
    )
    totals = _weights(shape[0]) @ sums
    drawn = np.random.default_rng(1).integers(size, size=(len(totals), size))
    drawn[0] = range(size)
    first, second, counts = (np.take_along_axis(part, drawn, axis=1) for part in np.hsplit(totals, 3))
    kept = counts > 0
    means = first[kept] / counts[kept], second[kept] / counts[kept]
    for values, _ in coefficients(*means, np.nonzero(kept)[0], len(totals)).values():
        yield OverSystems(values, size)


LEVELS: dict[str, Callable[[Floats, Floats, Rows], Iterator[Coefficient]]] = {
    "system": _system,
    "summary": _summary,
    "pooled": _pooled,
}


@lru_cache(maxsize=1)
def _weights(groups: int) -> Floats:
    """The whole sample, then each resample. Kept, since drawing them takes longer than using them."""
    return np.vstack([np.ones(groups), *resample_weights(groups)])


def _resamples(values: Floats) -> Floats:
    return values[1:][~np.isnan(values[1:] + values[0])]


def _by_group(value: float, influences: Floats, groups: Codes, limit: float = math.inf) -> Figure:
    return Figure(float(value), {"": pulled(influences, groups, groups.max(initial=0) + 1)}, (-limit, limit))


def _tested(gap: Figure) -> Difference:
    error, freedom = standard_error(gap)
    if math.isnan(error + gap.value):
        return Difference(UNKNOWN._replace(value=gap.value), math.nan)
    return Difference(gap_interval(gap), student_p(gap.value, max(error, NOISE), freedom))
