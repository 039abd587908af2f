"""GSPS: a walk that restarts at the topic finds the best sentence of one sub-topic after another."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats
from tacbench.summarization.common.graph import Graph
from tacbench.summarization.common.selection import EXCLUDED, best_of
from tacbench.summarization.common.walks import estimates, settle, shares, walk
from tacbench.text.vectors import TOLERANCE

MOST_SUBTOPICS = 200  # each takes a walk of its own


def subtopic_leaders(
    graph: Graph, relevance: Floats, eligible: NDArray[np.bool_], restart: float, subtopic_cosine: float
) -> Iterator[int]:
    """The best eligible sentence and its close neighbours are a sub-topic. The rest are ranked again.

    Only the winner matters, so a walk starts where the last one ended and stops once the lead is safe.
    """
    remaining, spread = np.ones(len(graph), bool), graph.spreader()
    scores = shares(relevance)
    for _ in range(MOST_SUBTOPICS):
        if not len(rivals := np.flatnonzero(remaining & eligible)):
            return
        prior, step = np.zeros(len(graph)), walk(spread, remaining)
        prior[remaining] = shares(relevance[remaining])
        start = shares(scores * remaining)
        for scores, move in estimates(step, prior, restart, start):
            # The errors of all scores add up to no more than this.
            if _lead(scores[rivals]) > move * (1 - restart) / restart + TOLERANCE:
                break
        else:  # a tie, which the earlier walks must not decide
            scores = settle(step, prior, restart)
        yield (leader := int(rivals[best_of(scores[rivals]) or 0]))
        remaining &= ~graph.close_to(leader, subtopic_cosine)


def _lead(scores: Floats) -> float:
    """Of the highest over the next."""
    second, first = np.partition(np.append(scores, EXCLUDED), -2)[-2:]
    return float(first - second)
