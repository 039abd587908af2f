"""The tables of `tacbench tune`."""

from collections.abc import Iterator
from typing import Any

from tacbench.evaluation.choice import Choice
from tacbench.reporting.tables.columns import (
    THRESHOLD,
    filled_table,
    measure_columns,
    measure_title,
    settings_text,
    thresholds_text,
)
from tacbench.reporting.tables.details import detail_tables
from tacbench.reporting.tables.notes import item_name
from tacbench.reporting.tables.table import Column, Table
from tacbench.tuning.objective import Objective


def tuning_tables(choice: Choice) -> Iterator[Table]:
    """The grid, if there is one, then what the choice scores where it was made and under cross-validation."""
    yield from (table for table in detail_tables(choice.fitted) if table.name == "grid")
    scorer = choice.fitted.scorer
    fitted, held_out = choice.fitted.results[0], choice.cross_validated.results[0]
    objective = Objective.of(choice.fitted.options, scorer.headline)
    rows: list[dict[str, Any]] = [
        {
            "how": f"made on all {item_name(choice.fitted)}",
            "threshold": thresholds_text(fitted),
            "chosen": settings_text(fitted.chosen) or None,
            "objective": objective.overall(fitted.counts, scorer.measures),
            **fitted.scores,
        },
        {
            "how": "cross-validated",
            "objective": objective.overall(held_out.counts, scorer.measures),
            **held_out.scores,
        },
    ]
    columns = [
        Column("how", "Choice"),
        *([Column("objective", measure_title(objective.name), "percent")] if objective.beta != 1 else []),
        *measure_columns(choice.fitted)[:3],
        THRESHOLD,
        Column("chosen", "Chosen"),
    ]
    has_dev = "dev" in choice.reported.corpus.splits
    title = f"{choice.reported.corpus.name}, {'dev' if has_dev else 'test'}: tuning"
    notes = ["The cross-validated row is the figure to expect on new data."]
    if not has_dev:
        notes.append(
            "There is no dev split, so the config is chosen on all topics: use it on other data only."
        )
    yield filled_table("tuning", title, columns, rows, notes)
