"""Carrying out what Hydra's configs declare."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from tacbench.api.comparing import evaluated, tuned
from tacbench.config.command import Command
from tacbench.config.experiments import Experiment
from tacbench.config.launching import read_run
from tacbench.config.verbs import check_applied
from tacbench.errors import TacbenchError
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.variants import Role
from tacbench.model import Corpus
from tacbench.reporting.score_report import ScoreReport
from tacbench.reporting.tables import views
from tacbench.reporting.tables.stacks import View

if TYPE_CHECKING:
    import pandas as pd


def run(overrides: str | Sequence[str]) -> "pd.DataFrame":
    """Does what `tacbench run` does with these arguments, and returns the rows of `scores.csv`."""
    arguments = shlex.split(overrides) if isinstance(overrides, str) else list(overrides)
    check_applied("run", arguments)
    if not (experiments := experiments_of("run", arguments)):
        raise TacbenchError("that flag only prints; drop it to get scores")
    report = carry_out(experiments)
    report.write(experiments[0].out, runs=experiments[0].write_runs)
    return report.unless_failed().scores


def experiments_of(verb: str, arguments: Sequence[str]) -> list[Experiment]:
    return read_run(Command.of(arguments, verb), _evaluation, _dev_objective)


def carry_out(experiments: Sequence[Experiment], view: View = views.tables) -> ScoreReport:
    """As `compare`, but for a sweep's several corpora, and with the rows that failed left in the report."""
    if (first := experiments[0]).tunes:
        corpus = first.read_corpus()
        rows = [row for row in first.rows_on(corpus) if not isinstance(row.system, Path)]
        return tuned(rows, corpus, first.scorers, first.options)
    return ScoreReport([*map(_evaluation, experiments)], view)


def evaluation_of(experiment: Experiment, corpus: Corpus) -> Evaluation:
    """A baseline that nobody asked for may fail, which is only noted."""
    rows = experiment.rows_on(corpus)
    found = evaluated(rows, corpus, experiment.scorers, experiment.options)
    unasked = {row.name for row in rows if row.role is Role.BASELINE and experiment.usual}
    notes = [
        f"The baseline {name} is left out: {why}" for name, why in found.failures.items() if name in unasked
    ]
    failures = {name: why for name, why in found.failures.items() if name not in unasked}
    return replace(found, failures=failures, notes=[*found.notes, *notes])


def _evaluation(experiment: Experiment) -> Evaluation:
    return evaluation_of(experiment, experiment.read_corpus())


def _dev_objective(trial: Experiment) -> float:
    """More is better."""
    corpus = trial.read_corpus()
    if not ("dev" in corpus.splits and corpus.splits["dev"].gold):
        remedy = "give one with corpus.dev=, or list the values for `tacbench tune`, which cross-validates"
        raise TacbenchError(f"a search must not see test, and {corpus.name} has no dev split; {remedy}")
    evaluation = evaluation_of(trial, corpus)
    return evaluation.main.direction * evaluation.objective_of(evaluation.on("dev")[0])
