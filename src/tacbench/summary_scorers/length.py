"""How long a summary is, and how much of its wording is its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tacbench.model import Counts, Floats
from tacbench.scoring.rouge.means import Case, TopicMeans
from tacbench.scoring.rouge.ngrams import Ngram, ngram_counts
from tacbench.support.settings import check_settings
from tacbench.support.unspaced import word_count
from tacbench.text.words import words

SIZES = ("words", "sentences")
NOVEL = ("novel_1grams", "novel_2grams", "novel_3grams")
AGAINST_SOURCE = ("compression", *NOVEL)
SOURCED = "with a source"


@dataclass
class LengthScorer(TopicMeans):
    """A summary's words and sentences, its compression, and the shares of its n-grams that the source lacks.

    Compression is the source's words over the summary's. It and the shares are means over the summaries that
    have words and a source.

    truncate: cut each summary to its topic's limit first
    """

    needs_references = False
    style = "decimal"
    no_best = (*SIZES, *AGAINST_SOURCE)
    lower_is_better = NOVEL  # as signs of invention; but a copy of the source is not the best summary

    truncate: bool = False

    def __post_init__(self) -> None:
        check_settings(self)
        super().__init__((*self.no_best, SOURCED), ("words", "compression", "novel_2grams"), self.truncate)

    @property
    def signature(self) -> str:
        return f"length|n-grams:lower-cased, unstemmed|{self.reading}"

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        return np.array([_measured(case) for case in cases], float)

    def measures(self, totals: Counts) -> Counts:
        with np.errstate(invalid="ignore"):
            return {
                name: totals[name] / totals["topics" if name in SIZES else SOURCED] for name in self.no_best
            }


def _measured(case: Case) -> list[float]:
    lines = case.summary.splitlines()
    size, (source_size, known) = (
        word_count(case.summary),
        _source(tuple(d.text for d in case.topic.documents)),
    )
    if not size or not source_size:
        return [size, len(lines), *[0] * len(AGAINST_SOURCE), False]
    ngrams = [
        [ngram for line in lines for ngram in ngram_counts(words(line), n).elements()] for n in (1, 2, 3)
    ]
    novel = [sum(ngram not in known for ngram in own) / max(len(own), 1) for own in ngrams]
    return [size, len(lines), source_size / size, *novel, True]


@lru_cache(maxsize=128)
def _source(texts: tuple[str, ...]) -> tuple[int, set[Ngram]]:
    known = {ngram for own in map(words, texts) for n in (1, 2, 3) for ngram in ngram_counts(own, n)}
    return sum(map(word_count, texts)), known
