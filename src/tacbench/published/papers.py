"""Reads conf/published. A cell takes its keys from its table, column, row and own entry, the last winning."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import msgspec
import yaml

from tacbench.errors import unknown
from tacbench.support.locations import CONF

FIGURE = re.compile(r"-?\d+(?:\.(\d+))?")


class PrintedCell(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    table: str
    row: str
    column: str
    printed: str
    percent: bool = False

    # How it follows from other cells
    derive: tuple[str, ...] = ()  # a formula's name, then its inputs as [[TABLE /] ROW /] COLUMN
    weights: tuple[float, ...] = ()  # of the inputs, in a mean
    out_of: int = 0  # the number of items that it is a share of

    # Where ours comes from
    reported: str = ""  # why it cannot be run again
    experiment: str = ""
    corpus: str = ""
    split: str = "test"
    variant: str = ""  # the experiment's row, joined from all levels; empty: its first
    slice: tuple[str, str] | None = None  # a topic tag and its value
    label: str = ""  # goes before the measure or tally, as in entailment_f1
    measure: str = ""
    tally: str = ""  # a count that the scorer keeps
    quantity: Literal["", "contribution", "relevance"] = ""

    @property
    def is_figure(self) -> bool:
        return FIGURE.fullmatch(self.printed) is not None

    @property
    def places(self) -> int:
        return len(self.printed.partition(".")[2])

    @property
    def scale(self) -> int:
        return 100 if self.percent else 1

    @property
    def value(self) -> float:
        return float(self.printed) / self.scale

    @property
    def slack(self) -> float:
        """How far rounding may have moved it. A whole number is a count, and exact."""
        return 0.5 / 10**self.places / self.scale if self.places else 0.0

    @property
    def is_derivable(self) -> bool:
        return self.is_figure and bool(self.derive)

    @property
    def is_rerunnable(self) -> bool:
        return self.is_figure and bool(self.experiment) and not self.reported

    @property
    def standing(self) -> str:
        """Empty for a placeholder, such as a dash."""
        kinds = {
            "derivable": self.is_derivable,
            "re-runnable": self.is_rerunnable,
            "reported only": self.reported,
        }
        return ", ".join(kind for kind, holds in kinds.items() if holds)


@dataclass(frozen=True)
class PrintedTable:
    paper: str
    key: str
    title: str
    columns: tuple[str, ...]
    cells: tuple[PrintedCell, ...]
    runs: tuple[tuple[str, str], ...]  # each experiment and corpus that it needs
    stand_ins: Mapping[str, tuple[str, ...]]  # for each corpus, the best first
    notes: tuple[str, ...]

    @property
    def name(self) -> str:
        return f"{self.paper}_{self.key}"


@dataclass(frozen=True)
class Paper:
    name: str
    about: str
    citation: str
    tables: Mapping[str, PrintedTable]
    errata: Mapping[str, str]  # by table


@cache
def papers() -> dict[str, Paper]:
    files = sorted((CONF / "published").glob("*.yaml"))
    return {file.stem: _paper(file.stem, yaml.load(file.read_bytes(), yaml.CSafeLoader)) for file in files}


def select(name: str) -> list[PrintedTable]:
    """The tables that `all`, a paper's name or a table's name stands for."""
    choices = {"all": [table for paper in papers().values() for table in paper.tables.values()]}
    choices |= {paper.name: list(paper.tables.values()) for paper in papers().values()}
    choices |= {table.name: [table] for table in choices["all"]}
    if (found := choices.get(re.sub(r"[ ./]", "_", name.lower()))) is None:
        raise unknown("paper or table", name, choices)
    return found


def _paper(name: str, data: dict[str, Any]) -> Paper:
    tables = {key: _table(name, key, table, data["stand_ins"]) for key, table in data["tables"].items()}
    return Paper(name, data["about"], data["citation"], tables, data["errata"])


def _table(paper: str, key: str, data: dict[str, Any], stand_ins: dict[str, list[str]]) -> PrintedTable:
    cells, shared = tuple(_cells(key, data)), data.get("every_cell", {})
    runs = dict.fromkeys((cell.experiment, cell.corpus) for cell in cells if cell.is_rerunnable)
    if not runs and "experiment" in shared:  # we can give the table's form, though none of its cells
        runs[shared["experiment"], shared["corpus"]] = None
    stand_ins = stand_ins | data.get("stand_ins", {})
    chosen = {corpus: tuple(stand_ins.get(corpus, ())) for _, corpus in runs}
    return PrintedTable(
        paper,
        key,
        data["title"],
        tuple(data["columns"]),
        cells,
        tuple(runs),
        chosen,
        tuple(data.get("notes", ())),
    )


def _cells(table: str, data: dict[str, Any]) -> Iterator[PrintedCell]:
    for row, of_row in data["rows"].items():
        for (column, of_column), printed in zip(data["columns"].items(), of_row["printed"], strict=False):
            levels = [data.get("every_cell", {}), of_column, of_row, of_row.get("cells", {}).get(column, {})]
            keys = {key: value for level in levels for key, value in level.items() if key != "cells"}
            variant = " ".join(level["variant"] for level in levels if "variant" in level)
            place = {"table": table, "row": row, "column": column, "printed": printed, "variant": variant}
            if printed:
                yield msgspec.convert(keys | place, PrintedCell)
