"""Measures from per-topic counts, and seeded paired tests of them."""

from collections.abc import Callable, Iterator, Sequence
from statistics import NormalDist
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tacbench.model import Counts, Floats
from tacbench.scoring.estimate import Estimate

Measures: TypeAlias = Callable[[Counts], Counts]
Groups: TypeAlias = Sequence[int] | NDArray[np.int_]  # for each topic, from `group_numbers`

LEVEL = 0.05
RESAMPLES = 1_000
SHUFFLES = 9_999
BLOCK_CELLS = 2_000_000  # of a weight matrix held at once


def ratio(numerator: ArrayLike, denominator: ArrayLike) -> Floats:
    """A quotient that is 0 where the denominator is."""
    top, bottom = np.asarray(numerator, float), np.asarray(denominator, float)
    return np.divide(top, bottom, out=np.zeros(np.broadcast(top, bottom).shape), where=bottom != 0)


def overall(counts: Counts, measures: Measures) -> dict[str, float]:
    totals = {name: column.sum(keepdims=True) for name, column in counts.items()}
    return {name: float(value[0]) for name, value in measures(totals).items()}


def by_group(counts: Counts, groups: Groups) -> dict[Any, Floats]:
    numbers = np.asarray(groups)
    present = np.flatnonzero(np.bincount(numbers))
    return {key: np.asarray(np.bincount(numbers, column)[present], float) for key, column in counts.items()}


def p_value(first: Counts, second: Counts, measures: Measures, name: str, groups: Groups) -> float:
    """A two-sided paired randomization test; identical runs give 1."""
    columns = list(first)
    a, b = (np.column_stack([*map(by_group(run, groups).__getitem__, columns)]) for run in (first, second))

    def gap(moved: Floats) -> Floats:
        one, other = (
            dict(zip(columns, sums.T, strict=True)) for sums in (a.sum(0) + moved, b.sum(0) - moved)
        )
        return np.abs(measures(one)[name] - measures(other)[name])

    if not (observed := gap(np.zeros((1, len(columns))))[0]):
        return 1.0  # every shuffle is as far from 0
    matters = gap(np.diag(np.full(len(columns), np.nan))) != observed  # NaN shows wherever a column is used
    shuffled = gap(random_sums((b - a) * matters, SHUFFLES))
    return (int((shuffled >= observed - 1e-12).sum()) + 1) / (SHUFFLES + 1)


def agreeing(gap: Estimate, p: float) -> Estimate:
    """The interval, made to exclude 0 just when p is significant, since the test is exact and it is not.

    Where they disagree, the end nearer 0 is put where that p implies (Miettinen's test-based limit).
    """
    if not gap.low <= gap.high or (gap.low > 0 or gap.high < 0) == (p < LEVEL):
        return gap
    z_level, z = (-NormalDist().inv_cdf(each / 2) for each in (LEVEL, min(p, 0.5)))
    end = gap.value * (1 - z_level / z)
    return gap._replace(low=end) if gap.value > 0 else gap._replace(high=end)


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


def random_sums(rows: Floats, draws: int) -> Floats:
    """Sums of random subsets of the rows. Equal rows, as most are in a pair task, take one draw together."""
    distinct, copies = np.unique(rows[rows.any(axis=1)], axis=0, return_counts=True)
    lone, random = distinct[copies == 1], np.random.default_rng(0)
    sums = [
        random.integers(2, size=(size, len(lone)), dtype=bool) @ lone
        + random.binomial(copies[copies > 1], 0.5, (size, len(distinct) - len(lone))) @ distinct[copies > 1]
        for size in _blocks(draws, len(distinct))
    ]
    return np.concatenate(sums)


def _blocks(rows: int, width: int) -> list[int]:
    height = max(1, BLOCK_CELLS // max(width, 1))
    return [min(height, rows - start) for start in range(0, rows, height)]
