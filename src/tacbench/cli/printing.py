"""How a verb ends."""

from tacbench.config.experiments import Experiment
from tacbench.reporting.render.terminal import show
from tacbench.reporting.score_report import ScoreReport


def publish(report: ScoreReport, experiment: Experiment) -> None:
    """A row that failed is an error once the others are written and printed."""
    out = report.write(experiment.out, experiment.write_runs)
    for table in report.tables:
        show(table)
    for name in dict.fromkeys(r.split for each in report.evaluations for r in each.results if not r.measures):
        print(f"The {name} split has no gold, so it is not scored. Its runs are in {out / 'runs'}")
    print(f"Written to {out}")
    report.unless_failed()
