"""Gold in which any one of several sets of passages is a right answer."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Alternatives: TypeAlias = Sequence[frozenset[tuple[str, str]]]


class BestSets(NamedTuple):
    """Each has one entry for no passage returned, and then one after each passage."""

    places: NDArray[np.int_]  # among the alternatives
    hits: NDArray[np.int_]
    sizes: NDArray[np.int_]


def best_sets(sets: Alternatives, returned: Sequence[tuple[str, str]]) -> BestSets:
    """The set that gives the passages so far their best F1. Of several such it is the smallest."""
    order = np.argsort([len(passages) for passages in sets], kind="stable")
    sizes = np.array([len(sets[place]) for place in order])
    named = frozenset().union(*sets)
    hits = np.zeros((len(returned) + 1, len(sets)), int)
    for row, passage in enumerate(returned, 1):
        if passage in named:
            hits[row] = [passage in sets[place] for place in order]
    hits, counts = hits.cumsum(axis=0), np.arange(len(returned) + 1)
    best = (hits / np.maximum(counts[:, None] + sizes, 1)).argmax(axis=1)
    return BestSets(order[best], hits[counts, best], sizes[best])
