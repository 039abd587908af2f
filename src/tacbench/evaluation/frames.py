"""The results as long rows of one figure each, for pandas and spreadsheets."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Any, NamedTuple

from tacbench.evaluation.decisions import decisions
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Result
from tacbench.model import Answers, Task

if TYPE_CHECKING:
    import pandas as pd

SCORE_COLUMNS = ("variant", "corpus", "split", "measure", "value", "low", "high", "sd")
COMPARISON_COLUMNS = (
    *("variant", "against", "corpus", "split", "measure", "difference", "low", "high"),
    *("p", "p_corrected", "wins", "ties", "losses", "detectable"),
)


class Frame(NamedTuple):
    """Rows that are read once. A command writes them without pandas, which is slow to import."""

    columns: Sequence[str]
    rows: Iterable[Sequence[Any]]

    @classmethod
    def of(cls, columns: Sequence[str], records: Iterable[Mapping[str, Any]]) -> "Frame":
        return cls(columns, ([*map(record.get, columns)] for record in records))

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.rows, columns=list(self.columns))


def scores(evaluations: Sequence[Evaluation]) -> Frame:
    def records() -> Iterator[dict[str, Any]]:
        for evaluation, result in _each_result(evaluations):
            run = " ".join(own.run.folder.name for own in result.outcomes if own.run.folder)
            for measure, score in result.scores.items():
                figures = {"measure": measure, **score.estimate._asdict(), "sd": score.sd, "run": run}
                yield _keys(evaluation, result) | figures

    return Frame.of([*SCORE_COLUMNS, *swept_settings(evaluations), "run"], records())


def comparisons(evaluations: Sequence[Evaluation]) -> Frame:
    def records() -> Iterator[dict[str, Any]]:
        for evaluation, result in _each_result(evaluations):
            for measure in evaluation.tested:
                if found := evaluation.comparisons(result.split, measure).get(result.name):
                    gap = dict(zip(("difference", "low", "high"), found.difference, strict=True))
                    yield _keys(evaluation, result) | vars(found) | gap | {"measure": measure.name}

    return Frame.of([*COMPARISON_COLUMNS, *swept_settings(evaluations)], records())


def predictions(evaluations: Sequence[Evaluation]) -> Frame:
    def records() -> Iterator[dict[str, Any]]:
        for evaluation, result in _each_result(evaluations):
            for number, outcome in enumerate(result.outcomes):
                keys, made = _keys(evaluation, result) | {"repeat": number}, outcome.predictions()
                if isinstance(made, Answers):
                    for id, each in decisions(outcome).items():
                        answer, gold = (label and label.value for label in (each.answer, each.gold))
                        yield {**keys, "id": id, "score": each.score, "prediction": answer, "gold": gold}
                else:
                    yield from (
                        {**keys, "id": id, "summary": made[id].text}
                        for id in outcome.items.places
                        if id in made
                    )

    summarizes = {each.corpus.task is Task.SUMMARIZATION for each in evaluations}
    columns = ["variant", "corpus", "split", "id"]
    columns += ["score", "prediction", "gold"] * (False in summarizes) + ["summary"] * (True in summarizes)
    columns += ["repeat"] * any(result.outcomes[1:] for _, result in _each_result(evaluations))
    return Frame.of(columns, records())


def by_topic(evaluations: Sequence[Evaluation]) -> Frame:
    """The headline measures of each topic."""
    measures = dict.fromkeys(name for evaluation in evaluations for name in _topic_measures(evaluation))

    def rows() -> Iterator[tuple[Any, ...]]:
        for evaluation, result in _each_result(evaluations):
            if result.outcomes and result.measures:
                values, shown = result.by_topic(), _topic_measures(evaluation)
                keys = map(repeat, (result.name, evaluation.corpus.name, result.split))
                cells = (values[n].tolist() if n in shown and n in values else repeat(None) for n in measures)
                yield from zip(*keys, result.outcomes[0].items.places, *cells, strict=False)

    return Frame(["variant", "corpus", "split", "topic", *measures], rows())


def swept_settings(evaluations: Sequence[Evaluation]) -> list[str]:
    """As they were typed."""
    own = (
        key
        for each, result in _each_result(evaluations)
        for key in (*result.variant.swept, *each.options.swept)
    )
    return [key for key in dict.fromkeys(own) if key not in (*SCORE_COLUMNS, *COMPARISON_COLUMNS)]


def _topic_measures(evaluation: Evaluation) -> list[str]:
    """A single pair has no precision or recall, and no order."""
    main = evaluation.measure if evaluation.main.needs_threshold else evaluation.objective.measure
    return [main] if evaluation.corpus.task.is_of_pairs else [main, *evaluation.scorer.headline]


def _each_result(evaluations: Sequence[Evaluation]) -> Iterator[tuple[Evaluation, Result]]:
    return ((evaluation, result) for evaluation in evaluations for result in evaluation.results)


def _keys(evaluation: Evaluation, result: Result) -> dict[str, Any]:
    own = {"variant": result.name, "corpus": evaluation.corpus.name, "split": result.split}
    return {**evaluation.options.swept, **result.variant.swept, **own}
