"""The graph of similar sentences, which takes no more room for many copies of a sentence than for one."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from tacbench.model import Floats
from tacbench.text.vectors import close_pairs, kinds_of


class Graph:
    """Two unit vectors are linked by their cosine if it reaches the threshold, and each is linked to itself.

    Vectors that differ only in terms that no other has are of one kind, and links are kept between kinds.
    """

    def __init__(self, unit_vectors: csr_array, threshold: float) -> None:
        shared = unit_vectors.copy()
        shared.data[np.bincount(shared.indices)[shared.indices] == 1] = 0
        shared.eliminate_zeros()
        self._kinds = kinds_of(shared)
        examples = shared[np.unique(self._kinds, return_index=True)[1]]
        self._links = close_pairs(examples, examples, threshold)
        self._has_terms = np.diff(unit_vectors.indptr) > 0

    def __len__(self) -> int:
        return len(self._kinds)

    def spreader(self, weighted: bool = True) -> Callable[[Floats], Floats]:
        """A function that gives each point the sum of its neighbours' values, times their links' weights."""
        links = self._links if weighted else self._links.sign()
        own = self._has_terms - links.diagonal()[self._kinds]  # what the link to its kind lacks of 1
        return lambda values: (links @ np.bincount(self._kinds, values))[self._kinds] + own * values

    def close_to(self, point: int, cosine: float) -> NDArray[np.bool_]:
        """The point itself, and those whose link with it is at least so heavy."""
        is_close = (self._links[[self._kinds[point]]].toarray()[0] >= cosine)[self._kinds]
        is_close[point] = True
        return is_close
