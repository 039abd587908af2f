"""Texts as sparse vectors of their terms."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from tacbench.errors import TacbenchError
from tacbench.model import Floats

Term = TypeVar("Term", bound=Hashable)

BLOCK_CELLS = 4_000_000  # similarities that are held at once
MOST_PAIRS = 100_000_000  # of close texts, which take 2.4 GB
TOLERANCE = 1e-9  # so that equal texts reach a cosine of 1


def numbered(things: Iterable[Hashable]) -> NDArray[np.intp]:
    """Equal things get the same number, and the numbers rise in order of first appearance."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(thing, len(numbers)) for thing in things], np.intp)


def count_matrix(texts: Sequence[Iterable[Term]]) -> tuple[csr_array, list[Term]]:
    """How often each text (a row) has each term (a column), and the terms, in order of appearance."""
    numbers: dict[Term, int] = {}
    columns: list[int] = []
    ends = [0]
    for text in texts:
        columns += [numbers.setdefault(term, len(numbers)) for term in text]
        ends.append(len(columns))
    entries = np.ones(len(columns)), np.array(columns, np.int32), np.array(ends, np.int32)
    counts = csr_array(entries, shape=(len(texts), len(numbers)))
    counts.sum_duplicates()
    return counts, list(numbers)


def tf_idf(texts: Sequence[Iterable[Hashable]]) -> csr_array:
    """Counts times 1 + log(N / n), where n of these N texts have the term.

    scikit-learn's TfidfVectorizer gives the same, in 3 to 9 times as long and after 0.9 s of importing.
    """
    vectors, _ = count_matrix(texts)
    vectors.data *= 1 + np.log(len(texts) / np.bincount(vectors.indices)[vectors.indices])
    return vectors


def rows_of(matrix: csr_array) -> NDArray[np.intp]:
    """The row of each stored value."""
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def kinds_of(matrix: csr_array) -> NDArray[np.intp]:
    """The rows, `numbered`."""
    entries = np.column_stack([matrix.indices, matrix.data])
    return numbered(entries[start:end].tobytes() for start, end in pairwise(matrix.indptr.tolist()))


def norms(vectors: csr_array) -> Floats:
    return np.sqrt(np.bincount(rows_of(vectors), vectors.data**2, vectors.shape[0]))


def unit(vectors: csr_array) -> csr_array:
    """Rows of length 1, whose products are cosines. An empty row stays empty."""
    scaled = vectors.data / norms(vectors)[rows_of(vectors)]
    return csr_array((scaled, vectors.indices, vectors.indptr), shape=vectors.shape)


def cosines(unit_vectors: csr_array, row: int) -> Floats:
    """Of every row with one of them."""
    entries = slice(*unit_vectors.indptr[row : row + 2])
    dense = np.zeros(unit_vectors.shape[1])
    dense[unit_vectors.indices[entries]] = unit_vectors.data[entries]
    return unit_vectors @ dense


def close_pairs(rows: csr_array, columns: csr_array, threshold: float) -> csr_array:
    """The cosines between two sets of unit vectors that reach a positive threshold."""
    by_term, step = columns.T.tocsr(), max(1, BLOCK_CELLS // max(1, columns.shape[0]))
    blocks = []
    for start in range(0, max(1, rows.shape[0]), step):
        block = rows[start : start + step] @ by_term
        block.data[block.data < threshold - TOLERANCE] = 0
        block.eliminate_zeros()
        blocks.append(block.copy())  # a copy lets go of the space of the dropped ones
        if sum(block.nnz for block in blocks) > MOST_PAIRS:
            raise TacbenchError(
                f"a topic has over {MOST_PAIRS:,} pairs of similar sentences; split it into smaller topics"
            )
    return vstack(blocks, format="csr")
