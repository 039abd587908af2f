"""Whether independent estimates of one effect differ by more than chance."""

import math
from collections.abc import Sequence

import numpy as np

from tacbench.scoring.figure import Figure
from tacbench.scoring.intervals import standard_error


def heterogeneity_p(figures: Sequence[Figure]) -> float:
    """Cochran's Q with Welch's (1951) correction, since a variance from a few groups is itself unsure.

    A figure with no known spread has no weight to give, and is left out. NaN if fewer than two remain.
    """
    from scipy.special import fdtrc

    known = [row for each in figures if (row := (each.value, *standard_error(each)))[1] > 0]
    if (size := len(known)) < 2:
        return math.nan
    values, errors, freedoms = np.array(known).T
    weights = errors**-2
    q = weights @ (values - np.average(values, weights=weights)) ** 2
    doubt = np.sum((1 - weights / weights.sum()) ** 2 / freedoms) / (size**2 - 1)
    return float(fdtrc(size - 1, 1 / (3 * doubt), q / (size - 1) / (1 + 2 * (size - 2) * doubt)))
