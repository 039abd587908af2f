"""The measures that need no threshold: how well a run's scores put the right items first."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats
from tacbench.scoring.figure import SHARE, Figure, pulled
from tacbench.scoring.measure import Measure
from tacbench.scoring.significance import Groups, ratio

MEASURES = {name: Measure(name, needs_threshold=False) for name in ("average_precision", "roc_auc")}


class Ranking(NamedTuple):
    """An entry for each item of a split."""

    topics: NDArray[np.int_]  # the place of its topic
    sureness: Floats  # NaN: the run has no answer, which counts against it
    is_positive: NDArray[np.bool_]

    def within(self, topics: NDArray[np.bool_]) -> "Ranking":
        return Ranking(*(column[topics[self.topics]] for column in self))  # type: ignore[arg-type]

    def figures(self, groups: Groups, sample: Hashable = "") -> dict[str, Figure]:
        """Tied scores are treated as in scikit-learn. Without both kinds of item, a measure is left out."""
        worst = np.where(self.is_positive, -np.inf, np.inf)
        levels = np.unique(-np.where(np.isnan(self.sureness), worst, self.sureness), return_inverse=True)[1]
        found = {"average_precision": self._average_precision(levels)} if self.is_positive.any() else {}
        found |= {"roc_auc": self._auc(levels)} if found and not self.is_positive.all() else {}
        own, count = np.asarray(groups)[self.topics], int(np.max(groups)) + 1
        positive, negative = (
            np.count_nonzero(np.bincount(own, kind)) for kind in (self.is_positive, ~self.is_positive)
        )
        telling = {"average_precision": int(positive), "roc_auc": int(min(positive, negative))}

        def figure(value: float, influences: Floats, telling: int) -> Figure:
            """The groups with the rarer kind of item bound a perfect score. One alone shows no spread."""
            moves = pulled(influences, own, count)
            moves = moves if telling > 1 else moves._replace(size=1)
            return Figure(value, {sample: moves}, SHARE, telling if value in SHARE else 0)

        return {name: figure(*each, telling[name]) for name, each in found.items()}

    @property
    def percentiles(self) -> Floats:
        """Each item's place among the others, in which runs with different scales can be mixed."""
        known = np.sort(self.sureness[~np.isnan(self.sureness)])
        places = known.searchsorted(self.sureness, "left") + known.searchsorted(self.sureness, "right")
        return np.where(np.isnan(self.sureness), np.nan, places / (2 * len(known)))

    def _auc(self, levels: NDArray[np.int_]) -> tuple[float, Floats]:
        """With each item's influence: DeLong's placement value, less their mean."""
        positives, negatives = np.bincount(levels, self.is_positive), np.bincount(levels, ~self.is_positive)
        below = 1 - (negatives.cumsum() - negatives / 2) / negatives.sum()
        above = (positives.cumsum() - positives / 2) / positives.sum()
        auc = min(float(below @ positives / positives.sum()), 1.0)
        pulls = (below - auc)[levels] / positives.sum(), (above - auc)[levels] / negatives.sum()
        return auc, np.where(self.is_positive, *pulls)

    def _average_precision(self, levels: NDArray[np.int_]) -> tuple[float, Floats]:
        """With each item's influence: on its own precision, and on that of each positive at or below it."""
        is_ranked, total = ~np.isnan(self.sureness), self.is_positive.sum()
        hits = np.bincount(levels, self.is_positive & is_ranked)
        depths = np.bincount(levels, is_ranked).cumsum()
        precisions = ratio(hits.cumsum(), depths)
        value = min(float(hits @ precisions / total), 1.0)
        gains, losses = (ratio(own, depths)[::-1].cumsum()[::-1] for own in (hits, hits * precisions))
        pulls = is_ranked * (self.is_positive * (precisions + gains)[levels] - losses[levels])
        return value, (pulls - self.is_positive * value) / total
