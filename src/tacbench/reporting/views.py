"""An experiment's tables."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from tacbench.errors import unknown
from tacbench.experiment.results import Report, Result
from tacbench.experiment.statistics import scores_by_tag
from tacbench.experiment.tune import Choice
from tacbench.experiment.tuning import Objective
from tacbench.reporting.notes import item_name, table_notes
from tacbench.reporting.table import Column, Style, Table

VARIANT = Column("variant", "System")
MAX_PARTS = 12  # of a breakdown that is shown unasked

TITLE_WORDS = {
    r"^rouge_([a-z0-9]+)": lambda match: f"ROUGE-{match[1].upper()}",
    r"_f([\d.]+)$": r" F\1",
    r"(?<!^average)_precision$": " P",
    r"_recall$": " R",
    r"^accuracy_3way": "3-way accuracy",
    "_": " ",
}


def measure_title(measure: str) -> str:
    for pattern, replacement in TITLE_WORDS.items():
        measure = re.sub(pattern, replacement, measure)  # type: ignore[call-overload]
    return measure[0].upper() + measure[1:]


def tables(report: Report) -> list[Table]:
    """The tables that are printed: the scores, the ablation, and the breakdowns."""
    if not report.splits:
        return []
    return [scores_table(report), *_ablation_table(report), *_breakdown_tables(report)]


def scores_table(report: Report) -> Table:
    split, measure = report.splits[-1], report.measure
    on_dev = {
        r.variant.name: r.value(measure) for r in report.on("dev") if split == "test" and measure in r.scores
    }
    style = _style(report, measure)
    columns = [
        VARIANT,
        *_measure_columns(report),
        Column("dev", f"{measure_title(measure)} on dev", style),
        Column("threshold", "Threshold"),
        Column("chosen", "Chosen"),
        Column("p", "p", "p"),
        *([Column("seconds", "CPU s", "seconds")] if "seconds" in report.settings.measures else []),
    ]
    rows = [
        {
            "variant": result.variant.name,
            **{
                name: score if name == measure else result.value(name)
                for name, score in result.scores.items()
            },
            "dev": on_dev.get(result.variant.name),
            "threshold": _thresholds(result),
            "chosen": settings_text(result.chosen) or None,
            "p": result.comparison.p if result.comparison and not result.comparison.contribution else None,
            "seconds": result.seconds,
        }
        for result in report.on(split)
    ]
    return _table("results", _title(report), columns, rows, table_notes(report))


def ranking_table(report: Report) -> Table:
    """The best first, with an interval on every measure."""
    results = sorted(report.on(report.splits[-1]), key=lambda result: -result.value(report.measure))
    values = [result.value(report.measure) for result in results]
    rows = [
        {"rank": values.index(value) + 1, "variant": result.variant.name, **result.scores}
        for value, result in zip(values, results, strict=True)
    ]
    columns = [VARIANT, Column("rank", "Rank", "count"), *_measure_columns(report)]
    return _table("ranking", _title(report), columns, rows, table_notes(report, tested=False))


def tuning_tables(choice: Choice) -> Iterator[Table]:
    """The grid, if there is one, then what the choice scores where it was made and under cross-validation."""
    yield from (table for table in detail_tables(choice.fitted) if table.name == "grid")
    scorer, fitted, held_out = (
        choice.fitted.scorer,
        choice.fitted.results[0],
        choice.cross_validated.results[0],
    )
    objective = Objective.of(choice.fitted.settings.tuning, scorer)
    rows: list[dict[str, Any]] = [
        {
            "how": f"made on all {item_name(choice.fitted)}",
            "threshold": _thresholds(fitted),
            "chosen": settings_text(fitted.chosen) or None,
            "objective": objective.overall(fitted.counts, scorer),
            **fitted.scores,
        },
        {
            "how": "cross-validated",
            "objective": objective.overall(held_out.counts, scorer),
            **held_out.scores,
        },
    ]
    columns = [
        Column("how", "Choice"),
        *([Column("objective", measure_title(objective.name), "percent")] if objective.beta != 1 else []),
        *_measure_columns(choice.fitted)[:3],
        Column("threshold", "Threshold"),
        Column("chosen", "Chosen"),
    ]
    has_dev = "dev" in choice.report.corpus.splits
    title = f"{choice.report.settings.corpus['name']}, {'dev' if has_dev else 'test'}: tuning"
    notes = ["The cross-validated row is the figure to expect on new data."]
    if not has_dev:
        notes.append(
            "There is no dev split, so the config is chosen on all topics: use it on other data only."
        )
    yield _table("tuning", title, columns, rows, notes)


def comparison_table(report: Report) -> Table:
    """Each row against its reference, with the topics that it wins, ties and loses."""
    columns = [
        VARIANT,
        Column("score", measure_title(report.measure), _style(report, report.measure)),
        Column("reference", "Against"),
        Column("difference", "Difference", "points"),
        Column("p", "p", "p"),
        *(Column(key, key.title(), "count") for key in ("wins", "ties", "losses")),
    ]
    rows = [
        {"variant": r.variant.name, "score": r.scores[report.measure]}
        | ({"reference": r.variant.reference, **vars(r.comparison)} if r.comparison else {})
        for r in report.on(report.splits[-1])
        if report.measure in r.scores
    ]
    note = f"p: paired randomization test, Holm-corrected. Wins, ties and losses count {item_name(report)}."
    return _table("comparison", _title(report, "comparison"), columns, rows, [note])


def detail_tables(report: Report) -> Iterator[Table]:
    """What scorers, systems and grids give besides measures, such as confusion tables."""
    gathered: dict[str, list[dict[str, Any]]] = {}
    for result in report.results:
        for name, rows in result.tables.items():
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
        yield Table(name, f"{report.settings.corpus['name']}: {name.replace('_', ' ')}", columns, plain)


CELL_STYLES: dict[type, Style] = {int: "count", float: "decimal"}


def settings_text(settings: Mapping[str, object]) -> str:
    return " ".join(
        f"{key}={str(value).lower() if isinstance(value, bool) else value}" for key, value in settings.items()
    )


def tags(report: Report, split: str) -> list[str]:
    """The tags that set some of the split's topics apart from others."""
    values: dict[str, set[str]] = {}
    for topic in report.corpus.splits[split].topics:
        for tag, value in topic.tags.items():
            values.setdefault(tag, set()).add(value)
    if report.settings.breakdowns is None:
        return [tag for tag, own in values.items() if 1 < len(own) <= MAX_PARTS]
    for tag in set(report.settings.breakdowns) - values.keys():
        raise unknown("breakdown", tag, values)
    return list(report.settings.breakdowns)


