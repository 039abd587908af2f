"""From stored scores to labels: thresholds are applied here, never in a system."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np

from tacbench.model import Answers, Floats, Label, PairId, Task
from tacbench.running.output import Output

LADDER = (Label.CONTRADICTION, Label.UNKNOWN, Label.ENTAILMENT)


def decide(
    output: Output, task: Task, thresholds: "Sequence[float | Floats]", retrieved: bool = False
) -> Answers:
    """The labels, and in a pair task the ranking."""
    labels = labels_at(output, task, thresholds)
    if task in (Task.SEARCH, Task.NOVELTY):
        return Answers(labels, retrieved=set(map(PairId._make, output.ids())) if retrieved else None)
    ids, sureness = list(labels), _sureness(output)
    # Ids often follow the labels, so in a run file they must not settle ties.
    shuffled = np.array([crc32(id.encode(errors="replace")) for id in output.topics])
    ranking = np.lexsort((shuffled, -sureness))
    return Answers(labels, [ids[i] for i in ranking.tolist()], sureness=sureness[ranking].tolist())


def labels_at(output: Output, task: Task, thresholds: "Sequence[float | Floats]") -> dict[PairId, Label]:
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
        return {output.id(index): Label.ENTAILMENT for index in np.flatnonzero(rungs == 2).tolist()}
    names = LADDER if task is Task.THREE_WAY else [label.two_way for label in LADDER]
    return dict(zip(map(PairId._make, output.ids()), map(names.__getitem__, rungs.tolist()), strict=True))


def _sureness(output: Output) -> Floats:
    """Ranks by score, with forced entailments above all the others and other forced labels below."""
    ranks = np.unique(output.scores, return_inverse=True)[1]
    tiers = [0 if label is None else 1 if label is Label.ENTAILMENT else -1 for label in output.forced]
    return ranks + len(ranks) * np.array(tiers, float)
