"""An experiment's main tables: its scores, its ablation and its comparison."""

from tacbench.errors import TacbenchError
from tacbench.evaluation.results import Evaluation, Result
from tacbench.reporting.tables.ablation import ablation_tables
from tacbench.reporting.tables.breakdowns import breakdown_tables
from tacbench.reporting.tables.columns import (
    P_VALUES,
    THRESHOLD,
    VARIANT,
    filled_table,
    length_columns,
    lengths,
    measure_columns,
    measure_title,
    settings_text,
    style_of,
    thresholds_text,
    title_of,
)
from tacbench.reporting.tables.notes import TESTS, item_name, table_notes
from tacbench.reporting.tables.table import Column, Table


def tables(evaluation: Evaluation) -> list[Table]:
    """The tables that are printed: the scores, the ablation, and the breakdowns."""
    if not evaluation.splits:
        return []
    return [scores_table(evaluation), *ablation_tables(evaluation), *breakdown_tables(evaluation)]


def scores_table(evaluation: Evaluation) -> Table:
    split, measure = evaluation.splits[-1], evaluation.measure
    on_dev = {
        r.variant.name: r.value(measure)
        for r in evaluation.on("dev")
        if split == "test" and measure in r.scores
    }
    style = style_of(evaluation, measure)
    shown = measure_columns(evaluation)
    columns = [
        VARIANT,
        *shown,
        *length_columns(evaluation, shown),
        Column("dev", f"{measure_title(measure)} on dev", style),
        THRESHOLD,
        Column("chosen", "Chosen"),
        *P_VALUES,
        *([Column("seconds", "CPU s", "seconds")] if "seconds" in evaluation.options.measures else []),
    ]
    rows = [
        {
            **_named(result),
            **{
                name: score if name == measure else result.value(name)
                for name, score in result.scores.items()
            },
            **lengths(evaluation, result, columns),
            "dev": on_dev.get(result.variant.name),
            "chosen": settings_text(result.chosen) or None,
            **(vars(result.comparison) if result.comparison and not result.comparison.contribution else {}),
            "seconds": result.seconds,
        }
        for result in evaluation.on(split)
    ]
    if sum("p" in row for row in rows) < 2:  # there is nothing to correct for
        columns.remove(P_VALUES[1])
    return filled_table("results", title_of(evaluation), columns, rows, table_notes(evaluation))


def comparison_table(evaluation: Evaluation) -> Table:
    """Each row against its reference, with the topics that it wins, ties and loses."""
    if evaluation.measure in evaluation.scorer.no_interval:
        raise TacbenchError(
            f"{evaluation.measure} is no sum over items, so it has no test; use `tacbench score`"
        )
    if not evaluation.failures and not any(result.comparison for result in evaluation.results):
        raise TacbenchError("there is only one run; name a second, or use `tacbench score`")
    columns = [
        VARIANT,
        Column("score", measure_title(evaluation.measure), style_of(evaluation, evaluation.measure)),
        *length_columns(evaluation, []),
        Column("reference", "Against"),
        Column("difference", "Difference", "points"),
        *P_VALUES,
        *(Column(key, key.title(), "count") for key in ("wins", "ties", "losses")),
        THRESHOLD,
    ]
    rows = [
        {**_named(r), **lengths(evaluation, r, columns), "score": r.scores[evaluation.measure]}
        | ({"reference": r.comparison.against, **vars(r.comparison)} if r.comparison else {})
        for r in evaluation.on(evaluation.splits[-1])
        if evaluation.measure in r.scores
    ]
    notes = [
        f"{TESTS} Wins, ties and losses count {item_name(evaluation)}.",
        *table_notes(evaluation, tested=False),
    ]
    return filled_table("comparison", title_of(evaluation, "comparison"), columns, rows, notes)


def _named(result: Result) -> dict[str, str | None]:
    return {"variant": result.variant.name, "threshold": thresholds_text(result)}
