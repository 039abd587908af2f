"""Check and score anyone's summaries or entailment runs, and rank them.

tacbench score summaries.txt --references ref1.txt ref2.txt    a text a line
tacbench score results.jsonl                                   with summary and references fields
tacbench score submitted/ corpus=tac2010                       a folder of runs
tacbench score run1.txt run2.txt corpus=rte3                   official entailment runs
tacbench score run.xml --gold RTE6_TESTSET/
tacbench score submitted/ --gold test.csv teams=teams.csv title="Our task" baselines=overlap

Runs that share a letter do not differ significantly. A broken run is listed with its cause and stops no
other, but the exit status is 1. index.html can be published as it is; see docs/shared-task.md.
"""

from tacbench.api.experiments import evaluation_of
from tacbench.api.scoring import overview
from tacbench.cli.arguments import read_run_arguments
from tacbench.cli.printing import publish


def main(arguments: list[str]) -> None:
    experiment = read_run_arguments("score", __doc__, arguments)
    publish(overview(evaluation_of(experiment, experiment.read_corpus())), experiment)
