"""An experiment's main tables: its scores, its ablation, its ranking and its comparison."""

from collections.abc import Iterator

from tacbench.evaluation.results import Report, Result
from tacbench.reporting.tables.breakdowns import breakdown_tables
from tacbench.reporting.tables.columns import (
    THRESHOLD,
    VARIANT,
    filled_table,
    measure_columns,
    measure_title,
    settings_text,
    style_of,
    thresholds_text,
    title_of,
)
from tacbench.reporting.tables.notes import item_name, table_notes
from tacbench.reporting.tables.table import Column, Table


def tables(report: Report) -> list[Table]:
    """The tables that are printed: the scores, the ablation, and the breakdowns."""
    if not report.splits:
        return []
    return [scores_table(report), *_ablation_table(report), *breakdown_tables(report)]


def scores_table(report: Report) -> Table:
    split, measure = report.splits[-1], report.measure
    on_dev = {
        r.variant.name: r.value(measure) for r in report.on("dev") if split == "test" and measure in r.scores
    }
    style = style_of(report, measure)
    columns = [
        VARIANT,
        *measure_columns(report),
        Column("dev", f"{measure_title(measure)} on dev", style),
        THRESHOLD,
        Column("chosen", "Chosen"),
        Column("p", "p", "p"),
        *([Column("seconds", "CPU s", "seconds")] if "seconds" in report.settings.measures else []),
    ]
    rows = [
        {
            **_named(result),
            **{
                name: score if name == measure else result.value(name)
                for name, score in result.scores.items()
            },
            "dev": on_dev.get(result.variant.name),
            "chosen": settings_text(result.chosen) or None,
            "p": result.comparison.p if result.comparison and not result.comparison.contribution else None,
            "seconds": result.seconds,
        }
        for result in report.on(split)
    ]
    return filled_table("results", title_of(report), columns, rows, table_notes(report))


def ranking_table(report: Report) -> Table:
    """The best first, with an interval on every measure."""
    results = sorted(report.on(report.splits[-1]), key=lambda result: -result.value(report.measure))
    values = [result.value(report.measure) for result in results]
    rows = [
        {"rank": values.index(value) + 1, **_named(result), **result.scores}
        for value, result in zip(values, results, strict=True)
    ]
    columns = [VARIANT, Column("rank", "Rank", "count"), *measure_columns(report), THRESHOLD]
    return filled_table("ranking", title_of(report), columns, rows, table_notes(report, tested=False))


def comparison_table(report: Report) -> Table:
    """Each row against its reference, with the topics that it wins, ties and loses."""
    columns = [
        VARIANT,
        Column("score", measure_title(report.measure), style_of(report, report.measure)),
        Column("reference", "Against"),
        Column("difference", "Difference", "points"),
        Column("p", "p", "p"),
        *(Column(key, key.title(), "count") for key in ("wins", "ties", "losses")),
        THRESHOLD,
    ]
    rows = [
        {**_named(r), "score": r.scores[report.measure]}
        | ({"reference": r.variant.reference, **vars(r.comparison)} if r.comparison else {})
        for r in report.on(report.splits[-1])
        if report.measure in r.scores
    ]
    note = f"p: paired randomization test, Holm-corrected. Wins, ties and losses count {item_name(report)}."
    return filled_table("comparison", title_of(report, "comparison"), columns, rows, [note])


def _named(result: Result) -> dict[str, str | None]:
    return {"variant": result.variant.name, "threshold": thresholds_text(result)}


def _ablation_table(report: Report) -> Iterator[Table]:
    results, measure = report.on(report.splits[-1]), report.measure
    ablated = [result for result in results if result.comparison and result.comparison.contribution]
    if not ablated:
        return
    columns = [
        VARIANT,
        Column("score", measure_title(measure), style_of(report, measure)),
        Column("contribution", "Contribution", "points"),
        Column("relevance", "Weighted relevance", "points"),
        Column("p", "p", "p"),
    ]
    references = {result.variant.reference for result in ablated} - {
        result.variant.name for result in ablated
    }
    rows = [
        {
            "variant": r.variant.name,
            "score": r.value(measure),
            **(vars(r.comparison) if r.variant.name not in references else {}),
        }
        for r in results
        if r.variant.name in references or any(r is other for other in ablated)
    ]
    note = (
        "Contribution: the score with the component less the score without it. "
        "Weighted relevance: that, as a percentage of the full system's score. "
        "p: paired randomization test, Holm-corrected."
    )
    yield filled_table("ablation", title_of(report, "ablation"), columns, rows, [note])
