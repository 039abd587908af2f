"""A claim's effect, with its interval, from an evaluation that has the rows it names."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tacbench.errors import Unavailable, unknown
from tacbench.evaluation.results import Evaluation, Result
from tacbench.evaluation.variants import Role
from tacbench.model import Counts, Floats
from tacbench.published.claims import Claim, Side
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.groups import group_numbers
from tacbench.scoring.intervals import Resampled, jackknife
from tacbench.scoring.significance import agreeing, overall, p_value, ratio

UNLIMITED = -math.inf, math.inf
FEWEST_ENTRANTS = 4  # that a correlation has an interval for


@dataclass(frozen=True)
class Term:
    """One of a side's figures. It has counts only if it is a plain score, which can also be tested."""

    figure: Resampled
    measure: str = ""
    counts: "Counts | None" = None


class Contrast:
    """Topics of the splits that the claim uses stand end to end, and a figure counts only its own."""

    def __init__(self, claim: Claim, evaluation: Evaluation) -> None:
        self.claim, self.evaluation, self.measures = claim, evaluation, evaluation.scorer.measures
        self.splits = {side.split: evaluation.corpus.splits[side.split].topics for side in claim.sides}
        self.groups: list[int] = []
        for topics in self.splits.values():
            self.groups += (np.array(group_numbers(topics)) + len(set(self.groups))).tolist()

    def effect(self) -> Estimate:
        """The claim needs every gap, so its interval has the least of their lower and of their upper ends."""
        if self.claim.unit == "correlation":
            return self._correlation(self.claim.more[0])
        more, less = (
            [term for side in sides for term in self._terms(side)]
            for sides in (self.claim.more, self.claim.less)
        )
        if not (more and less):
            raise Unavailable("This copy of the corpus lacks the other runs that the claim is about.")
        return Estimate(*np.min([self._gap(one, other) for one in more for other in less], axis=0).tolist())

    def _gap(self, one: Term, other: Term) -> Estimate:
        gap = (one.figure - other.figure).estimate()
        if not (one.counts and other.counts and one.measure == other.measure):
            return gap
        shared = {key: column for key, column in one.counts.items() if key in other.counts}
        return agreeing(gap, p_value(shared, other.counts, self.measures, one.measure, self.groups))

    def _terms(self, side: Side) -> list[Term]:
        if side.constant is not None:
            still = np.zeros(len(set(self.groups)))
            return [Term(Resampled(side.constant / self.claim.scale, still, 0, UNLIMITED, False))]
        scores = [self._score(side, result) for result in self._results(side)]
        if side.share_of:
            (whole,) = self._terms(side.share_of)
            return [_derived(lambda parts: ratio(*parts), [score, whole]) for score in scores]
        if self.claim.unit == "deviations":
            field = [self._score(side, entrant) for entrant in self._entrants(side)]
            return [_derived(_standing, [score, *field]) for score in scores]
        return scores

    def _score(self, side: Side, result: Result) -> Term:
        measure, counts = _first(side.measure or self.claim.measure, result), self._counts(side, result)
        is_paired = side.slice is None and len(self.splits) == 1
        return Term(
            jackknife(counts, self.measures, self.groups)[measure], measure, counts if is_paired else None
        )

    def _counts(self, side: Side, result: Result) -> Counts:
        topics = self.splits[side.split]
        tag, wanted = side.slice or self.claim.slice or ("", "")
        kept = np.array([topic.tags.get(tag, wanted).lower() == wanted.lower() for topic in topics])
        return {
            key: np.concatenate(
                [
                    column * kept if name == side.split else np.zeros(len(own))
                    for name, own in self.splits.items()
                ]
            )
            for key, column in result.counts.items()
        }

    def _results(self, side: Side) -> list[Result]:
        results = self.evaluation.on(side.split)
        if side.rows == "entrants":
            return [r for r in results if r.variant.role is Role.SUBMISSION and not r.kind]
        if side.rows == "humans":
            return [result for result in results if result.variant.role is Role.HUMAN]
        if failure := self.evaluation.failures.get(name := self.claim.row_name(side)):
            raise failure
        return [result for result in results if result.variant.name == name]

    def _entrants(self, side: Side) -> list[Result]:
        if len(found := self._results(Side(rows="entrants", split=side.split))) < FEWEST_ENTRANTS:
            raise Unavailable("This copy of the corpus has too few of the entrants' runs.")
        return found

    def _correlation(self, side: Side) -> Estimate:
        from scipy.stats import pearsonr

        entrants = self._entrants(side)
        judged = [each for each in entrants if any(name in each.scores for name in side.correlated_with)]
        if len(judged) < FEWEST_ENTRANTS:
            raise Unavailable("This copy of the corpus has too few runs with people's scores.")
        scores = [overall(self._counts(side, each), self.measures) for each in judged]
        names = _first(self.claim.measure, judged[0]), _first(side.correlated_with, judged[0])
        found = pearsonr(*([own[name] for own in scores] for name in names))
        return Estimate(float(found.statistic), *map(float, found.confidence_interval()))


def _first(measures: Sequence[str], result: Result) -> str:
    if found := next((name for name in measures if name in result.scores), None):
        return found
    raise unknown("measure", measures[0], result.scores)


def _standing(scores: Floats) -> Any:
    return ratio(scores[0] - scores[1:].mean(axis=0), scores[1:].std(axis=0, ddof=1))


def _derived(function: Callable[[Floats], Floats], terms: Sequence[Term]) -> Term:
    """A function of several figures, which it gets as the rows of an array."""
    values = np.array([[term.figure.value] for term in terms])
    without = function(values - np.array([term.figure.pulls for term in terms]))
    return Term(
        Resampled(
            float(function(values)[0]), without.mean() - without, terms[0].figure.units, UNLIMITED, False
        )
    )
