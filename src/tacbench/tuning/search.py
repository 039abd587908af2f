"""The exact search for thresholds over stored scores."""

from dataclasses import dataclass

import numpy as np

from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.variants import Tuning
from tacbench.model import Counts, Floats, Scorer, Split, Task
from tacbench.running.output import Output
from tacbench.running.shards import fold_count
from tacbench.scoring.significance import group_numbers, overall, ratio
from tacbench.tuning.curves import Curve, Indexes, topic_places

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
class Objective:
    """What dev maximises: a measure or its F-beta, where precision reaches the floor."""

    measure: str
    beta: float = 1.0
    min_precision: float = 0.0

    @classmethod
    def of(cls, tuning: Tuning, scorer: Scorer) -> "Objective":
        return cls(tuning.measure or scorer.headline[0], tuning.beta, tuning.min_precision)

    @property
    def name(self) -> str:
        return self.measure if self.beta == 1 else f"{self.measure.removesuffix('1')}{self.beta:g}"

    def values(self, measures: Counts) -> Floats:
        if self.measure not in measures:
            raise unknown("tuning.measure", self.measure, measures)
        if self.beta == 1:
            return measures[self.measure]
        if not self.measure.endswith("_f1") or f"{self.measure[:-3]}_recall" not in measures:
            raise TacbenchError(
                "tuning.beta needs an F measure, such as tuning.measure=entailment_f1 or micro_f1"
            )
        precision, recall = self.sides(measures)
        return ratio((1 + self.beta**2) * precision * recall, self.beta**2 * precision + recall)

    def overall(self, counts: Counts, scorer: Scorer) -> float:
        return overall(counts, lambda totals: {self.name: self.values(scorer.measures(totals))})[self.name]

    def sides(self, measures: Counts) -> tuple[Floats, Floats]:
        """The precision and recall that belong to the measure, else those of entailment."""
        families = (self.measure.rpartition("_")[0], "entailment", "micro")
        if not (family := next((name for name in families if f"{name}_precision" in measures), None)):
            raise TacbenchError(
                f"{self.measure} has no precision to set a floor on; drop tuning.min_precision"
            )
        return measures[f"{family}_precision"], measures[f"{family}_recall"]

    def __call__(self, measures: Counts) -> Floats:
        values = self.values(measures).round(12)  # so that equal values tie, however they were summed
        if not self.min_precision:
            return values
        return np.where(self.sides(measures)[0] >= self.min_precision - 1e-12, values, -np.inf)


@dataclass(frozen=True)
class Tuner:
    split: Split
    output: Output
    task: Task
    scorer: Scorer
    objective: Objective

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
        series = self.objective.values(measures), *self.objective.sides(measures)
        return Tuned(
            curve.thresholds[[lowers[upper], upper] if three_way else [upper]].tolist(),
            self.objective.name,
            curve.thresholds[shown].tolist(),
            {
                name: v[shown].tolist()
                for name, v in zip((self.objective.name, "precision", "recall"), series, strict=True)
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
