"""Carrying out what Hydra's configs declare."""

import shlex
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tacbench.api.comparing import evaluated
from tacbench.config.compose import read_command
from tacbench.config.experiments import Experiment
from tacbench.evaluation.evaluation import Evaluation
from tacbench.model import Corpus
from tacbench.reporting.score_report import ScoreReport
from tacbench.reporting.tables import views
from tacbench.reporting.tables.stacks import View

if TYPE_CHECKING:
    import pandas as pd


def run(overrides: str | Sequence[str]) -> "pd.DataFrame":
    """Does what `tacbench run` does with these arguments, and returns the rows of `scores.csv`."""
    arguments = shlex.split(overrides) if isinstance(overrides, str) else list(overrides)
    experiments = read_command(arguments, launch=carry_out)
    report = carry_out(experiments)
    if experiments:
        report.write(experiments[0].out, runs=experiments[0].write_runs)
    return report.unless_failed().scores


def carry_out(experiments: Sequence[Experiment], view: View = views.tables) -> ScoreReport:
    """As `compare`, but for a sweep's several corpora, and with the rows that failed left in the report."""
    return ScoreReport([evaluation_of(each, each.read_corpus()) for each in experiments], view)


def evaluation_of(experiment: Experiment, corpus: Corpus) -> Evaluation:
    return evaluated(
        [*experiment.variants, *experiment.saved], corpus, experiment.scorers, experiment.options
    )
