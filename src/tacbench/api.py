"""`tacbench.run`, for notebooks and scripts."""

import shlex
from collections.abc import Sequence

import pandas as pd

from tacbench.config.compose import read_command
from tacbench.evaluation.evaluate import run_experiment
from tacbench.reporting.publish import publish
from tacbench.reporting.tables.long_form import SCORE_COLUMNS, score_rows


def run(overrides: str | Sequence[str]) -> pd.DataFrame:
    """Does what `tacbench run` does with these arguments, and returns the rows of `scores.csv`."""
    arguments = shlex.split(overrides) if isinstance(overrides, str) else list(overrides)
    reports = [run_experiment(settings) for settings in read_command(arguments, launch=run_experiment)]
    if reports:
        publish(reports, quiet=True)
    return pd.DataFrame(score_rows(reports), columns=list(SCORE_COLUMNS))
