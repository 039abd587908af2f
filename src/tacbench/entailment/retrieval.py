"""The retrievers: each keeps the top of a hypothesis's BM25 ranking."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from tacbench.entailment.bm25 import rankings
from tacbench.errors import TacbenchError
from tacbench.model import Pair, Topic
from tacbench.support.settings import Count


@dataclass(frozen=True)
class TopK:
    k: Count = 10
    focused: bool = False

    def retrieve(self, topic: Topic) -> list[Pair]:
        return _top(topic, self.focused, self.k, len)


@dataclass(frozen=True)
class ScoreGap:
    """Cuts where the score first falls `gap`-fold, within limits (Iftene and Moruz, TAC 2009)."""

    gap: Annotated[float, Meta(gt=1)] = 3.0
    least: Count = 10
    most: Count = 20
    focused: bool = False

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise TacbenchError(
                f"retrieval keeps at least {self.least} but at most {self.most}; raise `most`"
            )

    def retrieve(self, topic: Topic) -> list[Pair]:
        return _top(topic, self.focused, self.most, self.cut)

    def cut(self, scores: Sequence[float]) -> int:
        """How many to keep, given the scores in falling order."""
        gaps = (n for n in range(1, len(scores)) if scores[n] * self.gap <= scores[n - 1])
        return min(max(next(gaps, len(scores)), self.least), self.most)


def _top(topic: Topic, focused: bool, depth: int, cut: Callable[[Sequence[float]], int]) -> list[Pair]:
    ranked = zip(topic.hypotheses, rankings(topic, focused, depth), strict=True)
    return [
        Pair(topic, hypothesis, topic.documents[d], p)
        for hypothesis, (places, scores) in ranked
        for d, p in places[: cut(scores)]
    ]
