"""What the ROUGE scorers share: scores for each topic, and measures that are their plain means."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tacbench.errors import TacbenchError, unknown
from tacbench.model import Counts, Floats, Split, Summary, Topic
from tacbench.scoring.rouge.limits import truncate
from tacbench.scoring.rouge.metrics import PARTS
from tacbench.scoring.rouge.settings import require
from tacbench.scoring.significance import ratio


class Case(NamedTuple):
    topic: Topic
    summary: str
    references: Mapping[str, str]  # by author


class TopicMeans:
    """A scorer, given `score`. With `truncate`, a summary is cut to its topic's limit, as at NIST."""

    needs_references = True  # if not, they serve only for the human summaries' own row

    def __init__(self, names: Sequence[str], headline: Sequence[str], truncate: bool) -> None:
        require("truncate", truncate, truncate in (True, False), "true or false")
        self.names, self.truncate = names, truncate
        for name in headline:  # one that is merely not computed is fine: `measures` can be changed alone
            if name not in names and name.rpartition("_")[2] not in PARTS:
                raise unknown("headline measure", name, names)
        self.headline = [name for name in headline if name in names]
        if not headline or len(self.headline) < len(headline):
            shown = {name.rpartition("_")[0] for name in self.headline}
            self.headline += [name for name in names[::3] if name.rpartition("_")[0] not in shown]

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        """A row a case, and a column for each of `names`."""
        raise NotImplementedError

    def count(self, split: Split, predictions: Mapping[str, Summary]) -> Counts:
        check_topics(split, predictions)
        cases = [
            Case(topic, self._cut(predictions.get(topic.id), topic), self._references(split, topic))
            for topic in split.topics
        ]
        return self._columns(self.score(cases, by_humans=False), np.ones(len(cases)))

    def count_humans(self, split: Split) -> "Counts | None":
        """Each reference against its topic's other references. None if no topic has two."""
        cases, owners = [], []
        for number, topic in enumerate(split.topics):
            references = self._references(split, topic)
            for author, text in references.items():
                if others := {name: other for name, other in references.items() if name != author}:
                    cases.append(Case(topic, text, others))
                    owners.append(number)
        if not cases:
            return None
        totals = np.zeros((len(split.topics), len(self.names)))
        np.add.at(totals, owners, self.score(cases, by_humans=True))
        authors = np.bincount(owners, minlength=len(split.topics))
        return self._columns(ratio(totals, authors[:, None]), np.minimum(authors, 1.0))

    def measures(self, totals: Counts) -> Counts:
        with np.errstate(invalid="ignore"):  # a mean over no topic is not a number
            return {name: totals[name] / totals["topics"] for name in self.names}

    def _references(self, split: Split, topic: Topic) -> Mapping[str, str]:
        references = split.gold.references.get(topic.id, {}) if split.gold else {}
        if self.needs_references and not references:
            raise TacbenchError(f"topic '{topic.id}' has no reference summaries to score against; add one")
        return references

    def _columns(self, scores: Floats, topics: Floats) -> Counts:
        return {"topics": topics, **dict(zip(self.names, scores.T, strict=True))}

    def _cut(self, summary: Summary | None, topic: Topic) -> str:
        text = summary.text if summary else ""
        return truncate(text, topic.limit) if self.truncate else text


def check_topics(split: Split, predictions: Mapping[str, Summary]) -> None:
    ids = dict.fromkeys(topic.id for topic in split.topics)
    if strangers := [id for id in predictions if id not in ids]:
        raise unknown("topic", strangers[0], list(ids)[:1000])
