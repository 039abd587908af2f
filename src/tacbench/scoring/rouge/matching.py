"""Matches summaries with references, pair by pair, for every metric."""

from functools import cached_property

import numpy as np

from tacbench.scoring.rouge.kernels.grams import ngram_hits, skip_bigram_hits
from tacbench.scoring.rouge.kernels.jit import Array
from tacbench.scoring.rouge.kernels.subsequences import subsequence_hits
from tacbench.scoring.rouge.limits import first_bytes, first_words
from tacbench.scoring.rouge.metrics import Metric, Ngrams, SkipBigrams, Subsequences
from tacbench.scoring.rouge.settings import Settings
from tacbench.scoring.rouge.tokens import tokenize

_START_AND_END = np.array([0, 1])


class Pairs:
    """Each row of `pairs` indexes a summary and a reference in `texts`."""

    def __init__(self, texts: list[bytes], pairs: Array, settings: Settings) -> None:
        self.metrics = settings.metrics
        self.texts, _ = tokenize(_views(texts, settings), settings)
        bounds = (pairs[:, :, None] + _START_AND_END).reshape(-1, 4)
        self.spans = self.texts.lines[self.texts.texts[bounds]]
        self.line_spans = self.texts.texts[bounds + len(texts) if settings.max_bytes else bounds]
        self.lengths = self.spans[:, 1::2] - self.spans[:, ::2]  # of the summary and the reference
        self.longest = int(self.lengths.max())

    def counts(self) -> Array:
        """For each pair and metric: the hits, the summary's size and the reference's size."""
        counts = np.empty((len(self.spans), len(self.metrics), 3))
        for column, metric in enumerate(self.metrics):
            counts[:, column, 0], counts[:, column, 1:] = self._match(metric)
        return counts

    def _match(self, metric: Metric) -> tuple[Array, Array]:
        match metric:
            case Ngrams(_, n):
                return self._ngram_hits[:, n - 1], np.maximum(self.lengths - (n - 1), 0)
            case Subsequences(_, weight):
                return self._subsequences(weight)
            case SkipBigrams(_, gap, unigrams):
                return self._skip_bigrams(self.longest if gap is None else gap + 1, unigrams)

    @cached_property
    def _ngram_hits(self) -> Array:
        most = max(metric.n for metric in self.metrics if isinstance(metric, Ngrams))
        return ngram_hits(self.texts, self.spans, self.longest, most)

    def _subsequences(self, weight: float | None) -> tuple[Array, Array]:
        results = subsequence_hits(self.texts, self.spans, self.line_spans, weight)
        hits = results[:, 0].copy()
        results[:, 0] = np.float_power(self.lengths[:, 0], weight or 1)
        return hits, results

    def _skip_bigrams(self, reach: int, unigrams: bool) -> tuple[Array, Array]:
        hits = skip_bigram_hits(self.texts, self.spans, self.longest, reach)
        all_but_last = np.maximum(self.lengths - 1, 0)
        distances = np.minimum(all_but_last, reach)
        sizes = distances * self.lengths - distances * (distances + 1) // 2
        if not unigrams:
            return hits, sizes
        shorter = self.spans.copy()  # the script leaves out each text's last unigram
        shorter[:, 1::2] = shorter[:, ::2] + all_but_last
        return hits + ngram_hits(self.texts, shorter, self.longest, 1)[:, 0], sizes + all_but_last


def _views(texts: list[bytes], settings: Settings) -> list[bytes]:
    """The texts cut to the limit. Under a byte limit, the longer cuts that ROUGE-L and W compare follow."""
    if size := settings.max_bytes:
        return [first_bytes(text, size, running_total=total) for total in (True, False) for text in texts]
    if size := settings.max_words:
        return [first_words(text, size) for text in texts]
    return texts
