"""The exact search for thresholds over stored scores."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.model import Floats, Scorer, Split, Task
from tacbench.running.output import Output
from tacbench.running.shards import fold_count
from tacbench.scoring.groups import group_numbers
from tacbench.tuning.curves import Curve, Scores, topic_places
from tacbench.tuning.objective import Objective
from tacbench.tuning.two_cuts import best_lowers, best_two_cuts

CURVE_POINTS = 200


@dataclass(frozen=True)
class Tuned:
    """The best thresholds, and the curve for the entailment threshold that they were chosen from."""

    thresholds: list[float]
    objective: str
    at: list[float]  # ascending
    curves: dict[str, list[float]]  # the objective, precision and recall


@dataclass(frozen=True)
class Tuner:
    split: Split
    output: Output
    task: Task
    scorer: Scorer
    objective: Objective

    @np.errstate(divide="ignore", invalid="ignore")
    def best(self) -> Tuned:
        """Of equally good thresholds, the highest for entailment and the lowest for contradiction."""
        curve = Curve(self._scores, np.ones(len(self.split.topics), bool))
        cuts, last = self._best_cuts(curve), len(curve.thresholds) - 1
        shown = np.unique([cuts[-1], *np.linspace(0, last, CURVE_POINTS).astype(int)])[::-1]
        lowers = best_lowers(curve, self.objective, shown) if cuts[1:] else np.full(len(shown), last)
        measures = curve.measures(shown, lowers)
        sides = self.objective.sides(measures) if self.objective.family(measures) else ()
        series = np.nan_to_num([self.objective.values(measures), *sides]).tolist()
        name, at = self.objective.name, curve.thresholds[shown].tolist()
        curves = dict(zip((name, "precision", "recall"), series, strict=False))
        return Tuned(curve.thresholds[cuts].tolist(), name, at, curves)

    @np.errstate(divide="ignore", invalid="ignore")
    def cross_validated(self, folds: int, output: Output | None = None) -> list[Floats]:
        """For each pair, of this output or of another, the thresholds that the other folds chose."""
        fold_of = np.array(group_numbers(self.split.topics)) % fold_count(self.split.topics, folds)
        if fold_of.max() == 0:
            raise TacbenchError("one topic is too few to tune on; give corpus.dev= or system.threshold=")
        curves = (Curve(self._scores, fold_of != fold) for fold in range(fold_of.max() + 1))
        chosen = np.array([curve.thresholds[self._best_cuts(curve)] for curve in curves])
        return list(chosen[fold_of[topic_places(self.split, output or self.output)]].T)

    @cached_property
    def _scores(self) -> Scores:
        return Scores(self.split, self.output, self.task, self.scorer)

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
            raise TacbenchError(
                f"no threshold reaches tuning.min_precision; the best precision is {reached:.3f}"
            )
        return [lower, upper] if self.task is Task.THREE_WAY else [upper]
