"""A run's topics, worst first."""

from collections.abc import Mapping
from math import isnan

from tacbench.evaluation.results import Evaluation, Result
from tacbench.reporting.tables.columns import measure_title
from tacbench.reporting.tables.table import Cell, Column, Table

TOPIC = Column("topic", "Topic")


def topic_scores(evaluation: Evaluation, result: Result) -> dict[str, float]:
    """On the experiment's measure, lowest first. Empty if the split cannot be scored."""
    if not result.counts:
        return {}
    ids = [topic.id for topic in evaluation.corpus.splits[result.split].topics]
    values = evaluation.scorer.measures(result.counts)[evaluation.measure].tolist()
    return dict(sorted(zip(ids, values, strict=True), key=lambda item: (isnan(item[1]), *item[::-1])))


def score_column(evaluation: Evaluation, result: Result, key: str = "score", title: str = "") -> Column:
    style = evaluation.scorer.styles(result.counts).get(evaluation.measure, "percent")
    return Column(key, title or measure_title(evaluation.measure), style)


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
