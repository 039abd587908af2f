"""Scores that spread along the links of a graph until they settle."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats
from tacbench.summarization.common.graph import Graph

Spread: TypeAlias = Callable[[Floats], Floats]  # of the points' values along symmetric links

PRECISION = 1e-10


def estimates(spread: Spread, prior: Floats, restart: float, start: Floats) -> Iterator[tuple[Floats, float]]:
    """Ever closer to the limit of f = restart * prior + (1 - restart) * spread(f), each with its last move.

    Overshooting each step (the second-order Richardson method) gets there in a third of the steps.
    """
    overshoot = 2 / (1 + np.sqrt(1 - (1 - restart) ** 2))
    before = scores = start
    move = np.inf
    while move >= PRECISION:
        step = restart * prior + (1 - restart) * spread(scores)
        yield step, (move := np.abs(step - scores).sum())
        before, scores = scores, before + overshoot * (step - before)


def settle(spread: Spread, prior: Floats, restart: float) -> Floats:
    return deque(estimates(spread, prior, restart, prior), maxlen=1)[0][0]


def walk(spread: Spread, among: NDArray[np.bool_]) -> Spread:
    """A step of a random walk among some points: each shares out its score by the weights of its links."""
    per_link = among * inverse(spread(among.astype(float)))
    return lambda scores: among * spread(scores * per_link)


def centrality(graph: Graph, restart: float) -> Floats:
    """LexRank: all links count the same, and the walk restarts anywhere."""
    everywhere = np.ones(len(graph), bool)
    return settle(walk(graph.spreader(weighted=False), everywhere), shares(np.ones(len(graph))), restart)


def inverse(values: Floats) -> Floats:
    """1 / x, and 0 for 0."""
    return np.divide(1, values, out=np.zeros(len(values)), where=values > 0)


def shares(values: Floats) -> Floats:
    """Scaled to a sum of 1. If all are 0, they share alike."""
    return values / values.sum() if values.any() else np.ones(len(values)) / max(1, len(values))


def scaled(values: Floats) -> Floats:
    """Scaled to a maximum of 1."""
    return values / values.max() if values.any() else values
