"""95% intervals and paired tests. `python -m benchmarks intervals` measures how often they are right."""

import math
from collections.abc import Hashable, Mapping, Sequence
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from tacbench.model import Floats
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.figure import NOISE, SHARE, Figure, Sums
from tacbench.scoring.significance import LEVEL, SHUFFLES, random_sums

Z = 1.959963984540054  # the normal quantile
POWER = 0.8
FEWEST_WINS = 6  # with no loss, for shuffling to give a p below LEVEL
EXPECTED_WINS = 7.906  # the Poisson mean that reaches FEWEST_WINS with the chance POWER


class Difference(NamedTuple):
    estimate: Estimate
    p: float
    detectable: float  # the least true difference that the test would find four times in five
    is_shuffled: bool  # the test is a randomization test, and not Student's


def interval(figure: Figure) -> Estimate:
    """Of a score. The ends are NaN where one group is all there is."""
    value, (error, freedom) = figure.value, standard_error(figure)
    if figure.limits == SHARE and not math.isnan(error) and (figure.trials or value in SHARE):
        return Estimate(value, *_wilson(value, figure.trials or _size(figure)))
    if figure.limits != SHARE or not error > 0:
        return _around(figure, student(freedom) * error)
    from scipy.special import expit, logit

    arm = student(freedom) * error / (value * (1 - value))
    return Estimate(value, float(expit(logit(value) - arm)), float(expit(logit(value) + arm)))


def gap_interval(gap: Figure, counted: float = 0) -> Estimate:
    """Of the difference of two scores. `counted` says how many groups they rest on, if not all."""
    error, freedom = standard_error(gap)
    if gap.trials and not math.isnan(error):
        return _bonett_price(gap)
    if not error and gap.limits == (-1, 1):  # no group differs from the rest, and few others could
        return _around(gap, _wilson(0, counted or _size(gap))[1])
    return _around(gap, student(freedom) * error if error else math.nan)


def difference(first: Figure, second: Figure) -> Difference:
    """A paired randomization test if both are measures of counts, and else Student's on the jackknife."""
    gap = first - second
    (error, freedom), estimate = standard_error(gap), gap_interval(gap, min(first.trials, second.trials))
    implied = error or (estimate.high - estimate.low) / (2 * Z)  # where the sample shows no spread
    detectable = (student(freedom) + student(freedom, POWER)) * implied
    if gap.trials:  # Fleiss's correction, since a count moves in steps
        detectable = max(detectable + 1 / gap.trials, EXPECTED_WINS / gap.trials)
    if not _can_be_shuffled(first, second):
        return Difference(estimate, student_p(gap.value, error, freedom), detectable, False)
    detectable = detectable if _size(gap) >= FEWEST_WINS else math.inf
    return Difference(estimate, _randomized_p(first, second), float(detectable), True)


def standard_error(figure: Figure) -> tuple[float, float]:
    """With Satterthwaite's degrees of freedom. Both are NaN where one group is all there is."""
    samples, spreads = figure.samples.values(), figure.spreads
    if any(own.size < 2 or math.isnan(own.variance) for own in samples):
        return math.nan, math.nan
    of_items = sum(own.variance for own in samples)
    shared = max(of_items - sum(own.counted for own in spreads), 0)  # by all the repeats
    parts = [(own.variance * shared / of_items, own.size - 1) for own in samples if of_items]
    parts += [(own.between, own.size - 1) for own in spreads]
    if (variance := sum(part for part, _ in parts)) < NOISE**2:
        return 0, math.inf
    return math.sqrt(variance), 1 / sum((part / variance) ** 2 / freedom for part, freedom in parts)


def student(freedom: float, share: float = 1 - LEVEL / 2) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, share))


def student_p(gap: float, error: float, freedom: float) -> float:
    """Two-sided. There is none for a gap whose spread is unknown."""
    from scipy.special import stdtr

    if abs(gap) < NOISE:
        return 1.0
    return float(2 * stdtr(freedom, -abs(gap) / error)) if error else math.nan


