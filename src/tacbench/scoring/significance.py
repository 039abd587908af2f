"""Seeded bootstrap intervals and paired tests over per-topic counts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from tacbench.model import Counts, Floats
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.groups import group_numbers as group_numbers

Measures: TypeAlias = Callable[[Counts], Counts]

RESAMPLES = 1_000
SHUFFLES = 9_999
BLOCK_CELLS = 2_000_000  # of a weight matrix held at once


@dataclass(frozen=True)
class Resampled:
    """A figure, and what it comes to in each resample."""

    value: float
    draws: Floats

    def __sub__(self, other: "Resampled") -> "Resampled":
        return Resampled(self.value - other.value, self.draws - other.draws)

    def estimate(self) -> Estimate:
        defined = np.sort(self.draws[~np.isnan(self.draws)])  # a resample may miss every assessed topic
        if not len(defined):
            return Estimate(self.value, self.value, self.value)
        low, high = np.interp([0.025, 0.975], np.linspace(0, 1, len(defined)), defined).tolist()
        return Estimate(self.value, low, high)


def ratio(numerator: ArrayLike, denominator: ArrayLike) -> Floats:
    """A quotient that is 0 where the denominator is."""
    top, bottom = np.broadcast_arrays(np.asarray(numerator, float), np.asarray(denominator, float))
    return np.divide(top, bottom, out=np.zeros(top.shape), where=bottom != 0)


def overall(counts: Counts, measures: Measures) -> dict[str, float]:
    totals = {name: column.sum(keepdims=True) for name, column in counts.items()}
    return {name: float(value[0]) for name, value in measures(totals).items()}


def bootstrap(
    runs: Sequence[Counts], measures: Measures, groups: Sequence[int]
) -> list[dict[str, Resampled]]:
    """Each run's measures, with whole groups of topics resampled alike for all the runs."""
    if not any(runs):
        return [{} for _ in runs]
    grouped = _by_group([column for run in runs for column in run.values()], groups)
    sums = iter(np.concatenate([weights @ grouped for weights in resample_weights(len(grouped))]).T)
    drawn = [measures({name: next(sums) for name in run}) for run in runs]
    return [
        {name: Resampled(value, draws[name]) for name, value in overall(run, measures).items()}
        for run, draws in zip(runs, drawn, strict=True)
    ]


def p_value(first: Counts, second: Counts, measures: Measures, name: str, groups: Sequence[int]) -> float:
    """A two-sided paired randomization test; identical runs give 1."""
    columns = list(first)
    a, b = (_by_group([run[column] for column in columns], groups) for run in (first, second))

    def gap(moved: Floats) -> Floats:
        one, other = (
            dict(zip(columns, sums.T, strict=True)) for sums in (a.sum(0) + moved, b.sum(0) - moved)
        )
        return np.abs(measures(one)[name] - measures(other)[name])

    observed = gap(np.zeros((1, len(columns))))[0]
    matters = gap(np.diag(np.full(len(columns), np.nan))) != observed  # NaN shows wherever a column is used
    shuffled = gap(_random_sums((b - a) * matters))
    return (int((shuffled >= observed - 1e-12).sum()) + 1) / (SHUFFLES + 1)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down correction for testing several variants at once."""
    order = np.argsort(p_values, kind="stable")
    corrected = np.empty(len(order))
    corrected[order] = np.maximum.accumulate(np.asarray(p_values)[order] * np.arange(len(order), 0, -1))
    return np.minimum(corrected, 1).tolist()


def resample_weights(size: int) -> Iterator[Floats]:
    """Blocks of bootstrap resamples: each row says how often each of `size` units was drawn."""
    random = np.random.default_rng(0)
    for rows in _blocks(RESAMPLES, size):
        draws = random.integers(size, size=(rows, size)) + size * np.arange(rows)[:, None]
        yield np.bincount(draws.ravel(), minlength=rows * size).reshape(rows, size).astype(float)


def _random_sums(rows: Floats) -> Floats:
    """Sums of random subsets of the rows. Equal rows, as most are in a pair task, take one draw together."""
    distinct, copies = np.unique(rows[rows.any(axis=1)], axis=0, return_counts=True)
    lone, random = distinct[copies == 1], np.random.default_rng(0)
    sums = [
        random.integers(2, size=(size, len(lone)), dtype=bool) @ lone
        + random.binomial(copies[copies > 1], 0.5, (size, len(distinct) - len(lone))) @ distinct[copies > 1]
        for size in _blocks(SHUFFLES, len(distinct))
    ]
    return np.concatenate(sums)


def _by_group(columns: Sequence[Floats], groups: Sequence[int]) -> Floats:
    numbers = np.unique(groups, return_inverse=True)[1]
    return np.column_stack([np.bincount(numbers, weights=column) for column in columns])


def _blocks(rows: int, width: int) -> list[int]:
    height = max(1, BLOCK_CELLS // max(width, 1))
    return [min(height, rows - start) for start in range(0, rows, height)]
