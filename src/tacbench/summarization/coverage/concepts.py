"""The concepts of a document set, which are its pairs of adjacent words."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from tacbench.model import Document, Floats
from tacbench.summarization.common.sentences import remembered, split
from tacbench.text.vectors import count_matrix
from tacbench.text.words import stem, words


class Concepts:
    """Matrices have a row for each sentence. A word is its stem, if `stemmed`."""

    def __init__(self, documents: tuple[Document, ...], language: str, stemmed: bool) -> None:
        self.language, self.stemmed = language, stemmed
        self.sentences = split(documents, language)
        read = [self.read(sentence.text) for sentence in self.sentences]
        self.word_counts, self.words = count_matrix(read)
        self.counts, pairs = count_matrix([pairwise(sentence) for sentence in read])
        self.totals: Floats = self.counts.sum(axis=0)
        self._columns = {pair: column for column, pair in enumerate(pairs)}
        numbers = {word: number for number, word in enumerate(self.words)}
        # The columns of each concept's first and second word
        self.halves = np.array([numbers[word] for pair in pairs for word in pair], int).reshape(-1, 2).T

    def read(self, text: str) -> list[str]:
        return [stem(word, self.language) for word in words(text)] if self.stemmed else words(text)

    def in_each(self, texts: Sequence[str]) -> csr_array:
        """How often each text has each concept."""
        found = [[self._columns.get(pair, -1) for pair in pairwise(self.read(text))] for text in texts]
        rows = np.repeat(np.arange(len(texts)), list(map(len, found))).astype(int)
        columns = np.array([column for text in found for column in text], int)
        known = columns >= 0
        return csr_array(
            (np.ones(known.sum()), (rows[known], columns[known])), (len(texts), len(self.totals))
        )

    def in_all(self, texts: Iterable[str]) -> Floats:
        return self.in_each(list(texts)).sum(axis=0)

    def mean(self, of_sentences: Floats) -> Floats:
        """Of a value over the sentences that have each concept."""
        return of_sentences @ self.counts / self.totals


concepts_of = remembered(Concepts)
