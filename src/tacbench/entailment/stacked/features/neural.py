"""An NLI model's beliefs as features, for the few candidates that are worth its time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tacbench.entailment.bm25 import hits
from tacbench.entailment.nli.model import Belief
from tacbench.entailment.nli.system import Nli
from tacbench.entailment.stacked.features.matrix import Features
from tacbench.model import Pair

FLOOR = 1e-4  # keeps logarithms finite


class Shortlist(NamedTuple):
    system: Nli
    size: int

    def resources(self) -> dict[str, str]:
        return self.system.resources()

    def beliefs(self, pairs: Sequence[Pair]) -> list[Belief | None]:
        """None for a pair that is not among its hypothesis's first candidates."""
        chosen = [
            pair for pair, hit in zip(pairs, hits(pairs, focused=True), strict=True) if hit.rank <= self.size
        ]
        beliefs = self.system.beliefs(self.system.premises(chosen), [pair.hypothesis.text for pair in chosen])
        found = dict(zip(chosen, beliefs, strict=True))
        return list(map(found.get, pairs))


def belief_features(belief: Belief | None) -> Features:
    entailment, contradiction = belief or (0, 0)
    return {
        "asked": belief is not None,
        "entailment": entailment,
        "contradiction": contradiction,
        "odds of entailment": _log_odds(entailment),
        "odds of contradiction": _log_odds(contradiction),
    }


def _log_odds(probability: float) -> float:
    return math.log((probability + FLOOR) / (1 - probability + FLOOR))
