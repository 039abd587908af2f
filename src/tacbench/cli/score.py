"""Check and score anyone's summaries or entailment runs, and rank them.

tacbench score summaries.txt --references ref1.txt ref2.txt    a text a line
tacbench score results.jsonl                                   with summary and references fields
tacbench score submitted/ corpus=tac2010                       a folder of runs
tacbench score run1.txt run2.txt corpus=rte3                   official entailment runs
tacbench score run.xml --gold RTE6_TESTSET/
"""

from tacbench.api.experiments import carry_out
from tacbench.cli.arguments import read_run_arguments
from tacbench.cli.printing import publish
from tacbench.reporting.tables.views import ranking_table


def main(arguments: list[str]) -> None:
    experiment = read_run_arguments("score", __doc__, arguments)
    publish(carry_out([experiment], lambda evaluation: [ranking_table(evaluation)]), experiment)
