"""Measures from per-topic counts, and the seeded draws that test them."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tacbench.model import Counts, Floats

Measures: TypeAlias = Callable[[Counts], Counts]
Groups: TypeAlias = Sequence[int] | NDArray[np.int_]  # for each topic, from `group_numbers`

LEVEL = 0.05
RESAMPLES = 1_000
SHUFFLES = 9_999
BLOCK_CELLS = 2_000_000  # of a weight matrix held at once


def ratio(numerator: ArrayLike, denominator: ArrayLike) -> Floats:
    """A quotient that is 0 where the denominator is."""
    bottom = np.asarray(denominator, float)
    return numerator / (bottom if bottom.all() else np.where(bottom == 0, np.inf, bottom))


def overall(counts: Counts, measures: Measures) -> dict[str, float]:
    totals = {name: column.sum(keepdims=True) for name, column in counts.items()}
    return {name: float(value[0]) for name, value in measures(totals).items()}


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


def random_sums(rows: Floats, draws: int, seed: int = 0) -> Floats:
    """Sums of random subsets of the rows. Equal rows, as most are in a pair task, take one draw together."""
    rows = rows[rows.any(axis=1)]
    rows = rows[np.lexsort(rows.T[::-1])]  # far quicker than np.unique
    starts = np.flatnonzero(np.diff(rows, axis=0, prepend=np.nan).any(axis=1))
    distinct, copies = rows[starts], np.diff(starts, append=len(rows))
    lone, random = distinct[copies == 1], np.random.default_rng(seed)
    sums = [
        random.integers(2, size=(size, len(lone)), dtype=bool) @ lone
        + random.binomial(copies[copies > 1], 0.5, (size, len(distinct) - len(lone))) @ distinct[copies > 1]
        for size in _blocks(draws, len(distinct))
    ]
    return np.concatenate(sums)


def _blocks(rows: int, width: int) -> list[int]:
    height = max(1, BLOCK_CELLS // max(width, 1))
    return [min(height, rows - start) for start in range(0, rows, height)]
