"""Manifold ranking (Wan, Yang and Xiao 2007) on a graph that links every two sentences with a common term."""

from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from tacbench.model import Floats
from tacbench.summarization.common.walks import inverse, settle
from tacbench.text.vectors import norms, rows_of

Similarity: TypeAlias = Literal["cosine", "asymmetric", "overlap"]

# Each is the inner product, divided by these powers of the smaller and the larger norm.
POWERS = {"cosine": (1, 1), "asymmetric": (1, 0), "overlap": (2, 0)}


class Manifold:
    """Links within a document count `within` times as much as the others."""

    def __init__(
        self, vectors: csr_array, sources: NDArray[np.intp], similarity: Similarity, within: float
    ) -> None:
        self._all = _Similarities(vectors, np.zeros_like(sources), similarity)
        self._own = _Similarities(vectors, sources, similarity)
        self._discount = 1 - within
        degrees = self.spread(np.ones(len(sources)))
        self._per_degree = inverse(np.where(degrees > 1e-7, degrees, 0))  # less is rounding error

    def spread(self, scores: Floats) -> Floats:
        """W f."""
        return self._all.times(scores) - self._discount * self._own.times(scores)

    def rank(self, prior: Floats, restart: float) -> Floats:
        """Spreads the prior by S = D^-1/2 W D^-1/2."""
        scale = np.sqrt(self._per_degree)
        return settle(lambda scores: scale * self.spread(scale * scores), prior, restart)

    def received(self, scores: Floats) -> Floats:
        """The mean score of each point's neighbours, by the weight of its links: D^-1 W f."""
        return self._per_degree * self.spread(scores)


class _Similarities:
    """The matrix of similarities within groups of rows, with a zero diagonal, in linear time and space.

    A similarity is a sum over common terms. So each term's rows are listed by norm, and running sums along
    the list give each row what it gets from the smaller ones and from the larger ones.
    """

    def __init__(self, vectors: csr_array, groups: NDArray[np.intp], similarity: Similarity) -> None:
        rows = rows_of(vectors)
        lists, sizes = groups[rows] * vectors.shape[1] + vectors.indices, norms(vectors)[rows]
        order = np.lexsort((sizes, lists))
        self.rows, lists = rows[order], lists[order]
        self.starts, self.ends = lists.searchsorted(lists, "left"), lists.searchsorted(lists, "right")
        self.as_smaller, self.as_larger = ((vectors.data / sizes**p)[order] for p in POWERS[similarity])

    def times(self, scores: Floats) -> Floats:
        listed = scores[self.rows]
        smaller, larger = (np.append(0, np.cumsum(w * listed)) for w in (self.as_smaller, self.as_larger))
        from_smaller, from_larger = smaller[:-1] - smaller[self.starts], larger[self.ends] - larger[1:]
        received = self.as_larger * from_smaller + self.as_smaller * from_larger
        return np.bincount(self.rows, received, len(scores)).astype(float)
