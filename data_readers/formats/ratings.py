"""A table with a row for each rated summary: people's scores, metrics' scores, and perhaps the texts."""

import math
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Any, Self

import numpy as np

from data_readers.files.plain_text import as_passages, marked_text
from data_readers.files.records import fold
from data_readers.files.sources import Opener, Source
from data_readers.files.table import Table
from data_readers.formats.cells import text_lists
from data_readers.formats.checks import tidy
from data_readers.formats.columns import Layout, Named, described, is_among, listed, roles_of
from data_readers.formats.ids import id_texts
from data_readers.formats.summaries import NO_LIMIT
from tacbench.errors import unknown
from tacbench.model import ContentUnit, Document, Floats, Gold, Split, Summary, Topic
from tacbench.support.collector import collector_paused

ANSWERS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+(?:[eE][-+]?\d+)?")
THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True)
class RatedTable:
    table: Table
    layout: Layout

    @classmethod
    def read(cls, source: Source, wanted: Collection[str], columns: Named, encoding: str | None) -> Self:
        layout, folded = Layout.of(roles_of("ratings"), columns, "columns"), set(map(fold, wanted))
        opener = Opener(lambda name: layout.knows(name) or fold(name) in folded, encoding)
        with collector_paused():
            table = opener.table(opener.open(source))
        if not table:
            raise table.fault(None, "holds no rows; check that it is the right file")
        scores = {name for name in table.columns if fold(name) in folded}  # one may be called "summary"
        roles = {
            role: [[n for n in rank if n not in map(fold, scores)] for rank in ranks]
            for role, ranks in layout.roles.items()
        }
        return cls(table, replace(layout, roles=roles))

    def column_called(self, name: str) -> str | None:
        alike = [own for own in self.table.columns if own.strip() == name]
        alike = alike or [own for own in self.table.columns if fold(own) == fold(name)]
        if len(alike) > 1:
            raise self.table.fault(None, f"has {len(alike)} columns called '{name}'; rename all but one")
        return alike[0] if alike else None

    def required(self, name: str) -> str:
        if not (column := self.column_called(name)):
            raise self.table.fault(None, f"has no column '{name}', only {listed(self.table)}")
        return column

    def without(self, systems: Sequence[str]) -> Self:
        if not systems:
            return self
        names = id_texts(self.layout.require(self.table, "system").cells)
        if strangers := [name for name in systems if name not in names]:
            raise unknown("system", strangers[0], dict.fromkeys(names))
        if not (rows := [row for row, name in enumerate(names) if name not in systems]):
            raise self.table.fault(None, "has no rows but those that are excluded; leave fewer out")
        return replace(self, table=self.table.take(rows))

    def numbers(self, name: str) -> Floats:
        """NaN where there is none. A list holds several people's ratings, and gives their mean."""
        cells = self.table.columns[name]
        with suppress(ValueError, TypeError, OverflowError):
            if (plain := np.array(cells, float)).ndim == 1 and not np.isinf(plain).any():
                return plain
        commas = [cell for cell in cells if isinstance(cell, str) and DECIMAL_COMMA.fullmatch(cell.strip())]
        has_decimal_commas = not all(THOUSANDS.fullmatch(cell.strip()) for cell in commas)
        found = np.empty(len(cells))
        for row, cell in enumerate(cells):
            try:
                found[row] = _number(cell, has_decimal_commas)
            except (ValueError, TypeError, OverflowError):
                remedy = "write a number with a decimal point and no other mark, or leave it empty"
                raise self.table.fault(row, f"'{name}' holds '{tidy(str(cell))[:40]}'; {remedy}") from None
        return found

    def score_columns(self) -> list[str]:
        """Those that hold numbers, and have no other use."""
        names = [
            name
            for name in self.table.columns
            if not (self.layout.knows(name) or is_among(name, "no_metric"))
        ]
        return [name for name in names if self._is_mostly_numbers(name)]

    def names(self, role: str) -> list[str] | None:
        """Each row's topic, system or group."""
        if not (column := self.layout.find(self.table, role)):
            return None
        if "" in (names := id_texts(column.cells)):
            remedy = f"fill it in, or pass {self.layout.option(role, 'none')}"
            raise self.table.fault(names.index(""), f"'{column.name}' is empty; {remedy}")
        return names

    @cached_property
    def topics(self) -> Sequence[object]:
        """Where no id says which rows are about one text, a column of the texts does."""
        ids = self.names("id")
        if ids and ("id" in self.layout.named or len(set(ids)) < len(ids)):
            return ids
        sources = text_lists(self.table, self.layout.find(self.table, "documents"))
        return [tuple(texts) or row for row, texts in enumerate(sources)]

    @property
    def note(self) -> str:
        read = described({role: self.layout.find(self.table, role) for role in ("id", "system", "group")})
        return f"Read from {self.table.name}" + (f" (columns {read})." if read else ".")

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

    def _is_mostly_numbers(self, name: str) -> bool:
        """So that a metric with one bad cell is refused, and not passed over."""
        numbers, others = 0, 0
        for cell in self.table.columns[name][:1000]:
            try:
                numbers += not math.isnan(_number(cell, True))
            except (ValueError, TypeError, OverflowError):
                others += 1
        return numbers > others


def _number(cell: Any, has_decimal_commas: bool) -> float:
    if isinstance(cell, str) and cell.startswith("[") and cell.endswith("]"):
        cell, has_decimal_commas = re.split(r"[,\s]+", cell[1:-1]), False
    if isinstance(cell, list):
        given = [number for item in cell if not math.isnan(number := _number(item, has_decimal_commas))]
        return fmean(given) if given else math.nan
    if cell is None or (isinstance(cell, str) and (not fold(cell) or is_among(cell, "no_score"))):
        return math.nan
    if isinstance(cell, str):
        cell = ANSWERS.get(fold(cell), cell.replace(",", ".") if has_decimal_commas else cell)
    if math.isinf(number := float(cell)):
        raise ValueError(cell)
    return number
