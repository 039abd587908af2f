"""Which runs differ significantly, shown as NIST's overviews show it: those that do not share a letter."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count
from string import ascii_letters
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats
from tacbench.scoring.figure import NOISE, Figure
from tacbench.scoring.intervals import difference
from tacbench.scoring.significance import LEVEL, holm, random_sums, ratio

Flags: TypeAlias = NDArray[np.bool_]

SHUFFLES = 1_999
MOST_SHUFFLED = 5_000  # with more groups, the shuffled sums are as good as normal, and are drawn as such


def significance_groups(runs: Sequence[Figure]) -> list[str]:
    """Each run's letters, one character each. Two runs share one unless they differ. Give the best first.

    The chance that any two equally good runs are told apart is 5%, however many there are.
    """
    letters = [""] * len(runs)
    alike = (
        _alike_by_holm(runs) if any(run.spreads for run in runs) else _alike(np.array([*map(_parts, runs)]))
    )
    for letter, members in zip(_alphabet(), _cliques(alike), strict=False):
        for rank in members:
            letters[rank] += letter
    return letters


def _parts(run: Figure) -> Floats:
    """Each group's part of the score."""
    pulls = np.nan_to_num(np.concatenate([sample.pulls for sample in run.samples.values()]))
    return (run.value + (len(pulls) - 1) * pulls) / len(pulls)


def _alike_by_holm(runs: Sequence[Figure]) -> Flags:
    """Shuffling groups would not allow for repeats, so every two runs are tested."""
    alike, (rows, columns) = np.eye(len(runs), dtype=bool), np.triu_indices(len(runs), 1)
    p_values = holm([difference(one, other).p for one, other in combinations(runs, 2)])
    alike[rows, columns] = alike[columns, rows] = ~(np.array(p_values) < LEVEL)
    return alike


def _alike(parts: Floats) -> Flags:
    """Westfall and Young's step-down test: each gap must beat the largest that shuffling gives any pair.

    A shuffle swaps some groups' parts between the two runs of every pair. Gaps are in standard errors.
    """
    parts = parts - parts.mean(axis=0)
    products = parts @ parts.T
    errors = np.sqrt(np.maximum(products.diagonal() + products.diagonal()[:, None] - 2 * products, 0))
    scales = ratio(errors > NOISE + 1e-6 * errors.max(), errors)  # copies of a run differ by rounding alone
    totals = parts.sum(axis=1)
    gaps = np.abs(totals - totals[:, None]) * scales
    if parts.shape[1] <= MOST_SHUFFLED:
        shuffled = 2 * random_sums(parts.T, SHUFFLES) - totals
    else:
        shuffled = np.random.default_rng(0).multivariate_normal(0 * totals, products, SHUFFLES, method="eigh")
    by_run, alike = np.ascontiguousarray(shuffled.T), np.ones(gaps.shape, bool)
    while True:
        largest = np.zeros(SHUFFLES)
        for run, own in enumerate(by_run):
            others = np.flatnonzero(alike[run, : run + 1])
            sizes = np.abs(by_run[others] - own) * scales[run, others, None]
            largest = np.maximum(largest, sizes.max(axis=0))
        apart = alike & (gaps > np.quantile(largest, 1 - LEVEL, method="higher") + 1e-6)
        if not apart.any():
            return alike
        alike &= ~apart


def _cliques(alike: Flags) -> list[list[int]]:
    """Sets of runs that are all alike, such that every two alike runs are in one. Greedy, so they are few."""
    cliques, unshown = [], alike.copy()
    while unshown.any():
        members = [int(unshown.any(axis=1).argmax())]
        gains, eligible = unshown[members[0]].astype(int), alike[members[0]].copy()
        eligible[members[0]] = False
        while eligible.any():
            members.append(best := int(np.where(eligible, gains, -1).argmax()))
            gains += unshown[best]
            eligible &= alike[best]
            eligible[best] = False
        unshown[np.ix_(members, members)] = False
        cliques.append(sorted(members))
    return sorted(cliques)


def _alphabet() -> Iterator[str]:
    yield from ascii_letters
    yield from filter(str.isalpha, map(chr, count(ord("À"))))
