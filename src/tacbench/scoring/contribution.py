"""UAIC's two measures of what a component is worth."""


def contribution(full: float, ablated: float) -> float:
    return full - ablated


def weighted_relevance(contribution: float, full: float) -> float:
    """The contribution as a fraction of the full system's score."""
    return contribution / full if full else 0.0
