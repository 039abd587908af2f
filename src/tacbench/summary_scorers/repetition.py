"""How much a summary repeats the documents that its reader has already seen, or itself."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import ClassVar

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.model import Counts, Floats, Split, Summary, Topic
from tacbench.scoring.rouge.means import Case, TopicMeans
from tacbench.support.settings import check_settings
from tacbench.text.words import terms

_MEASURES = ("new_bigrams", "repeated_words", "repeated_sentences")
_DISTINCT = ("distinct_bigrams", "distinct_words")


@dataclass
class RepetitionScorer(TopicMeans):
    """Means over the topics that have a history. A summary with no content has nothing new.

    truncate: cut each summary to its topic's limit
    """

    notes: ClassVar = (
        "Repetition is measured against the earlier documents, on update sets only. "
        "It does not judge importance.",
    )
    needs_references = False
    lower_is_better = _MEASURES[1:]

    truncate: bool = True

    def __post_init__(self) -> None:
        check_settings(self)
        super().__init__(_MEASURES, _MEASURES, self.truncate)

    @property
    def signature(self) -> str:
        return f"repetition of earlier sets|stemmed content words|{self.reading}"

    def count(self, split: Split, predictions: Mapping[str, Summary]) -> Counts:
        if not any(_are_updates(split)):
            raise TacbenchError("no topic here has an earlier set to repeat; use an update corpus")
        return only_where(_are_updates(split), super().count(split, predictions))

    def count_humans(self, split: Split) -> "Counts | None":
        counts = super().count_humans(split)
        return counts and only_where(_are_updates(split), counts)

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        return np.array([_repetition(case.summary, case.topic) for case in cases])


@dataclass
class RedundancyScorer(TopicMeans):
    """The shares of a summary's content words, and of their bigrams, that it has not used before.

    truncate: cut each summary to its topic's limit
    """

    needs_references = False

    truncate: bool = True

    def __post_init__(self) -> None:
        check_settings(self)
        super().__init__(_DISTINCT, _DISTINCT, self.truncate)

    @property
    def signature(self) -> str:
        return f"repetition within a summary|stemmed content words|{self.reading}"

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        texts = ([terms(line, case.topic.language) for line in case.summary.split("\n")] for case in cases)
        return np.array([[_distinct(map(pairwise, lines)), _distinct(lines)] for lines in texts])


def only_where(counted: Sequence[bool], counts: Counts) -> Counts:
    """The other topics add nothing to any sum."""
    return {name: column * np.array(counted) for name, column in counts.items()}


def _are_updates(split: Split) -> list[bool]:
    return [bool(topic.history) for topic in split.topics]


def _distinct(lines: Iterable[Iterable[Hashable]]) -> float:
    counts = Counter(chain(*lines))
    return len(counts) / max(1, counts.total())


def _repetition(summary: str, topic: Topic) -> tuple[float, float, float]:
    """A sentence is repeated if over half of its bigrams are."""
    read = [
        terms(text, topic.language)
        for document in topic.history
        for text in (document.headline, *document.passages)
    ]
    known_words, known_bigrams = set(chain(*read)), set(chain(*map(pairwise, read)))
    sentences = [terms(line, topic.language) for line in summary.split("\n")]
    bigrams = [[pair in known_bigrams for pair in pairwise(words)] for words in sentences if len(words) > 1]
    return (
        1 - _share(list(chain(*bigrams))),
        _share([word in known_words for word in chain(*sentences)]),
        _share([_share(known) > 0.5 for known in bigrams]),
    )


def _share(repeated: Sequence[bool]) -> float:
    return sum(repeated) / len(repeated) if repeated else 1.0
