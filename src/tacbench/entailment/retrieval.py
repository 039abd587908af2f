"""The retrievers: each keeps the top of a hypothesis's BM25 ranking."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from tacbench.entailment.bm25 import rankings
from tacbench.errors import TacbenchError
from tacbench.model import Pair, Topic
from tacbench.support.settings import Count, check_settings


@dataclass(frozen=True)
class TopK:
    """Each hypothesis's first `k` passages by BM25. `focused` is as in `Bm25`."""

    k: Count = 10
    focused: bool = False

    def __post_init__(self) -> None:
        check_settings(self)

    def retrieve(self, topic: Topic) -> list[Pair]:
        return _top(topic, self.focused, self.k, len)


@dataclass(frozen=True)
class ScoreGap:
    """Cuts where BM25's score first falls `gap`-fold, as in UAIC's pilot (Iftene and Moruz, TAC 2009).

    It keeps at least `least` passages and at most `most`. `focused` is as in `Bm25`.
    """

    gap: Annotated[float, Meta(gt=1)] = 3.0
    least: Count = 10
    most: Count = 20
    focused: bool = False

    def __post_init__(self) -> None:
        check_settings(self)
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
