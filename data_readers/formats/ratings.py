"""A table of rated summaries: people's scores, metrics' scores, and perhaps the texts."""

import ast
import json
import math
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple, Self

import numpy as np

from data_readers.files.plain_text import as_passages, marked_text
from data_readers.files.records import fold
from data_readers.files.sources import Opener, Source
from data_readers.files.table import Cells, Table
from data_readers.formats.cells import text_lists
from data_readers.formats.checks import quoted, tidy
from data_readers.formats.columns import NONE, Layout, Named, described, is_among, listed, roles_of
from data_readers.formats.ids import id_texts
from data_readers.formats.splits import SPLITS, tables_by_split
from data_readers.formats.summaries import NO_LIMIT
from tacbench.errors import unknown
from tacbench.model import ContentUnit, Document, Floats, Gold, Split, Summary, Topic
from tacbench.support.collector import collector_paused

ANSWERS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
DECIMAL_COMMA = re.compile(r"[-+−]?\d+,\d+(?:[eE][-+]?\d+)?\s*%?")
THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2},\d{3}")
NO_NUMBER = ValueError, TypeError, OverflowError
HUMAN = "human"  # how the names of people's scores start, unless they are given


class Scores(NamedTuple):
    """The columns to correlate."""

    humans: list[str]
    metrics: list[str]
    breakdowns: list[str]
    notes: list[str]


