"""A run's topics, worst first."""

from collections.abc import Mapping
from math import isnan

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Result
from tacbench.reporting.tables.table import Cell, Column, Table

TOPIC = Column("topic", "Topic")


def topic_scores(evaluation: Evaluation, result: Result) -> dict[str, float]:
    """On the experiment's measure, lowest first. Empty if the split cannot be scored."""
    if not result.measures:
        return {}
    ids = [topic.id for topic in evaluation.corpus.splits[result.split].topics]
    values = result.by_topic()[
        evaluation.objective.measure if not evaluation.main.needs_threshold else evaluation.measure
    ].tolist()
    return dict(sorted(zip(ids, values, strict=True), key=lambda item: (isnan(item[1]), *item[::-1])))


def score_column(evaluation: Evaluation, result: Result, key: str = "score", title: str = "") -> Column:
    return Column(key, title or evaluation.main.label, evaluation.main.scale)


def worst_topics(evaluation: Evaluation, result: Result, scores: Mapping[str, float], top: int) -> Table:
    titles = {topic.id: topic.title or topic.query for topic in evaluation.corpus.splits[result.split].topics}
    worst = list(scores)[:top]
    rows: list[dict[str, Cell]] = [{"topic": id, "score": scores[id], "title": titles[id]} for id in worst]
    columns = [
        TOPIC,
        score_column(evaluation, result),
        *([Column("title", "About")] if any(titles.values()) else []),
    ]
    title = f"{heading(evaluation, result)}: the worst {len(rows)} of {len(scores):,} topics"
    return Table("worst_topics", title, columns, rows)


def heading(evaluation: Evaluation, *results: Result) -> str:
    names = " against ".join(result.variant.name for result in results)
    return f"{names} on {evaluation.corpus.name}, {results[0].split}"
