"""The tables of `correlate`."""

from collections.abc import Iterator, Mapping, Sequence
from math import isnan

import numpy as np

from tacbench.evaluation.agreement import Agreement, Correlation
from tacbench.reporting.tables.table import Cell, Column, Table
from tacbench.scoring.correlation.coefficients import COEFFICIENTS
from tacbench.scoring.correlation.levels import FEWEST, MOST_SYSTEMS
from tacbench.scoring.significance import LEVEL
from tacbench.support.wording import counted

CORRELATION_COLUMNS = ("metric", "level", "coefficient", "value", "low", "high", "human", "n")
COMPARISON_COLUMNS = (
    *("metric", "against", "human", "level", "coefficient"),
    *("difference", "low", "high", "p", "p_corrected"),
)
TESTED = "spearman"  # the coefficient whose tests the tables show
NEEDS = {"summary": f"{FEWEST} summaries of one topic", "system": f"{FEWEST} to {MOST_SYSTEMS:,} systems"}


def correlation_rows(agreement: Agreement) -> list[dict[str, object]]:
    cells = ((c.metric, c.level, c.coefficient, *c.estimate, c.human, c.size) for c in agreement.correlations)
    return [dict(zip(CORRELATION_COLUMNS, row, strict=True)) for row in cells]


def comparison_rows(agreement: Agreement) -> list[dict[str, object]]:
    cells = (
        (c.metric, c.against, *c[:3], *c.difference.estimate, c.difference.p, c.p_corrected)
        for c in agreement.comparisons
    )
    return [dict(zip(COMPARISON_COLUMNS, row, strict=True)) for row in cells]


def suffix(agreement: Agreement) -> str:
    return "" if agreement.ratings.split == "test" else f"_{agreement.ratings.split}"


def agreement_tables(agreement: Agreement) -> Iterator[Table]:
    yield _coefficients(agreement)
    if len(agreement.ratings.humans) > 1 and len(agreement.metrics) > 1:
        yield _dimensions(agreement)


def _coefficients(agreement: Agreement) -> Table:
    humans, behind = list(agreement.ratings.humans), _behind_the_best(agreement)
    rows: dict[tuple[int, str, str], dict[str, Cell]] = {}
    for human, level, coefficient, metric, estimate, size in agreement.correlations:
        row: dict[str, Cell] = {"human": human, "level": level, "metric": metric, "n": size}
        row["p"] = behind.get((human, level, metric))
        rows.setdefault((humans.index(human), level, metric), row)[coefficient] = estimate
    columns = [
        *([Column("human", "Human score")] if humans[1:] else []),
        Column("level", "Level"),
        Column("metric", "Metric"),
        *(Column(name, name.title(), "decimal") for name in COEFFICIENTS),
        Column("n", "n", "count"),
        *([Column("p", "Holm p", "p")] if behind else []),
    ]
    notes = [*agreement.ratings.notes, *_method(agreement, bool(behind)), *_gaps(agreement), *agreement.notes]
    scores = "people" if humans[1:] else f"the human score '{humans[0]}'"
    ordered = [rows[key] for key in sorted(rows, key=lambda key: key[:2])]
    title = f"Agreement with {scores} on {_where(agreement)}"
    return Table(f"correlations{suffix(agreement)}_table", title, columns, ordered, notes)


def _dimensions(agreement: Agreement) -> Table:
    """Which metric to trust for which human score."""
    level = "summary" if "summary" in agreement.ratings.rows.levels else "pooled"
    found, behind = [each for each in ranked(agreement) if each.level == level], _behind_the_best(agreement)
    rows: dict[str, dict[str, Cell]] = {name: {"metric": name} for name in agreement.metrics}
    for each in found:
        rows[each.metric][f"human:{each.human}"] = each.estimate
    humans = agreement.ratings.humans
    columns = [Column("metric", "Metric"), *(Column(f"human:{name}", name, "decimal") for name in humans)]
    notes = [_verdict(own, behind) for name in humans if (own := [c for c in found if c.human == name])]
    title = f"Spearman with each human score at {level} level, on {_where(agreement)}"
    return Table(f"dimensions{suffix(agreement)}", title, columns, list(rows.values()), notes)


def _verdict(found: Sequence[Correlation], behind: Mapping[tuple[str, str, str], float]) -> str:
    best, *rest = found
    kinds = {
        "not significantly behind": [
            c.metric for c in rest if behind.get((c.human, c.level, c.metric), 1) >= LEVEL
        ],
        "falling as it rises": [c.metric for c in rest if c.estimate.high < 0],
    }
    others = "".join(f"; {kind}: {', '.join(names)}" for kind, names in kinds.items() if names)
    return f"For {best.human}, the highest is {best.metric}{others}."


def ranked(agreement: Agreement) -> list[Correlation]:
    found = (c for c in agreement.correlations if c.coefficient == TESTED and not isnan(c.estimate.value))
    return sorted(found, key=lambda correlation: -correlation.estimate.value)


def _behind_the_best(agreement: Agreement) -> dict[tuple[str, str, str], float]:
    """By human score, level and metric: the corrected p of its difference from the best metric there."""
    best = {(found.human, found.level): found.metric for found in reversed(ranked(agreement))}
    return {
        (pair.human, pair.level, other): pair.p_corrected
        for pair in agreement.comparisons
        for one, other in ((pair.metric, pair.against), (pair.against, pair.metric))
        if pair.coefficient == TESTED
        and one == best.get((pair.human, pair.level))
        and not isnan(pair.p_corrected)
    }


def _where(agreement: Agreement) -> str:
    ratings = agreement.ratings
    return ratings.name if ratings.file else f"{ratings.name}, {ratings.split}"


def _method(agreement: Agreement, has_tests: bool) -> Iterator[str]:
    rows = agreement.ratings.rows
    groups = counted(len(set(rows.groups.tolist())), "independent topic")
    yield f"95% intervals, from {groups}. n counts the summaries, topics or systems behind a figure."
    if has_tests:
        yield "Holm p: Spearman against that of the level's best metric, allowing for all pairs of metrics."
    if has_tests and any(found.estimate.high < 0 for found in agreement.correlations):
        yield "The tests compare signed coefficients, so negate a metric of which less is better."
    for level in (level for level in NEEDS if level not in rows.levels):
        remedy = f"; columns.{'id' if level == 'summary' else level}= names the column that tells them"
        yield f"There is no {level} level, which needs {NEEDS[level]}{remedy * bool(agreement.ratings.file)}."


def _gaps(agreement: Agreement) -> Iterator[str]:
    """What is missing or constant is left out, and never read as 0."""
    ratings = agreement.ratings
    for name, scores in (*ratings.humans.items(), *agreement.metrics.items()):
        given = scores[~np.isnan(scores)]
        if missing := len(scores) - len(given):
            yield f"'{name}' is missing for {missing:,} of {len(scores):,} summaries; they are left out."
        if len(given) and given.min() == given.max():
            yield f"'{name}' is constant ({given[0]:g} throughout), so it has no correlation."
    topics = len(set(ratings.rows.topics.tolist()))
    sizes = [c.size for c in agreement.correlations if c.level == "summary" and c.size]
    if (fewest := min(sizes, default=topics)) < topics:
        yield (
            "The summary level leaves out a topic on which the metric or the human score is constant: "
            f"up to {topics - fewest:,} of {topics:,} here."
        )
