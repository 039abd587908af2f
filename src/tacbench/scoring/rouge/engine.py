"""Scores any number of summaries, in batches of bounded size, on all cores."""

import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

import numba
import numpy as np

from tacbench.errors import TacbenchError
from tacbench.scoring.rouge.alphabets import loses_most_letters
from tacbench.scoring.rouge.kernels.jit import Array
from tacbench.scoring.rouge.matching import Pairs
from tacbench.scoring.rouge.metrics import Ngrams
from tacbench.scoring.rouge.scores import combine, rounded_scores
from tacbench.scoring.rouge.settings import Settings

# In characters, over both sides of every pair
LARGEST_BATCH = 16_000_000
SMALLEST_BATCH = 500_000
# ROUGE-L, W and S* take time, and the first two take memory, in the product of the lengths.
MAX_TOKENS = 50_000


class Evaluations(NamedTuple):
    """Summaries, a sentence a line, each with one or more references."""

    summaries: Sequence[str | bytes]
    references: Sequence[Sequence[str | bytes]]
    name: Callable[[int, int | None], str]  # for messages: summary i, or its reference j
    unicode_option: str = "tokens=unicode"  # how this caller's users ask for Unicode tokens


class EmptyReferenceWarning(UserWarning):
    """A reference has no tokens, so nothing can match it."""


def score(evaluations: Evaluations, settings: Settings, jobs: int | None = None) -> Array:
    """Recall, precision and F, for each summary and metric."""
    counts, sizes = count_pairs(evaluations, settings, jobs)
    if not settings.jackknife:
        return rounded_scores(combine(counts, sizes, settings), settings)
    pairs, subset_sizes = _leave_one_out(sizes)
    scores = rounded_scores(combine(counts[pairs], subset_sizes, settings), settings)
    return np.add.reduceat(scores, sizes.cumsum() - sizes) / sizes[:, None, None]


def count_pairs(evaluations: Evaluations, settings: Settings, jobs: int | None = None) -> tuple[Array, Array]:
    """The counts of every summary with each of its references, and how many references each has."""
    jobs = jobs or numba.config.NUMBA_NUM_THREADS
    batches = _batches(evaluations, jobs)
    count = partial(_count_batch, evaluations, settings)
    if min(jobs, len(batches)) == 1:
        results = [count(batch) for batch in batches]
    else:
        with ThreadPoolExecutor(jobs) as pool:
            results = list(pool.map(count, batches))
    counts, sizes, empty = zip(*results, strict=True)
    if names := list(dict.fromkeys(chain(*empty))):
        listed = "; ".join(names[:5]) + (f"; and {len(names) - 5} more" if len(names) > 5 else "")
        warnings.warn(f"a reference with no tokens scores 0: {listed}", EmptyReferenceWarning, stacklevel=4)
    return np.concatenate(counts), np.concatenate(sizes)


def _batches(evaluations: Evaluations, jobs: int) -> list[slice]:
    """Runs of evaluations with about the same amount of text."""
    both = zip(evaluations.summaries, evaluations.references, strict=True)
    work = [len(summary) * len(references) + sum(map(len, references)) for summary, references in both]
    total = sum(work)
    number = max(-(-total // LARGEST_BATCH), min(jobs, total // SMALLEST_BATCH))
    cuts = np.cumsum(work).searchsorted(np.arange(1, number) * total / number).tolist() if number > 1 else []
    return [slice(*bounds) for bounds in pairwise(sorted({0, *cuts, len(work)}))]


def _count_batch(
    evaluations: Evaluations, settings: Settings, batch: slice
) -> tuple[Array, Array, list[str]]:
    """The batch's counts, its numbers of references, and the names of the references with no tokens."""
    summaries, references = evaluations.summaries[batch], evaluations.references[batch]
    sizes = np.fromiter(map(len, references), np.int64, len(references))
    distinct: dict[str | bytes, int] = {}
    numbers = np.array([distinct.setdefault(text, len(distinct)) for text in chain(summaries, *references)])
    texts = [text.encode(errors="replace") if isinstance(text, str) else text for text in distinct]
    indexes = np.empty((len(numbers) - len(sizes), 2), np.int64)
    indexes[:, 0], indexes[:, 1] = numbers[: len(sizes)].repeat(sizes), numbers[len(sizes) :]

    def names(flagged: Array) -> list[str]:
        """Names the texts flagged in an array with a row a pair, and a column a side."""
        pairs, sides = flagged.nonzero()
        if not len(pairs):
            return []
        ends = sizes.cumsum()
        owners = ends.searchsorted(pairs, side="right")
        places = zip(owners.tolist(), (pairs - (ends - sizes)[owners]).tolist(), sides, strict=True)
        return [evaluations.name(batch.start + i, j if side else None) for i, j, side in places]

    if settings.tokens == "bytes" and (lost := names(np.array([*map(loses_most_letters, texts)])[indexes])):
        raise TacbenchError(
            f"{lost[0]}: most of its letters are not a-z, and byte tokens would drop them; "
            f"use {evaluations.unicode_option}"
        )
    pairs = Pairs(texts, indexes, settings)
    if pairs.longest > MAX_TOKENS and not all(isinstance(each, Ngrams) for each in settings.metrics):
        raise TacbenchError(
            f"{names(pairs.lengths > MAX_TOKENS)[0]}: has more than the limit of {MAX_TOKENS:,} tokens; "
            "shorten it, or ask for ROUGE-N alone"
        )
    return pairs.counts(), sizes, names(pairs.lengths <= (-1, 0))


def _leave_one_out(sizes: Array) -> tuple[Array, Array]:
    """The pairs of each subset that omits one reference, and the subsets' sizes. A lone reference stays."""
    starts = (sizes.cumsum() - sizes).tolist()
    subsets = [
        [pair for pair in range(start, start + size) if pair != omitted or size == 1]
        for start, size in zip(starts, sizes.tolist(), strict=True)
        for omitted in range(start, start + size)
    ]
    return np.fromiter(chain(*subsets), np.int64), np.fromiter(map(len, subsets), np.int64)
