"""How well people agree with one another. Ratings have a row for each summary and a column for each rater."""

import numpy as np

from tacbench.model import Counts, Floats
from tacbench.scoring.correlation.coefficients import Codes, means, tied
from tacbench.scoring.correlation.levels import Correlation, Rows, averaged, correlations, fisher_interval
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.figure import jackknife


def mean_ratings(ratings: Floats) -> Floats:
    """NaN where nobody judged."""
    if ratings.shape[1] == 1:
        return ratings[:, 0]
    found, (rows, raters) = np.full(len(ratings), np.nan), np.nonzero(~np.isnan(ratings))
    found[rows] = tied(means(ratings[rows, raters], rows))[rows]
    return found


def rated_twice(ratings: Floats) -> Codes:
    """The rows that tell of agreement."""
    return np.flatnonzero((~np.isnan(ratings)).sum(axis=1) > 1)


def alpha(ratings: Floats, groups: Codes) -> Estimate:
    """Krippendorff's, for an interval scale."""
    rows = rated_twice(ratings)
    values = ratings[rows] - np.nanmean(ratings[rows])
    sizes = (~np.isnan(values)).sum(axis=1)
    counts = {
        "ratings": sizes,
        "sum": np.nansum(values, axis=1),
        "squares": np.nansum(values**2, axis=1),
        "within": sizes * np.nanvar(values, axis=1, ddof=1),
    }

    def measures(totals: Counts) -> Counts:
        size = totals["ratings"]
        expected = (totals["squares"] - totals["sum"] ** 2 / size) / (size - 1)
        return {"alpha": 1 - totals["within"] / size / expected}

    with np.errstate(invalid="ignore", divide="ignore"):
        return fisher_interval(jackknife(counts, measures, groups[rows])["alpha"])


def ceilings(ratings: Floats, rows: Rows) -> dict[tuple[str, str], Correlation]:
    """By level and coefficient: each rater against the mean of the others, averaged over the raters."""
    raters = np.flatnonzero(~np.isnan(ratings[rated_twice(ratings)]).all(axis=0))
    found = [
        correlations(ratings[:, rater], mean_ratings(np.delete(ratings, rater, axis=1)), rows)
        for rater in raters
    ]
    return {key: averaged([own[key] for own in found]) for key in found[0]}
