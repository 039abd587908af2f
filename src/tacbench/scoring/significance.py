"""Seeded bootstrap intervals and paired tests over per-topic counts."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from tacbench.model import Counts, Topic
from tacbench.scoring.estimate import Estimate

if TYPE_CHECKING:
    from tacbench.model import Floats

Measures: TypeAlias = Callable[[Counts], Counts]

RESAMPLES = 1_000
SHUFFLES = 9_999
BLOCK_CELLS = 2_000_000  # of a weight matrix held at once


def ratio(numerator: ArrayLike, denominator: ArrayLike) -> "Floats":
    """A quotient that is 0 where the denominator is."""
    top, bottom = np.broadcast_arrays(np.asarray(numerator, float), np.asarray(denominator, float))
    return np.divide(top, bottom, out=np.zeros(top.shape), where=bottom != 0)


def group_numbers(topics: Sequence[Topic]) -> list[int]:
    """Numbers each topic's group by sorted name, so results do not depend on the topics' order."""
    names = [topic.group or topic.id for topic in topics]
    numbers = {name: number for number, name in enumerate(sorted(set(names)))}
    return [numbers[name] for name in names]


def overall(counts: Counts, measures: Measures) -> dict[str, float]:
    totals = {name: column.sum(keepdims=True) for name, column in counts.items()}
    return {name: float(value[0]) for name, value in measures(totals).items()}


def estimates(counts: Counts, measures: Measures, groups: Sequence[int]) -> dict[str, Estimate]:
    """Each measure with its percentile interval, resampling whole groups of topics."""
    resampled = _resampled(counts, measures, groups)
    return {name: _estimate(value, resampled[name]) for name, value in overall(counts, measures).items()}


def difference(
    first: Counts, second: Counts, measures: Measures, name: str, groups: Sequence[int]
) -> Estimate:
    """First less second, with both runs resampled alike."""
    gaps = _resampled(first, measures, groups)[name] - _resampled(second, measures, groups)[name]
    return _estimate(overall(first, measures)[name] - overall(second, measures)[name], gaps)


def p_value(first: Counts, second: Counts, measures: Measures, name: str, groups: Sequence[int]) -> float:
    """A two-sided paired randomization test; identical runs give 1."""
    columns = list(first)
    a, b = _by_group(first, columns, groups), _by_group(second, columns, groups)
    moves = (b - a)[(b != a).any(axis=1)]  # swapping a group on which the runs agree changes nothing

    def gap(moved: "Floats") -> "Floats":
        one, other = (
            dict(zip(columns, sums.T, strict=True)) for sums in (a.sum(0) + moved, b.sum(0) - moved)
        )
        return np.abs(measures(one)[name] - measures(other)[name])

    random = np.random.default_rng(0)
    swaps = (
        random.integers(2, size=(rows, len(moves)), dtype=bool) for rows in _blocks(SHUFFLES, len(moves))
    )
    shuffled = gap(np.concatenate([swapped @ moves for swapped in swaps]))
    observed = gap(np.zeros((1, len(columns))))[0]
    return (int((shuffled >= observed - 1e-12).sum()) + 1) / (SHUFFLES + 1)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down correction for testing several variants at once."""
    order = np.argsort(p_values, kind="stable")
    corrected = np.empty(len(order))
    corrected[order] = np.maximum.accumulate(np.asarray(p_values)[order] * np.arange(len(order), 0, -1))
    return np.minimum(corrected, 1).tolist()


def resample_weights(size: int) -> Iterator["Floats"]:
    """Blocks of bootstrap resamples: each row says how often each of `size` units was drawn."""
    random = np.random.default_rng(0)
    for rows in _blocks(RESAMPLES, size):
        draws = random.integers(size, size=(rows, size)) + size * np.arange(rows)[:, None]
        yield np.bincount(draws.ravel(), minlength=rows * size).reshape(rows, size).astype(float)


def _estimate(value: float, resampled: "Floats") -> Estimate:
    defined = np.sort(resampled[~np.isnan(resampled)])  # a resample may miss every assessed topic
    low, high = (
        np.interp([0.025, 0.975], np.linspace(0, 1, len(defined)), defined)
        if len(defined)
        else (value, value)
    )
    return Estimate(value, float(low), float(high))


def _resampled(counts: Counts, measures: Measures, groups: Sequence[int]) -> Counts:
    grouped = _by_group(counts, list(counts), groups)
    totals = np.concatenate([weights @ grouped for weights in resample_weights(len(grouped))])
    return measures(dict(zip(counts, totals.T, strict=True)))


def _by_group(counts: Counts, columns: Sequence[str], groups: Sequence[int]) -> "Floats":
    numbers = np.unique(groups, return_inverse=True)[1]
    return np.column_stack([np.bincount(numbers, weights=counts[name]) for name in columns])


def _blocks(rows: int, width: int) -> list[int]:
    height = max(1, BLOCK_CELLS // max(width, 1))
    return [min(height, rows - start) for start in range(0, rows, height)]
