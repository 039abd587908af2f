"""A claim's effect, with its interval, from an evaluation that has the rows it names."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tacbench.errors import Unavailable, unknown
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Result
from tacbench.evaluation.variants import Role
from tacbench.model import Floats
from tacbench.published.claims import Claim, Side
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.figure import Figure, derived
from tacbench.scoring.intervals import gap_interval
from tacbench.scoring.significance import ratio

FEWEST_ENTRANTS = 4  # that a correlation has an interval for


class Contrast:
    def __init__(self, claim: Claim, evaluation: Evaluation) -> None:
        self.claim, self.evaluation = claim, evaluation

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
        gaps = [one - other for one in more for other in less]
        ends = [gap_interval(gap) if gap.varies or gap.value else Estimate(0, 0, 0) for gap in gaps]
        return Estimate(*np.min(ends, axis=0).tolist())

    def _terms(self, side: Side) -> list[Figure]:
        if side.constant is not None:
            return [Figure(side.constant / self.claim.scale, {})]
        scores = [self._score(side, result) for result in self._results(side)]
        if side.share_of:
            (whole,) = self._terms(side.share_of)
            return [derived(lambda parts: ratio(*parts), [score, whole]) for score in scores]
        if self.claim.unit == "deviations":
            field = [self._score(side, entrant) for entrant in self._entrants(side)]
            return [derived(_standing, [score, *field]) for score in scores]
        return scores

    def _score(self, side: Side, result: Result) -> Figure:
        return self._figures(side, result)[_first(side.measure or self.claim.measure, result)]

    def _figures(self, side: Side, result: Result) -> dict[str, Figure]:
        tag, wanted = side.slice or self.claim.slice or ("", "")
        topics = self.evaluation.corpus.splits[side.split].topics
        return result.figures(np.array([t.tags.get(tag, wanted).lower() == wanted.lower() for t in topics]))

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
        scores = [self._figures(side, each) for each in judged]
        names = _first(self.claim.measure, judged[0]), _first(side.correlated_with, judged[0])
        found = pearsonr(*([own[name].value for own in scores] for name in names))
        return Estimate(float(found.statistic), *map(float, found.confidence_interval()))


def _first(measures: Sequence[str], result: Result) -> str:
    if found := next((name for name in measures if name in result.scores), None):
        return found
    raise unknown("measure", measures[0], result.scores)


def _standing(scores: Floats) -> Any:
    return ratio(scores[0] - scores[1:].mean(axis=0), scores[1:].std(axis=0, ddof=1))
