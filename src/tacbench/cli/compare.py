"""Test runs against the first one: differences with intervals, corrected p-values, wins, ties and losses.

tacbench compare runs/uaic-rte3-KEY runs/overlap-rte3-KEY      stored runs know their corpus
tacbench compare ours.txt theirs.txt corpus=rte3               anyone's run files
tacbench compare a.txt b.txt --references ref.txt measures=rouge_l_f1
"""

from tacbench.cli.arguments import read_run_settings
from tacbench.errors import TacbenchError
from tacbench.evaluation.evaluate import run_experiment
from tacbench.reporting.publish import publish
from tacbench.reporting.tables.views import comparison_table


def main(arguments: list[str]) -> None:
    report = run_experiment(read_run_settings("compare", __doc__, arguments))
    if report.measure in report.scorer.no_interval:
        raise TacbenchError(f"{report.measure} is no sum over items, so it has no test; use `tacbench score`")
    if not any(result.comparison for result in report.results):
        raise TacbenchError("there is only one run; name a second, or use `tacbench score`")
    publish([report], lambda report: [comparison_table(report)])
