"""`tacbench run`: a Hydra app."""

from tacbench.api.experiments import carry_out, experiments_of
from tacbench.cli.printing import publish


def main(arguments: list[str]) -> None:
    if experiments := experiments_of("run", arguments):
        publish(carry_out(experiments), experiments[0])
