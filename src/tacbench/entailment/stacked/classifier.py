"""The stacked system's learner: a logistic regression and a forest, averaged."""

from collections.abc import Sequence

import numpy as np
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from tacbench.entailment.nli.model import Belief
from tacbench.entailment.stacked.features.matrix import Matrix
from tacbench.model import Floats, Judgement, Label, Link

REASONS = 6  # features shown as evidence
FOREST_SHARE = 2 / 3
PAIR_WEIGHT = 0.02  # against the regression's penalty; the same as its `C`, which scikit-learn is dropping
PAIRS_PER_TREE = 5_000  # more take time and add nothing


class Classifier:
    """The regression is the steadier on a few hundred pairs; the trees find how features combine."""

    def __init__(self, features: Matrix, labels: Sequence[Label]) -> None:
        self.names = features.names
        self.scaler = StandardScaler()
        self.linear = LogisticRegression(max_iter=1000)
        sampled = len(labels) > PAIRS_PER_TREE
        self.trees = ExtraTreesClassifier(
            200,
            min_samples_leaf=3,
            max_features=0.3,
            bootstrap=sampled,
            max_samples=PAIRS_PER_TREE if sampled else None,
            random_state=0,
        )
        scaled, classes = self.scaler.fit_transform(features.values), [label.value for label in labels]
        with threadpool_limits(1):  # so that sums do not depend on the number of cores
            self.linear.fit(scaled, classes, np.full(len(classes), PAIR_WEIGHT))
            self.trees.fit(scaled, classes)

    def judge(self, values: Floats) -> list[Judgement]:
        scaled = self.scaler.transform(values)
        with threadpool_limits(1):
            linear, forest = self.linear.predict_proba(scaled), self.trees.predict_proba(scaled)
        probabilities = linear + FOREST_SHARE * (forest - linear)
        of = dict(zip(self.linear.classes_, probabilities.T.tolist(), strict=True))
        beliefs = map(Belief, of[Label.ENTAILMENT], of.get(Label.CONTRADICTION, [0.0] * len(values)))
        pulls = scaled * self._weights()
        return [
            Judgement(belief.score, None, self._evidence(row, pull))
            for belief, row, pull in zip(beliefs, values, pulls, strict=True)
        ]

    def _weights(self) -> Floats:
        """The regression's weights in favour of entailment. With two classes it keeps the second's."""
        weights = self.linear.coef_
        every_class = np.vstack([-weights, weights]) if len(weights) == 1 else weights
        return every_class[list(self.linear.classes_).index(Label.ENTAILMENT)]

    def _evidence(self, values: Floats, pulls: Floats) -> tuple[Link, ...]:
        """The features that moved the regression most, each with its value and its pull in log odds."""
        strongest = np.argsort(-np.abs(pulls), kind="stable")[:REASONS]
        return tuple(
            Link(self.names[n].feature, f"{values[n]:.3g}", "feature", self.names[n].group, float(pulls[n]))
            for n in strongest
        )
