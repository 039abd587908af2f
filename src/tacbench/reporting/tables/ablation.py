"""What each component is worth, and how much it changed."""

from collections.abc import Iterator, Mapping
from typing import Any

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Result
from tacbench.evaluation.statistics import Comparison
from tacbench.model import Task
from tacbench.reporting.tables.columns import P_VALUES, VARIANT, column_of, gap_style, title_of
from tacbench.reporting.tables.notes import TESTS
from tacbench.reporting.tables.table import Column, Table, filled_table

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
    results, measure, split = evaluation.reported, evaluation.main, evaluation.split
    found = evaluation.comparisons(split, measure)
    ablated = {r.name: r for r in results if r.name in found and found[r.name].contribution}
    if not ablated:
        return
    has_two_ways = measure.needs_threshold and any(result.other_way for result in ablated.values())
    otherwise = evaluation.comparisons(split, measure, other_way=True) if has_two_ways else {}
    way, other = WAYS if evaluation.options.retune else reversed(WAYS)
    summarizes = evaluation.corpus.task is Task.SUMMARIZATION
    columns = [
        VARIANT,
        column_of(measure, "score"),
        Column("changed", "Summaries changed" if summarizes else "Scores changed", "count"),
        *([] if summarizes else [Column("answers_changed", "Answers changed", "count")]),
        Column("contribution", "Contribution", gap_style(measure)),
        Column("relevance", "Weighted relevance", "points"),
        *P_VALUES,
        Column(f"contribution_{other}", f"Threshold {other}", gap_style(measure)),
        *(Column(f"{column.key}_{other}", f"{column.title}, {other}", "p") for column in P_VALUES),
        Column("note", "Note"),
    ]

    def effect(row: Result | None, compared: Mapping[str, Comparison]) -> dict[str, Any]:
        return (
            dict(vars(compared[row.name]))
            if row and row.name in compared and not row.is_idle(measure)
            else {}
        )

    def cells(row: Result) -> dict[str, Any]:
        own = effect(row, found) | {
            f"{key}_{other}": cell for key, cell in effect(row.other_way, otherwise).items()
        }
        if row.changes:
            own |= {"changed": row.changes.outputs, "answers_changed": row.changes.answers}
            idle = "changed no answer" if row.changes.outputs else "changed nothing"
            own["note"] = idle if row.is_idle(measure) else None
        return own

    references = {found[name].against for name in ablated}
    rows = [
        {"variant": r.name, "score": r.value(measure.name)} | (cells(r) if r.name in ablated else {})
        for r in results
        if r.name in references or r.name in ablated
    ]
    notes = [f"{MEANINGS} {TESTS}"]
    if has_two_ways:
        notes.append(f"For Contribution, {WAYS[way]}. For Threshold {other}, {WAYS[other]}.")
    if any(row.get("note") for row in rows):
        notes.append(
            "A switch that changed no answer is not tested by this corpus, and is left out of Holm p."
        )
    yield filled_table("ablation", title_of(evaluation, "ablation"), columns, rows, notes)
