"""Dates that a text gives relative to the day on which it was written."""

import datetime
from pathlib import Path

from tacbench.text.lists import entries, table
from tacbench.text.quantities.intervals import MONTHS, Quantity

_DATA = table(Path(__file__).with_name("quantities.toml"))
_WEEKDAYS = entries(_DATA["weekdays"])
_DAYS_AWAY = {"today": 0, "tonight": 0, "last night": -1, "yesterday": -1, "tomorrow": 1}
_STEPS = {"last": -1, "this": 0, "next": 1}

MONTHS_AHEAD = 3  # news looks back further than it looks ahead


def calendar_day(day: datetime.date) -> Quantity:
    return _dated(day.year, MONTHS[day.month - 1], f"day {day.day}", _WEEKDAYS[day.weekday()])


def anchored(quantity: Quantity, today: datetime.date) -> Quantity | None:
    """The date that "Thursday", "last month" or "March 3" means. A weekday is the latest one."""
    if quantity.kind != "date" or quantity.low == quantity.high:
        return None
    days_away = _DAYS_AWAY | {name: -((today.weekday() - at) % 7) for at, name in enumerate(_WEEKDAYS)}
    for detail in quantity.details:
        step, _, span = detail.partition(" ")
        if detail in days_away:
            day = calendar_day(today + datetime.timedelta(days_away[detail]))
            return day._replace(details=day.details | quantity.details)
        if detail in MONTHS:
            ahead = (MONTHS.index(detail) + 1 - today.month - MONTHS_AHEAD - 1) % 12 + MONTHS_AHEAD - 11
            return _dated(_month(today, ahead)[0], *quantity.details)
        if span == "month":
            return _dated(*_month(today, _STEPS[step]))
        if span == "year":
            return _dated(today.year + _STEPS[step])
    return None


def _month(today: datetime.date, ahead: int) -> tuple[int, str]:
    year, month = divmod(12 * today.year + today.month - 1 + ahead, 12)
    return year, MONTHS[month]


def _dated(year: int, *details: str) -> Quantity:
    return Quantity("date", year, year, details=frozenset(details))
