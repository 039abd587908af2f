"""A number, measure or date as an interval, and when one entails another."""

import math
from pathlib import Path
from typing import NamedTuple

from tacbench.text.lists import entries, table

MONTHS = entries(table(Path(__file__).with_name("quantities.toml"))["months"])
DAYS_A_YEAR = 365.25
ROUGHLY = 0.1  # how far "about" reaches, as a share of the value

_DIRECTIONS = {"before": -1, "until": -1, "": 0, "since": 1, "after": 1}
_STRICT = ("before", "after")


class Quantity(NamedTuple):
    kind: str  # count, ordinal, percent, money, measure, duration, age, date, period or time
    low: float = -math.inf  # in `unit`; in years for a date, in minutes for a time
    high: float = math.inf
    unit: str = ""
    details: frozenset[str] = frozenset()  # "september", "day 11", "afternoon", "ago"
    rough: bool = False
    counted: str = ""  # the noun that a count counts, if the parse tells
    side: str = ""  # of a date or a time: before, until, since or after

    def entails(self, other: "Quantity") -> bool:
        """Whether this interval lies within the other, in the same unit and with all its details."""
        if self.side or other.side:
            return self._is_on_the_side_of(other)
        if not other.details <= self.details:
            return False
        if (self.kind, self.unit) != (other.kind, other.unit):
            return self._restates(other)
        if self.kind == "period":
            return (self.low, self.high) == (other.low, other.high)
        return other.low - other._reach <= self.low and self.high <= other.high + other._reach

    def rounds_to(self, other: "Quantity") -> bool:
        """Whether the other is this one's bound, as when "at least 30 died" is reported as "30 died"."""
        bound = self.low if self.high == math.inf else self.high if self.low == -math.inf else math.nan
        plain = (self.kind, self.unit) == (other.kind, other.unit) and other.low == other.high
        return plain and math.isclose(bound, other.low)

    def excludes(self, other: "Quantity") -> bool:
        """Whether both are in one unit, and no value fits both."""
        if (self.kind, self.unit) != (other.kind, other.unit):
            return False
        return (
            self.high + self._reach < other.low - other._reach
            or other.high + other._reach < self.low - self._reach
        )

    @property
    def is_amount(self) -> bool:
        """False for what places a thing in time or in an order."""
        return self.kind not in ("date", "period", "time", "ordinal")

    @property
    def is_firm(self) -> bool:
        """False for "first" and "one", which a text often leaves to other words."""
        return self.kind != "ordinal" and (self.kind, self.low, self.high) != ("count", 1, 1)

    @property
    def _reach(self) -> float:
        return ROUGHLY * abs(self.low) if self.rough else 0

    def _is_on_the_side_of(self, other: "Quantity") -> bool:
        """1998 is before 2000, and what holds since 2000 began in 2000. "After 2000" is neither."""
        own, wanted = _DIRECTIONS[self.side], _DIRECTIONS[other.side]
        if own * wanted < 0:
            return False
        same_time = self._replace(side="").entails(other._replace(side=""))
        if other.side not in _STRICT:
            return same_time and (self.side not in _STRICT or own == wanted)
        if same_time:
            return self.side == other.side and self.details == other.details
        return self.kind == other.kind and self._order(other) == wanted

    def _order(self, other: "Quantity") -> int:
        """-1 if this time is over before the other begins, 1 for the reverse, and 0 if neither is known."""
        if (self.low, self.high) != (other.low, other.high):
            return (self.low > other.high) - (self.high < other.low)
        parts = zip(self._month_and_day, other._month_and_day, strict=False)
        return next((1 if own > others else -1 for own, others in parts if own != others), 0)

    @property
    def _month_and_day(self) -> list[int]:
        """As far as they are given."""
        months = [MONTHS.index(detail) for detail in self.details if detail in MONTHS]
        return months + [int(detail[4:]) for detail in self.details if detail.startswith("day ")]

    def _restates(self, other: "Quantity") -> bool:
        kinds, in_order = {self.kind, other.kind}, (self.kind, other.kind)
        if in_order == ("period", "date"):
            return other.low == other.high and other.low in (self.low, self.high)
        if kinds == {"age", "duration"}:
            age, span = (self, other) if self.kind == "age" else (other, self)
            return age.low * DAYS_A_YEAR == span.low == span.high
        # "2000" may be a year or a count, the "78" in "Smith, 78," is an age, and a seventh win makes seven.
        ambiguous = kinds == {"count", "date"} or in_order == ("ordinal", "count")
        bare = (kinds == {"count", "age"} and not self.counted) or in_order == ("money", "count")
        same_interval = (self.low, self.high) == (other.low, other.high)
        return same_interval and (ambiguous or (bare and not other.counted))

    def bounded(self, quantifier: str) -> "Quantity":
        """This quantity under one of the quantifiers that quantities.toml lists."""
        low, high = {
            "above": (math.nextafter(self.low, math.inf), math.inf),
            "at_least": (self.low, math.inf),
            "below": (-math.inf, math.nextafter(self.high, -math.inf)),
            "at_most": (-math.inf, self.high),
        }.get(quantifier, (self.low, self.high))
        return self._replace(low=low, high=high, rough=quantifier == "about")
