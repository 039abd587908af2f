"""How well a metric agrees with people: three coefficients, at two levels, with bootstrap intervals.

Scores come as matrices with a row for each topic and a column for each system; NaN marks a gap.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tacbench.model import Floats
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.significance import BLOCK_CELLS, resample_weights

DECIMALS = 12  # scores closer than this are tied, whatever order they were summed in


class Correlation(NamedTuple):
    level: str
    coefficient: str
    estimate: Estimate
    topics: int  # that it rests on


def correlations(metric: Floats, human: Floats, groups: Sequence[int]) -> Iterator[Correlation]:
    """At system level, the systems' means are correlated; at summary level, each topic's summaries are.

    A topic on which either side is constant has no coefficient, and is left out of the summary level's
    mean. Intervals resample whole groups of topics and, at system level, the systems too: resampling
    topics alone only adds noise to the means, which can put the whole interval below the value.
    """
    gaps = np.isnan(metric + human)
    metric, human = np.where(gaps, np.nan, metric), np.where(gaps, np.nan, human)
    numbers = np.unique(groups, return_inverse=True)[1]
    resamples = np.concatenate(list(resample_weights(numbers.max() + 1)))[:, numbers]
    weights = np.vstack([np.ones(len(numbers)), resamples])
    systems = np.random.default_rng(1).integers(metric.shape[1], size=(len(weights), metric.shape[1]))
    systems[0] = range(metric.shape[1])
    means = (np.take_along_axis(_means(side, weights), systems, axis=1) for side in (metric, human))
    for name, values in coefficients(*means).items():
        yield Correlation("system", name, _estimate(values), int((~gaps).any(axis=1).sum()))
    for name, values in coefficients(metric, human).items():
        yield Correlation("summary", name, _estimate(_means(values, weights)), int(np.isfinite(values).sum()))


def coefficients(first: Floats, second: Floats) -> dict[str, Floats]:
    """Each coefficient between matching rows, which have their gaps in the same places."""
    height = max(1, BLOCK_CELLS // first.shape[1] ** 2)
    cuts = range(height, len(first), height)
    blocks = list(zip(*(np.split(side.round(DECIMALS), cuts) for side in (first, second)), strict=True))
    return {
        name: np.concatenate([_cosines(view(one), view(other)) for one, other in blocks])
        for name, view in COEFFICIENTS.items()
    }


def _deviations(rows: Floats) -> Floats:
    shifted = rows - np.fmin.reduce(rows, axis=1, keepdims=True)  # so a constant row is exactly zero
    return np.nan_to_num(shifted - _means(shifted.T, np.ones(rows.shape[1]))[:, None])


def _orders(rows: Floats) -> Floats:
    """For each two scores of a row: 1 if the first is higher, -1 if lower, 0 for a tie or a gap."""
    one, other = rows[:, :, None], rows[:, None, :]
    return (one > other).astype(float) - (one < other)


# Each coefficient is the cosine between one view of the two rows. Kendall's is tau-b.
COEFFICIENTS: dict[str, Callable[[Floats], Floats]] = {
    "pearson": _deviations,
    "spearman": lambda rows: _orders(rows).sum(axis=2),  # twice the centred mid-ranks
    "kendall": lambda rows: _orders(rows).reshape(len(rows), -1),
}


def _cosines(first: Floats, second: Floats) -> Floats:
    with np.errstate(invalid="ignore"):
        lengths = np.sqrt(np.vecdot(first, first) * np.vecdot(second, second))
        return np.clip(np.vecdot(first, second) / lengths, -1, 1)


def _means(scores: Floats, weights: Floats) -> Floats:
    """Weighted means down the first axis, skipping gaps."""
    with np.errstate(invalid="ignore"):
        return (weights @ np.nan_to_num(scores)) / (weights @ ~np.isnan(scores))


def _estimate(values: Floats) -> Estimate:
    """The first value is the whole sample's, and the others are the resamples'."""
    resampled = values[1:][~np.isnan(values[1:])]
    defined = len(resampled) and not np.isnan(values[0])
    low, high = np.percentile(resampled, [2.5, 97.5]) if defined else (np.nan, np.nan)
    return Estimate(float(values[0]), float(low), float(high))
