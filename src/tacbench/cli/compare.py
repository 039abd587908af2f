"""Test runs against the first one: differences with intervals, corrected p-values, wins, ties and losses.

tacbench compare runs/uaic-rte3-KEY runs/overlap-rte3-KEY      stored runs know their corpus
tacbench compare ours.txt theirs.txt corpus=rte3               anyone's run files
tacbench compare a.txt b.txt --references ref.txt measures=rouge_l_f1
"""

from tacbench.api.experiments import carry_out
from tacbench.cli.arguments import read_run_arguments
from tacbench.cli.printing import publish
from tacbench.reporting.tables.views import comparison_tables


def main(arguments: list[str]) -> None:
    experiment = read_run_arguments("compare", __doc__, arguments)
    publish(carry_out([experiment], comparison_tables), experiment)
