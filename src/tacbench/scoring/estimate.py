"""A figure with its uncertainty."""

from typing import NamedTuple


class Estimate(NamedTuple):
    """A value and its 95% interval."""

    value: float
    low: float
    high: float


def value_of(figure: Estimate | float) -> float:
    return figure.value if isinstance(figure, Estimate) else figure
