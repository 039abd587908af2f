"""A table with named columns, whichever file or object it came from."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, Self, TypeAlias

from tacbench.errors import TacbenchError, bad_input
from tacbench.support.files import STDIN

Cells: TypeAlias = Sequence[Any]
Known: TypeAlias = Callable[[str], bool]  # whether a column's name means something to the reader
Block: TypeAlias = tuple[Sequence[Any], Iterable[tuple[str, Cells]]]  # some rows' places, and their columns

INDEX = "unnamed index"  # a pandas index, or the headless first column that it is saved as
PIPES = Path("/dev/fd")  # where a shell puts <(command)
BLOCK_ROWS = 10_000
MANY_FIELDS = 50  # records with more names than this have keys that are data, such as raters' ids
PARSES = re.compile(r"sentence\d(_binary)?_parse")  # most of the bulk of SNLI and MNLI


@dataclass(frozen=True)
class Table:
    source: object  # a path, or words such as "the DataFrame"
    columns: Mapping[str, Cells]  # a field that a record lacks is None
    places: Sequence[Any]  # of each row: a number, or a file's name
    unit: str = "line"
    header: int | None = None  # its place, if it has one
    index: str | None = None  # the column that was a pandas index, other than 0, 1, 2...
    class_names: Mapping[str, Sequence[str]] = field(default_factory=dict)  # what a column's numbers mean
    roles: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the columns that its format fixes
    rows: Sequence[int] = ()  # of one split: where they stand in the whole table

    def __len__(self) -> int:
        return len(self.places)

    @cached_property
    def name(self) -> str:
        """Without its folder, since reports get published."""
        return base_name(self.source)

    def place(self, row: int) -> str:
        return f"{self.unit} {self.places[row]}"

    def fault(self, row: int | None, problem: str) -> TacbenchError:
        return bad_input(self.source, None if row is None else self.place(row), problem)

    def nested(self, path: str) -> Cells | None:
        """The values at a path into a column's objects and lists, such as `choices.0.message.content`."""
        for name, cells in self.columns.items():
            if path.startswith(f"{name}."):
                for step in path.removeprefix(f"{name}.").split("."):
                    cells = [_within(cell, step) for cell in cells]
                if any(cell is not None for cell in cells):
                    return cells
        return None

    def take(self, rows: Sequence[int]) -> Self:
        columns = {name: [cells[row] for row in rows] for name, cells in self.columns.items()}
        return replace(self, columns=columns, places=[self.places[row] for row in rows], rows=())


def collect(source: object, blocks: Iterable[Block], knows: Known, **about: Any) -> Table:
    columns: dict[str, list[Any]] = {}
    places: list[Any] = []
    for own_places, block in blocks:
        for name, cells in _flattened(block, knows):
            if name in columns:
                columns[name] += cells
            elif knows(name) or not PARSES.fullmatch(name):
                columns[name] = [None] * len(places) + list(cells)
        places += own_places
        for cells in columns.values():
            cells += [None] * (len(places) - len(cells))
    return Table(source, columns, places, **about)


def fields_of(
    records: Sequence[Mapping[Any, Any]], knows: Known, prefix: str = ""
) -> list[tuple[str, Cells]]:
    """The records as columns. Among many names, the rare and unknown ones are left out."""
    keys = list(dict.fromkeys(chain.from_iterable(records)))
    if len(keys) > MANY_FIELDS:
        counts = Counter(chain.from_iterable(records))
        keys = [key for key in keys if 10 * counts[key] >= len(records) or knows(f"{prefix}{key}")]
    return [(f"{prefix}{key}", [record.get(key) for record in records]) for key in keys]


def with_named_rows(table: Table) -> Table:
    """A saved index of names holds ids. One of numbers may only show how the rows were once sorted."""
    is_numbered = all(map(str.isdecimal, as_texts(table.columns.get(INDEX, ()))))
    return table if is_numbered or table.index else replace(table, index=INDEX)


def as_texts(cells: Cells) -> list[str]:
    return [cell if cell.__class__ is str else "" if cell is None else str(cell) for cell in cells]


def column_names(header: Iterable[object]) -> list[str]:
    """A repeated name gets a trailing space, so that it is refused only if the column is wanted."""
    names: dict[str, None] = {}
    for position, cell in enumerate(header):
        name = str(cell).strip()
        if position == 0 and name in ("", "Unnamed: 0"):
            name = INDEX
        while name in names:
            name += " "
        names[name] = None
    return list(names)


def is_pipe(file: Path) -> bool:
    return file in STDIN or file.parent == PIPES


def base_name(source: object) -> str:
    if not isinstance(source, Path):
        return str(source)
    if is_pipe(source):
        return "stdin" if source in STDIN else f"pipe {source.name}"
    return source.name if source.name.strip(".") else source.resolve().name


def _flattened(columns: Iterable[tuple[str, Cells]], knows: Known) -> Iterator[tuple[str, Cells]]:
    """The fields of an object are columns too, such as `meta.id`."""
    for name, cells in columns:
        kinds = set(map(type, cells))
        if dict in kinds and kinds <= {dict, type(None)}:
            yield from fields_of([cell or {} for cell in cells], knows, f"{name}.")
        else:
            yield name, cells


def _within(cell: Any, step: str) -> Any:
    if isinstance(cell, dict):
        return cell.get(step)
    items = cell.tolist() if hasattr(cell, "tolist") else cell  # Parquet's lists come as arrays
    is_place = isinstance(items, list) and step.isdecimal() and int(step) < len(items)
    return items[int(step)] if is_place else None
