"""95% intervals for any measure of the counts, from how it moves when each group of topics is left out.

`python -m benchmarks intervals` measures how often they hold the truth.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from tacbench.model import Counts, Floats
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.significance import Groups, Measures, by_group, overall

INTERVAL_METHOD = "jackknife"
Z = 1.959963984540054  # the normal quantile
MOST_SKEW = 0.6  # so that one lone event gets about Poisson's upper limit
NUDGE = 1e-3
NOISE = 1e-12


@dataclass(frozen=True)
class Resampled:
    """A figure, and how far each group pulls it: the pulls sum to 0, as deviations from a mean do."""

    value: float
    pulls: Floats
    units: int  # the groups that it rests on
    limits: tuple[float, float]  # that it cannot pass
    is_yes_or_no: bool  # each group is simply right or wrong
    trials: float | None = None  # of a share that is like a count of heads: the tosses that it is worth

    def __sub__(self, other: "Resampled") -> "Resampled":
        """The paired difference, for two runs on the same topics."""
        return Resampled(
            self.value - other.value,
            self.pulls - other.pulls,
            max(self.units, other.units),
            (self.limits[0] - other.limits[1], self.limits[1] - other.limits[0]),
            self.is_yes_or_no and other.is_yes_or_no,
        )

    def estimate(self) -> Estimate:
        """The ends are NaN where one group is all there is."""
        if self.units < 2 or np.isnan(self.pulls).any():
            return Estimate(self.value, math.nan, math.nan)
        if self.trials is not None:
            low, high = _wilson(self.value, self.trials)
        else:
            below, above = self._adjusted_wald() if self.is_yes_or_no else self._skewed_t()
            low, high = self.value - below, self.value + above
        return Estimate(self.value, max(low, self.limits[0]), min(high, self.limits[1]))

    def _adjusted_wald(self) -> tuple[float, float]:
        """As if the runs disagreed once more, since few disagreements understate the spread."""
        squares, sizes = float(self.pulls @ self.pulls), float(np.abs(self.pulls).sum())
        one_more = squares / sizes if sizes > NOISE else abs(self.value) / self.units
        arm = Z * math.sqrt(squares * (1 - 1 / self.units) + one_more**2)
        return arm, arm

    def _skewed_t(self) -> tuple[float, float]:
        """Student's, made longer on the side of the tail, which a small sample has seen too little of."""
        if (size := float(np.linalg.norm(self.pulls))) < NOISE:
            return 0, 0
        error, t = size * math.sqrt(1 - 1 / self.units), student(self.units - 1)
        skew = float(self.pulls @ np.square(self.pulls)) / size**3  # of the figure, not of one topic
        longer = t + min(abs(skew), MOST_SKEW) ** 2 * (2 * t**2 + 1)
        return (error * t, error * longer) if skew > 0 else (error * longer, error * t)


def jackknife(counts: Counts, measures: Measures, groups: Groups) -> dict[str, Resampled]:
    """Each of a run's measures."""
    grouped = by_group(counts, groups)
    alone = measures(grouped)
    with_a_hit = overall({key: np.append(column.sum(), 1) for key, column in grouped.items()}, measures)

    @cache
    def without(part: float) -> Counts:
        return measures({key: column.sum() - part * column for key, column in grouped.items()})

    def resampled(name: str, value: float) -> Resampled:
        pulls, own = without(1)[name].mean() - without(1)[name], alone[name][~np.isnan(alone[name])]
        low, high, varies = own.min(initial=value), own.max(initial=value), pulls @ pulls > NOISE**2
        is_share, has_two_values = low >= 0 and high <= 1, ((own == 0) | (own == own.max(initial=0))).all()
        is_yes_or_no = bool(is_share and has_two_values and (varies or value in (0, 1)))
        trials = None
        if is_share and value == 1:
            trials = float(np.count_nonzero(own))
        elif is_share and value == 0 and with_a_hit[name] > 0:  # one more hit reveals the denominator
            trials = min(max(1 / with_a_hit[name] - 1, 0), len(own))
        elif is_yes_or_no and varies:  # leaving out a whole pair overstates the spread among a few
            slopes = (value - without(NUDGE)[name]) / NUDGE
            trials = value * (1 - value) / spread if (spread := float(slopes @ slopes)) > NOISE else None
        limits = 0.0 if low >= 0 else -math.inf, 1.0 if high <= 1 else math.inf
        return Resampled(value, pulls, len(own), limits, is_yes_or_no, trials)

    return {name: resampled(name, value) for name, value in overall(counts, measures).items()}


def _wilson(share: float, trials: float) -> tuple[float, float]:
    centre, arm = share * trials + Z**2 / 2, Z * math.sqrt(share * (1 - share) * trials + Z**2 / 4)
    return min((centre - arm) / (trials + Z**2), share), max((centre + arm) / (trials + Z**2), share)


def student(freedom: int) -> float:
    """Wallace's approximation: 0.05% high for ten topics. Importing scipy would outlast most comparisons."""
    z = Z * (8 * freedom + 3) / (8 * freedom + 1)
    return math.sqrt(freedom * math.expm1(z**2 / freedom))


def student_p(t: float, freedom: int) -> float:
    """The two-sided p of a t statistic, by the same approximation."""
    z = math.sqrt(freedom * math.log1p(t**2 / freedom)) * (8 * freedom + 1) / (8 * freedom + 3)
    return math.erfc(z / math.sqrt(2))
