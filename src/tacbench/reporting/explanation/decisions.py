"""An entailment run as a list of named decisions, each with its gold label."""

from statistics import median
from typing import NamedTuple

from tacbench.evaluation.results import Evaluation, Result
from tacbench.model import Answers, Label, PairId, Task
from tacbench.running.output import Output


class Decision(NamedTuple):
    id: PairId
    gold: Label | None  # None: the split is unlabelled
    answer: Label | None  # None: the run has none
    score: float | None  # None: an outside run, or a passage that retrieval missed
    margin: float  # from the threshold

    @property
    def is_wrong(self) -> bool:
        return self.gold is not None and self.answer is not self.gold


def decisions(evaluation: Evaluation, result: Result) -> dict[str, Decision]:
    """By name: PAIR, TOPIC/HYPOTHESIS/DOCUMENT/PASSAGE in search, or TOPIC/HYPOTHESIS in novelty."""
    task, split = evaluation.corpus.task, evaluation.corpus.splits[result.split]
    answers = result.predictions() if result.predictions else None
    assert isinstance(answers, Answers)
    gold = split.gold.labels if split.gold else {}
    output = (result.run and result.run.load(result.split, Output)) or Output()
    scores = dict(zip(map(PairId._make, output.ids()), output.scores, strict=True))
    threshold = result.thresholds[-1] if result.thresholds else median(output.scores or [0])
    unlisted = Label.NO_ENTAILMENT if task in (Task.SEARCH, Task.NOVELTY) else None

    def decision(id: PairId) -> Decision:
        labels = [gold.get(id, unlisted if split.gold else None), answers.labels.get(id, unlisted)]
        right, given = (label and label.two_way for label in labels) if task is Task.PAIRS else labels
        return Decision(id, right, given, scores.get(id), abs(scores.get(id, threshold) - threshold))

    found = [decision(pair.id) for topic in split.topics for pair in topic.pairs()]
    listed = {own.id for own in found}
    found += [decision(id) for id in {**gold, **answers.labels} if id not in listed]
    if task is Task.NOVELTY:
        return _by_hypothesis(found)
    return {"/".join(own.id) if unlisted else own.id.topic: own for own in found}


def _by_hypothesis(found: list[Decision]) -> dict[str, Decision]:
    """A hypothesis is entailed if any passage entails it. Its most telling passage stands for it."""
    groups: dict[str, list[Decision]] = {}
    for decision in found:
        groups.setdefault("/".join(decision.id[:2]), []).append(decision)
    return {
        name: max(group, key=_telling)._replace(
            gold=max(group, key=lambda d: d.gold is Label.ENTAILMENT).gold
        )
        for name, group in groups.items()
    }


def _telling(decision: Decision) -> tuple[bool, bool, bool, float]:
    entailed = (label is Label.ENTAILMENT for label in (decision.answer, decision.gold))
    return next(entailed), next(entailed), decision.score is not None, decision.score or 0.0
