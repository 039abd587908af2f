"""GSPS: a walk that restarts at the topic finds the best sentence of one sub-topic after another."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from tacbench.model import Floats
from tacbench.summarization.common.selection import EXCLUDED, best_of
from tacbench.summarization.common.walks import random_walk, shares

MOST_SUBTOPICS = 200  # each takes a walk of its own


def subtopic_leaders(
    links: csr_array, relevance: Floats, eligible: NDArray[np.bool_], restart: float, subtopic_cosine: float
) -> Iterator[int]:
    """The best eligible sentence and its close neighbours are a sub-topic. The rest are ranked again."""
    remaining = np.ones(len(relevance), bool)
    for _ in range(MOST_SUBTOPICS):
        prior = np.zeros(len(relevance))
        prior[remaining] = shares(relevance[remaining])
        scores = random_walk(links, prior, restart, remaining)
        if (leader := best_of(np.where(remaining & eligible, scores, EXCLUDED))) is None:
            return
        yield leader
        entries = slice(*links.indptr[leader : leader + 2])
        remaining[links.indices[entries][links.data[entries] >= subtopic_cosine]] = False
        remaining[leader] = False
