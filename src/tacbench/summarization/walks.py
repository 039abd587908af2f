"""Scores that spread along the links of a graph until they settle."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array

from tacbench.text.vectors import Floats

PRECISION = 1e-10


def settle(spread: Callable[[Floats], Floats], prior: Floats, restart: float) -> Floats:
    """The limit of f = restart * prior + (1 - restart) * spread(f)."""
    scores = prior
    while True:
        scores, before = restart * prior + (1 - restart) * spread(scores), scores
        if np.abs(scores - before).sum() < PRECISION:
            return scores


def random_walk(links: csr_array, prior: Floats, restart: float) -> Floats:
    """The share of its time that a walk on symmetric links spends at each point."""
    per_link = inverse(links.sum(axis=1))
    return settle(lambda scores: links @ (scores * per_link), prior, restart)


def centrality(links: csr_array, restart: float) -> Floats:
    """LexRank: all links count the same, and the walk restarts anywhere."""
    unweighted = csr_array((np.ones(links.nnz), links.indices, links.indptr), shape=links.shape)
    return random_walk(unweighted, shares(np.ones(links.shape[0])), restart)


def inverse(values: Floats) -> Floats:
    """1 / x, and 0 for 0."""
    return np.divide(1, values, out=np.zeros(len(values)), where=values > 0)


def shares(values: Floats) -> Floats:
    """Scaled to a sum of 1. If all are 0, they share alike."""
    return values / values.sum() if values.any() else np.ones(len(values)) / max(1, len(values))
