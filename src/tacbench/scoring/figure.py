"""A figure, and how it moves when each group of topics is left out. Intervals and tests rest on that."""

import math
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tacbench.model import Counts, Floats
from tacbench.scoring.significance import Groups, Measures, overall

NOISE = 1e-12
SHARE, UNLIMITED = (0.0, 1.0), (-math.inf, math.inf)


class Sample(NamedTuple):
    pulls: Floats  # of each group: how far the figure falls without it. They sum to 0
    size: int  # the groups on which the figure has a value

    @property
    def variance(self) -> float:
        """The jackknife's."""
        return float(self.pulls @ self.pulls) * (1 - 1 / max(self.size, 1))


class Sums(NamedTuple):
    """What a figure is a function of."""

    counts: Counts  # by group
    measures: Measures
    name: str
    sample: Hashable


class Spread(NamedTuple):
    """The variance that a mean owes to its repeats."""

    between: float  # from how far their scores lie apart
    counted: float  # the part that the pulls hold already, since the repeats differ item by item
    size: int


@dataclass(frozen=True)
class Figure:
    """Figures are paired on the samples that they share, such as a corpus's split, and else independent."""

    value: float
    samples: Mapping[Hashable, Sample]
    limits: tuple[float, float] = UNLIMITED  # that it cannot pass
    trials: float = 0  # of a count of right and wrong, and of the difference of two: their number
    sums: Sequence[Sums] = ()  # one for each corpus, if it is the mean of their measures
    spreads: Sequence[Spread] = ()

    @property
    def varies(self) -> bool:
        return any(sample.variance > NOISE**2 for sample in self.samples.values())

    def __sub__(self, other: "Figure") -> "Figure":
        limits = self.limits[0] - other.limits[1], self.limits[1] - other.limits[0]
        gap = _weighted([self, other], [1, -1])
        # Two counts differ by a count only if each group is a trial of both.
        sizes = [len(sample.pulls) for sample in gap.samples.values()]
        trials = self.trials if sizes == [self.trials] == [other.trials] else 0
        return replace(gap, limits=limits, trials=trials, spreads=(*self.spreads, *other.spreads))


def pulled(influences: Floats, groups: Groups, count: int) -> Sample:
    """From each item's influence: a group pulls by its sum, over the share of the items that remain."""
    sizes = np.bincount(groups, minlength=count)
    pulls = np.bincount(groups, influences, count) * len(influences) / np.maximum(len(influences) - sizes, 1)
    size = int(np.count_nonzero(sizes))
    return Sample(pulls - (sizes > 0) * pulls.sum() / max(size, 1), size)


def jackknife(
    counts: Counts, measures: Measures, groups: Groups, sample: Hashable = "", only: Collection[str] = ()
) -> dict[str, Figure]:
    """Each of a run's measures, or those that are named."""
    present = np.flatnonzero(np.bincount(groups))
    grouped = counts
    if not np.array_equal(present, groups):
        grouped = {
            key: np.bincount(groups, column)[present].astype(float, copy=False)
            for key, column in counts.items()
        }
    alone, without = measures(grouped), measures({key: own.sum() - own for key, own in grouped.items()})
    has_counts = np.any([own != 0 for own in grouped.values()], axis=0)
    with_a_hit = overall({key: np.append(own.sum(), 1) for key, own in grouped.items()}, measures)

    def figure(name: str, value: float) -> Figure:
        own, pulls = alone[name][has_counts & ~np.isnan(alone[name])], without[name].mean() - without[name]
        limits = (
            0.0 if own.min(initial=value) >= 0 else -math.inf,
            1.0 if own.max(initial=value) <= 1 else math.inf,
        )
        trials = _trials(value, own, value - without[name], with_a_hit[name]) if limits == SHARE else 0
        return Figure(
            value, {sample: Sample(pulls, len(own))}, limits, trials, [Sums(grouped, measures, name, sample)]
        )

    return {
        name: figure(name, value)
        for name, value in overall(counts, measures).items()
        if not only or name in only
    }


def mean(figures: Sequence[Figure]) -> Figure:
    """Unweighted, as of one system on several corpora."""
    found = _weighted(figures, [1 / len(figures)] * len(figures))
    sums = [own for each in figures for own in each.sums]
    limits = min(each.limits[0] for each in figures), max(each.limits[1] for each in figures)
    return replace(found, limits=limits, sums=sums if all(len(each.sums) == 1 for each in figures) else ())


def over_repeats(figures: Sequence[Figure]) -> Figure:
    """The mean of a system's repeats. Its variance is Obuchowski and Rockette's, for readers and cases."""
    if not figures[1:]:
        return figures[0]
    whole, size = mean(figures), len(figures)
    gaps = [each - whole for each in figures]
    between = sum(gap.value**2 for gap in gaps)
    counted = sum(sample.variance for gap in gaps for sample in gap.samples.values())
    if between + counted < NOISE**2:  # they all gave the same answers
        return figures[0]
    pairs = size * (size - 1)
    return replace(whole, sums=(), spreads=[Spread(between / pairs, counted / pairs, size)])


def derived(function: Callable[[Floats], Floats], figures: Sequence[Figure]) -> Figure:
    """A function of several figures, which it gets as the rows of an array."""
    values, samples = np.array([[each.value] for each in figures]), {}
    for key, (pulls, size) in _aligned(figures).items():
        without = function(values - pulls)
        samples[key] = Sample(without.mean() - without, size)
    return Figure(float(function(values)[0]), samples)


def _weighted(figures: Sequence[Figure], weights: Sequence[float]) -> Figure:
    samples = {key: Sample(weights @ pulls, size) for key, (pulls, size) in _aligned(figures).items()}
    return Figure(float(np.dot(weights, [each.value for each in figures])), samples)


def _aligned(figures: Sequence[Figure]) -> dict[Hashable, tuple[Floats, int]]:
    """For each sample, its size and a row of pulls for each figure."""
    found = {}
    for key, known in {key: own for each in figures for key, own in each.samples.items()}.items():
        parts = [each.samples.get(key) or Sample(np.zeros(len(known.pulls)), 0) for each in figures]
        found[key] = np.array([part.pulls for part in parts]), max(part.size for part in parts)
    return found


def _trials(share: float, alone: Floats, moves: Floats, with_a_hit: float) -> float:
    """The n of a share that is k right out of n groups, and else 0. Some groups may not count at all."""
    if share == 1:
        return int(np.count_nonzero(alone))
    if share == 0:  # one more hit reveals the denominator
        return min(max(1 / with_a_hit - 1, 0), len(alone)) if with_a_hit > 0 else 0
    counted = moves[np.abs(moves) > NOISE]
    outcomes = share + counted * (len(counted) - 1)
    return len(counted) if (np.minimum(np.abs(outcomes), np.abs(outcomes - 1)) < 1e-6).all() else 0
