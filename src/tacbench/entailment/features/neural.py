"""An NLI model's beliefs as features, for the few candidates that are worth its time."""

import math
from collections.abc import Iterator, Sequence

from tacbench.entailment.features.matrix import Features
from tacbench.entailment.nli import Nli
from tacbench.entailment.nli_model import Belief
from tacbench.entailment.retrieval import hits
from tacbench.model import Pair

FLOOR = 1e-4  # keeps logarithms finite


def nli_features(model: Nli, candidates: int, pairs: Sequence[Pair]) -> Iterator[Features]:
    chosen = [
        pair for pair, hit in zip(pairs, hits(pairs, focused=True), strict=True) if hit.rank <= candidates
    ]
    beliefs = dict(zip(chosen, model.beliefs(model.premises(chosen), chosen), strict=True))
    for pair in pairs:
        belief = beliefs.get(pair, Belief(0, 0))
        yield {
            "asked": pair in beliefs,
            "entailment": belief.entailment,
            "contradiction": belief.contradiction,
            "odds of entailment": _log_odds(belief.entailment),
            "odds of contradiction": _log_odds(belief.contradiction),
        }


def _log_odds(probability: float) -> float:
    return math.log((probability + FLOOR) / (1 - probability + FLOOR))
