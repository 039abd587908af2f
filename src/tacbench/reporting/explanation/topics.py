"""A run's topics, worst first."""

from collections.abc import Mapping
from math import isnan

from tacbench.evaluation.results import Report, Result
from tacbench.reporting.tables.columns import measure_title
from tacbench.reporting.tables.table import Cell, Column, Table

TOPIC = Column("topic", "Topic")


def topic_scores(report: Report, result: Result) -> dict[str, float]:
    """On the experiment's measure, lowest first. Empty if the split cannot be scored."""
    if not result.counts:
        return {}
    ids = [topic.id for topic in report.corpus.splits[result.split].topics]
    values = report.scorer.measures(result.counts)[report.measure].tolist()
    return dict(sorted(zip(ids, values, strict=True), key=lambda item: (isnan(item[1]), *item[::-1])))


def score_column(report: Report, result: Result, key: str = "score", title: str = "") -> Column:
    style = report.scorer.styles(result.counts).get(report.measure, "percent")
    return Column(key, title or measure_title(report.measure), style)


def worst_topics(report: Report, result: Result, scores: Mapping[str, float], top: int) -> Table:
    titles = {topic.id: topic.title or topic.query for topic in report.corpus.splits[result.split].topics}
    worst = list(scores)[:top]
    rows: list[dict[str, Cell]] = [{"topic": id, "score": scores[id], "title": titles[id]} for id in worst]
    columns = [
        TOPIC,
        score_column(report, result),
        *([Column("title", "About")] if any(titles.values()) else []),
    ]
    title = f"{heading(report, result)}: the worst {len(rows)} of {len(scores):,} topics"
    return Table("worst_topics", title, columns, rows)


def heading(report: Report, *results: Result) -> str:
    names = " against ".join(result.variant.name for result in results)
    return f"{names} on {report.settings.corpus['name']}, {results[0].split}"
