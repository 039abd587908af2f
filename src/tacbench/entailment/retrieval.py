"""BM25 over a topic's passages, the retrievers that cut its ranking, and the `bm25` baseline."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta

from tacbench.model import Document, Hypothesis, Judgement, Link, Pair, PairId, Topic
from tacbench.text.words import terms

Count: TypeAlias = Annotated[int, Meta(ge=1)]
Place: TypeAlias = tuple[int, int]  # (document, passage) indexes

K1, B = 1.2, 0.75  # Lucene's defaults


class Hit(NamedTuple):
    score: float
    rank: int  # among the hypothesis's candidates, from 1
    best: float  # the score at rank 1


class Index:
    """Lucene's BM25, with each passage as a document."""

    def __init__(self, documents: Sequence[Document]) -> None:
        bags = {
            (d, p): Counter(terms(passage))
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

    def idf(self, term: str) -> float:
        holders = len(self.postings.get(term, ()))
        return math.log(1 + (len(self.places) - holders + 0.5) / (holders + 0.5))

    def search(self, hypothesis: Hypothesis) -> list[tuple[Place, float]]:
        """The hypothesis's candidates with their scores, best first; ties keep the candidates' order."""
        scores = dict.fromkeys(self.places if hypothesis.candidates is None else hypothesis.candidates, 0.0)
        for term in dict.fromkeys(terms(hypothesis.text)):
            idf = self.idf(term)
            for place, weight in self.postings.get(term, ()):
                if place in scores:
                    scores[place] += idf * weight
        return sorted(scores.items(), key=lambda item: -item[1])


@lru_cache(maxsize=256)
def index(documents: tuple[Document, ...]) -> Index:
    return Index(documents)


def rankings(topic: Topic) -> Iterator[list[tuple[Pair, float]]]:
    """For each hypothesis, its pairs with their scores, best first."""
    search = index(topic.documents).search
    for hypothesis in topic.hypotheses:
        yield [
            (Pair(topic, hypothesis, topic.documents[d], p), score) for (d, p), score in search(hypothesis)
        ]


def hits(pairs: Sequence[Pair]) -> list[Hit]:
    """Where each pair stands in its hypothesis's ranking."""
    found: dict[PairId, Hit] = {}
    for topic in {pair.topic.id: pair.topic for pair in pairs}.values():
        for ranking in rankings(topic):
            found |= {
                pair.id: Hit(score, rank, ranking[0][1]) for rank, (pair, score) in enumerate(ranking, 1)
            }
    return [found[pair.id] for pair in pairs]


@dataclass(frozen=True)
class TopK:
    k: Count = 10

    def retrieve(self, topic: Topic) -> list[Pair]:
        return [pair for ranking in rankings(topic) for pair, _ in ranking[: self.k]]


@dataclass(frozen=True)
class ScoreGap:
    """Cuts where the score first falls `gap`-fold, within limits (Iftene and Moruz 2009, section 6)."""

    gap: Annotated[float, Meta(gt=1)] = 3.0
    least: Count = 10
    most: Count = 20

    def retrieve(self, topic: Topic) -> list[Pair]:
        return [
            pair for ranking in rankings(topic) for pair, _ in ranking[: self.cut([s for _, s in ranking])]
        ]

    def cut(self, scores: Sequence[float]) -> int:
        """How many to keep, of scores in falling order."""
        gaps = (n for n in range(1, len(scores)) if scores[n] * self.gap <= scores[n - 1])
        return min(max(next(gaps, len(scores)), self.least), self.most)


class Bm25:
    """Scores a pair by its reciprocal rank, so that tuning the threshold chooses how many to return."""

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return [self._judge(pair, hit) for pair, hit in zip(pairs, hits(pairs), strict=True)]

    def _judge(self, pair: Pair, hit: Hit) -> Judgement:
        if not hit.score:
            return Judgement(0.0)
        link = Link(pair.hypothesis.text, pair.text, f"rank {hit.rank}", "BM25", hit.score)
        return Judgement(1 / hit.rank, evidence=(link,))
