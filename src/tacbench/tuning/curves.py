"""Every measure at every threshold, from one sort and running sums."""

from collections.abc import Callable
from typing import Any

import numpy as np

from tacbench.model import Counts, Floats, Label, Task
from tacbench.tuning.scores import Indexes, Scores
from tacbench.tuning.steps import steps_of


class Curve:
    """The places where a threshold can fall among some topics' pairs, and the scorer's totals at each.

    Cut 0 accepts no pair and the last cut all of them; `thresholds[i]` makes cut i. A pair with a
    forced label stays as it is.
    """

    def __init__(
        self, scores: Scores, scorer: Any, counts_at: Callable[[float, float], Counts], topics: Indexes
    ) -> None:
        self.scorer, output, items = scorer, scores.output, scores.items
        order = scores.free[topics[scores.topic_of[scores.free]]]
        negated, starts = np.unique(-scores.values[order], return_index=True)
        self.thresholds = _between(-negated)

        def running(steps: Counts) -> Counts:
            accepted = np.append(starts, len(order))
            return {name: np.append(0, np.cumsum(step))[accepted] for name, step in steps.items()}

        lowest = counts_at(np.inf if items.task is Task.THREE_WAY else -np.inf, np.inf)
        self.start = {name: column[topics].sum() for name, column in lowest.items()}
        if not items.are_pairs:
            ids = list(output.ids())
            forced = [id for id, label in zip(ids, output.forced, strict=True) if label is Label.ENTAILMENT]
            steps = steps_of(self.scorer, items.split, [*forced, *(ids[index] for index in order.tolist())])
            self.by_upper = running({name: step[len(forced) :] for name, step in steps.items()})
            self.by_lower: Counts = {name: np.zeros(len(self.thresholds)) for name in steps}
        else:  # a topic is one pair, so its counts depend on its own answer alone
            middle, highest = counts_at(-np.inf, np.inf), counts_at(-np.inf, -np.inf)
            self.by_upper, self.by_lower = (
                running({name: (after[name] - before[name])[scores.topic_of[order]] for name in before})
                for before, after in ((middle, highest), (lowest, middle))
            )

    def totals(self, upper: Indexes, lower: Indexes) -> dict[str, Floats]:
        """With entailment down to the upper cut, and contradiction below the lower."""
        return {
            name: self.start[name] + self.by_upper[name][upper] + self.by_lower[name][lower]
            for name in self.by_upper
        }

    def measures(self, upper: Indexes, lower: Indexes) -> Counts:
        return self.scorer.measures(self.totals(upper, lower))


def _between(descending: Floats) -> Floats:
    """A threshold above the scores, one midway between each two, and one below."""
    if not len(descending):
        return np.zeros(1)
    above, below = descending[:-1], descending[1:]
    middles = np.maximum((above + below) / 2, np.nextafter(below, np.inf))
    margin = max(1, np.abs(descending).max())
    return np.concatenate([[descending[0] + margin], middles, [descending[-1] - margin]])
