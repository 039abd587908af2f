"""Counts of useless sentences in each summary, as in Table 1 of Evans 2006."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from tacbench.model import Floats, Split, Summary
from tacbench.scoring.answers import Rows
from tacbench.scoring.rouge.means import Case
from tacbench.summarization.common.weak_sentences import is_attribution, is_content_free
from tacbench.summary_scorers.parsed_means import ParsedMeans
from tacbench.support.settings import check_settings

_MEASURES = ("useful_sentences", "attribution_sentences", "content_free_sentences")


@dataclass
class WeakSentenceScorer(ParsedMeans):
    """Sentences that only name a reporter, short ones without content, and the rest. It needs no references.

    truncate: cut each summary to its topic's limit
    """

    notes: ClassVar = ("Sentence counts are means per summary. Rules, not people, labelled the sentences.",)
    title = "counts of weak sentences"
    style = "decimal"
    needs_references = False
    lower_is_better = _MEASURES[1:]

    truncate: bool = True

    def __post_init__(self) -> None:
        check_settings(self)
        super().__init__(_MEASURES, _MEASURES, self.truncate)

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        parses = self.parse((case.summary for case in cases), (case.topic for case in cases))
        counts = []
        for case in cases:
            sentences = [
                line.tokens[s.start : s.end] for line in parses[case.summary] for s in line.sentences
            ]
            weak = [sum(map(is_weak, sentences)) for is_weak in (is_attribution, is_content_free)]
            counts.append([len(sentences) - sum(weak), *weak])
        return np.array(counts, float)

    def tables(self, split: Split, predictions: Mapping[str, Summary]) -> dict[str, Rows]:
        """Like the paper's table, it leaves out the topics that have neither kind."""
        counts = self.count(split, predictions)
        rows = zip(
            split.topics, counts["attribution_sentences"], counts["content_free_sentences"], strict=True
        )
        return {
            "weak_sentences": [
                {"topic": topic.id, "attribution": int(attribution), "content_free": int(content_free)}
                for topic, attribution, content_free in rows
                if attribution or content_free
            ]
        }