@dataclass(frozen=True)
class RatedTable:
    table: Table
    layout: Layout
    notes: Sequence[str] = ()

    @classmethod
    def read(cls, source: Source, wanted: Collection[str], columns: Named, encoding: str | None) -> Self:
        """`wanted` are the names of scores."""
        layout, folded = Layout.of(roles_of("ratings"), columns, "columns"), set(map(fold, wanted))
        opener = Opener(lambda name: layout.knows(name) or fold(name) in folded, encoding)
        with collector_paused():
            table = opener.table(opener.open(source))
        if not table:
            raise table.fault(None, "holds no rows; check that it is the right file")
        roles = {  # a score may be called "summary"
            role: [[name for name in rank if name not in folded] for rank in ranks]
            for role, ranks in layout.roles.items()
        }
        holders = {fold(name.rpartition(".")[0]) for name in wanted}
        fields = {
            f"{name}.{field}": own
            for name, cells in table.columns.items()
            if fold(name) in holders or fold(name).startswith(HUMAN)
            for field, own in _fields_of_lists(cells, layout.roles["rater"][0])
        }
        return cls(replace(table, columns={**fields, **table.columns}), replace(layout, roles=roles))

    def column_called(self, name: str) -> str | None:
        alike = [own for own in self.table.columns if own.strip() == name]
        alike = alike or [own for own in self.table.columns if spelling(own) == spelling(name)]
        if len(alike) > 1:
            raise self.table.fault(None, f"has {len(alike)} columns called '{name}'; rename all but one")
        return alike[0] if alike else None

    def required(self, name: str) -> str:
        if not (column := self.column_called(name.strip())):
            raise self.table.fault(None, f"has no column '{name}', only {listed(self.table)}")
        return column

    def human_columns(self, named: Sequence[str]) -> list[str]:
        """Those of `named` that it has or, if none is named, those that go by the name."""
        if named:
            return list(dict.fromkeys(filter(None, map(self.column_called, named))))
        return [name for name in self.table.columns if fold(name).startswith(HUMAN) and self._is_score(name)]

    def scores(
        self, humans: Sequence[str], metrics: Sequence[str] | None, breakdowns: Sequence[str]
    ) -> Scores:
        """Unless `metrics` are named, they are the columns of numbers that have no other use."""
        read = described({role: self.layout.find(self.table, role) for role in ("id", "system", "group")})
        notes = [f"Read from {self.table.name}" + (f" (columns {read})." if read else ".")]
        humans, breakdowns = self._each(humans or self.human_columns(())), self._each(breakdowns)
        if not humans:
            numeric = quoted([*filter(self._is_score, self.table.columns)]) or "none"
            problem = f"which column holds people's scores? Those with numbers are {numeric}"
            raise self.table.fault(None, f"{problem}; name it with --human (in Python, human=)")
        if metrics is None:
            free = [name for name in self.table.columns if name not in (*humans, *breakdowns)]
            free = [name for name in free if self._is_free(name) and not self._is_by_people(name)]
            metrics = [*filter(self._is_score, free)]
            if unread := [name for name in free if name not in metrics and self._starts_as_numbers(name)]:
                notes.append(f"Not taken for metrics, since they hold more than numbers: {quoted(unread)}.")
        return Scores(humans, self._each(metrics), breakdowns, notes)

    def without(self, systems: Sequence[str]) -> Self:
        if not systems:
            return self
        names = id_texts(self.layout.require(self.table, "system").cells)
        if strangers := [name for name in systems if name not in names]:
            raise unknown("system", strangers[0], dict.fromkeys(names))
        if not (rows := [row for row, name in enumerate(names) if name not in systems]):
            raise self.table.fault(None, "has no rows but those that are excluded; leave fewer out")
        return replace(self, table=self.table.take(rows))

    def by_split(self, splits: Sequence[str] | None) -> dict[str, Self]:
        """All the rows are one split, with no name, unless splits or their column are named."""
        if splits is None and self.layout.named.get("split", [NONE]) == [NONE]:
            columns = self.layout.every(self.table, "split")[:1]
            notes = [f"All rows are used; splits=[test] would go by '{own.name}'." for own in columns]
            return {"": replace(self, notes=[*self.notes, *notes])}
        column = self.layout.require(self.table, "split")
        tables = tables_by_split(self.table, self.layout)
        tables = tables or {SPLITS.get(fold(str(column.cells[0])), str(column.cells[0])): self.table}
        if not (chosen := [name for name in sorted(tables) if name in (splits or ("dev", "test"))]):
            raise self.table.fault(None, f"'{column.name}' has only {quoted([*tables])}; change splits=")
        return {name: replace(self, table=tables[name]) for name in chosen}

    def numbers(self, name: str) -> Floats:
        """A row for each cell, with NaN where there is no number. A list fills several columns."""
        cells = self.table.columns[name]
        with suppress(*NO_NUMBER):
            if (plain := np.array(cells, float)).ndim <= 2 and plain.size and not np.isinf(plain).any():
                return plain.reshape(len(cells), -1)
        texts = [cell.strip() for cell in cells if isinstance(cell, str)]
        has_decimal_commas = not all(map(THOUSANDS.fullmatch, filter(DECIMAL_COMMA.fullmatch, texts)))
        in_percent, lists = any(text.endswith("%") and fold(text) for text in texts), []
        for row, cell in enumerate(cells):
            remedy = ""
            try:
                lists.append(_numbers(cell, has_decimal_commas))
                if in_percent and "%" not in str(cell) and np.nansum(lists[-1]):
                    remedy = "give every number of this column a %, or none"
            except NO_NUMBER:
                remedy = "write a number with a decimal point and no other mark, or leave it empty"
            if remedy:
                raise self.table.fault(row, f"'{name}' holds '{tidy(str(cell))[:40]}'; {remedy}")
        return padded(lists)

    def names(self, role: str) -> list[str] | None:
        """Each row's topic, system, group or rater."""
        if not (column := self.layout.find(self.table, role)):
            return None
        if "" in (names := id_texts(column.cells)):
            remedy = f"fill it in, or pass {self.layout.option(role, 'none')}"
            raise self.table.fault(names.index(""), f"'{column.name}' is empty; {remedy}")
        return names

    def written(self, role: str) -> list[str]:
        """Each row's texts of that role as one, which is empty if it has none."""
        if not (column := self.layout.find(self.table, role)):
            return [""] * len(self.table)
        return [tidy(" ".join(own)) for own in text_lists(self.table, column)]

    def texts(self, language: str) -> tuple[Split, dict[str, Summary]]:
        """A topic for each row, named after its place, and its summary."""
        table, ids = self.table, list(map(self.table.place, range(len(self.table))))
        summaries = text_lists(table, self.layout.require(table, "summary"))
        sources, references, units = (
            text_lists(table, self.layout.find(table, role)) for role in ("documents", "references", "units")
        )
        documents = {
            text: Document("source", as_passages(text.splitlines())) for own in sources for text in own
        }
        topics = tuple(
            Topic(id, tuple(map(documents.__getitem__, own)), limit=NO_LIMIT, language=language)
            for id, own in zip(ids, sources, strict=True)
        )
        gold = Gold(
            references={
                id: {str(number): marked_text(text) for number, text in enumerate(own, 1)}
                for id, own in zip(ids, references, strict=True)
            },
            pyramids={id: tuple(map(ContentUnit, own)) for id, own in zip(ids, units, strict=True) if own},
        )
        written = (Summary.of_text("\n".join(lines)) for lines in summaries)
        return Split(topics, gold), dict(zip(ids, written, strict=True))

    def _each(self, names: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(map(self.required, names)))

    def _is_by_people(self, name: str) -> bool:
        """So is each field of the raters' objects."""
        return fold(name).startswith(HUMAN) or ("." in name and name.rpartition(".")[0] in self.table.columns)

    def _starts_as_numbers(self, name: str) -> bool:
        cells = self._some_cells(name)
        return bool(cells) and all(re.match(r"[^\w\s]?\d\S{0,12}( |$)", str(cell)) for cell in cells)

    def _is_free(self, name: str) -> bool:
        return not (self.layout.knows(name) or is_among(name, "no_metric"))

    def _is_score(self, name: str) -> bool:
        """Most of its cells decide, so that a metric with one bad cell is refused, and not passed over."""
        numbers, others = 0, 0
        for cell in self._some_cells(name) if self._is_free(name) else ():
            try:
                numbers += not all(map(math.isnan, _numbers(cell, True)))
            except NO_NUMBER:
                others += 1
        return numbers > others

    def _some_cells(self, name: str) -> list[Any]:
        return list(islice((cell for cell in self.table.columns[name] if not _is_blank(cell)), 1000))


