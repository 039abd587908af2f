"""The stacked system's learner: the mean of a logistic regression and boosted trees."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from tacbench.entailment.features.matrix import Matrix
from tacbench.entailment.nli_model import Belief
from tacbench.model import Judgement, Label, Link

if TYPE_CHECKING:
    from tacbench.model import Floats

REASONS = 6  # features shown as evidence


class Classifier:
    """The regression is the steadier on a few hundred pairs; the trees find how features combine."""

    def __init__(self, features: Matrix, labels: Sequence[Label]) -> None:
        self.names = [name.split(": ", 1) for name in features.names]
        self.scaler = StandardScaler()
        self.linear = LogisticRegression(C=0.03, max_iter=1000)
        self.trees = HistGradientBoostingClassifier(
            learning_rate=0.05,
            max_iter=150,
            max_depth=4,
            min_samples_leaf=30,
            max_features=0.3,
            early_stopping=False,
            random_state=0,
        )
        scaled, classes = self.scaler.fit_transform(features.values), [label.value for label in labels]
        with threadpool_limits(1):  # so that sums do not depend on the number of cores
            self.linear.fit(scaled, classes)
            self.trees.fit(scaled, classes)

    def judge(self, values: "Floats") -> list[Judgement]:
        scaled = self.scaler.transform(values)
        with threadpool_limits(1):
            probabilities = (self.linear.predict_proba(scaled) + self.trees.predict_proba(scaled)) / 2
        of = dict(zip(self.linear.classes_, probabilities.T.tolist(), strict=True))
        beliefs = map(Belief, of[Label.ENTAILMENT], of.get(Label.CONTRADICTION, [0.0] * len(values)))
        pulls = scaled * self._weights()
        return [
            Judgement(belief.score, None, self._evidence(row, pull))
            for belief, row, pull in zip(beliefs, values, pulls, strict=True)
        ]

    def _weights(self) -> "Floats":
        """The regression's weights in favour of entailment. With two classes it keeps the second's."""
        weights = self.linear.coef_
        every_class = np.vstack([-weights, weights]) if len(weights) == 1 else weights
        return every_class[list(self.linear.classes_).index(Label.ENTAILMENT)]

    def _evidence(self, values: "Floats", pulls: "Floats") -> tuple[Link, ...]:
        """The features that moved the regression most, each with its value and its pull in log odds."""
        strongest = np.argsort(-np.abs(pulls), kind="stable")[:REASONS]
        return tuple(
            Link(self.names[n][1], f"{values[n]:.3g}", "feature", self.names[n][0], float(pulls[n]))
            for n in strongest
        )
