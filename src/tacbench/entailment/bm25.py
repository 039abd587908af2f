"""Lucene's BM25, with each passage of a topic as a document, and the baseline that ranks by it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, groupby
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats, Judgement, Link, Pair, Topic
from tacbench.support.settings import check_settings
from tacbench.text.words import STOP_WORDS, stem, words

Place: TypeAlias = tuple[int, int]  # (document, passage) indexes

K1, B = 1.2, 0.75  # Lucene's defaults
UNASKED, STOPPED = -1, -2  # in place of a term's number


class Ranking(NamedTuple):
    """A hypothesis's candidates, best first. Ties keep the candidates' order."""

    places: list[Place]
    scores: list[float]


class Hit(NamedTuple):
    score: float
    rank: int  # among the hypothesis's candidates, from 1
    best: float  # the score at rank 1


def rankings(topic: Topic, focused: bool = False, depth: int | None = None) -> Iterator[Ranking]:
    """One for each hypothesis, `depth` deep.

    A `focused` search has no stop list, since "not" and "may" matter to entailment. Instead it discounts
    the words that many of the topic's hypotheses share.
    """
    places = [(d, p) for d, document in enumerate(topic.documents) for p in range(len(document.passages))]
    starts = [0, *accumulate(len(document.passages) for document in topic.documents)]
    for hypothesis, scores in zip(topic.hypotheses, _scores(topic, focused), strict=True):
        own: Sequence[Place] = places
        if hypothesis.candidates is not None:
            own = hypothesis.candidates
            scores = scores[[starts[d] + p for d, p in own]]
        order = np.argsort(-scores, kind="stable")[:depth]
        yield Ranking([own[n] for n in order.tolist()], scores[order].tolist())


def hits(pairs: Sequence[Pair], focused: bool = False) -> Iterator[Hit]:
    """Where each pair stands in its hypothesis's ranking."""
    for topic, run in by_topic(pairs):
        numbers = {document.id: number for number, document in enumerate(topic.documents)}
        keys = [(pair.hypothesis.id, (numbers[pair.document.id], pair.index)) for pair in run]
        wanted = set(keys)
        found = {
            (hypothesis.id, place): Hit(scores[n], n + 1, scores[0])
            for hypothesis, (places, scores) in zip(topic.hypotheses, rankings(topic, focused), strict=True)
            for n, place in enumerate(places)
            if (hypothesis.id, place) in wanted
        }
        yield from map(found.__getitem__, keys)


def by_topic(pairs: Sequence[Pair]) -> Iterator[tuple[Topic, list[Pair]]]:
    """Runs of consecutive pairs that share a topic."""
    for _, group in groupby(pairs, lambda pair: id(pair.topic)):
        run = list(group)
        yield run[0].topic, run


@dataclass(frozen=True)
class Bm25:
    """Scores a pair by its reciprocal rank, so that tuning the threshold chooses how many to return.

    focused: use no stop list, and discount the words that many of the topic's hypotheses share.
    """

    focused: bool = False

    def __post_init__(self) -> None:
        check_settings(self)

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return [_judgement(hit) for hit in hits(pairs, self.focused)]


def _judgement(hit: Hit) -> Judgement:
    evidence = Link("all terms", "the passage", f"rank {hit.rank}", "BM25", hit.score)
    return Judgement(1 / hit.rank if hit.score else 0.0, None, (evidence,))


def _scores(topic: Topic, focused: bool) -> Iterator[Floats]:
    """For each hypothesis, the score of every passage. Only the hypotheses' terms are indexed."""
    stop_words = frozenset() if focused else STOP_WORDS
    numbers: dict[str, int] = {}
    asked = ([stem(word) for word in words(h.text) if word not in stop_words] for h in topic.hypotheses)
    queries = [sorted({numbers.setdefault(term, len(numbers)) for term in query}) for query in asked]
    passages = [words(passage) for document in topic.documents for passage in document.passages]
    size, text = len(passages), list(chain.from_iterable(passages))
    code = {word: STOPPED if word in stop_words else numbers.get(stem(word), UNASKED) for word in set(text)}
    terms = np.fromiter(map(code.__getitem__, text), int, len(text))
    owners = np.repeat(np.arange(size), list(map(len, passages)))
    lengths = np.bincount(owners[terms != STOPPED], minlength=size)
    postings, counts = np.unique((terms * size + owners)[terms >= 0], return_counts=True)
    terms, owners = np.divmod(postings, size)
    holders = np.bincount(terms, minlength=len(numbers))
    weights = _idf(holders, size)
    if focused:
        weights *= _idf(np.bincount(np.fromiter(chain(*queries), int)), len(queries))
    damping = K1 * (1 - B + B * lengths * size / (lengths.sum() or 1))
    gains = weights[terms] * counts / (counts + damping[owners])
    starts = [0, *holders.cumsum().tolist()]
    for query in queries:
        scores = np.zeros(size)
        for term in query:
            scores[owners[starts[term] : starts[term + 1]]] += gains[starts[term] : starts[term + 1]]
        yield scores


def _idf(holders: NDArray[np.intp], size: int) -> Floats:
    return np.log1p((size - holders + 0.5) / (holders + 0.5))
