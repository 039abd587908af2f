"""Every measure at every threshold, from one sort and running sums."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Answers, Counts, Floats, Label, Split, Task
from tacbench.running.output import Output
from tacbench.tuning.steps import steps_of
from tacbench.tuning.thresholds import labels_at

Indexes = NDArray[Any]


class Scores:
    """A run's scores on a split, with what all its folds' curves share."""

    def __init__(self, split: Split, output: Output, task: Task, scorer: Any) -> None:
        self.split, self.output, self.task, self.scorer = split, output, task, scorer
        self.topic_of, self.values = topic_places(split, output), np.asarray(output.scores)
        free = np.flatnonzero([label is None for label in output.forced])
        self.order = free[np.argsort(-self.values[free], kind="stable")]  # the highest first
        self.counts_at = cache(self._counts_at)

    def _counts_at(self, lower: float, upper: float) -> Counts:
        found = self.scorer.count(self.split, Answers(labels_at(self.output, self.task, (lower, upper))))
        return {name: np.asarray(column, float) for name, column in found.items()}


class Curve:
    """The places where a threshold can fall among some topics' pairs, and the scorer's totals at each.

    Cut 0 accepts no pair and the last cut all of them; `thresholds[i]` makes cut i. A pair with a
    forced label stays as it is.
    """

    def __init__(self, scores: Scores, topics: Indexes) -> None:
        self.scorer, output = scores.scorer, scores.output
        order = scores.order[topics[scores.topic_of[scores.order]]]
        negated, starts = np.unique(-scores.values[order], return_index=True)
        self.thresholds = _between(-negated)

        def running(steps: Counts) -> Counts:
            accepted = np.append(starts, len(order))
            return {name: np.append(0, np.cumsum(step))[accepted] for name, step in steps.items()}

        lowest = scores.counts_at(np.inf if scores.task is Task.THREE_WAY else -np.inf, np.inf)
        self.start = {name: column[topics].sum() for name, column in lowest.items()}
        if scores.task in (Task.SEARCH, Task.NOVELTY):
            ids = list(output.ids())
            forced = [id for id, label in zip(ids, output.forced, strict=True) if label is Label.ENTAILMENT]
            steps = steps_of(self.scorer, scores.split, [*forced, *(ids[index] for index in order.tolist())])
            self.by_upper = running({name: step[len(forced) :] for name, step in steps.items()})
            self.by_lower: Counts = {name: np.zeros(len(self.thresholds)) for name in steps}
        else:  # a topic is one pair, so its counts depend on its own answer alone
            middle, highest = scores.counts_at(-np.inf, np.inf), scores.counts_at(-np.inf, -np.inf)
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


def topic_places(split: Split, output: Output) -> Indexes:
    """For each pair, the index of its topic in the split."""
    places = {topic.id: place for place, topic in enumerate(split.topics)}
    return np.array([places[id] for id in output.topics], int)


def _between(descending: Floats) -> Floats:
    """A threshold above the scores, one midway between each two, and one below."""
    if not len(descending):
        return np.zeros(1)
    above, below = descending[:-1], descending[1:]
    middles = np.maximum((above + below) / 2, np.nextafter(below, np.inf))
    margin = max(1, np.abs(descending).max())
    return np.concatenate([[descending[0] + margin], middles, [descending[-1] - margin]])
