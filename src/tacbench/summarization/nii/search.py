"""The breadth-first search over summaries of the paper's Figure 1."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats
from tacbench.summarization.common.selection import EXCLUDED

Gains: TypeAlias = Callable[[Sequence[int]], Floats]  # each sentence's score, given those chosen

DECIMALS = 9  # so that the order of a sum breaks no tie


class Hypothesis(NamedTuple):
    chosen: tuple[int, ...] = ()
    gains: tuple[float, ...] = ()  # each sentence's score when it was added
    cost: int = 0

    @property
    def score(self) -> float:
        return round(sum(self.gains), DECIMALS)

    def plus(self, sentence: int, gain: float, cost: int) -> "Hypothesis":
        return Hypothesis((*self.chosen, sentence), (*self.gains, float(gain)), self.cost + cost)


def search(gains: Gains, costs: NDArray[np.intp], room: float, successors: int, beam: int) -> Hypothesis:
    """The best of the summaries that no sentence can be added to.

    Summaries of the same sentences count once, and each round keeps its best `beam`.
    """
    candidates, finished = [Hypothesis()], []
    while candidates:
        following: dict[frozenset[int], Hypothesis] = {}
        for hypothesis in candidates:
            scores = np.where(costs > room - hypothesis.cost, EXCLUDED, gains(hypothesis.chosen))
            scores[list(hypothesis.chosen)] = EXCLUDED
            if not (best := _top(scores, successors)):
                finished.append(hypothesis)
            for new in best:
                successor = hypothesis.plus(new, scores[new], costs[new])
                following.setdefault(frozenset(successor.chosen), successor)
        candidates = sorted(following.values(), key=lambda each: each.score, reverse=True)[:beam]
    return max(finished, key=lambda each: each.score)


def _top(scores: Floats, count: int) -> list[int]:
    """The places of the highest scores; of equal ones, the first."""
    least = np.partition(scores, -count)[-count] if count < len(scores) else EXCLUDED
    places = np.flatnonzero((scores >= least) & (scores > EXCLUDED))
    return places[np.argsort(-scores[places], kind="stable")[:count]].tolist()
