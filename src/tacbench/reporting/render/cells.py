"""Cells as text: the rounding and the cleaning that every rendering shares."""

import math
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import NamedTuple

from tacbench.reporting.tables.table import Cell, Column, Marked, Style, Table, Verbatim
from tacbench.scoring.estimate import Estimate

# Control characters, direction overrides and lone surrogates, which could rewrite a terminal or break a file
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")

# The power of ten, the decimal places and the format flags of each style
NUMBER_FORMATS: dict[Style, tuple[int, int, str]] = {
    "count": (0, 0, ","),
    "percent": (2, 2, ""),
    "points": (2, 2, "+"),
    "decimal": (0, 4, ""),
    "change": (0, 4, "+"),
    "seconds": (0, 1, ","),
    "p": (0, 3, ""),
}

remembered = lru_cache(maxsize=2**16, typed=True)  # names, ids and many scores come again and again


class Shown(NamedTuple):
    text: str
    interval: str = ""
    is_best: bool = False
    mark: str = ""

    @property
    def tail(self) -> str:
        """What follows the figure in plain text."""
        return (f" ({self.mark})" if self.mark.isalpha() else self.mark) + f" {self.interval}".rstrip()

    def __str__(self) -> str:
        return self.text + self.tail


def printable(text: str) -> str:
    """The text with each unprintable character spelt out, as in `\\x1b`."""
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


@remembered
def one_line(text: str) -> str:
    return printable(re.sub(r"[ \t\r\n]+", " ", text).strip())


def rounded(value: float, places: int, power: int = 0, flags: str = "") -> str:
    """Rounded half up, after dropping the noise that would put 0.48005 just under the half."""
    if not math.isfinite(value):
        return "n/a" if math.isnan(value) else str(value)
    exact = Decimal(f"{value:.13g}").scaleb(power)
    figure = exact.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=400))
    return f"{figure:{flags}f}" if figure else f"{abs(figure):f}"


def number(value: float, style: Style, digits: int | None = None) -> str:
    if style == "text":
        return str(value) if isinstance(value, int) else f"{value:g}"
    if style == "p" and value < 0.001:
        return "<0.001"
    power, places, flags = NUMBER_FORMATS[style]
    return rounded(value, places if digits is None or style == "count" else digits, power, flags)


def shown(cell: Cell, style: Style, digits: int | None = None) -> Shown:
    if cell is None or isinstance(cell, str):
        return Shown(cell if isinstance(cell, Verbatim) else one_line(cell or ""))
    if isinstance(cell, Marked):
        return shown(cell.figure, cell.style or style, cell.digits)._replace(
            is_best=cell.is_best, mark=cell.mark
        )
    if not isinstance(cell, Estimate):
        return Shown(number(cell, style, digits))
    value, low, high = (number(figure, style, digits) for figure in cell)
    return Shown(value, "" if math.isnan(cell.low) else f"[{low}, {high}]")


def heading(column: Column, escape: Callable[[str], str] = one_line) -> str:
    """Where a group has no line of its own."""
    return ": ".join(map(escape, filter(None, (column.group, column.title))))


def caption(table: Table, escape: Callable[[str], str] = one_line) -> str:
    """Escaping strips the spaces that join the pieces."""
    return "".join(" " * own.startswith(" ") + escape(own) + " " * own.endswith(" ") for own in table.caption)


def column_cells(table: Table, column: Column) -> list[Shown]:
    return [shown(row.get(column.key), column.style) for row in table.rows]


def row_cells(table: Table) -> list[list[Shown]]:
    return [[shown(row.get(column.key), column.style) for column in table.columns] for row in table.rows]
