"""Matches summaries with references, pair by pair, for every metric."""

import numpy as np

from tacbench.scoring.rouge.engine.tokens import tokenize
from tacbench.scoring.rouge.kernels.grams import ngram_counts, skip_bigram_hits
from tacbench.scoring.rouge.kernels.jit import Array
from tacbench.scoring.rouge.kernels.spans import Spans
from tacbench.scoring.rouge.kernels.subsequences import subsequence_counts, whole_subsequence_counts
from tacbench.scoring.rouge.kernels.words import Packed
from tacbench.scoring.rouge.limits import first_bytes, first_words
from tacbench.scoring.rouge.metrics import Ngrams, SkipBigrams, Subsequences
from tacbench.scoring.rouge.settings import Settings

MAX_CELLS = 50_000**2  # comparisons of two words, in one pair; ROUGE-L and W keep a bit for each


class Pairs:
    """Each row of `pairs` indexes a summary and a reference in `texts`."""

    def __init__(self, texts: Packed, pairs: Array, settings: Settings) -> None:
        self.metrics = settings.metrics
        self.texts, _ = tokenize(_views(texts, settings), settings)
        self.spans = Spans(self.texts, pairs, len(texts.sizes) if settings.max_bytes else 0)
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
        ns = [metric.n if isinstance(metric, Ngrams) else 0 for metric in self.metrics]
        counts = ngram_counts(self.texts, self.spans.words, self.spans.longest, ns)
        for column, metric in enumerate(self.metrics):
            if isinstance(metric, Subsequences):
                counts[:, column] = self._subsequences(metric)
            elif isinstance(metric, SkipBigrams):
                counts[:, column] = self._skip_bigrams(self._reach(metric), metric.unigrams)
        return counts

    def _reach(self, metric: SkipBigrams) -> int:
        return self.spans.longest if metric.gap is None else metric.gap + 1

    def _subsequences(self, metric: Subsequences) -> Array:
        # Where each text is one line, the two kinds of ROUGE-L are the same.
        if metric.weight or not (metric.whole or len(self.texts.lines) == len(self.texts.texts)):
            return subsequence_counts(self.texts, self.spans, metric.weight)
        if self._whole is None:
            self._whole = whole_subsequence_counts(self.texts, self.spans)
        return self._whole

    def _skip_bigrams(self, reach: int, unigrams: bool) -> Array:
        spans, lengths, longest = self.spans.words, self.spans.lengths, self.spans.longest
        all_but_last = np.maximum(lengths - 1, 0)
        distances = np.minimum(all_but_last, reach)
        sizes = distances * lengths - distances * (distances + 1) // 2
        counts = np.column_stack([skip_bigram_hits(self.texts, spans, longest, reach), sizes])
        if not unigrams:
            return counts
        shorter = spans.copy()  # the script leaves out each text's last unigram
        shorter[:, 1::2] = spans[:, ::2] + all_but_last
        return counts + ngram_counts(self.texts, shorter, longest, [1])[:, 0]


def _views(whole: Packed, settings: Settings) -> Packed:
    """The texts cut to the limit. Under a byte limit, the longer cuts that ROUGE-L and W compare follow."""
    if size := settings.max_bytes:
        texts = whole.unpacked()
        return Packed(first_bytes(text, size, running_total=each) for each in (True, False) for text in texts)
    if size := settings.max_words:
        return Packed(first_words(text, size) for text in whole.unpacked())
    return whole
