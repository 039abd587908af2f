"""A metric against a human score at four levels, each as a figure. NaN marks a gap."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tacbench.model import Floats
from tacbench.scoring.correlation.coefficients import (
    COEFFICIENTS,
    Codes,
    coefficients,
    means,
    renumbered,
    tied,
)
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.figure import NOISE, SHARE, Figure, Sample, derived, pulled
from tacbench.scoring.intervals import Difference, difference, interval
from tacbench.scoring.significance import resample_weights

FEWEST = 3  # rows or systems; two always correlate perfectly
MOST_SYSTEMS = 2000
MOST_DRAWN = 1000  # more groups than this are resampled in bundles, which is as valid and takes less time
MEANS_DRAWN, MOST_SEEN = 40, 2500  # resamples of the systems' means, and the rows that they are tried on
LIMITS = (-1.0, 1.0)


class Rows(NamedTuple):
    """Each row's topic, system and group, numbered from 0. Rows of one group are not independent."""

    topics: Codes
    systems: Codes
    groups: Codes

    @property
    def levels(self) -> list[str]:
        """Those that the rows allow."""
        systems = np.bincount(self.systems)
        allowed = {
            "system": FEWEST <= len(systems) <= MOST_SYSTEMS,
            "summary": np.bincount(self.topics).max() >= FEWEST,
            "pooled": True,
            "partial": 1 < len(systems) <= MOST_SYSTEMS and systems.max() >= FEWEST,
        }
        return [*filter(allowed.get, allowed)]

    def take(self, rows: Codes) -> "Rows":
        return Rows(*(renumbered(codes[rows])[1] for codes in self))


class Correlation(NamedTuple):
    figure: Figure
    size: int  # the systems, topics or rows that it rests on
    by_topic: "Floats | None" = None  # at the summary level
    resampled: "Floats | None" = None  # at the system level

    def estimate(self) -> Estimate:
        if self.resampled is None or np.isnan(self.resampled + self.figure.value).all():
            return fisher_interval(self.figure)
        return Estimate(self.figure.value, *np.nanpercentile(self.resampled, [2.5, 97.5]).tolist())


def correlations(metric: Floats, human: Floats, rows: Rows) -> dict[tuple[str, str], Correlation]:
    """By level and coefficient."""
    kept = ~np.isnan(metric + human)
    shared = metric[kept], human[kept], Rows(*(codes[kept] for codes in rows)), rows
    return {
        (level, name): found
        for level in rows.levels
        for name, found in zip(COEFFICIENTS, LEVELS[level](*shared), strict=True)
    }


def compared(first: Correlation, second: Correlation, rows: Rows) -> Difference:
    """Of two metrics with the same gaps. At the summary level, on the topics where both have a value."""
    if first.by_topic is not None and second.by_topic is not None:
        sides, lacking = (first.by_topic, second.by_topic), np.isnan(first.by_topic + second.by_topic)
        first, second = (_over_topics(np.where(lacking, np.nan, own), rows) for own in sides)
    return difference(first.figure, second.figure)


def averaged(found: Sequence[Correlation]) -> Correlation:
    """Of several at one level, each weighted by its size."""
    if not (known := [each for each in found if not math.isnan(each.figure.value)]):
        return found[0]
    sizes = np.array([each.size for each in known])
    figure = derived(lambda values: sizes @ values / sizes.sum(), [each.figure for each in known])
    draws = [each.resampled for each in known if each.resampled is not None]
    return Correlation(figure, int(sizes.max()), resampled=sizes @ draws / sizes.sum() if draws else None)


def fisher_interval(figure: Figure) -> Estimate:
    """Fisher's z of a coefficient is, but for a factor, the logit of its place between -1 and 1."""
    if not (figure.varies and abs(figure.value) < 1 - NOISE):
        return Estimate(figure.value, math.nan, math.nan)
    _, low, high = interval(replace(derived(lambda values: (values[0] + 1) / 2, [figure]), limits=SHARE))
    return Estimate(figure.value, 2 * low - 1, 2 * high - 1)


def _pooled(metric: Floats, human: Floats, rows: Rows, whole: Rows) -> Iterator[Correlation]:
    for (value,), pulls in coefficients(metric, human, np.zeros(size := len(metric), int), 1).values():
        sample = pulled(pulls if size > FEWEST else pulls * math.nan, rows.groups, whole.groups.max() + 1)
        yield Correlation(Figure(float(value) if size >= FEWEST else math.nan, {"": sample}, LIMITS), size)


