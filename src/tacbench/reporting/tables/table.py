"""The one table type. Every renderer reads it, and everything that shows figures builds it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tacbench.scoring.estimate import Estimate

Cell: TypeAlias = str | int | float | Estimate | None

# text: as it is; count: 1,234; percent: a fraction of 1 as 48.01; points: the same with a sign;
# decimal: 0.0853; seconds: 12.3; p: 0.031 or <0.001
Style: TypeAlias = Literal["text", "count", "percent", "points", "decimal", "seconds", "p"]


@dataclass(frozen=True)
class Column:
    key: str
    title: str
    style: Style = "text"


@dataclass(frozen=True)
class Table:
    name: str  # the stem of its files
    title: str
    columns: Sequence[Column]
    rows: Sequence[Mapping[str, Cell]]  # an absent key is an empty cell
    notes: Sequence[str] = ()
