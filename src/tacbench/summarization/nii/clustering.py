"""Average-link clustering of sentences, in place of SimFinder, which is not public."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array

from tacbench.model import Floats
from tacbench.text.vectors import TOLERANCE, kinds_of


def cluster(unit_vectors: csr_array, threshold: float) -> NDArray[np.intp]:
    """Labels each row with its cluster's first row. Clusters merge while their mean cosine is high enough.

    It follows chains of nearest neighbours, so it never holds the matrix of all similarities. scipy's
    `linkage` does: on 10,000 sentences it takes 1.1 GB and over four times as long.
    """
    size = unit_vectors.shape[0]
    by_term = unit_vectors.T.tocsr()
    has_terms, kinds = np.diff(unit_vectors.indptr) > 0, kinds_of(unit_vectors)
    first_copies = np.unique(kinds, return_index=True)[1][kinds]
    labels = np.where(has_terms, first_copies, np.arange(size))  # copies would merge first anyway
    sizes = np.bincount(labels, minlength=size).clip(min=1)

    def mean_cosines(label: int) -> Floats:
        terms, weights = _entries(unit_vectors, np.flatnonzero(labels == label), 1 / sizes[label])
        terms, places = np.unique(terms, return_inverse=True)
        rows, products = _entries(by_term, terms, np.bincount(places, weights))
        return np.bincount(labels[rows], products, size) / sizes

    is_open = has_terms & (labels == np.arange(size))
    chain: list[int] = []
    while is_open.any():
        chain = chain or [int(is_open.argmax())]
        last = chain.pop()
        cosines = np.where(is_open, mean_cosines(last), -1)
        cosines[last] = -1
        nearest = int(cosines.argmax())
        if cosines[nearest] < threshold - TOLERANCE:
            is_open[last] = False  # no merger of others can bring one nearer
        elif chain and cosines[chain[-1]] >= cosines[nearest] - TOLERANCE:
            kept, dropped = sorted((last, chain.pop()))
            labels[labels == dropped] = kept
            sizes[kept] += sizes[dropped]
            is_open[dropped] = False
        else:
            chain += [last, nearest]
    return labels


def _entries(
    matrix: csr_array, rows: NDArray[np.intp], factors: ArrayLike
) -> tuple[NDArray[np.intp], Floats]:
    """The columns and scaled values in some rows. Slicing the matrix would take ten times as long."""
    starts, lengths = matrix.indptr[rows], matrix.indptr[rows + 1] - matrix.indptr[rows]
    places = np.repeat(starts - lengths.cumsum() + lengths, lengths) + np.arange(lengths.sum())
    scales = np.repeat(np.broadcast_to(factors, len(rows)), lengths)
    return matrix.indices[places], matrix.data[places] * scales
