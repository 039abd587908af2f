"""An NLI model as a grader of how far evidence supports a claim."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from tacbench.entailment.grounded.source import is_quoted
from tacbench.entailment.nli.model import Belief
from tacbench.entailment.nli.system import Nli
from tacbench.model import Judgement, Link, Pair

SUREST = 7.0  # log odds, or about 1,000 to 1
LEAST = 1e-9  # a probability may have been rounded to 0


@dataclass(frozen=True)
class Odds:
    """The log odds of entailment against contradiction, scaled from 0 to 1.

    The probability of entailment is low for a free paraphrase too. These odds tell it from a distortion, and
    leave it to word matching to find what the evidence does not mention.
    """

    nli: Nli

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        asked = [pair for pair in pairs if not is_quoted(pair.hypothesis.text, pair.text.split("\n"))]
        beliefs = self.nli.beliefs([pair.text for pair in asked], [pair.hypothesis.text for pair in asked])
        is_two_way = self.nli.is_two_way
        found = {pair: _graded(belief, is_two_way) for pair, belief in zip(asked, beliefs, strict=True)}
        return [found.get(pair, Judgement(1.0)) for pair in pairs]


def _graded(belief: Belief, is_two_way: bool) -> Judgement:
    against = 1 - belief.entailment if is_two_way else belief.contradiction
    log_odds = log(max(belief.entailment, LEAST) / max(against, LEAST))
    score = min(max((1 + log_odds / SUREST) / 2, 0.0), 1.0)
    return Judgement(score, None, (Link("(the claim)", "(its evidence)", "log odds", "NLI model", log_odds),))
