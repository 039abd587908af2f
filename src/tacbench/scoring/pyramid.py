"""Pyramid scores: the weight of the content units in a summary, over that of an ideal summary."""

import math
from collections.abc import Callable, Iterable, Sequence
from heapq import nlargest

from tacbench.errors import unknown
from tacbench.model import ContentUnit, PyramidMatches

# How the mean number of units in a reference becomes a whole number. DucView rounds down.
ROUNDINGS: dict[str, Callable[[float], int]] = {"ceiling": math.ceil, "floor": math.floor}


def original_score(matches: PyramidMatches) -> float:
    """Like precision: the ideal summary has as many units as this one, unmatched ones included."""
    return _share(matches.pyramid, matches.found, len(matches.found) + matches.unmatched)


def modified_score(pyramid: Sequence[ContentUnit], found: Iterable[int], rounding: str = "ceiling") -> float:
    """Like recall: the ideal summary has as many units as the average reference. It can exceed 1."""
    return _share(pyramid, found, average_size(pyramid, rounding))


def ideal_weight(pyramid: Sequence[ContentUnit], size: int) -> int:
    """The most that a summary of `size` units can weigh."""
    return sum(nlargest(size, (unit.weight for unit in pyramid)))


def average_size(pyramid: Sequence[ContentUnit], rounding: str = "ceiling") -> int:
    """The mean number of units in a reference. A plain list counts as a single reference."""
    if rounding not in ROUNDINGS:
        raise unknown("rounding", rounding, ROUNDINGS)
    references = {model for unit in pyramid for model in unit.models}
    return ROUNDINGS[rounding](sum(unit.weight for unit in pyramid) / (len(references) or 1))


def _share(pyramid: Sequence[ContentUnit], found: Iterable[int], size: int) -> float:
    ideal = ideal_weight(pyramid, size)
    return sum(pyramid[index].weight for index in set(found)) / ideal if ideal else 0.0
