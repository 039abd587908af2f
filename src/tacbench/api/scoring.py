"""A shared task's runs, scored and ranked."""

from dataclasses import replace
from typing import Any

from data_readers.runs.teams import read_teams
from tacbench.api.comparing import evaluated
from tacbench.api.loading import as_corpus
from tacbench.evaluation.options import Options
from tacbench.evaluation.results import Evaluation
from tacbench.model import Corpus
from tacbench.reporting.overview import Overview


def score(runs: Any, corpus: Corpus | str, scorers: Any = None, **options: Any) -> Overview:
    """Ranks runs, and gives a common letter to those that do not differ significantly.

    `runs` is a folder of them, or anything else that `compare` takes, and the options are those of `compare`.
    `teams` is a table with the columns `run`, `team` and optionally `kind` (`baseline` or `human`), or a dict
    from runs to teams. A broken run stops no other: the overview's `broken` gives the cause of each.
    """
    return overview(evaluated(runs, as_corpus(corpus), scorers, Options.of(**options)))


def overview(evaluation: Evaluation) -> Overview:
    options, results = evaluation.options, evaluation.results
    names = [*(result.variant.name for result in results), *evaluation.failures]
    entries = read_teams(options.teams, names, options.encoding) if options.teams else {}
    results = [
        replace(result, team=entry.team or result.team, declared_kind=entry.kind or result.declared_kind)
        if (entry := entries.get(result.variant.name))
        else result
        for result in results
    ]
    return Overview(replace(evaluation, results=results))
