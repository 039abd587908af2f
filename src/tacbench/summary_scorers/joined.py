"""Update summaries judged by content: what a reader of the whole series has been told."""

from collections.abc import Mapping
from dataclasses import replace

from tacbench.model import Counts, Limit, Split, Summary, Topic
from tacbench.scoring.rouge.means import check_topics
from tacbench.scoring.rouge.scorer import RougeScorer
from tacbench.summary_scorers.repetition import only_where


class JoinedRouge(RougeScorer):
    """The ROUGE of a series' summaries, each cut to its own limit, joined, against the last set's references.

    Those must cover the whole series. An update then gains only by what is both new and important.
    The settings are `RougeScorer`'s.
    """

    notes = ("Each series of sets is scored once, by its summaries joined.",)

    @property
    def signature(self) -> str:
        return f"{super().signature}|sets:joined"

    def count(self, split: Split, predictions: Mapping[str, Summary]) -> Counts:
        check_topics(split, predictions)

        def told(topic: Topic) -> str:
            own = self.scored_text(predictions.get(topic.id), topic)
            return f"{told(topic.previous)}\n{own}" if topic.previous else own

        joined = {topic.id: Summary.of_text(told(topic)) for topic in split.topics}
        uncut = replace(split, topics=tuple(replace(topic, limit=Limit(0)) for topic in split.topics))
        return only_where(_are_last(split), super().count(uncut, joined))

    def count_humans(self, split: Split) -> "Counts | None":
        counts = super().count_humans(split)
        return counts and only_where(_are_last(split), counts)


def _are_last(split: Split) -> list[bool]:
    earlier = {topic.previous.id for topic in split.topics if topic.previous}
    return [topic.id not in earlier for topic in split.topics]
