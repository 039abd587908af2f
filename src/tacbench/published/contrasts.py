"""The figures that a claim sets against each other: on one corpus, and pooled over several."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from tacbench.errors import Unavailable, unknown
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Result
from tacbench.evaluation.variants import Role
from tacbench.model import Answers, Floats
from tacbench.published.claims import Claim, Operand
from tacbench.scoring.figure import NOISE, Figure, Sample, derived, mean
from tacbench.scoring.significance import ratio

FEWEST_ENTRANTS = 4  # to stand among, or to correlate over


class Contrast(NamedTuple):
    more: Figure
    less: Figure
    is_idle: bool = False  # the two sides gave the same answers

    @property
    def gap(self) -> Figure:
        return self.more - self.less


def pooled(by_corpus: Sequence[Contrast]) -> Contrast:
    """Each side's unweighted mean."""
    more, less, idle = zip(*by_corpus, strict=True)
    return Contrast(mean(more), mean(less), all(idle)) if by_corpus[1:] else by_corpus[0]


@dataclass(frozen=True)
class ClaimView:
    """An evaluation that has the rows which the claim names."""

    claim: Claim
    evaluation: Evaluation

    def contrasts(self) -> list[Contrast]:
        """One for each gap that the claim needs."""
        return [self._contrast(*sides) for sides in product(self.claim.more, self.claim.less)]

    def _contrast(self, more: Operand, less: Operand) -> Contrast:
        found = Contrast(self._figure(more), self._figure(less))
        is_one_row = self.claim.row_name(more) == self.claim.row_name(less)
        if is_one_row or found.gap.varies or abs(found.gap.value) > NOISE:
            return found
        return found._replace(is_idle=_answers(self._results(more)[0]) == _answers(self._results(less)[0]))

    def _figure(self, operand: Operand) -> Figure:
        if operand.constant is not None:
            return Figure(operand.constant / self.claim.scale, {})
        if operand.correlated_with:
            return self._correlation(operand)
        best = max(self._scores(operand, self._results(operand)), key=lambda figure: figure.value)
        if operand.share_of:
            return derived(lambda parts: ratio(*parts), [best, self._figure(operand.share_of)])
        if self.claim.unit == "deviations":
            return derived(_standing, [best, *self._scores(operand, self._entrants())])
        # Two slices are different topics, so no topic can change sides in a paired test.
        return replace(best, sums=()) if operand.slice else best

    def _scores(self, operand: Operand, rows: Sequence[Result], measures: Sequence[str] = ()) -> list[Figure]:
        tag, wanted = operand.slice or self.claim.slice or ("", "")
        topics = self.evaluation.corpus.splits[operand.split].topics
        within = np.array([topic.tags.get(tag, wanted).lower() == wanted.lower() for topic in topics])
        if not within.any():
            raise Unavailable(f"It has no topic whose {tag} is {wanted}.")
        names = measures or operand.measure or self.claim.measure
        return [row.figures(None if within.all() else within)[_first(names, row)] for row in rows]

    def _results(self, operand: Operand) -> list[Result]:
        if operand.rows == "entrants":
            return self._entrants()
        if operand.rows == "systems":
            return [*self._results(Operand()), *self._entrants(fewest=0)]
        if failure := self.evaluation.failures.get(name := self.claim.row_name(operand)):
            raise failure
        rows = self.evaluation.on(operand.split)
        if not (found := [r for r in rows if (r.kind == "human" if operand.rows else r.name == name)]):
            raise Unavailable(f"It has no {operand.rows or operand.split} to compare with.")
        keeps_threshold = self.evaluation.options.retune and not self.claim.retune
        return [(keeps_threshold and row.other_way) or row for row in found]

    def _entrants(self, having: Sequence[str] = (), fewest: int = FEWEST_ENTRANTS) -> list[Result]:
        found = [row for row in self.evaluation.on("test") if row.variant.role is Role.SUBMISSION]
        found = [row for row in found if not row.kind and (not having or row.measures.keys() & having)]
        if len(found) < fewest:
            raise Unavailable(f"It has too few entrants' runs{' that people scored' * bool(having)}.")
        return found

    def _correlation(self, operand: Operand) -> Figure:
        """As Fisher's z, with the entrants as its sample."""
        rows = self._entrants(operand.correlated_with)
        both = [self._scores(operand, rows, names) for names in ((), operand.correlated_with)]
        means = np.array([[figure.value for figure in own] for own in both])
        without = np.array([_fisher(np.delete(means, place, axis=1)) for place in range(len(rows))])
        sample = Sample(without.mean() - without, len(rows))
        return Figure(_fisher(means), {("entrants", self.evaluation.corpus.name): sample})


def _first(measures: Sequence[str], result: Result) -> str:
    if found := next((name for name in measures if name in result.measures), None):
        return found
    raise unknown("measure", measures[0], result.measures)


def _answers(result: Result) -> object:
    made = result.outcomes[0].predictions()
    return made.labels if isinstance(made, Answers) else {id: summary.text for id, summary in made.items()}


def _standing(scores: Floats) -> Any:
    return ratio(scores[0] - scores[1:].mean(axis=0), scores[1:].std(axis=0, ddof=1))


def _fisher(both: Floats) -> float:
    return float(np.arctanh(np.clip(np.corrcoef(both).flat[1], NOISE - 1, 1 - NOISE)))
