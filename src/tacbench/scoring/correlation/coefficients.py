"""Pearson's, Spearman's and Kendall's coefficients within each segment of a long table, in n log n time.

A segment is a topic's rows, one resample's systems, or the whole table. Each coefficient is a cosine, and
so comes with each row's pull on it, from which an interval follows with no resampling.
"""

from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats

Codes: TypeAlias = NDArray[np.int_]

COEFFICIENTS = ("pearson", "spearman", "kendall")  # Kendall's is tau-b
ROUNDING = 2e-15  # of a few steps of arithmetic, as a share of the numbers


class Coefficient(NamedTuple):
    values: Floats  # of each segment; NaN where either side is constant
    pulls: Floats  # of each row: the derivative of its segment's value by the row's weight


class Order:
    """The order of whole numbers within each segment. A tier is a segment's rows with one number."""

    def __init__(self, segments: Codes, numbers: Codes) -> None:
        width = numbers.max(initial=0) + 1
        keys, self.tiers = renumbered(segments * width + numbers)
        self.owners = keys // width
        sizes = np.bincount(self.owners)
        self.ends = sizes.cumsum()[self.owners]
        self.starts = self.ends - sizes[self.owners]

    def lead(self, weights: "Floats | None" = None) -> Floats:
        """For each row, the weight of its segment's lower rows, less that of its higher ones."""
        sums = np.concatenate([[0.0], np.bincount(self.tiers, weights).cumsum()])
        return (sums[:-1] - sums[self.starts] - sums[self.ends] + sums[1:])[self.tiers]

    @cached_property
    def levels(self) -> Codes:
        """For each row, how many tiers of its segment lie below it."""
        return self.tiers - self.starts[self.tiers]


class Ranked:
    """One of the two columns, as each coefficient sees it."""

    def __init__(self, segments: Codes, scores: Floats) -> None:
        self.order = Order(segments, np.unique(scores, return_inverse=True)[1])
        sizes = np.bincount(segments)[segments]
        self.ranks = self.order.lead()  # twice the centred mid-ranks
        self.untied = (sizes - np.bincount(self.order.tiers)[self.order.tiers]).astype(float)
        deviations = (scores - means(scores, segments)[segments]) * (self.untied > 0)
        self.deviations = deviations / (np.abs(deviations).max(initial=0) or 1)  # so that squares stay finite


def coefficients(first: Floats, second: Floats, segments: Codes, count: int) -> dict[str, Coefficient]:
    """The columns have no gaps, and the segments are numbered below `count`."""
    x, y = Ranked(segments, first), Ranked(segments, second)

    def cosine(parts: tuple[Floats, Floats, Floats], changes: tuple[Floats, Floats, Floats]) -> Coefficient:
        """From each row's part in the sums of xy, xx and yy, and how those sums change with its weight."""
        xy, xx, yy = (np.bincount(segments, part, count) for part in parts)
        with np.errstate(invalid="ignore", divide="ignore"):
            length = np.sqrt(xx * yy)
            values = np.clip(xy / length, -1, 1)
            stretch = changes[1] / xx[segments] + changes[2] / yy[segments]
            return Coefficient(values, changes[0] / length[segments] - values[segments] * stretch / 2)

    moments = x.deviations * y.deviations, x.deviations**2, y.deviations**2
    pairs = _concordance(x.order, y.order), x.untied, y.untied
    return {
        "pearson": cosine(moments, moments),
        "spearman": cosine(
            (x.ranks * y.ranks, x.ranks**2, y.ranks**2),
            (_rank_change(x, y), _rank_change(x, x), _rank_change(y, y)),
        ),
        "kendall": cosine(pairs, (2 * pairs[0], 2 * pairs[1], 2 * pairs[2])),
    }


def means(scores: Floats, owners: Codes) -> Floats:
    """Of each owner's scores; NaN if it has none. The second pass takes out the rounding of the first."""
    sizes = np.bincount(owners)
    with np.errstate(invalid="ignore"):
        rough = np.bincount(owners, scores) / sizes
        return rough + np.bincount(owners, scores - rough[owners]) / sizes


def tied(values: Floats, share: float = ROUNDING, of: float | None = None) -> Floats:
    """Results of arithmetic, made equal where they differ by a mere `share` of themselves, or of `of`."""
    distinct, places = np.unique(values, return_inverse=True)
    is_same = np.diff(distinct, prepend=-np.inf) <= share * (np.abs(distinct) if of is None else of)
    return distinct[~is_same][(~is_same).cumsum() - 1][places]


def renumbered(numbers: Codes) -> tuple[Codes, Codes]:
    """The distinct numbers in order, and each one's place among them."""
    if numbers.max(initial=0) > 8 * len(numbers):  # too sparse to count
        return np.unique(numbers, return_inverse=True)
    is_present = np.bincount(numbers) > 0
    return np.flatnonzero(is_present), (is_present.cumsum() - 1)[numbers]


def _rank_change(x: Ranked, y: Ranked) -> Floats:
    """A heavier row adds its own product of ranks, and moves the other rows' ranks apart."""
    return x.ranks * y.ranks - x.order.lead(y.ranks) - y.order.lead(x.ranks)


def _concordance(x: Order, y: Order) -> Floats:
    """For each row, the rows that both sides order alike against it, less those that they order unlike.

    As in merge sort, two rows are compared once: at the highest bit in which their levels on one side differ.
    """
    coarse, fine = sorted((x, y), key=lambda order: order.levels.max(initial=0))
    total, starts = np.zeros(len(x.tiers)), coarse.tiers - coarse.levels
    for bit in range(int(coarse.levels.max(initial=0)).bit_length()):
        blocks = Order(starts + (coarse.levels >> (bit + 1)), fine.levels)
        is_upper = ((coarse.levels >> bit) & 1).astype(float)
        total += is_upper * blocks.lead() - blocks.lead(is_upper)
    return total
