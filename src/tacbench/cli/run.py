"""`tacbench run`: a Hydra app."""

from tacbench.api.experiments import carry_out
from tacbench.cli.printing import publish
from tacbench.config.compose import read_command


def main(arguments: list[str]) -> None:
    if experiments := read_command(arguments, launch=carry_out):
        publish(carry_out(experiments), experiments[0])
