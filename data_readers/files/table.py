"""A table with named columns, whichever file or object it came from."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self, TypeAlias

from tacbench.errors import TacbenchError, bad_input
from tacbench.support.files import STDIN

Cells: TypeAlias = Sequence[Any]
Known: TypeAlias = Callable[[str], bool]  # whether a column's name means something to the reader
Block: TypeAlias = tuple[Sequence[int], Iterable[tuple[str, Cells]]]  # some rows' places, and their columns

INDEX = "unnamed index"  # a pandas index, or the headless first column that it is saved as
PIPES = Path("/dev/fd")  # where a shell puts <(command)
BLOCK_ROWS = 10_000


@dataclass(frozen=True)
class Table:
    source: object  # a path, or words such as "the DataFrame"
    columns: Mapping[str, Cells]  # a field that a record lacks is None
    places: Sequence[Any]  # of each row: a number, or a file's name
    unit: str = "line"
    header: int | None = None  # its place, if it has one
    index: str | None = None  # the column that was a pandas index, other than 0, 1, 2...
    class_names: Mapping[str, Sequence[str]] = field(default_factory=dict)  # what a column's numbers mean

    def __len__(self) -> int:
        return len(self.places)

    @property
    def name(self) -> str:
        """Without its folder, since reports get published."""
        return base_name(self.source)

    def place(self, row: int) -> str:
        return f"{self.unit} {self.places[row]}"

    def fault(self, row: int | None, problem: str) -> TacbenchError:
        return bad_input(self.source, None if row is None else self.place(row), problem)

    def take(self, rows: Sequence[int]) -> Self:
        columns = {name: [cells[row] for row in rows] for name, cells in self.columns.items()}
        return replace(self, columns=columns, places=[self.places[row] for row in rows])


def collect(source: object, blocks: Iterable[Block], needed: Known | None = None, **about: Any) -> Table:
    """If only some columns are `needed`, bulky others such as SNLI's parses are dropped on the way."""
    columns: dict[str, list[Any]] = {}
    places: list[int] = []
    dropped = set()
    for own_places, block in blocks:
        for name, cells in _flattened(block):
            if name in columns:
                columns[name] += cells
            elif name not in dropped and (needed is None or needed(name) or may_be_breakdown(cells)):
                columns[name] = [None] * len(places) + list(cells)
            else:
                dropped.add(name)
        places += own_places
        for cells in columns.values():
            cells += [None] * (len(places) - len(cells))
    return Table(source, columns, places, **about)


def may_be_breakdown(cells: Cells) -> bool:
    return not any(isinstance(cell, list | dict) for cell in cells[:BLOCK_ROWS])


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


def base_name(source: object) -> str:
    if not isinstance(source, Path):
        return str(source)
    if source in STDIN or source.parent == PIPES:
        return "stdin" if source in STDIN else f"pipe {source.name}"
    return source.name if source.name.strip(".") else source.resolve().name


def _flattened(columns: Iterable[tuple[str, Cells]]) -> Iterator[tuple[str, Cells]]:
    """The fields of an object are columns too, such as `meta.id`."""
    for name, cells in columns:
        kinds = set(map(type, cells))
        if dict in kinds and kinds <= {dict, type(None)}:
            keys = dict.fromkeys(key for cell in cells for key in cell or ())
            yield from ((f"{name}.{key}", [(cell or {}).get(key) for cell in cells]) for key in keys)
        else:
            yield name, cells