def padded(lists: Sequence[Sequence[float]]) -> Floats:
    sizes = np.array([*map(len, lists)])
    found = np.full((len(lists), sizes.max(initial=1)), math.nan)
    found[np.arange(found.shape[1]) < sizes[:, None]] = [number for own in lists for number in own]
    return found


def spelling(name: str) -> str:
    """Case, spaces and dashes do not count in a score's name. Other marks do, or chrF would be chrF++."""
    return re.sub(r"[\s_-]", "", name.casefold())


def _fields_of_lists(cells: Cells, rater_names: Collection[str]) -> Iterator[tuple[str, Cells]]:
    """Where a cell lists an object for each rater, each field is a column of lists, in the raters' order."""

    def rater(item: dict[Any, Any]) -> list[str]:
        return [str(value) for key, value in item.items() if fold(str(key)) in rater_names]

    if any(map(_objects, cells)):
        lists = [sorted(_objects(cell), key=rater) for cell in cells]
        for field in dict.fromkeys(key for own in lists for item in own for key in item):
            yield (
                field,
                [[item.get(field) for item in own] or raw for own, raw in zip(lists, cells, strict=True)],
            )


def _objects(cell: Any) -> list[dict[Any, Any]]:
    """A table in text holds them as JSON or Python print them."""
    if isinstance(cell, str) and cell.startswith("[{"):
        for parse in json.loads, ast.literal_eval:
            with suppress(ValueError, SyntaxError, RecursionError, MemoryError):
                return _objects(parse(cell))
    return [item for item in cell if isinstance(item, dict)] if isinstance(cell, list) else []


def _is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and (not fold(cell) or is_among(cell, "no_score")))


def _numbers(cell: Any, has_decimal_commas: bool) -> list[float]:
    if isinstance(cell, str) and cell.startswith("[") and cell.endswith("]"):
        cell, has_decimal_commas = re.findall(r"[^,\s'\"]+", cell[1:-1]), False
    if isinstance(cell, list | np.ndarray):
        return [number for item in cell for number in _numbers(item, has_decimal_commas)]
    if _is_blank(cell):
        return [math.nan]
    if isinstance(cell, str):
        text = cell.strip().removesuffix("%").replace("−", "-")
        cell = ANSWERS.get(fold(text), text.replace(",", ".") if has_decimal_commas else text)
    if math.isinf(number := float(cell)):
        raise ValueError(cell)
    return [number]
