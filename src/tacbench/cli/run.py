"""`tacbench run`: a Hydra app."""

from tacbench.config.compose import read_command
from tacbench.evaluation.evaluate import run_experiment
from tacbench.reporting.publish import publish


def main(arguments: list[str]) -> None:
    if experiments := read_command(arguments, launch=run_experiment):
        publish([run_experiment(settings) for settings in experiments])
