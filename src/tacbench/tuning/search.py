"""The exact search for thresholds over stored scores."""

from dataclasses import dataclass

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.model import Floats, Scorer, Split, Task
from tacbench.running.output import Output
from tacbench.running.shards import fold_count
from tacbench.scoring.significance import group_numbers
from tacbench.tuning.curves import Curve, Indexes, topic_places
from tacbench.tuning.objective import Objective

CURVE_POINTS = 200
BLOCK_CELLS = 200_000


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
    def best(self, topics: Indexes | None = None) -> Tuned:
        """Of equally good thresholds, the highest for entailment and the lowest for contradiction."""
        topics = np.ones(len(self.split.topics), bool) if topics is None else topics
        curve = Curve(self.split, self.output, self.task, self.scorer, topics)
        cuts = np.arange(len(curve.thresholds))
        three_way = self.task is Task.THREE_WAY
        lowers = self._best_lowers(curve, cuts) if three_way else np.full(len(cuts), cuts[-1])
        measures = curve.measures(cuts, lowers)
        values = self.objective(measures)
        upper = int(values.argmax())
        if values[upper] == -np.inf:
            reached = self.objective.sides(measures)[0].max()
            raise TacbenchError(
                f"no threshold reaches tuning.min_precision; the best precision is {reached:.3f}"
            )
        shown = np.unique([upper, *np.linspace(0, cuts[-1], CURVE_POINTS).astype(int)])[::-1]
        sides = self.objective.sides(measures) if self.objective.family(measures) else ()
        series = np.nan_to_num([self.objective.values(measures), *sides])
        return Tuned(
            curve.thresholds[[lowers[upper], upper] if three_way else [upper]].tolist(),
            self.objective.name,
            curve.thresholds[shown].tolist(),
            {
                name: v[shown].tolist()
                for name, v in zip((self.objective.name, "precision", "recall"), series, strict=False)
            },
        )

    def cross_validated(self, folds: int) -> list[Floats]:
        """For each pair, the thresholds that the other folds chose."""
        fold_of = np.array(group_numbers(self.split.topics)) % fold_count(self.split.topics, folds)
        if fold_of.max() == 0:
            raise TacbenchError("one topic is too few to tune on; give corpus.dev= or system.threshold=")
        chosen = np.array([self.best(fold_of != fold).thresholds for fold in range(fold_of.max() + 1)])
        return list(chosen[fold_of[topic_places(self.split, self.output)]].T)

    def _best_lowers(self, curve: Curve, cuts: Indexes) -> Indexes:
        """For each upper cut, the best lower cut at or after it."""
        if self.objective.measure.startswith("accuracy"):  # a term for each cut, so no grid is needed
            gains = self.objective.values(curve.measures(np.zeros_like(cuts), cuts)).round(12)[::-1]
            records = np.diff(np.maximum.accumulate(gains), prepend=-np.inf) > 0
            return cuts[-1] - np.maximum.accumulate(np.where(records, cuts, 0))[::-1]
        best = []
        for uppers in np.array_split(cuts, min(len(cuts), 1 + len(cuts) ** 2 // BLOCK_CELLS)):
            lowers = np.maximum(uppers[:, None], cuts[uppers[0] :][::-1])
            values = self.objective(curve.measures(np.broadcast_to(uppers[:, None], lowers.shape), lowers))
            best.append(lowers[np.arange(len(uppers)), values.argmax(axis=1)])
        return np.concatenate(best)
