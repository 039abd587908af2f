"""A shared task's runs, scored and ranked."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from data_readers.runs.teams import read_teams
from tacbench.api.arguments import Names, Scorers, Systems
from tacbench.api.comparing import evaluated
from tacbench.api.loading import Columns, Folder, as_corpus
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.options import Options
from tacbench.model import Corpus
from tacbench.reporting.overview import Overview
from tacbench.support.keywords import known_keywords

if TYPE_CHECKING:
    import pandas as pd


@known_keywords
def score(
    runs: Systems,
    corpus: Corpus | str,
    scorers: Scorers = None,
    *,
    teams: "Folder | Mapping[Any, Any] | pd.DataFrame" = None,
    measure: str | None = None,
    measures: Names = (),
    splits: Names = ("dev", "test"),
    beta: float = 1.0,
    min_precision: float = 0.0,
    retune: bool = True,
    cross_validate: bool = False,
    folds: int = 5,
    submissions: bool = False,
    pyramid_rounding: Literal["ceiling", "floor"] = "ceiling",
    breakdowns: Names | None = None,
    title: str = "",
    about: str = "",
    table: Mapping[str, Any] | None = None,
    charts: Names = (),
    columns: Columns = None,
    encoding: str | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    runs_dir: Folder = None,
) -> Overview:
    """Ranks runs by the first of `measures`, and gives one letter to those that do not differ significantly.

    `runs` is a folder of them, or anything else that `compare` takes, and the keywords are the same.
    `teams` is a table with the columns `run`, `team` and optionally `kind` (`baseline` or `human`), or a dict
    from runs to teams. A broken run stops no other: the overview's `broken` gives the cause of each.
    """
    options = Options.among(locals() | {"ranks_by_first": True})
    return overview(evaluated(runs, as_corpus(corpus), scorers, options))


def overview(evaluation: Evaluation) -> Overview:
    """Where the organiser lists the teams, what a run says of its own does not count."""
    if (options := evaluation.options).teams is None:
        return Overview(evaluation)
    names = [*(result.name for result in evaluation.results), *evaluation.failures]
    entries = read_teams(options.teams, names, options.encoding)
    results = [
        replace(result, team=entry.team, declared_kind=entry.kind or result.declared_kind)
        if (entry := entries.get(result.name))
        else replace(result, team="")
        for result in evaluation.results
    ]
    absent = [name for name in entries if name not in names]
    notes = [
        *evaluation.notes,
        *([f"Listed under teams, but not among the runs: {', '.join(absent)}."] * bool(absent)),
    ]
    return Overview(replace(evaluation, results=results, notes=notes))
