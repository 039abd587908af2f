"""The nouns that readers, systems and scorers exchange."""

from __future__ import annotations

import datetime
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Floats: TypeAlias = "NDArray[np.float64]"  # quoted, so that importing this module loads no numpy


class Task(StrEnum):
    PAIRS = "pairs"
    THREE_WAY = "three_way"
    SEARCH = "search"
    NOVELTY = "novelty"
    SUMMARIZATION = "summarization"


class Label(StrEnum):
    ENTAILMENT = "entailment"
    NO_ENTAILMENT = "no_entailment"
    CONTRADICTION = "contradiction"
    UNKNOWN = "unknown"

    @property
    def two_way(self) -> Label:
        return self if self is Label.ENTAILMENT else Label.NO_ENTAILMENT


# What a system is given


@dataclass(frozen=True, slots=True)
class Document:
    """`passages` are the corpus's own units: sentences in a search task, else paragraphs or one text."""

    id: str
    passages: tuple[str, ...]
    passage_ids: tuple[str, ...] = ()  # empty: numbered from 1
    headline: str = ""
    date: datetime.date | None = None
    translated: bool = False

    def passage_id(self, index: int) -> str:
        return self.passage_ids[index] if self.passage_ids else str(index + 1)


@dataclass(frozen=True, slots=True)
class Hypothesis:
    id: str
    text: str
    candidates: tuple[tuple[int, int], ...] | None = None  # (document, passage) indexes; None: all


class Limit(NamedTuple):
    size: int
    unit: str = "words"  # or "bytes", "sentences"


@dataclass(frozen=True, slots=True)
class Topic:
    """The unit of work and of scoring: a document set with its hypotheses or its summary request.

    A text-hypothesis pair is a topic of one document, one passage and one hypothesis (`of_pair`).
    """

    id: str
    documents: tuple[Document, ...]
    hypotheses: tuple[Hypothesis, ...] = ()
    title: str = ""
    query: str = ""  # the narrative or question
    limit: Limit = Limit(100)
    previous: Topic | None = None  # in an update task, the set that the reader has already seen
    language: str = "english"
    group: str = ""  # topics of one group share material, so they are resampled and held out together
    tags: Mapping[str, str] = field(default_factory=dict)  # for breakdowns: task, set, category, ...

    @classmethod
    def of_pair(cls, id: str, text: str, hypothesis: str, **tags: str) -> Topic:
        return cls(id, (Document(id, (text,)),), (Hypothesis(id, hypothesis),), tags=tags)

    @property
    def history(self) -> tuple[Document, ...]:
        """The documents of all earlier sets."""
        return (*self.previous.history, *self.previous.documents) if self.previous else ()

    def pairs(self) -> Iterator[Pair]:
        """Each hypothesis with each of its candidates."""
        everything = [(d, p) for d, doc in enumerate(self.documents) for p in range(len(doc.passages))]
        for hypothesis in self.hypotheses:
            for d, p in everything if hypothesis.candidates is None else hypothesis.candidates:
                yield Pair(self, hypothesis, self.documents[d], p)


class PairId(NamedTuple):
    topic: str
    hypothesis: str
    document: str
    passage: str

    @classmethod
    def of_pair(cls, id: str) -> PairId:
        """The id of the one pair in `Topic.of_pair(id, ...)`."""
        return cls(id, id, id, "1")


@dataclass(frozen=True, slots=True, eq=False)
class Pair:
    """A hypothesis and one passage that may entail it, with their context."""

    topic: Topic
    hypothesis: Hypothesis
    document: Document
    index: int

    @property
    def text(self) -> str:
        return self.document.passages[self.index]

    @property
    def id(self) -> PairId:
        passage = self.document.passage_id(self.index)
        return PairId(self.topic.id, self.hypothesis.id, self.document.id, passage)


# What only scorers and `fit` see


@dataclass(frozen=True, slots=True)
class ContentUnit:
    text: str
    models: frozenset[str] = frozenset()  # the references that express it; empty in a plain list

    @property
    def weight(self) -> int:
        return len(self.models) or 1


@dataclass(frozen=True, slots=True)
class PyramidMatches:
    """The content units that an assessor found in one summary."""

    pyramid: tuple[ContentUnit, ...]
    found: frozenset[int]  # indexes into `pyramid`
    unmatched: int = 0  # units of the summary that the pyramid lacks


