"""Scores any number of summaries, on all cores. Every interface comes through here."""

import warnings
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import numba
import numpy as np

from tacbench.scoring.rouge.engine.batches import Batch, Evaluations, batches
from tacbench.scoring.rouge.engine.scores import best_by_f, combine, rounded_scores
from tacbench.scoring.rouge.kernels.jit import Array
from tacbench.scoring.rouge.settings import Settings


class DoubtfulTextWarning(UserWarning):
    """A text is scored, but probably not as its writer meant."""


def score(evaluations: Evaluations, settings: Settings, jobs: int | None = None) -> Array:
    """Recall, precision and F, for each summary and metric."""
    counts, sizes = count_pairs(evaluations, settings, jobs)
    if settings.as_package:
        return best_by_f(counts, sizes)
    if not settings.jackknife:
        return rounded_scores(combine(counts, sizes, settings), settings)
    pairs, subset_sizes = _leave_one_out(sizes)
    scores = rounded_scores(combine(counts[pairs], subset_sizes, settings), settings)
    return np.add.reduceat(scores, sizes.cumsum() - sizes) / sizes[:, None, None]


def count_pairs(evaluations: Evaluations, settings: Settings, jobs: int | None = None) -> tuple[Array, Array]:
    """The counts of every summary with each of its references, and how many references each has."""
    jobs = jobs or numba.config.NUMBA_NUM_THREADS
    parts = batches(evaluations, jobs)
    if min(jobs, len(parts)) == 1:
        results = [Batch(evaluations, rows, settings).count() for rows in parts]
    else:
        with ThreadPoolExecutor(jobs) as pool:
            results = list(pool.map(lambda rows: Batch(evaluations, rows, settings).count(), parts))
    counts, sizes, doubts = zip(*results, strict=True)
    if any(doubts):
        _warn(doubts)
    return (counts[0], sizes[0]) if len(parts) == 1 else (np.concatenate(counts), np.concatenate(sizes))


def _warn(doubts: Sequence[dict[str, list[str]]]) -> None:
    for problem in dict.fromkeys(chain(*doubts)):
        names = list(dict.fromkeys(name for batch in doubts for name in batch.get(problem, ())))
        listed = "; ".join(names[:5]) + (f"; and {len(names) - 5} more" if len(names) > 5 else "")
        warnings.warn(f"{problem}: {listed}", DoubtfulTextWarning, stacklevel=5)


def _leave_one_out(sizes: Array) -> tuple[Array, Array]:
    """The pairs of each subset that omits one reference, and the subsets' sizes. A lone reference stays."""
    starts = (sizes.cumsum() - sizes).tolist()
    subsets = [
        [pair for pair in range(start, start + size) if pair != omitted or size == 1]
        for start, size in zip(starts, sizes.tolist(), strict=True)
        for omitted in range(start, start + size)
    ]
    return np.fromiter(chain(*subsets), np.int64), np.fromiter(map(len, subsets), np.int64)
