"""Every measure at every threshold, from one sort and running sums."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Answers, Counts, Floats, Label, Split, Task
from tacbench.running.output import Output
from tacbench.tuning.steps import steps_of
from tacbench.tuning.thresholds import decide

Indexes = NDArray[Any]


class Curve:
    """The places where a threshold can fall among some topics' pairs, and the scorer's totals at each.

    Cut 0 accepts no pair and the last cut all of them; `thresholds[i]` makes cut i. A pair with a
    forced label stays as it is.
    """

    def __init__(self, split: Split, output: Output, task: Task, scorer: Any, topics: Indexes) -> None:
        self.scorer = scorer
        places, scores = topic_places(split, output), np.asarray(output.scores)
        free = np.flatnonzero(topics[places] & np.array([label is None for label in output.forced], bool))
        order = free[np.argsort(-scores[free], kind="stable")]
        negated, starts = np.unique(-scores[order], return_index=True)
        self.thresholds = _between(-negated)

        def counts(lower: float, upper: float) -> Counts:
            found = scorer.count(split, Answers(decide(output, task, (lower, upper)).labels))
            return {name: np.asarray(column, float) for name, column in found.items()}

        def running(steps: Counts) -> Counts:
            accepted = np.append(starts, len(free))
            return {name: np.append(0, np.cumsum(step))[accepted] for name, step in steps.items()}

        lowest = counts(np.inf, np.inf)
        self.start = {name: column[topics].sum() for name, column in lowest.items()}
        if task in (Task.SEARCH, Task.NOVELTY):
            ids = list(output.ids())
            forced = [id for id, label in zip(ids, output.forced, strict=True) if label is Label.ENTAILMENT]
            steps = steps_of(scorer, split, [*forced, *(ids[index] for index in order.tolist())])
            self.by_upper = running({name: step[len(forced) :] for name, step in steps.items()})
            self.by_lower: Counts = {name: np.zeros(len(self.thresholds)) for name in steps}
        else:  # a topic is one pair, so its counts depend on its own answer alone
            middle, highest = counts(-np.inf, np.inf), counts(-np.inf, -np.inf)
            self.by_upper, self.by_lower = (
                running({name: (after[name] - before[name])[places[order]] for name in before})
                for before, after in ((middle, highest), (lowest, middle))
            )

    def measures(self, upper: Indexes, lower: Indexes) -> Counts:
        """With entailment down to the upper cut, and contradiction below the lower."""
        return self.scorer.measures(
            {
                name: self.start[name] + self.by_upper[name][upper] + self.by_lower[name][lower]
                for name in self.by_upper
            }
        )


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
