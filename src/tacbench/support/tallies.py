"""Counting what a report must mention, such as answers that could not be read."""

from collections import Counter


class Tallying:
    """A base for systems. The counts are no field, so they stay out of a dataclass's settings."""

    def tally(self, what: str, count: int = 1) -> None:
        if count:
            vars(self).setdefault("_tallies", Counter())[what] += count

    def take_tallies(self) -> dict[str, int]:
        return dict(vars(self).pop("_tallies", {}))
