"""What decided an answer, read from its evidence: a veto, or the lines without which it would flip."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from tacbench.model import Judgement, Link

SEVERAL = "no single cause"
SCORE = "the score"  # where there is no evidence
ROUNDING = 1e-9


class Causes:
    """A run's judgements teach what becomes of each kind of node when nothing matches it."""

    def __init__(self, judgements: Iterable[Judgement]) -> None:
        self.judgements = list(judgements)

    def of(self, judgement: Judgement, threshold: float | None) -> list[str]:
        """A forced label has one cause. A score has each that would carry it across the threshold alone."""
        if judgement.label:
            return [_veto(judgement.evidence) or f"forced label: {judgement.label}"]
        if threshold is None or not judgement.evidence:
            return [SCORE]
        slope, has_kinds = _slope(judgement), any(link.kind for link in judgement.evidence)
        is_accepted = judgement.score >= threshold
        moves: dict[str, float] = defaultdict(float)
        for link in judgement.evidence:
            move = self._loss(link) if is_accepted else _gain(link)
            for cause in _names(link) if move else ():
                moves[cause] += move if has_kinds and not link.kind else move * slope
        scores = {cause: judgement.score + move + ROUNDING for cause, move in moves.items()}
        return [cause for cause, score in scores.items() if (score >= threshold) != is_accepted] or [SEVERAL]

    @cached_property
    def are_exact(self) -> bool:
        """Whether each score is the mean of its evidence, so that no effect of a line is estimated."""
        return all(
            math.isclose(score * len(links), sum(link.value for link in links), abs_tol=ROUNDING)
            for score, label, links in self.judgements
            if links and not label
        )

    def _loss(self, link: Link) -> float:
        """How a line's value would change without its match. It is infinite if the node would veto."""
        if not link.text or link.value < 0:
            return 0
        unmatched = self._unmatched.get((link.kind, link.hypothesis)) or self._unmatched.get((link.kind, ""))
        if unmatched is None or not link.kind:
            return -link.value
        return -math.inf if _is_veto(unmatched) else unmatched.value - link.value

    @cached_property
    def _unmatched(self) -> dict[tuple[str, str], Link]:
        """By the kind of node and its words. Without words, the commonest line for that kind."""
        lines = Counter(link for each in self.judgements for link in each.evidence if not link.text)
        usual = Counter(link._replace(hypothesis="") for link in lines)
        rarest_first = [*lines, *sorted(usual, key=usual.__getitem__)]
        return {(link.kind, link.hypothesis): link for link in rarest_first}


def _is_veto(link: Link) -> bool:
    """A rule that forces the label has its reason after a colon, as in "veto: negation"."""
    return ": " in link.rule


def _veto(evidence: Sequence[Link]) -> str:
    reasons: dict[str, set[str]] = defaultdict(set)
    for link in filter(_is_veto, evidence):
        rule, _, reason = _rule(link).partition(": ")
        reasons[rule].add(reason)
    return "; ".join(f"{rule}: {' and '.join(sorted(own))}" for rule, own in sorted(reasons.items()))


def _rule(link: Link) -> str:
    return f"{link.rule} {link.kind}" if link.kind and not link.text else link.rule


@lru_cache(maxsize=50_000)
def _names(link: Link) -> list[str]:
    """A line counts for each of its resources as a whole, and for its rule there."""
    resources = link.resource.split(" + ") if link.resource else []
    return [*resources, *(f"{resource}: {link.rule}" for resource in resources)] or [_rule(link)]


def _gain(link: Link) -> float:
    """How a line's value would change if its node matched in full, or its penalty were lifted."""
    return max((1 if link.kind or not link.text else 0) - link.value, 0)


def _slope(judgement: Judgement) -> float:
    """How far the score moves with a node's value. Beside nodes, a line of no kind is a plain penalty."""
    values = [link.value for link in judgement.evidence]
    if nodes := sum(bool(link.kind) for link in judgement.evidence):
        return 1 / nodes
    return judgement.score / sum(values) if min(values) >= 0 < sum(values) else 1 / len(values)
