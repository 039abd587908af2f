"""The tables that scorers, systems and grids give besides measures, such as confusion tables."""

from collections.abc import Iterator
from typing import Any

from tacbench.evaluation.results import Evaluation
from tacbench.reporting.tables.table import Column, Style, Table

CELL_STYLES: dict[type, Style] = {int: "count", float: "decimal"}


def detail_tables(evaluation: Evaluation) -> Iterator[Table]:
    gathered: dict[str, list[dict[str, Any]]] = {}
    for result in evaluation.results:
        notes = {"notes": [{"note": note} for note in result.notes]} if result.notes else {}
        for name, rows in {**result.tables, **notes}.items():
            gathered.setdefault(name, []).extend(
                {"variant": result.variant.name, "split": result.split, **r} for r in rows
            )
    for name, own in gathered.items():
        cells = {key: value for row in reversed(own) for key, value in row.items()}
        keys = dict.fromkeys(key for row in own for key in row)
        columns = [
            Column(key, key.replace("_", " ").capitalize(), CELL_STYLES.get(type(cells[key]), "text"))
            for key in keys
        ]
        plain = [
            {key: value if type(value) in CELL_STYLES else str(value) for key, value in row.items()}
            for row in own
        ]
        yield Table(name, f"{evaluation.corpus.name}: {name.replace('_', ' ')}", columns, plain)
