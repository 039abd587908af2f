"""What each component is worth, and how much it changed."""

from collections.abc import Iterator
from typing import Any

from tacbench.evaluation.results import Evaluation, Result
from tacbench.model import Task
from tacbench.reporting.tables.columns import (
    P_VALUES,
    VARIANT,
    filled_table,
    measure_title,
    style_of,
    title_of,
)
from tacbench.reporting.tables.notes import TESTS
from tacbench.reporting.tables.table import Column, Table

MEANINGS = (
    "Contribution: the score with the component less the score without it. "
    "Weighted relevance: that, as a percentage of the full system's score."
)
WAYS = {
    "retuned": "each row's threshold is tuned again",
    "kept": "every row keeps the full system's threshold",
}


def ablation_tables(evaluation: Evaluation) -> Iterator[Table]:
    """One, if any row is an ablation."""
    results, measure = evaluation.reported, evaluation.measure
    ablated = {r.variant.name: r for r in results if r.comparison and r.comparison.contribution}
    if not ablated:
        return
    way, other = WAYS if evaluation.options.retune else reversed(WAYS)
    summarizes = evaluation.corpus.task is Task.SUMMARIZATION
    columns = [
        VARIANT,
        Column("score", measure_title(measure), style_of(evaluation, measure)),
        Column("changed", "Summaries changed" if summarizes else "Scores changed", "count"),
        *([] if summarizes else [Column("answers_changed", "Answers changed", "count")]),
        Column("contribution", "Contribution", "points"),
        Column("relevance", "Weighted relevance", "points"),
        *P_VALUES,
        Column(f"contribution_{other}", f"Threshold {other}", "points"),
        *(Column(f"{column.key}_{other}", f"{column.title}, {other}", "p") for column in P_VALUES),
        Column("note", "Note"),
    ]
    references = {result.variant.against for result in ablated.values()}
    rows = [
        {"variant": r.variant.name, "score": r.value(measure)}
        | (_cells(r, other) if r.variant.name in ablated else {})
        for r in results
        if r.variant.name in references or r.variant.name in ablated
    ]
    notes = [f"{MEANINGS} {TESTS}"]
    if any(result.other_way for result in ablated.values()):
        notes.append(f"For Contribution, {WAYS[way]}. For Threshold {other}, {WAYS[other]}.")
    if any(row.get("note") for row in rows):
        notes.append(
            "A switch that changed no answer is not tested by this corpus, and is left out of Holm p."
        )
    yield filled_table("ablation", title_of(evaluation, "ablation"), columns, rows, notes)


def _cells(result: Result, other: str) -> dict[str, Any]:
    cells = _effect(result)
    if result.other_way:
        cells |= {f"{key}_{other}": cell for key, cell in _effect(result.other_way).items()}
    if changes := result.changes:
        cells |= {"changed": changes.outputs, "answers_changed": changes.answers}
        if result.is_idle:
            cells["note"] = "changed no answer" if changes.outputs else "changed nothing"
    return cells


def _effect(result: Result) -> dict[str, Any]:
    return {} if result.is_idle or not result.comparison else dict(vars(result.comparison))
