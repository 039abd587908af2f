"""A shared task's tables: the runs in order, each team's best, and those that could not be scored."""

from collections.abc import Iterator
from dataclasses import replace

from tacbench.evaluation.evaluation import Evaluation
from tacbench.reporting.tables.columns import THRESHOLD, VARIANT, cells_of, measure_columns, title_of
from tacbench.reporting.tables.notes import letters_test, table_notes
from tacbench.reporting.tables.table import Column, Table, filled_table

RANK, GROUP = Column("rank", "Rank", "count"), Column("group", "Group")
TEAM, KIND = Column("team", "Team"), Column("kind", "Kind")


def ranking_table(evaluation: Evaluation) -> Table:
    """The best first, with an interval on every measure."""
    results, measure = evaluation.ranked(evaluation.reported, evaluation.main), evaluation.measure
    shown, groups = measure_columns(evaluation), evaluation.letters(evaluation.main)
    main, others = ([column for column in shown if (column.key == measure) is own] for own in (True, False))
    ranks = evaluation.ranks
    rows = [
        {
            **cells_of(result, with_intervals=result.scores),
            "rank": ranks.get(result.name),
            "group": groups.get(result.name) or None,
            "team": result.team or None,
            "kind": result.kind or None,
        }
        for result in results
    ]
    size, *notes = table_notes(replace(evaluation, failures={}), tested=False)
    test = letters_test(evaluation)
    letters = (
        f"Group: runs that share a letter do not differ significantly in {evaluation.main.label} ({test})."
    )
    columns = [VARIANT, RANK, *main, GROUP, TEAM, KIND, *others, THRESHOLD]
    return filled_table(
        "ranking", title_of(evaluation), columns, rows, [size, *[letters] * bool(groups), *notes]
    )


def team_tables(evaluation: Evaluation, ranking: Table) -> Iterator[Table]:
    """A run without a team stands for itself. Baselines and people are no teams."""
    entries = [row for row in ranking.rows if not row.get("kind") and row.get("rank")]
    if not any(row.get("team") for row in entries):
        return
    teams: dict[object, list[dict[str, object]]] = {}
    for row in entries:
        teams.setdefault(row.get("team") or row["variant"], []).append(dict(row))
    places = [runs[0]["rank"] for runs in teams.values()]
    rows = [
        {**runs[0], "team": team, "rank": places.index(runs[0]["rank"]) + 1, "runs": len(runs)}
        for team, runs in teams.items()
    ]
    shown = [column for column in ranking.columns if column.key in (evaluation.measure, GROUP.key)]
    columns = [TEAM, RANK, *shown, replace(VARIANT, title="Best run"), Column("runs", "Runs", "count")]
    yield filled_table("teams", title_of(evaluation, "each team's best run"), columns, rows)


def broken_tables(evaluation: Evaluation) -> Iterator[Table]:
    if rows := [{"variant": name, "cause": str(cause)} for name, cause in evaluation.failures.items()]:
        columns = [replace(VARIANT, title="Run"), Column("cause", "Cause")]
        yield Table("broken", "Broken runs, which were not scored", columns, rows)
