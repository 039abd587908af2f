"""An entailment run as a list of named decisions, each with its gold label."""

from statistics import median
from typing import NamedTuple

from tacbench.evaluation.outcome import Outcome
from tacbench.model import Answers, Label, PairId, Task


class Decision(NamedTuple):
    id: PairId
    gold: Label | None  # None: the split is unlabelled
    answer: Label | None  # None: the run has none
    score: float | None  # None: a run of labels, or a passage that retrieval missed
    margin: float  # from the threshold

    @property
    def is_wrong(self) -> bool:
        return self.gold is not None and self.answer is not self.gold


def decisions(outcome: Outcome) -> dict[str, Decision]:
    """By name: PAIR, TOPIC/HYPOTHESIS/DOCUMENT/PASSAGE in search, or TOPIC/HYPOTHESIS in novelty."""
    task, split, answers = outcome.items.task, outcome.items.split, outcome.predictions()
    assert isinstance(answers, Answers)
    gold = split.gold.labels if split.gold else {}
    output = outcome.run.output(outcome.split)
    scores = {id: score for id, score in zip(output.ids(), output.scores, strict=True) if score is not None}
    threshold = outcome.thresholds[-1] if outcome.thresholds else median([*scores.values()] or [0])
    unlisted = Label.NO_ENTAILMENT if task in (Task.SEARCH, Task.NOVELTY) else None
    meant = {None: None} | {label: label.two_way if task is Task.PAIRS else label for label in Label}

    def decision(id: PairId) -> Decision:
        right, answer = gold.get(id, unlisted if split.gold else None), answers.labels.get(id, unlisted)
        score = scores.get(id)
        return Decision(
            id, meant[right], meant[answer], score, 0.0 if score is None else abs(score - threshold)
        )

    found = [*map(decision, dict.fromkeys([*outcome.items.ids, *answers.labels]))]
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
