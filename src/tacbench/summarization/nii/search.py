"""The breadth-first search over summaries of the paper's Figure 1."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats
from tacbench.summarization.common.selection import EXCLUDED
from tacbench.text.vectors import numbered

Summaries: TypeAlias = NDArray[np.intp]  # a row for each, with its sentences in the order of choice
Gains: TypeAlias = Callable[[Summaries], Floats]  # for each summary, what each sentence would add to it

EMPTY: Summaries = np.zeros((1, 0), np.intp)
DECIMALS = 9  # so that the order of a sum breaks no tie


def search(
    gains: Gains, costs: NDArray[np.intp], room: float, successors: int, beam: int
) -> dict[int, float]:
    """The best of the summaries that nothing can be added to: its sentences, and what each one added.

    Summaries of the same sentences count once, and each round keeps its best `beam`.
    """
    chosen, added = EMPTY, EMPTY.astype(float)
    finished: list[dict[int, float]] = []
    while len(chosen):
        scores = gains(chosen)
        scores[costs > room - costs[chosen].sum(axis=1, keepdims=True)] = EXCLUDED
        np.put_along_axis(scores, chosen, EXCLUDED, axis=1)
        sentences, scores = _top(scores, successors)
        for row in np.flatnonzero(scores[:, 0] == EXCLUDED)[:1]:  # the rows are sorted, best first
            finished.append(dict(zip(chosen[row].tolist(), added[row].tolist(), strict=True)))
        parents, places = np.nonzero(scores > EXCLUDED)
        chosen = np.column_stack([chosen[parents], sentences[parents, places]])
        added = np.column_stack([added[parents], scores[parents, places]])
        _, distinct = np.unique(numbered(map(np.ndarray.tobytes, np.sort(chosen))), return_index=True)
        kept = distinct[np.argsort(-added[distinct].sum(axis=1).round(DECIMALS), kind="stable")[:beam]]
        chosen, added = chosen[kept], added[kept]
    return max(finished, key=lambda summary: round(sum(summary.values()), DECIMALS))


def _top(scores: Floats, count: int) -> tuple[NDArray[np.intp], Floats]:
    """Takes out each row's highest scores, and gives their places and values; of equal ones, the first."""
    rows, places, values = np.arange(len(scores)), [], []
    for _ in range(min(count, scores.shape[1])):
        places.append(best := scores.argmax(axis=1))
        values.append(scores[rows, best])
        scores[rows, best] = EXCLUDED
    return np.column_stack(places), np.column_stack(values)
