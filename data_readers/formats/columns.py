"""Which of a table's columns plays which role: the one that the user names, or one with a usual name."""

import tomllib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from textwrap import shorten
from typing import Any, NamedTuple, Self, TypeAlias

from data_readers.files.records import fold
from data_readers.files.table import INDEX, Cells, Table, as_texts
from data_readers.formats.checks import quoted
from tacbench.errors import TacbenchError, bad_input, unknown

Named: TypeAlias = Mapping[str, str | Sequence[str] | None] | None  # for each role, a column or some to try
Ranks: TypeAlias = Sequence[Sequence[str]]  # folded names, the surest first

LAYOUTS: dict[str, Any] = tomllib.loads(Path(__file__).with_name("layouts.toml").read_text(encoding="utf-8"))
NONE = "none"  # as a column's name: no column has this role


class Field(NamedTuple):
    name: str
    cells: Cells


@cache
def roles_of(kind: str) -> dict[str, Ranks]:
    return {role: list(map(_folded, lines)) for role, lines in LAYOUTS[kind].items()}


def is_among(name: str, names: str) -> bool:
    """`names` is a key of the table [names]."""
    return fold(name) in _folded(LAYOUTS["names"][names])


def is_file_kind(word: str) -> bool:
    return is_among(word, "run_files") or is_among(word, "reference_files")


@dataclass(frozen=True)
class Layout:
    roles: Mapping[str, Ranks]
    named: Mapping[str, Sequence[str]]
    setting: str = "corpus.columns"

    @classmethod
    def of(cls, roles: Mapping[str, Ranks], named: Named = None, setting: str = "corpus.columns") -> Self:
        if not isinstance(named, Mapping | None):
            raise TacbenchError(f"{setting} must give a column for each role, as in {setting}.id=NAME")
        given = {
            role: [*map(str, names if isinstance(names, list | tuple) else [names])]
            for role, names in (named or {}).items()
            if names is not None
        }
        if strays := [role for role in given if role not in roles]:
            raise unknown(f"key in {setting}", strays[0], roles)
        return cls(roles, given, setting)

    def knows(self, name: str) -> bool:
        return fold(name) in self._known

    def find(self, table: Table, role: str) -> Field | None:
        if not (found := self._ranked(table, role)):
            return None
        rank, first = found[0]
        for other_rank, other in found[1:]:
            if None in first.cells and _never_both(first.cells, other.cells):  # joined files may differ
                cells = [b if a is None else a for a, b in zip(first.cells, other.cells, strict=True)]
                first = Field(first.name, cells)
            elif other_rank == rank and other.cells != first.cells and any(other.cells):
                if other.name.strip() == first.name:
                    raise self._fault(table, f"has two columns called '{first.name}'; remove one")
                raise self.unclear(
                    table, role, f"either '{first.name}' or '{other.name}' could be the {role}"
                )
        return first

    def require(self, table: Table, role: str) -> Field:
        if column := self.find(table, role):
            return column
        raise self.unclear(table, role, f"has no {role} column, only {listed(table)}")

    def every(self, table: Table, role: str) -> list[Field]:
        return [column for _, column in self._ranked(table, role)]

    def unclear(self, table: Table, role: str, problem: str) -> TacbenchError:
        return self._fault(table, f"{problem}; name the right one with {self.option(role)}")

    def option(self, role: str, name: str = "NAME") -> str:
        return f"{self.setting}.{role}={name} (in Python, columns={{'{role}': '{name}'}})"

    def _ranked(self, table: Table, role: str) -> list[tuple[int, Field]]:
        if named := table.roles.get(role) or self.named.get(role):
            return [(0, column) for column in self._called(table, role, named)]
        taken = {
            fold(name) for own in self.named.keys() - {"group", "id", "split"} for name in self.named[own]
        }
        places = _places(tuple(map(tuple, self.roles[role])))
        keys = {name: fold(name) for name in table.columns}
        found = [(places[key], name) for name, key in keys.items() if key in places and key not in taken]
        return [(rank, Field(name, table.columns[name])) for (rank, _), name in sorted(found)]

    def _called(self, table: Table, role: str, named: Sequence[str]) -> list[Field]:
        for wanted in named:
            names = [name for name in table.columns if name.strip() == wanted]
            names = names or [name for name in table.columns if fold(name) == fold(wanted)]
            if not names and named == ["index"] and INDEX in table.columns:
                names = [INDEX]
            if names or wanted.lower() == NONE:
                return [Field(name, table.columns[name]) for name in names]
            if cells := table.nested(wanted):
                return [Field(wanted, cells)]
        raise self._fault(table, f"has no {role} column called {quoted(named)}; it has {listed(table)}")

    def _fault(self, table: Table, problem: str) -> TacbenchError:
        return bad_input(table.source, table.header and f"{table.unit} {table.header}", problem)

    @cached_property
    def _known(self) -> frozenset[str]:
        usual = (name for ranks in self.roles.values() for names in ranks for name in names)
        return frozenset([*usual, *(fold(name) for names in self.named.values() for name in names)])


def listed(table: Table) -> str:
    names = [name for name, cells in table.columns.items() if not isinstance(cells, range)]
    return shorten(", ".join(names), 300, placeholder=" ...") or "none"


def other_columns(table: Table, used: Collection[str]) -> list[dict[str, str]]:
    """The rest of each row, without lists and objects."""
    plain = (name for name, cells in table.columns.items() if {list, dict}.isdisjoint(map(type, cells)))
    names = [name for name in plain if name not in used]
    if not names:
        return [{}] * len(table)
    rows = zip(*(as_texts(table.columns[name]) for name in names), strict=True)
    return [dict(zip(names, row, strict=True)) for row in rows]


def described(columns: Mapping[str, Field | None]) -> str:
    """Such as "id, premise as text, hypothesis"."""
    found = [(role, column.name) for role, column in columns.items() if column]
    return ", ".join(name if fold(name) == role else f"{name} as {role}" for role, name in found)


@cache
def _folded(line: str) -> tuple[str, ...]:
    numbers = {name: range(100) if "#" in name else [""] for name in line.split()}
    return tuple(fold(f"{name}{number}") for name in numbers for number in numbers[name])


@cache
def _places(ranks: Ranks) -> dict[str, tuple[int, int]]:
    places = [(name, (rank, at)) for rank, names in enumerate(ranks) for at, name in enumerate(names)]
    return dict(reversed(places))


def _never_both(first: Cells, second: Cells) -> bool:
    return all(a is None or b is None for a, b in zip(first, second, strict=True))
