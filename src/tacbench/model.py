"""The nouns that readers, systems and scorers exchange."""

from __future__ import annotations

import datetime
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias, runtime_checkable

from tacbench.support.lazy import lazy_names

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Floats: TypeAlias = "NDArray[np.float64]"  # quoted, so that importing this module loads no numpy
Tables: TypeAlias = Mapping[str, Sequence[Mapping[str, Any]]]  # rows, by the table's name


class Task(StrEnum):
    PAIRS = "pairs"
    THREE_WAY = "three_way"
    SEARCH = "search"
    NOVELTY = "novelty"
    SUMMARIZATION = "summarization"

    @property
    def is_of_pairs(self) -> bool:
        """Whether each topic is one text and one hypothesis, with two labels or three."""
        return self in (Task.PAIRS, Task.THREE_WAY)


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

    @property
    def text(self) -> str:
        """The headline and the passages, with a blank line after each but the last."""
        return "\n\n".join(filter(None, (self.headline, *self.passages)))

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
    stated: bool = True  # if no one stated it, our summarizers aim at it, but nobody's summary is cut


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
    columns: Mapping[str, str] = field(default_factory=dict)  # the other plain cells of its row, as text
    written: tuple[
        str, ...
    ] = ()  # each document, then each hypothesis, as in the user's file; empty: as above

    @classmethod
    def of_pair(cls, id: str, text: str, hypothesis: str, **tags: str) -> Topic:
        return cls(id, (Document(id, (text,)),), (Hypothesis(id, hypothesis),), tags=tags)

    @property
    def history(self) -> tuple[Document, ...]:
        """The documents of all earlier sets."""
        return (*self.previous.history, *self.previous.documents) if self.previous else ()

    def as_written(self) -> Topic:
        """With the line breaks and spaces that the reader tidied away, and each document as one passage."""
        if not self.written:
            return self
        texts = iter(self.written)
        documents = tuple(replace(own, passages=(next(texts),)) for own in self.documents)
        hypotheses = tuple(replace(own, text=next(texts)) for own in self.hypotheses)
        previous = self.previous and self.previous.as_written()
        return replace(self, documents=documents, hypotheses=hypotheses, previous=previous, written=())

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
    def written(self) -> tuple[str, ...]:
        """The text and the hypothesis, as the user's file has them."""
        is_own = self.topic.hypotheses == (self.hypothesis,)  # a system may judge a part of it
        return (is_own and self.topic.written) or (self.text, self.hypothesis.text)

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
    faults: tuple[str, ...] = ()  # in the files of submissions and pyramids; to read such a part is an error
    # By (topic, hypothesis): sets of (document, passage), any one of which is right. `labels` has them all.
    alternatives: Mapping[tuple[str, str], Sequence[frozenset[tuple[str, str]]]] = field(default_factory=dict)
    # By (run, topic, human score): what each rater gave, where a submission's `manual` is their mean.
    ratings: Mapping[tuple[str, str, str], Sequence[float]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Origin:
    """How a split was read, as far as that decides how a run is matched to it."""

    ids: str = "given"  # or "rows", numbered from 1 for want of ids; or "files", the names of files
    id_column: str = ""
    left_out: Mapping[int, Topic] = field(default_factory=dict)  # the pairs without gold, by row
    file: object = None  # of a table, which may also hold the run
    reference_column: str = ""
    rows: Sequence[int] = ()  # from 0, in a table that holds other splits too


@dataclass(frozen=True, slots=True)
class Split:
    topics: tuple[Topic, ...]
    gold: Gold | None  # None: unlabelled
    origin: Origin = field(default=Origin(), compare=False)


@dataclass(frozen=True, slots=True)
class Corpus:
    """The splits are `train`, `dev` and `test`. A lone one is always `test`."""

    task: Task
    splits: Mapping[str, Split]
    notes: tuple[str, ...] = ()  # for every report: which files and columns were read, and what was left out
    label_meanings: Mapping[str, Label | None] = field(default_factory=dict)  # the user's; runs share them
    name: str = "corpus"
    about: str = ""
    scorer: Any = None  # its task's official one; None: the usual one for such a task
    config: Mapping[str, Any] = field(default_factory=dict)  # that it was read by, for a stored run to name

    def __repr__(self) -> str:
        sizes = (f"{name}: {len(split.topics):,}" for name, split in self.splits.items())
        return f"<Corpus {self.name}, {self.task}; {', '.join(sizes)}>"


# What a system returns


class Link(NamedTuple):
    """One line of evidence: what a part of the hypothesis matched, by which rule and resource."""

    hypothesis: str
    text: str  # empty: unmatched
    rule: str
    resource: str = ""
    value: float = 1.0
    kind: str = ""  # of the hypothesis's part, such as "name" or "verb"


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


@runtime_checkable
class EntailmentSystem(Protocol):
    def judge(self, pairs: Sequence[Pair]) -> Sequence[Judgement | None]:
        """One judgement a pair, in order. A call holds all the pairs of each topic in it.

        None is no answer, which counts against the system.
        """


@runtime_checkable
class Summarizer(Protocol):
    def summarize(self, topic: Topic) -> Summary: ...


# What either kind may also be able to do. The harness also reads these attributes, where a system has them:
#   switches         the names of the true-or-false settings that an ablation turns off
#   variants         {name: {setting: value}}, for the rows that stand beside it
#   notes            lines to print under every table that it is in
#   retrieval        the `Retriever` that it stands behind in a search task
#   threshold        a fixed one, or two for three labels
#   own_labels       a setting: true if it forces every label. A threshold, given or tuned, turns it off
#   fit_is_optional  true if it also works where there is nothing to fit it on
#   remote           true if it sends texts to a server, which a run that is only opened must not do
#   sees_gold        true for an oracle, which is fitted on the very topics that it is scored on


@runtime_checkable
class Learner(Protocol):
    def fit(self, items: Any, gold: Gold) -> None:
        """Learns in place from pairs or topics. It is never shown those that it will be scored on."""


@runtime_checkable
class HasResources(Protocol):
    def resources(self) -> Mapping[str, Path | str]:
        """Fetches what it reads, and names each file or version, so that a change makes a new run."""


@runtime_checkable
class DependsOnTask(Protocol):
    def for_task(self, task: Task) -> Any:
        """The system as it should run in this task."""


@runtime_checkable
class KeepsTallies(Protocol):
    def take_tallies(self) -> Mapping[str, int]:
        """What it has counted since it was last asked, such as {"refusals": 2}. The report gives the sums."""


@runtime_checkable
class SummarizesMany(Protocol):
    def summarize_all(self, topics: Sequence[Topic]) -> Sequence[Summary]:
        """A summary of each topic, for a system that gains by working on several at once."""


@runtime_checkable
class HasTopicTables(Protocol):
    def tables(self, topic: Topic) -> Tables:
        """What a summarizer found in a topic, besides its summary."""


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
Counts: TypeAlias = "Mapping[Any, Floats]"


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


# What a scorer may also be able to do. The harness also reads these attributes, where a scorer has them:
#   style        how a table shows its measures: "percent" (the default), "decimal" or "count"
#   no_interval  the measures that are no function of sums, and so have no interval or test
#   lower_is_better, no_best   the measures of which less is better, and those that only describe
#   notes        lines to print under every table


@runtime_checkable
class DependsOnCorpus(Protocol):
    def for_corpus(self, corpus: Corpus) -> Scorer:
        """The scorer as it applies to this corpus, with a signature and a headline that say what is done."""


@runtime_checkable
class Remarks(Protocol):
    def remarks(self, split: Split, predictions: Any) -> Sequence[str]:
        """What a reader must know of how this run was scored, such as "3 of 100 summaries were cut"."""


@runtime_checkable
class HasRunTables(Protocol):
    def tables(self, split: Split, predictions: Any) -> Tables:
        """What it shows of a run besides measures, such as a confusion table."""


@runtime_checkable
class CountsHumans(Protocol):
    def count_humans(self, split: Split) -> Counts | None:
        """The counts of the reference summaries themselves."""


@runtime_checkable
class CountsSteps(Protocol):
    def steps(self, split: Split, returned: Sequence[PairId]) -> Counts:
        """How far each column's total moves when each passage is returned after those before it.

        It makes the search for a threshold exact and quick in a search or novelty task.
        """


if not TYPE_CHECKING:  # a pickle of release 0.2.0 looks for its run here
    __getattr__ = lazy_names(__name__, {"OutsideRun": "running.store"})[0]
