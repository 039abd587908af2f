"""The script's averages and intervals. Its "average" is the mean of its resamples, not of the data."""

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array
from tacbench.scoring.rouge.kernels.ratios import fractions, with_f
from tacbench.scoring.rouge.kernels.resampling import resampled_sums
from tacbench.scoring.rouge.script.options import MICRO, Flags


def averages(rows: Array, options: Flags) -> Array:
    """For each metric, and each of R, P and F: the average, and the two ends of its interval.

    `rows` hold each evaluation's scores, or its counts for a micro average.
    """
    size, metrics, parts = rows.shape
    sums = resampled_sums(rows.reshape(size, metrics * parts), options.resamples).reshape(-1, metrics, parts)
    means = sums / max(size, 1)
    scores = with_f(fractions(means), options.settings.alpha) if options.average == MICRO else means
    samples = np.sort(scores, axis=0)

    tail = options.resamples * ((100 - float(options.confidence)) / 2) / 100
    top = options.resamples - tail - 1
    padded = np.concatenate([samples, np.zeros((1, metrics, parts))])  # Perl reads 0 past an array's end
    ends = [padded[at] + (padded[at + 1] - padded[at]) * (top - int(top)) for at in (int(tail), int(top))]
    return np.stack([total(samples) / options.resamples, *ends], axis=-1)


def total(rows: Array) -> Array:
    """A sum from first to last. `sum` adds in pairs, which can change the last printed digit."""
    return rows.cumsum(axis=0)[-1] if len(rows) else np.zeros(rows.shape[1:])
