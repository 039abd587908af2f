"""From the counts of single pairs to recall, precision and F, rounded as the script rounds them."""

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats
from tacbench.scoring.rouge.kernels.ratios import MODEL, RECALL, F, fractions, with_f
from tacbench.scoring.rouge.metrics import Subsequences
from tacbench.scoring.rouge.settings import Settings


def combine(counts: Floats, sizes: NDArray[np.int64], settings: Settings) -> Floats:
    """One row of counts for each evaluation, whose pairs are the next `sizes[i]` rows."""
    twice_weighted = counts.copy()
    twice_weighted[..., MODEL] = np.float_power(counts[..., MODEL], _weights(settings))
    if len(counts) == len(sizes):
        return twice_weighted
    starts = sizes.cumsum() - sizes
    combined = twice_weighted[starts]
    recalls = _recalls(counts, settings) if settings.reference == "best" else None
    best = None if recalls is None else recalls[starts]
    for place in range(1, sizes.max()):  # reference by reference: the order of addition shows in ROUGE-W
        rows = np.flatnonzero(sizes > place)
        pairs = starts[rows] + place
        if recalls is None or best is None:
            combined[rows] += twice_weighted[pairs]
        else:
            better = recalls[pairs] > best[rows]
            combined[rows] = np.where(better[..., None], twice_weighted[pairs], combined[rows])
            best[rows] = np.maximum(best[rows], recalls[pairs])
    return combined


def best_by_f(counts: Floats, sizes: NDArray[np.int64]) -> Floats:
    """rouge-score's scores: unrounded, and for each metric those of the first reference with the best F."""
    scores = with_f(fractions(counts), 0.5)
    if len(counts) == len(sizes):
        return scores
    f, starts = scores[..., F], sizes.cumsum() - sizes
    is_best = f == np.maximum.reduceat(f, starts).repeat(sizes, axis=0)
    chosen = np.minimum.reduceat(np.where(is_best, np.arange(len(f))[:, None], len(f)), starts)
    return scores[chosen, np.arange(f.shape[1])]


def rounded_scores(counts: Floats, settings: Settings) -> Floats:
    rounded = round5(np.float_power(fractions(counts), 1 / _weights(settings)[:, None]))
    return round5(with_f(rounded, settings.alpha))


def round5(values: Floats) -> Floats:
    """Rounds as C's `%.5f` does. Scaling may push a value across a tie, so Python settles the close calls."""
    scaled = values * 1e5
    nearest = np.rint(scaled)
    close, rounded = np.abs(scaled - nearest) > 0.499999, nearest / 1e5
    if np.count_nonzero(close):
        rounded[close] = [round(value, 5) for value in values[close].tolist()]
    return rounded


def _recalls(counts: Floats, settings: Settings) -> Floats:
    """What the script compares to find the best reference: rounded, but for ROUGE-L and W."""
    recalls = np.float_power(fractions(counts)[..., RECALL], 1 / _weights(settings))
    return np.where([isinstance(each, Subsequences) for each in settings.metrics], recalls, round5(recalls))


def _weights(settings: Settings) -> Floats:
    return np.array([getattr(each, "weight", None) or 1.0 for each in settings.metrics])