def _size(figure: Figure) -> int:
    return sum(sample.size for sample in figure.samples.values())


def _around(figure: Figure, arm: float, centre: float | None = None) -> Estimate:
    ends = np.clip((figure.value if centre is None else centre) + np.array([-arm, arm]), *figure.limits)
    return Estimate(figure.value, *ends.tolist())


def _wilson(share: float, trials: float) -> tuple[float, float]:
    centre, arm = share * trials + Z**2 / 2, Z * math.sqrt(share * (1 - share) * trials + Z**2 / 4)
    low, high = (centre - arm) / (trials + Z**2), (centre + arm) / (trials + Z**2)
    return 0.0 if share == 0 else low, 1.0 if share == 1 else high


def _bonett_price(gap: Figure) -> Estimate:
    """Wald's interval for paired proportions, after one win and one loss are added."""
    (sample,), size = gap.samples.values(), gap.trials
    disagreements = size * ((size - 1) * sample.variance + gap.value**2)
    centre = gap.value * size / (size + 2)
    return _around(gap, Z * math.sqrt(((disagreements + 2) / (size + 2) - centre**2) / (size + 2)), centre)


def _can_be_shuffled(first: Figure, second: Figure) -> bool:
    one, other = ([(own.name, own.sample) for own in each.sums] for each in (first, second))
    return bool(one) and one == other


def _randomized_p(first: Figure, second: Figure) -> float:
    """Two-sided. The observed runs count as one more shuffle, so identical runs give 1."""
    if abs(first.value - second.value) < NOISE:
        return 1.0
    by_sample: dict[Hashable, list[tuple[Sums, Sums]]] = {}
    for one, other in zip(first.sums, second.sums, strict=True):
        by_sample.setdefault(one.sample, []).append((one, other))
    each = [gaps for seed, pairs in enumerate(by_sample.values()) for gaps in _shuffled_gaps(pairs, seed)]
    gaps = np.abs(np.mean(each, axis=0))
    return (int((gaps >= abs(first.value - second.value) - NOISE).sum()) + 1) / (SHUFFLES + 1)


def _shuffled_gaps(pairs: Sequence[tuple[Sums, Sums]], seed: int) -> list[Floats]:
    """The gap between two runs after each shuffle, in which random groups change sides.

    There is a pair for each corpus of the same items, and a group changes sides in all of them together.
    """
    used = [(one, other, _used(one, other)) for one, other in pairs]
    moves = np.column_stack(
        [other.counts[key] - one.counts[key] for one, other, keys in used for key in keys]
    )
    moved = iter(random_sums(moves, SHUFFLES, seed).T)
    return [_gap(one, other, {key: next(moved) for key in keys}) for one, other, keys in used]


def _used(one: Sums, other: Sums) -> list[Any]:
    """The columns on which the gap rests, as a NaN in each shows. Without the rest, more groups are alike."""
    shared = [key for key in one.counts if key in other.counts]
    with_nan = _gap(one, other, dict(zip(shared, np.diag(np.full(len(shared), np.nan)), strict=True)))
    return list(compress(shared, with_nan != _gap(one, other, {}))) or shared


def _gap(one: Sums, other: Sums, moved: Mapping[Any, Floats]) -> Floats:
    """After these counts have passed from the other run to the one."""
    one_has = {key: column.sum(keepdims=True) + moved.get(key, 0) for key, column in one.counts.items()}
    other_has = {key: column.sum(keepdims=True) - moved.get(key, 0) for key, column in other.counts.items()}
    return _value(one, one_has) - _value(other, other_has)


def _value(sums: Sums, totals: Mapping[Any, Floats]) -> Floats:
    return sums.measures(dict(zip(totals, np.broadcast_arrays(*totals.values()), strict=True)))[sums.name]
