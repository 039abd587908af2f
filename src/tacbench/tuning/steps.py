"""How a scorer's totals move as a search run returns one passage after another."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from tacbench.model import Answers, Counts, CountsSteps, Floats, Label, PairId, Scorer, Split


def steps_of(scorer: Scorer, split: Split, returned: Sequence[Any]) -> Counts:
    """A topic's counts depend on its own answers alone, so each round can add a passage to every topic."""
    if isinstance(scorer, CountsSteps):
        return scorer.steps(split, returned)
    returned = list(map(PairId._make, returned))
    places = {topic.id: place for place, topic in enumerate(split.topics)}
    rounds: dict[int, list[int]] = defaultdict(list)
    seen: Counter[str] = Counter()
    for number, id in enumerate(returned):
        rounds[seen[id.topic]].append(number)
        seen[id.topic] += 1
    labels: dict[PairId, Label] = {}
    before = scorer.count(split, Answers({}))
    steps: dict[str, Floats] = {name: np.zeros(len(returned)) for name in before}
    for numbers in rounds.values():
        labels |= {returned[number]: Label.ENTAILMENT for number in numbers}
        after, topics = scorer.count(split, Answers(labels)), [places[returned[n].topic] for n in numbers]
        for name, step in steps.items():
            step[numbers] = np.subtract(after[name], before[name], dtype=float)[topics]
        before = after
    return steps
