"""An experiment's scores on each part of the corpus that a topic tag sets apart."""

import re
from collections.abc import Iterator, Sequence

from tacbench.errors import unknown
from tacbench.evaluation.results import Evaluation
from tacbench.evaluation.statistics import scores_by_tag
from tacbench.model import Topic
from tacbench.reporting.tables.columns import VARIANT, filled_table, measure_columns, title_of
from tacbench.reporting.tables.table import Column, Table

MAX_PARTS = 12  # of a breakdown that is shown unasked


def breakdown_tables(evaluation: Evaluation) -> Iterator[Table]:
    split = evaluation.splits[-1]
    topics = evaluation.corpus.splits[split].topics
    asked = set(evaluation.options.measures) - {"seconds"} or {evaluation.measure}
    shown = [column for column in measure_columns(evaluation) if column.key in asked]
    for tag in _tags(topics, evaluation.options.breakdowns):
        parts = {
            r.variant.name: scores_by_tag(r, evaluation.scorer, topics, tag, intervals=False)
            for r in evaluation.on(split)
        }
        # Not pandas's pivot, which would add its import, a third of a second, to every command.
        cells = [(value, column) for value in next(iter(parts.values())) for column in shown]
        columns = [
            Column(f"{value} {c.key}", f"{value}: {c.title}" if len(shown) > 1 else value, c.style)
            for value, c in cells
        ]
        rows = [
            {"variant": name, **{f"{value} {c.key}": own[value].get(c.key) for value, c in cells}}
            for name, own in parts.items()
        ]
        subject = f"by {tag}" if len(shown) != 1 else f"{shown[0].title} by {tag}"
        name = f"by_{re.sub(r'[^A-Za-z0-9]+', '_', tag)}"
        yield filled_table(name, title_of(evaluation, subject), [VARIANT, *columns], rows)


def _tags(topics: Sequence[Topic], asked: Sequence[str] | None) -> list[str]:
    """Those asked for or, by default, the tags that split the topics into a few parts."""
    values: dict[str, set[str]] = {}
    for topic in topics:
        for tag, value in topic.tags.items():
            values.setdefault(tag, set()).add(value)
    if asked is None:
        return [tag for tag, own in values.items() if 1 < len(own) <= MAX_PARTS]
    known = dict.fromkeys([*values, *(name for topic in topics for name in topic.columns)])
    if strangers := [tag for tag in asked if tag not in known]:
        raise unknown("breakdown", strangers[0], known)
    return list(asked)
