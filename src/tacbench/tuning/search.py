"""The exact search for thresholds over stored scores."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.model import Answers, Counts, Scorer, Task
from tacbench.tuning.curves import Curve
from tacbench.tuning.objective import Objective
from tacbench.tuning.scores import Indexes, Scores
from tacbench.tuning.two_cuts import best_lowers, best_two_cuts

CURVE_POINTS = 200


class OutOfReach(TacbenchError):
    """The least precision that was asked for."""


@dataclass(frozen=True)
class Tuned:
    """The best thresholds, and the curve for the entailment threshold that they were chosen from."""

    thresholds: list[float]
    value: float  # of the objective, where they were chosen
    at: list[float] = field(default_factory=list)  # ascending
    curves: dict[str, list[float]] = field(default_factory=dict)  # the objective, precision and recall


class Tuner:
    """Of equally good thresholds, it takes the highest for entailment and the lowest for contradiction."""

    def __init__(self, scores: Scores, scorer: Scorer, objective: Objective) -> None:
        self.scores, self.scorer, self.objective, self.task = scores, scorer, objective, scores.items.task

        @cache
        def counts_at(lower: float, upper: float) -> Counts:
            found = scorer.count(scores.items.split, Answers(scores.labels_at(lower, upper)))
            return {name: np.asarray(column, float) for name, column in found.items()}

        self._counts_at = counts_at

    @np.errstate(divide="ignore", invalid="ignore")
    def best(self, topics: Indexes | None = None) -> Tuned:
        """On the topics that are marked true. If that is all of them, with its curve."""
        topics = np.ones(len(self.scores.items.places), bool) if topics is None else topics
        curve = Curve(self.scores, self.scorer, self._counts_at, topics)
        cuts, last = self._best_cuts(curve), len(curve.thresholds) - 1
        value = self.objective(curve.measures(np.array(cuts[-1:]), np.array(cuts[:-1] or [last])))[0]
        if not topics.all():
            return Tuned(curve.thresholds[cuts].tolist(), float(value))
        shown = np.unique([cuts[-1], *np.linspace(0, last, CURVE_POINTS).astype(int)])[::-1]
        lowers = best_lowers(curve, self.objective, shown) if cuts[1:] else np.full(len(shown), last)
        measures = curve.measures(shown, lowers)
        sides = self.objective.sides(measures) if self.objective.family(measures) else ()
        series = np.nan_to_num([self.objective.values(measures), *sides]).tolist()
        curves = dict(zip((self.objective.name, "precision", "recall"), series, strict=False))
        return Tuned(curve.thresholds[cuts].tolist(), float(value), curve.thresholds[shown].tolist(), curves)

    def _best_cuts(self, curve: Curve) -> list[int]:
        """The cut for contradiction, if there are three labels, then the one for entailment."""
        uppers = np.arange(len(curve.thresholds))
        measures = curve.measures(uppers, np.full(len(uppers), uppers[-1]))
        if self.task is Task.THREE_WAY:
            upper, lower = best_two_cuts(curve, self.objective)
        else:
            upper, lower = int(self.objective(measures).argmax()), uppers[-1]
        if self.objective(curve.measures(uppers[[upper]], uppers[[lower]]))[0] == -np.inf:
            reached = self.objective.sides(measures)[0].max()
            raise OutOfReach(
                f"no threshold reaches tuning.min_precision; the best precision is {reached:.3f}"
            )
        return [lower, upper] if self.task is Task.THREE_WAY else [upper]
