"""Check and score anyone's summaries or entailment runs, and rank them.

tacbench score summaries.txt --references ref1.txt ref2.txt    a text a line
tacbench score results.jsonl                                   with summary and references fields
tacbench score submitted/ corpus=tac2010                       a folder of runs
tacbench score run1.txt run2.txt corpus=rte3                   official entailment runs
tacbench score run.xml --gold RTE6_TESTSET/
"""

from tacbench.cli.arguments import read_run_settings
from tacbench.evaluation.evaluate import run_experiment
from tacbench.reporting.publish import publish
from tacbench.reporting.tables.views import ranking_table


def main(arguments: list[str]) -> None:
    report = run_experiment(read_run_settings("score", __doc__, arguments))
    publish([report], lambda report: [ranking_table(report)])
