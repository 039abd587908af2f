"""Systems that are built around another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tacbench.entailment.nli.system import Nli
from tacbench.errors import TacbenchError
from tacbench.model import (
    DependsOnTask,
    EntailmentSystem,
    HasResources,
    Judgement,
    KeepsTallies,
    Label,
    Pair,
    Task,
)

NLI_WORD_MATCHING = 0.5


class Wrapper:
    """It passes on what the harness asks of the system inside."""

    system: EntailmentSystem

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(getattr(self.system, "notes", ()))

    @property
    def remote(self) -> bool:
        return bool(getattr(self.system, "remote", False))

    def resources(self) -> Mapping[str, Path | str]:
        return self.system.resources() if isinstance(self.system, HasResources) else {}

    def take_tallies(self) -> Mapping[str, int]:
        return self.system.take_tallies() if isinstance(self.system, KeepsTallies) else {}


@dataclass(frozen=True)
class Blend:
    """A weighted mean of two systems' credits."""

    model: EntailmentSystem
    words: EntailmentSystem
    word_matching: float

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement | None]:
        return list(map(self._mean, self.model.judge(pairs), self.words.judge(pairs)))

    def _mean(self, model: Judgement | None, words: Judgement | None) -> Judgement | None:
        if model is None or words is None:
            return None
        score = credit(model) + self.word_matching * (credit(words) - credit(model))
        return Judgement(score, None, (*model.evidence, *words.evidence))


def word_weight(system: EntailmentSystem, given: float | None, threshold: float | None = None) -> float:
    """An NLI model's answers are nearly all 0 or 1, so word matching grades them, unless a threshold will."""
    return NLI_WORD_MATCHING * (isinstance(system, Nli) and threshold is None) if given is None else given


def blended(
    system: EntailmentSystem, words: EntailmentSystem, word_matching: float | None
) -> EntailmentSystem:
    weight = word_weight(system, word_matching)
    return Blend(system, words, weight) if weight else system


def grading(system: object) -> EntailmentSystem:
    """The system as it runs in a search task, where a model gives a score and forces no label."""
    if not isinstance(system, EntailmentSystem):
        raise TacbenchError(f"{type(system).__name__} is no entailment system; choose one such as nli")
    return system.for_task(Task.SEARCH) if isinstance(system, DependsOnTask) else system


def credit(judgement: Judgement | None, threshold: float | None = None) -> float:
    """From 0 to 1. A forced label or a threshold gives all or nothing."""
    if judgement is None:
        return 0.0
    if judgement.label is not None:
        return float(judgement.label is Label.ENTAILMENT)
    return min(max(judgement.score, 0.0), 1.0) if threshold is None else float(judgement.score >= threshold)
