"""The one table type. Every renderer reads it, and everything that shows figures builds it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from tacbench.scoring.estimate import Estimate

# text: as it is; count: 1,234; percent: a fraction of 1 as 48.01; points: the same with a sign;
# decimal: 0.0853; change: the same with a sign; seconds: 12.3; p: 0.031 or <0.001
Style: TypeAlias = Literal["text", "count", "percent", "points", "decimal", "change", "seconds", "p"]

DAGGER = "†"


class Verbatim(str):
    """Markup that the user asked to keep as it is."""


@dataclass(frozen=True)
class Marked:
    """A figure that stands out, or is written otherwise than the rest of its column."""

    figure: float | Estimate
    is_best: bool = False
    mark: str = ""  # a dagger, or the letters of its groups
    style: Style | None = None
    digits: int | None = None


Cell: TypeAlias = str | int | float | Estimate | Marked | None


@dataclass(frozen=True)
class Column:
    key: str
    title: str
    style: Style = "text"
    group: str = ""  # a heading that it shares with its neighbours


@dataclass(frozen=True)
class Table:
    name: str  # the stem of its files
    title: str
    columns: Sequence[Column]
    rows: Sequence[Mapping[str, Cell]]  # an absent key is an empty cell
    notes: Sequence[str] = ()

    # Of a table for a paper
    caption: Sequence[str] = ()  # in place of the title; in pieces, since some may be verbatim
    label: str | None = None
    is_wide: bool = False
    comments: Sequence[str] = ()  # for its author alone


def filled_table(
    name: str,
    title: str,
    columns: Iterable[Column],
    rows: Sequence[Mapping[str, Any]],
    notes: Sequence[str] = (),
) -> Table:
    """Without the columns that have nothing in them."""
    filled = [column for column in columns if any(row.get(column.key) is not None for row in rows)]
    return Table(name, title, filled, [{c.key: row.get(c.key) for c in filled} for row in rows], notes)
