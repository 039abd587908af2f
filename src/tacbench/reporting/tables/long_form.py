"""Scores as rows of one figure each, for pandas and spreadsheets."""

from collections.abc import Iterable, Iterator
from typing import Any

from tacbench.evaluation.results import Report, Result
from tacbench.model import Task
from tacbench.scoring.estimate import Estimate

SCORE_COLUMNS = ("variant", "corpus", "split", "measure", "value", "low", "high", "run")


def score_rows(reports: Iterable[Report]) -> Iterator[dict[str, Any]]:
    for report in reports:
        for result in report.results:
            run = result.run.folder.name if result.run else ""
            for measure, score in result.scores.items():
                figures = score._asdict() if isinstance(score, Estimate) else {"value": score}
                yield {**_labels(report, result), "measure": measure, **figures, "run": run}


def topic_rows(reports: Iterable[Report]) -> Iterator[dict[str, Any]]:
    """The headline measures of each topic."""
    for report in reports:
        for split in report.splits:
            ids = [topic.id for topic in report.corpus.splits[split].topics]
            for result in report.on(split):
                labels, measures = _labels(report, result), report.scorer.measures(result.counts)
                shown = [name for name in topic_measures(report) if name in measures]
                for id, *values in zip(ids, *(measures[name].tolist() for name in shown), strict=True):
                    yield {**labels, "topic": id, **dict(zip(shown, values, strict=True))}


def topic_measures(report: Report) -> list[str]:
    """A single pair has no precision or recall."""
    return (
        [report.measure]
        if report.corpus.task in (Task.PAIRS, Task.THREE_WAY)
        else list(dict.fromkeys([report.measure, *report.scorer.headline]))
    )


def _labels(report: Report, result: Result) -> dict[str, str]:
    return {"variant": result.variant.name, "corpus": report.settings.corpus["name"], "split": result.split}