def _partial(metric: Floats, human: Floats, rows: Rows, whole: Rows) -> Iterator[Correlation]:
    first, second = (_less(own, means(own, rows.systems)[rows.systems]) for own in (metric, human))
    found = _pooled(first, second, rows, whole)
    # Two systems' equal scores are ordered by their means, so on coarse scales the means' error counts.
    if all(2 * len(np.unique(own)) < len(own) for own in (metric, human)):
        for own, values in zip(found, _with_resampled_means(metric, human, rows), strict=True):
            samples = {**own.figure.samples, "means": _bootstrap_sample(values, MEANS_DRAWN)}
            yield own._replace(figure=replace(own.figure, samples=samples))
    else:
        yield from found


def _with_resampled_means(metric: Floats, human: Floats, rows: Rows) -> Iterator[Floats]:
    """Each partial coefficient, with the systems' means of each resample in place of the sample's."""
    systems, sums = _resampled_sums(metric, human, rows)
    seen = np.lexsort([metric, human, systems])[:: 1 + len(systems) // MOST_SEEN]
    *totals, counts = (own[1 : MEANS_DRAWN + 1, systems[seen]] for own in sums)
    kept = counts > 0
    first, second = (
        _less((own - own.min())[seen][np.nonzero(kept)[1]], total[kept] / counts[kept])
        for own, total in zip((metric, human), totals, strict=True)
    )
    return (values for values, _ in coefficients(first, second, np.nonzero(kept)[0], MEANS_DRAWN).values())


def _less(scores: Floats, centres: Floats) -> Floats:
    return tied(scores - centres, of=np.abs(scores).max(initial=0))


def _summary(metric: Floats, human: Floats, rows: Rows, whole: Rows) -> Iterator[Correlation]:
    for values, _ in coefficients(metric, human, rows.topics, whole.topics.max() + 1).values():
        yield _over_topics(values, whole)


def _over_topics(values: Floats, rows: Rows) -> Correlation:
    """A topic on which either side is constant has no coefficient, and is left out."""
    groups, kept = np.zeros(len(values), int), ~np.isnan(values)
    groups[rows.topics] = rows.groups
    mean = float(values[kept].mean()) if (size := int(kept.sum())) else math.nan
    sample = pulled((values[kept] - mean) / size, groups[kept], rows.groups.max() + 1)
    return Correlation(Figure(mean, {"": sample}, LIMITS), size, by_topic=values)


def _system(metric: Floats, human: Floats, rows: Rows, whole: Rows) -> Iterator[Correlation]:
    """Systems are resampled as well as groups, or the resamples would only add noise to the means."""
    if (size := len(renumbered(rows.systems)[0])) < FEWEST:
        yield from [Correlation(Figure(math.nan, {}, LIMITS), size)] * len(COEFFICIENTS)
        return
    _, sums = _resampled_sums(metric, human, rows)
    drawn = np.random.default_rng(1).integers(size, size=sums[0].shape)
    drawn[0] = range(size)
    first, second, counts = (np.take_along_axis(own, drawn, axis=1) for own in sums)
    kept = counts > 0
    first, second = (tied(own[kept] / counts[kept], NOISE) for own in (first, second))
    for values, _ in coefficients(first, second, np.nonzero(kept)[0], len(drawn)).values():
        figure = Figure(float(values[0]), {"": _bootstrap_sample(values[1:], size)}, LIMITS)
        yield Correlation(figure, size, resampled=values[1:])


# Each takes the rows without gaps, and then all the rows.
LEVELS: dict[str, Callable[[Floats, Floats, Rows, Rows], Iterator[Correlation]]] = {
    "system": _system,
    "summary": _summary,
    "pooled": _pooled,
    "partial": _partial,
}


def _resampled_sums(metric: Floats, human: Floats, rows: Rows) -> tuple[Codes, list[Floats]]:
    """Each row's system; and each system's two sums and size, in the sample and then in each resample."""
    systems, groups = renumbered(rows.systems)[1], renumbered(rows.groups)[1] % MOST_DRAWN
    shape = groups.max() + 1, systems.max() + 1
    columns = metric - metric.min(), human - human.min(), None  # so that close scores stay apart when summed
    sums = (np.bincount(groups * shape[1] + systems, own, math.prod(shape)) for own in columns)
    return systems, [_weights(shape[0]) @ own.reshape(shape) for own in sums]


@lru_cache(maxsize=1)
def _weights(groups: int) -> Floats:
    """The whole sample, then each resample. Kept, since drawing them takes longer than using them."""
    return np.vstack([np.ones(groups), *resample_weights(groups)])


def _bootstrap_sample(values: Floats, size: int) -> Sample:
    """It has the resamples' variance, and the degrees of freedom of a sample of `size`."""
    known = values[~np.isnan(values)]
    scale = math.sqrt(len(known) * (1 - 1 / size))
    return Sample(np.nan_to_num(values - known.mean()) / scale if scale else values, size)
