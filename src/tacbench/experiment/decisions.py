"""From stored scores to labels: thresholds are applied here, never in a system."""

from collections.abc import Sequence

import numpy as np

from tacbench.experiment.output import Output
from tacbench.model import Answers, Floats, Label, PairId, Task

LADDER = (Label.CONTRADICTION, Label.UNKNOWN, Label.ENTAILMENT)


def decide(
    output: Output, task: Task, thresholds: "Sequence[float | Floats]", retrieved: bool = False
) -> Answers:
    """The last threshold admits entailment; one before it separates contradiction from unknown.

    A threshold may also be an array with a value for each pair.
    """
    scores = np.asarray(output.scores)
    *lower, upper = thresholds
    rungs = np.where(scores >= upper, 2, scores >= (lower[0] if lower else -np.inf))
    for index, label in enumerate(output.forced):
        if label:
            rungs[index] = LADDER.index(label) if label in LADDER else 1
    if task in (Task.SEARCH, Task.NOVELTY):
        returned = {output.id(index): Label.ENTAILMENT for index in np.flatnonzero(rungs == 2).tolist()}
        return Answers(returned, retrieved=set(map(PairId._make, output.ids())) if retrieved else None)
    ids = list(map(PairId._make, output.ids()))
    names = LADDER if task is Task.THREE_WAY else [label.two_way for label in LADDER]
    ranking = np.lexsort((-scores, rungs != 2))  # stable, so ties keep the order of their ids
    return Answers({id: names[rung] for id, rung in zip(ids, rungs, strict=True)}, [ids[i] for i in ranking])
