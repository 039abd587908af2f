"""Cuts the work into batches of bounded size, and checks and counts each."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import chain, pairwise
from operator import mul
from typing import Any, NamedTuple

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.scoring.rouge.engine.alphabets import loses_most_letters
from tacbench.scoring.rouge.engine.matching import MAX_CELLS, Pairs
from tacbench.scoring.rouge.engine.tokens import encoded
from tacbench.scoring.rouge.kernels.jit import Array
from tacbench.scoring.rouge.kernels.words import Packed
from tacbench.scoring.rouge.settings import Settings
from tacbench.support.sentences import has_marks

MAX_TEXT_BYTES = 10 * 2**20
SUMMARY, REFERENCE = range(2)
# In characters, over both sides of every pair. A large batch shares its stemming among more texts.
SMALLEST_BATCH, LARGEST_BATCH, MOST_AT_ONCE = 2_000_000, 16_000_000, 48_000_000

EMPTY = "a reference with no tokens scores 0"
FOREIGN = "rouge-score drops most letters of a text outside a-z, which ROUGE without the preset keeps"
MARKED = "rouge-score counts sentence marks such as <t> as words, unless you set split_sentences"


class Evaluations(NamedTuple):
    """Summaries, each with one or more references."""

    summaries: Sequence[str | bytes]
    references: Sequence[Sequence[str | bytes]]
    name: Callable[[int, int | None], str]  # for messages: summary i, or its reference j
    unicode_option: str = "tokens=unicode"  # how this caller's users ask for Unicode tokens


def batches(evaluations: Evaluations, jobs: int) -> list[slice]:
    """Runs of evaluations with about the same amount of text."""
    summaries, references = evaluations.summaries, evaluations.references
    total = sum(map(mul, map(len, summaries), map(len, references))) + sum(map(len, chain(*references)))
    threads = max(1, min(jobs, total // SMALLEST_BATCH))
    number = threads * math.ceil(total / min(threads * LARGEST_BATCH, MOST_AT_ONCE))
    if number <= 1:
        return [slice(0, len(summaries))]
    both = zip(summaries, references, strict=True)
    work = [len(summary) * len(group) + sum(map(len, group)) for summary, group in both]
    cuts = np.cumsum(work).searchsorted(np.arange(1, number) * total / number).tolist()
    return [slice(*bounds) for bounds in pairwise(sorted({0, *cuts, len(work)}))]


class Batch:
    """Some of the evaluations, as their distinct texts and a row of two indexes for each pair."""

    def __init__(self, evaluations: Evaluations, rows: slice, settings: Settings) -> None:
        self.evaluations, self.first, self.settings = evaluations, rows.start, settings
        summaries, references = evaluations.summaries[rows], evaluations.references[rows]
        self.sizes = np.fromiter(map(len, references), np.int64, len(references))
        distinct: dict[Any, int] = {}
        numbers = np.array(
            [distinct.setdefault(text, len(distinct)) for text in chain(summaries, *references)]
        )
        self.as_given, self.packed = distinct, Packed(encoded(distinct, settings))
        self.pairs = np.empty((len(numbers) - len(summaries), 2), np.int64)
        self.pairs[:, 0] = numbers[: len(summaries)].repeat(self.sizes)
        self.pairs[:, 1] = numbers[len(summaries) :]

    def count(self) -> tuple[Array, Array, dict[str, list[str]]]:
        """The counts, the numbers of references, and for each warning the texts that it is about."""
        packed = self.packed
        if packed.largest > MAX_TEXT_BYTES:
            large = self._names(np.flatnonzero(packed.sizes > MAX_TEXT_BYTES).tolist())
            raise TacbenchError(
                f"{large[0]}: is longer than ROUGE's limit of {MAX_TEXT_BYTES >> 20} MB; shorten it"
            )
        foreign = self._foreign() if self.settings.tokens == "bytes" else []
        if foreign and not self.settings.as_package:
            raise TacbenchError(
                f"{foreign[0]}: most of its letters are not a-z, and byte tokens would drop them; "
                f"use {self.evaluations.unicode_option}"
            )
        pairs = Pairs(packed, self.pairs, self.settings)
        if too_long := pairs.too_long():
            both = " and ".join(self._name(too_long[0], side) for side in (SUMMARY, REFERENCE))
            raise TacbenchError(
                f"{both} are too long: they take more than the limit of {MAX_CELLS:,} comparisons; "
                "shorten them, or ask for ROUGE-N alone"
            )
        empty = (pairs.spans.lengths[:, REFERENCE] == 0).nonzero()[0]
        doubts = {EMPTY: [self._name(pair, REFERENCE) for pair in empty.tolist()], FOREIGN: foreign}
        keeps_marks = self.settings.as_package and not self.settings.split_sentences
        if keeps_marks and has_marks(str(packed.data.data, "latin-1")):  # marks are in ASCII
            doubts[MARKED] = self._names(
                [number for text, number in self.as_given.items() if has_marks(text)]
            )
        return pairs.counts(), self.sizes, {problem: names for problem, names in doubts.items() if names}

    def _foreign(self) -> list[str]:
        suspects = self.packed.mostly_not_ascii()
        texts = self.packed.unpacked() if suspects else []
        return self._names([text for text in suspects if loses_most_letters(texts[text])])

    def _names(self, texts: list[int]) -> list[str]:
        return [self._name(*place) for place in np.argwhere(np.isin(self.pairs, texts))] if texts else []

    def _name(self, pair: int, side: int) -> str:
        owner = int(self.starts.searchsorted(pair, side="right")) - 1
        reference = int(pair - self.starts[owner])
        return self.evaluations.name(self.first + owner, reference if side == REFERENCE else None)

    @cached_property
    def starts(self) -> Array:
        return self.sizes.cumsum() - self.sizes
