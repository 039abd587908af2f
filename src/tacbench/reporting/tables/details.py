"""The tables that scorers and systems give besides measures, such as confusion tables."""

from collections.abc import Iterator
from typing import Any

from tacbench.evaluation.evaluation import Evaluation
from tacbench.reporting.tables.table import Column, Style, Table

CELL_STYLES: dict[type, Style] = {int: "count", float: "decimal"}


def detail_tables(evaluation: Evaluation) -> Iterator[Table]:
    gathered: dict[str, list[dict[str, Any]]] = {}
    for result in evaluation.results:
        for repeat, outcome in enumerate(result.outcomes):
            keys = {"variant": result.name, "split": result.split} | (
                {"repeat": repeat} if result.outcomes[1:] else {}
            )
            notes = {"notes": [{"note": note} for note in outcome.notes]} if outcome.notes else {}
            for name, rows in {**outcome.tables, **notes}.items():
                gathered.setdefault(name, []).extend({**keys, **row} for row in rows)
    for name, own in gathered.items():
        cells = {key: value for row in reversed(own) for key, value in row.items()}
        columns = [
            Column(key, key.replace("_", " ").capitalize(), CELL_STYLES.get(type(cells[key]), "text"))
            for key in dict.fromkeys(key for row in own for key in row)
        ]
        plain = [
            {key: value if type(value) in CELL_STYLES else str(value) for key, value in row.items()}
            for row in own
        ]
        yield Table(name, f"{evaluation.corpus.name}: {name.replace('_', ' ')}", columns, plain)
