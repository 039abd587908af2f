"""Scores that spread along the links of a graph until they settle."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from tacbench.model import Floats

PRECISION = 1e-10


def settle(spread: Callable[[Floats], Floats], prior: Floats, restart: float) -> Floats:
    """The limit of f = restart * prior + (1 - restart) * spread(f), where `spread` follows symmetric links.

    Overshooting each step (the second-order Richardson method) gets there in a third of the steps.
    """
    overshoot = 2 / (1 + np.sqrt(1 - (1 - restart) ** 2))
    before = scores = prior
    while True:
        step = restart * prior + (1 - restart) * spread(scores)
        if np.abs(step - scores).sum() < PRECISION:
            return step
        before, scores = scores, before + overshoot * (step - before)


def random_walk(links: csr_array, prior: Floats, restart: float, among: NDArray[np.bool_]) -> Floats:
    """The share of its time that a walk on symmetric links spends at each of some points."""
    per_link = among * inverse(links @ among.astype(float))
    return settle(lambda scores: among * (links @ (scores * per_link)), prior, restart)


def centrality(links: csr_array, restart: float) -> Floats:
    """LexRank: all links count the same, and the walk restarts anywhere."""
    unweighted = csr_array((np.ones(links.nnz), links.indices, links.indptr), shape=links.shape)
    everywhere = np.ones(links.shape[0], bool)
    return random_walk(unweighted, shares(everywhere.astype(float)), restart, everywhere)


def inverse(values: Floats) -> Floats:
    """1 / x, and 0 for 0."""
    return np.divide(1, values, out=np.zeros(len(values)), where=values > 0)


def shares(values: Floats) -> Floats:
    """Scaled to a sum of 1. If all are 0, they share alike."""
    return values / values.sum() if values.any() else np.ones(len(values)) / max(1, len(values))


def scaled(values: Floats) -> Floats:
    """Scaled to a maximum of 1."""
    return values / values.max() if values.any() else values