def _ablation_table(report: Report) -> Iterator[Table]:
    results, measure = report.on(report.splits[-1]), report.measure
    ablated = [result for result in results if result.comparison and result.comparison.contribution]
    if not ablated:
        return
    columns = [
        VARIANT,
        Column("score", measure_title(measure), _style(report, measure)),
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
    yield _table("ablation", _title(report, "ablation"), columns, rows, [note])


def _breakdown_tables(report: Report) -> Iterator[Table]:
    split = report.splits[-1]
    topics = report.corpus.splits[split].topics
    shown = [c for c in _measure_columns(report) if c.key == report.measure or report.settings.measures]
    for tag in tags(report, split):
        parts = {
            r.variant.name: scores_by_tag(r, report.scorer, topics, tag, intervals=False)
            for r in report.on(split)
        }
        cells = [(value, column) for value in next(iter(parts.values())) for column in shown]
        columns = [
            Column(f"{value} {c.key}", f"{value}: {c.title}" if len(shown) > 1 else value, c.style)
            for value, c in cells
        ]
        rows = [
            {"variant": name, **{f"{value} {c.key}": own[value].get(c.key) for value, c in cells}}
            for name, own in parts.items()
        ]
        subject = f"by {tag}" if len(shown) != 1 else f"{shown[0].title} by {tag}"
        yield _table(
            f"by_{re.sub(r'[^A-Za-z0-9]+', '_', tag)}", _title(report, subject), [VARIANT, *columns], rows
        )


def _measure_columns(report: Report) -> list[Column]:
    styles = _styles(report)
    asked = [name for name in report.settings.measures if name != "seconds"]
    for name in set(asked) - styles.keys():
        raise unknown("measure", name, styles)
    assessed = [name for result in report.results for name in report.scorer.assessed(result.counts)]
    names = dict.fromkeys(asked or [report.measure, *report.scorer.headline, *assessed])
    return [Column(name, measure_title(name), styles[name]) for name in names if name in styles]


def _thresholds(result: Result) -> str | None:
    return ", ".join(f"{threshold:.3g}" for threshold in result.thresholds) or None


def _styles(report: Report) -> dict[str, Style]:
    return {
        name: style
        for result in report.results
        for name, style in report.scorer.styles(result.counts).items()
    }


def _style(report: Report, measure: str) -> Style:
    return _styles(report).get(measure, "percent")


def _title(report: Report, subject: str = "") -> str:
    return ": ".join(filter(None, (f"{report.settings.corpus['name']}, {report.splits[-1]}", subject)))


def _table(
    name: str,
    title: str,
    columns: Iterable[Column],
    rows: Sequence[Mapping[str, Any]],
    notes: Sequence[str] = (),
) -> Table:
    """Without the columns that have nothing in them."""
    filled = [column for column in columns if any(row.get(column.key) is not None for row in rows)]
    return Table(name, title, filled, [{c.key: row.get(c.key) for c in filled} for row in rows], notes)