@dataclass(frozen=True, slots=True)
class Submission:
    """A run that came with the corpus. Every mapping is keyed by topic id."""

    id: str
    summaries: Mapping[str, str]  # a sentence a line
    manual: Mapping[str, Mapping[str, float]] = field(default_factory=dict)  # human scores, by name
    matches: Mapping[str, PyramidMatches] = field(default_factory=dict)
    note: str = ""  # such as "baseline" or "saw the references"


@dataclass(frozen=True, slots=True)
class Gold:
    labels: Mapping[PairId, Label] = field(default_factory=dict)  # a search task lists only positives
    references: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # topic, author: text
    pyramids: Mapping[str, tuple[ContentUnit, ...]] = field(default_factory=dict)
    submissions: tuple[Submission, ...] = ()


@dataclass(frozen=True, slots=True)
class Split:
    topics: tuple[Topic, ...]
    gold: Gold | None  # None: unlabelled


@dataclass(frozen=True, slots=True)
class Corpus:
    """The splits are `train`, `dev` and `test`. A lone one is always `test`."""

    task: Task
    splits: Mapping[str, Split]


# What a system returns


class Link(NamedTuple):
    """One line of evidence: what a part of the hypothesis matched, by which rule and resource."""

    hypothesis: str
    text: str  # empty: unmatched
    rule: str
    resource: str = ""
    value: float = 1.0


class Judgement(NamedTuple):
    """A higher score means more surely entailed. A forced `label` overrides the thresholds."""

    score: float
    label: Label | None = None
    evidence: tuple[Link, ...] = ()


@dataclass(frozen=True, slots=True)
class Extract:
    """A summary sentence and where it came from."""

    text: str
    document: str = ""
    number: int = 0  # of the sentence in its document, from 1
    score: float = 0.0


@dataclass(frozen=True, slots=True)
class Summary:
    sentences: tuple[Extract, ...]

    @classmethod
    def of_text(cls, text: str) -> Summary:
        return cls(tuple(Extract(line) for line in text.split("\n") if line))

    @property
    def text(self) -> str:
        return "\n".join(sentence.text for sentence in self.sentences)


class EntailmentSystem(Protocol):
    def judge(self, pairs: Sequence[Pair]) -> Sequence[Judgement]:
        """One judgement a pair, in order. A call holds all the pairs of each topic in it."""


class Summarizer(Protocol):
    def summarize(self, topic: Topic) -> Summary: ...


# Either kind may also define:
#   fit(pairs or topics, gold)  to learn in place; the runner never shows it what it will be scored on
#   fit_is_optional = True      if it also works where there is nothing to fit it on
#   sees_gold = True            for an oracle, which is fitted on the very topics that it is scored on
#   resources()                 to fetch its files and return them as {name: Path, or a version string}


class Retriever(Protocol):
    """What a config in `retrieval/` names."""

    def retrieve(self, topic: Topic) -> Sequence[Pair]:
        """Those of `topic.pairs()` that are worth judging."""


# Scoring


@dataclass(frozen=True, slots=True)
class Answers:
    """An entailment run after thresholds, ours or anyone's."""

    labels: Mapping[PairId, Label]  # a search task lists only the passages returned
    ranking: Sequence[PairId] = ()  # of a ranked run, surest entailment first
    retrieved: Collection[PairId] | None = None  # what the system was shown, if retrieval chose it
    sureness: Sequence[float] = ()  # for each place in the ranking, where some may tie


Predictions: TypeAlias = Answers | Mapping[str, Summary]

# Named columns with one number for each topic of a split, in the split's order
Counts: TypeAlias = "Mapping[str, Floats]"


class Scorer(Protocol):
    @property
    def signature(self) -> str:
        """Every setting that the numbers depend on, in one line."""

    @property
    def headline(self) -> Sequence[str]:
        """The measures that a table shows. The first is the one that is tuned and tested."""

    def count(self, split: Split, predictions: Any) -> Counts:
        """A missing prediction counts against the run; an unknown id is an error."""

    def measures(self, totals: Counts) -> Counts:
        """Each measure, as a fraction of 1, from column sums over any choice of topics.

        It works element by element, so one call scores a thousand resamples.
        """
