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
        starts = np.flatnonzero(np.diff(scores.values[order], prepend=np.nan))  # of each run of equal scores
        self.thresholds = _between(scores.values[order[starts]])
        self.by_lower: Counts = {}

        def running(steps: Counts) -> Counts:
            accepted = np.append(starts, len(order))
            return {name: np.append(0, np.cumsum(step))[accepted] for name, step in steps.items()}

        lowest = counts_at(np.inf if items.task is Task.THREE_WAY else -np.inf, np.inf)
        self.start = {name: column @ topics for name, column in lowest.items()}
        if not items.are_pairs:
            ids = list(output.ids())
            forced = [id for id, label in zip(ids, output.forced, strict=True) if label is Label.ENTAILMENT]
            steps = steps_of(self.scorer, items.split, [*forced, *(ids[index] for index in order.tolist())])
            self.by_upper = running({name: step[len(forced) :] for name, step in steps.items()})
        else:  # a topic is one pair, so its counts depend on its own answer alone
            middle, highest = counts_at(-np.inf, np.inf), counts_at(-np.inf, -np.inf)
            owners = scores.topic_of[order]
            self.by_upper = running({name: (highest[name] - middle[name])[owners] for name in middle})
            if items.task is Task.THREE_WAY:
                self.by_lower = running({name: (middle[name] - lowest[name])[owners] for name in middle})

    def totals(self, upper: Indexes, lower: Indexes) -> dict[str, Floats]:
        """With entailment down to the upper cut, and contradiction below the lower."""
        totals = {name: self.start[name] + moves[upper] for name, moves in self.by_upper.items()}
        return totals | {name: totals[name] + moves[lower] for name, moves in self.by_lower.items()}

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
