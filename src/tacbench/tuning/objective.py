"""What is sought on dev, and how."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from msgspec import Meta

from tacbench.errors import TacbenchError, unknown
from tacbench.model import Counts, Floats
from tacbench.scoring.significance import ratio
from tacbench.support.settings import Share


@dataclass(frozen=True)
class Tuning:
    """docs/tune.md explains these."""

    measure: str | None = None
    beta: Annotated[float, Meta(gt=0)] = 1.0
    min_precision: Share = 0.0
    retune: bool = True
    cross_validate: bool = False
    folds: Annotated[int, Meta(ge=2)] = 5


@dataclass(frozen=True)
class Objective:
    """A measure or its F-beta, where precision reaches the floor. Called, it gives what is maximised."""

    measure: str
    beta: float = 1.0
    min_precision: float = 0.0
    direction: int = 1  # -1 where less is better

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

    def family(self, measures: Counts) -> str | None:
        """Whose precision and recall go with the measure: its own, else those of entailment."""
        families = (self.measure.rpartition("_")[0], "entailment", "micro")
        return next(
            (name for name in families if {f"{name}_precision", f"{name}_recall"} <= set(measures)), None
        )

    def sides(self, measures: Counts) -> tuple[Floats, Floats]:
        if not (family := self.family(measures)):
            raise TacbenchError(
                f"{self.measure} has no precision to set a floor on; drop tuning.min_precision"
            )
        return measures[f"{family}_precision"], measures[f"{family}_recall"]

    def __call__(self, measures: Counts) -> Floats:
        values = self.direction * self.values(measures).round(12)  # so that equals tie, however summed
        values = np.where(np.isnan(values), -np.inf, values)  # a user's measure may be undefined at the ends
        if not self.min_precision:
            return values
        return np.where(self.sides(measures)[0] >= self.min_precision - 1e-12, values, -np.inf)
