"""BM25 over a topic's passages, the retrievers that cut its ranking, and the `bm25` baseline."""

import math
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta

from tacbench.errors import TacbenchError
from tacbench.model import Document, Judgement, Link, Pair, Topic
from tacbench.text.words import stem, terms, words

Count: TypeAlias = Annotated[int, Meta(ge=1)]
Place: TypeAlias = tuple[int, int]  # (document, passage) indexes

K1, B = 1.2, 0.75  # Lucene's defaults


class Hit(NamedTuple):
    score: float
    rank: int  # among the hypothesis's candidates, from 1
    best: float  # the score at rank 1


class Index:
    """Lucene's BM25, with each passage of a topic as a document.

    A `focused` index has no stop list, since "not" and "may" matter to entailment. Instead it discounts
    the words that many of the topic's hypotheses share.
    """

    def __init__(self, documents: Sequence[Document], focused: bool = False) -> None:
        self.focused = focused
        bags = {
            (d, p): Counter(self.terms(passage))
            for d, document in enumerate(documents)
            for p, passage in enumerate(document.passages)
        }
        self.places = list(bags)
        mean_length = sum(bag.total() for bag in bags.values()) / (len(bags) or 1) or 1
        self.postings: dict[str, list[tuple[Place, float]]] = defaultdict(list)
        for place, bag in bags.items():
            damping = K1 * (1 - B + B * bag.total() / mean_length)
            for term, count in bag.items():
                self.postings[term].append((place, count / (count + damping)))

    def terms(self, text: str) -> list[str]:
        return [stem(word) for word in words(text)] if self.focused else terms(text)

    def queries(self, topic: Topic) -> list[dict[str, float]]:
        """Each hypothesis's terms, with their weights."""
        queries = [dict.fromkeys(self.terms(hypothesis.text)) for hypothesis in topic.hypotheses]
        weights = {
            term: idf(len(self.postings.get(term, ())), len(self.places))
            * (idf(holders, len(queries)) if self.focused else 1)
            for term, holders in Counter(term for query in queries for term in query).items()
        }
        return [{term: weights[term] for term in query} for query in queries]

    def search(
        self, query: dict[str, float], candidates: Sequence[Place] | None
    ) -> list[tuple[Place, float]]:
        """The candidates with their scores, best first; ties keep the candidates' order."""
        scores = dict.fromkeys(self.places if candidates is None else candidates, 0.0)
        for term, weight in query.items():
            for place, saturated_count in self.postings.get(term, ()):
                if place in scores:
                    scores[place] += weight * saturated_count
        return sorted(scores.items(), key=lambda item: -item[1])


def idf(holders: int, size: int) -> float:
    return math.log(1 + (size - holders + 0.5) / (holders + 0.5))


@lru_cache(maxsize=256)
def index(documents: tuple[Document, ...], focused: bool) -> Index:
    return Index(documents, focused)


def rankings(topic: Topic, focused: bool = False) -> Iterator[list[tuple[Place, float]]]:
    """For each hypothesis, its candidates with their scores, best first."""
    passages = index(topic.documents, focused)
    for hypothesis, query in zip(topic.hypotheses, passages.queries(topic), strict=True):
        yield passages.search(query, hypothesis.candidates)


def by_topic(pairs: Sequence[Pair]) -> Iterator[tuple[Topic, list[Pair]]]:
    """Runs of consecutive pairs that share a topic."""
    for _, group in groupby(pairs, lambda pair: id(pair.topic)):
        run = list(group)
        yield run[0].topic, run


def hits(pairs: Sequence[Pair], focused: bool = False) -> Iterator[Hit]:
    """Where each pair stands in its hypothesis's ranking."""
    for topic, run in by_topic(pairs):
        found = {
            (hypothesis.id, topic.documents[d].id, p): (score, rank, ranking[0][1])
            for hypothesis, ranking in zip(topic.hypotheses, rankings(topic, focused), strict=True)
            for rank, ((d, p), score) in enumerate(ranking, 1)
        }
        yield from (Hit(*found[pair.hypothesis.id, pair.document.id, pair.index]) for pair in run)


class Cutoff(ABC):
    """A retriever that keeps the top of each hypothesis's ranking."""

    focused: bool

    @abstractmethod
    def cut(self, scores: Sequence[float]) -> int:
        """How many to keep, given the scores in falling order."""

    def retrieve(self, topic: Topic) -> list[Pair]:
        return [
            Pair(topic, hypothesis, topic.documents[d], p)
            for hypothesis, ranking in zip(topic.hypotheses, rankings(topic, self.focused), strict=True)
            for (d, p), _ in ranking[: self.cut([score for _, score in ranking])]
        ]


@dataclass(frozen=True)
class TopK(Cutoff):
    k: Count = 10
    focused: bool = False

    def cut(self, scores: Sequence[float]) -> int:
        return self.k


@dataclass(frozen=True)
class ScoreGap(Cutoff):
    """Cuts where the score first falls `gap`-fold, within limits (Iftene and Moruz 2009, section 6)."""

    gap: Annotated[float, Meta(gt=1)] = 3.0
    least: Count = 10
    most: Count = 20
    focused: bool = False

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise TacbenchError(
                f"retrieval keeps at least {self.least} but at most {self.most}; raise `most`"
            )

    def cut(self, scores: Sequence[float]) -> int:
        gaps = (n for n in range(1, len(scores)) if scores[n] * self.gap <= scores[n - 1])
        return min(max(next(gaps, len(scores)), self.least), self.most)


@dataclass(frozen=True)
class Bm25:
    """Scores a pair by its reciprocal rank, so that tuning the threshold chooses how many to return."""

    focused: bool = False

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return [
            Judgement(
                1 / rank if score else 0.0,
                None,
                (Link("all terms", "the passage", f"rank {rank}", "BM25", score),),
            )
            for score, rank, _ in hits(pairs, self.focused)
        ]
