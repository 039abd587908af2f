"""A user's plain function as a metric."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from tacbench.errors import TacbenchError, one_line_error
from tacbench.model import Counts, Split, Summary
from tacbench.scoring.rouge.limits import truncate
from tacbench.scoring.rouge.means import check_topics
from tacbench.support.calls import check_order, listed, named_columns


@dataclass(frozen=True)
class FunctionScorer:
    """The mean of what `function(summaries, references, sources)` returns: a number for each summary.

    For each summary it is given a list of references, and the topic's documents as one text.
    """

    function: Callable[[list[str], list[list[str]], list[str]], Any]
    name: str

    style = "decimal"

    @property
    def signature(self) -> str:
        return f"{self.name}, a function"

    @property
    def headline(self) -> tuple[str]:
        return (self.name,)

    def count(self, split: Split, predictions: Mapping[str, Summary]) -> Counts:
        check_topics(split, predictions)
        topics, known = split.topics, split.gold.references if split.gold else {}
        summaries = [truncate(predictions.get(t.id, Summary(())).text, t.limit) for t in topics]
        references = [list(known.get(topic.id, {}).values()) for topic in topics]
        sources = ["\n\n".join(each.text for each in topic.as_written().documents) for topic in topics]
        metric = f"the metric {self.name}"
        try:
            check_order(self.function, "f(summaries, references, sources)", ["reference", "ref", "source"])
            columns = named_columns(self.function, 3, (), [{**t.tags, **t.columns} for t in topics])
            scores = np.array([*map(float, listed(self.function(summaries, references, sources, **columns)))])
        except Exception as error:
            raise one_line_error(error, metric) from error
        if len(scores) != len(topics):
            raise TacbenchError(f"{metric} returned {len(scores)} numbers for {len(topics)} summaries")
        for topic, score in zip(topics, scores, strict=True):
            if not np.isfinite(score):
                raise TacbenchError(f"{metric} returned {score} on topic {topic.id}")
        return {"total": scores, "topics": np.ones(len(topics))}

    def measures(self, totals: Counts) -> Counts:
        return {self.name: totals["total"] / totals["topics"]}
