"""Recall, precision and F.

Counts end in an axis of hits, summary size and reference size; scores in one of recall, precision and F.
"""

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array, kernel

HITS, PEER, MODEL = range(3)
RECALL, PRECISION, F = range(3)


def fractions(counts: Array) -> Array:
    """Scores whose F is still 0."""
    scores = np.zeros(counts.shape)
    _fractions(counts.ravel(), scores.ravel())
    return scores


def with_f(scores: Array, alpha: float) -> Array:
    scores = scores.copy()
    _add_f(scores.ravel(), float(alpha))
    return scores


@kernel
def _fractions(counts: Array, scores: Array) -> None:
    for at in range(0, len(counts), 3):
        if counts[at + HITS]:
            scores[at + RECALL] = counts[at + HITS] / counts[at + MODEL]
            scores[at + PRECISION] = counts[at + HITS] / counts[at + PEER]


@kernel
def _add_f(scores: Array, alpha: float) -> None:
    for at in range(0, len(scores), 3):
        recall, precision = scores[at + RECALL], scores[at + PRECISION]
        mean = (1 - alpha) * precision + alpha * recall
        scores[at + F] = precision * recall / mean if mean else 0.0
