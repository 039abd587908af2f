"""Scores as rows of one figure each, for pandas and spreadsheets."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import Any

from tacbench.evaluation.results import Evaluation, Result
from tacbench.model import Answers, Task
from tacbench.reporting.explanation.decisions import decisions
from tacbench.scoring.estimate import Estimate

SCORE_COLUMNS = ("variant", "corpus", "split", "measure", "value", "low", "high", "run")
COMPARISON_COLUMNS = (
    *("variant", "against", "corpus", "split", "measure", "difference", "low", "high"),
    *("p", "p_corrected", "wins", "ties", "losses"),
)


def score_rows(evaluations: Iterable[Evaluation]) -> Iterator[dict[str, Any]]:
    for evaluation in evaluations:
        for result in evaluation.results:
            run = result.run.folder.name if result.run and result.run.folder else ""
            for measure, score in result.scores.items():
                figures = score._asdict() if isinstance(score, Estimate) else {"value": score}
                yield {**_labels(evaluation, result), "measure": measure, **figures, "run": run}


def comparison_rows(evaluations: Iterable[Evaluation]) -> Iterator[dict[str, Any]]:
    for evaluation in evaluations:
        for result in evaluation.results:
            if found := result.comparison:
                gap = dict(zip(("difference", "low", "high"), found.difference, strict=True))
                yield {**_labels(evaluation, result), "measure": evaluation.measure, **vars(found), **gap}


def prediction_rows(evaluations: Iterable[Evaluation]) -> Iterator[dict[str, Any]]:
    for evaluation, result in ((each, result) for each in evaluations for result in each.results):
        labels, made = _labels(evaluation, result), result.predictions() if result.predictions else {}
        if isinstance(made, Answers):
            for id, each in decisions(evaluation, result).items():
                answer, gold = (label and label.value for label in (each.answer, each.gold))
                yield {**labels, "id": id, "score": each.score, "prediction": answer, "gold": gold}
        else:
            ids = (topic.id for topic in evaluation.corpus.splits[result.split].topics if topic.id in made)
            yield from ({**labels, "id": id, "summary": made[id].text} for id in ids)


def topic_columns(evaluations: Iterable[Evaluation]) -> list[str]:
    measures = dict.fromkeys(name for evaluation in evaluations for name in topic_measures(evaluation))
    return ["variant", "corpus", "split", "topic", *measures]


def topic_rows(evaluations: Sequence[Evaluation]) -> Iterator[tuple[Any, ...]]:
    """The headline measures of each topic, in the order of `topic_columns`."""
    columns = topic_columns(evaluations)
    for evaluation in evaluations:
        for split in evaluation.splits:
            ids = [topic.id for topic in evaluation.corpus.splits[split].topics]
            for result in evaluation.on(split):
                labels, measures = _labels(evaluation, result), evaluation.scorer.measures(result.counts)
                own = {
                    name: measures[name].tolist() for name in topic_measures(evaluation) if name in measures
                }
                own["topic"] = ids
                yield from zip(*(own.get(name) or repeat(labels.get(name)) for name in columns), strict=False)


def topic_measures(evaluation: Evaluation) -> list[str]:
    """A single pair has no precision or recall."""
    return (
        [evaluation.measure]
        if evaluation.corpus.task in (Task.PAIRS, Task.THREE_WAY)
        else list(dict.fromkeys([evaluation.measure, *evaluation.scorer.headline]))
    )


def _labels(evaluation: Evaluation, result: Result) -> dict[str, str]:
    return {"variant": result.variant.name, "corpus": evaluation.corpus.name, "split": result.split}
