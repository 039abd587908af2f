"""An NLI model as a grader of how far evidence supports a claim."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log
from operator import attrgetter
from textwrap import wrap

from tacbench.entailment.grounded.narrowing import Narrowed
from tacbench.entailment.grounded.source import is_quoted
from tacbench.entailment.nli.model import Belief
from tacbench.entailment.nli.system import Nli
from tacbench.model import Judgement, Label, Link, Pair

SUREST = 7.0  # log odds, or about 1,000 to 1
LONGEST_CLAIM = 640  # bytes; about 100 English words
LEAST = 1e-9  # a probability may have been rounded to 0
SECOND_LOOK_WORDS = 200


@dataclass(frozen=True)
class Odds:
    """The log odds of entailment against contradiction, scaled from 0 to 1.

    The probability of entailment is low for a free paraphrase too. These odds tell it from a distortion, and
    leave it to word matching to find what the evidence does not mention. The label is `unknown` where the
    model more likely than not finds neither.
    """

    nli: Nli

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        unquoted = (pair for pair in pairs if not is_quoted(pair.hypothesis.text, pair.text.split("\n")))
        asked = [(pair, piece) for pair in unquoted for piece in _pieces(pair.hypothesis.text)]
        beliefs = self.nli.beliefs([pair.text for pair, _ in asked], [piece for _, piece in asked])
        is_two_way, found = self.nli.is_two_way, defaultdict(list)
        for (pair, _), belief in zip(asked, beliefs, strict=True):
            found[pair].append(_graded(belief, is_two_way))
        return [min(found[pair], key=attrgetter("score"), default=Judgement(1.0)) for pair in pairs]


@dataclass(frozen=True)
class SecondLook:
    """A claim that its evidence leaves open is judged again in that evidence's context. The better counts.

    Context for every claim would cost twice as much, and hide some distortions from the model.
    """

    first: Narrowed

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement | None]:
        found = dict(zip(pairs, self.first.judge(pairs), strict=True))
        still_open = {pair: first for pair, first in found.items() if first and first.label is Label.UNKNOWN}
        again = replace(self.first, context_words=SECOND_LOOK_WORDS).judge(list(still_open))
        for (pair, first), second in zip(still_open.items(), again, strict=True):
            found[pair] = max(first, second or first, key=attrgetter("score"))._replace(label=None)
        return [found[pair] for pair in pairs]


def _pieces(claim: str) -> list[str]:
    """A model that loops may write a sentence that is too long for the judge. Its weakest piece counts."""
    size = len(claim.encode(errors="replace"))
    return [claim] if size <= LONGEST_CLAIM else wrap(claim, LONGEST_CLAIM * len(claim) // size)


def _graded(belief: Belief, is_two_way: bool) -> Judgement:
    against = 1 - belief.entailment if is_two_way else belief.contradiction
    log_odds = log(max(belief.entailment, LEAST) / max(against, LEAST))
    score = min(max((1 + log_odds / SUREST) / 2, 0.0), 1.0)
    link = Link("(the claim)", "(its evidence)", "log odds", "NLI model", log_odds)
    return Judgement(score, Label.UNKNOWN if sum(belief) < 0.5 else None, (link,))
