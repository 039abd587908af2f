"""Matches summaries with references, pair by pair, for every metric."""

import numpy as np

from tacbench.scoring.rouge.engine.tokens import tokenize
from tacbench.scoring.rouge.kernels.grams import ngram_hits, skip_bigram_hits
from tacbench.scoring.rouge.kernels.jit import Array
from tacbench.scoring.rouge.kernels.spans import Spans
from tacbench.scoring.rouge.kernels.subsequences import subsequence_hits, subsequence_lengths
from tacbench.scoring.rouge.limits import first_bytes, first_words
from tacbench.scoring.rouge.metrics import Metric, Ngrams, SkipBigrams, Subsequences
from tacbench.scoring.rouge.settings import Settings

MAX_CELLS = 50_000**2  # comparisons of two words, in one pair; ROUGE-L and W keep a bit for each


class Pairs:
    """Each row of `pairs` indexes a summary and a reference in `texts`."""

    def __init__(self, texts: list[bytes], pairs: Array, settings: Settings) -> None:
        self.metrics = settings.metrics
        self.texts, _ = tokenize(_views(texts, settings), settings)
        self.spans = Spans(self.texts, pairs, len(texts) if settings.max_bytes else 0)
        self._whole: Array | None = None

    def too_long(self) -> list[int]:
        """The pairs for which some metric would pass `MAX_CELLS`."""
        if self.spans.longest**2 <= MAX_CELLS:
            return []
        cells, longer = np.zeros_like(self.spans.cells), self.spans.lengths.max(axis=1)
        for metric in self.metrics:
            if isinstance(metric, Subsequences):
                cells = np.maximum(cells, self.spans.cells)
            elif isinstance(metric, SkipBigrams):
                cells = np.maximum(cells, longer * np.minimum(longer, self._reach(metric)))
        return np.flatnonzero(cells > MAX_CELLS).tolist()

    def counts(self) -> Array:
        """For each pair and metric: the hits, the summary's size and the reference's size."""
        counts = np.empty((len(self.spans.words), len(self.metrics), 3))
        most = max([metric.n for metric in self.metrics if isinstance(metric, Ngrams)], default=1)
        ngrams = ngram_hits(self.texts, self.spans.words, self.spans.longest, most)
        for column, metric in enumerate(self.metrics):
            counts[:, column, 0], counts[:, column, 1:] = self._match(metric, ngrams)
        return counts

    def _match(self, metric: Metric, ngrams: Array) -> tuple[Array, Array]:
        match metric:
            case Ngrams(_, n):
                return ngrams[:, n - 1], np.maximum(self.spans.lengths - (n - 1), 0)
            case Subsequences(_, None, whole) if whole or len(self.texts.lines) == len(self.texts.texts):
                # Where each text is one line, the two kinds of ROUGE-L are the same.
                if self._whole is None:
                    self._whole = subsequence_lengths(self.texts, self.spans)
                return self._whole, self.spans.lengths
            case Subsequences(_, weight):
                return self._subsequences(weight)
            case SkipBigrams():
                return self._skip_bigrams(self._reach(metric), metric.unigrams)

    def _reach(self, metric: SkipBigrams) -> int:
        return self.spans.longest if metric.gap is None else metric.gap + 1

    def _subsequences(self, weight: float | None) -> tuple[Array, Array]:
        results = subsequence_hits(self.texts, self.spans, weight)
        hits, lengths = results[:, 0].copy(), self.spans.lengths[:, 0]
        results[:, 0] = np.float_power(lengths, weight) if weight else lengths
        return hits, results

    def _skip_bigrams(self, reach: int, unigrams: bool) -> tuple[Array, Array]:
        spans, lengths, longest = self.spans.words, self.spans.lengths, self.spans.longest
        hits = skip_bigram_hits(self.texts, spans, longest, reach)
        all_but_last = np.maximum(lengths - 1, 0)
        distances = np.minimum(all_but_last, reach)
        sizes = distances * lengths - distances * (distances + 1) // 2
        if not unigrams:
            return hits, sizes
        shorter = spans.copy()  # the script leaves out each text's last unigram
        shorter[:, 1::2] = spans[:, ::2] + all_but_last
        return hits + ngram_hits(self.texts, shorter, longest, 1)[:, 0], sizes + all_but_last


def _views(texts: list[bytes], settings: Settings) -> list[bytes]:
    """The texts cut to the limit. Under a byte limit, the longer cuts that ROUGE-L and W compare follow."""
    if size := settings.max_bytes:
        return [first_bytes(text, size, running_total=total) for total in (True, False) for text in texts]
    if size := settings.max_words:
        return [first_words(text, size) for text in texts]
    return texts
