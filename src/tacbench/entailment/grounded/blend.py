"""Systems that are built around another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tacbench.entailment.bm25 import Bm25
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
ROUNDING = 1e-6


class Wrapper:
    """It passes on what the harness asks of the system inside."""

    @property
    def inner(self) -> EntailmentSystem:
        """The system as it runs."""
        raise NotImplementedError

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(getattr(self.inner, "notes", ()))

    @property
    def remote(self) -> bool:
        return bool(getattr(self.inner, "remote", False))

    def resources(self) -> Mapping[str, Path | str]:
        return self.inner.resources() if isinstance(self.inner, HasResources) else {}

    def take_tallies(self) -> Mapping[str, int]:
        return self.inner.take_tallies() if isinstance(self.inner, KeepsTallies) else {}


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
        return Judgement(score, None, tuple(dict.fromkeys((*model.evidence, *words.evidence))))


def word_weight(system: EntailmentSystem, given: float | None, threshold: float | None = None) -> float:
    """Word matching stands beside an NLI model, unless there is a threshold for the model's own score."""
    return NLI_WORD_MATCHING * (isinstance(system, Nli) and threshold is None) if given is None else given


def grading(system: object) -> EntailmentSystem:
    """The system as it runs in a search task, where a model gives a score and forces no label."""
    if not isinstance(system, EntailmentSystem):
        raise TacbenchError(f"{type(system).__name__} is no entailment system; choose one such as nli")
    if isinstance(system, Bm25):
        raise TacbenchError("bm25 only ranks passages, so it cannot judge one; choose a system such as nli")
    return system.for_task(Task.SEARCH) if isinstance(system, DependsOnTask) else system


def credit(judgement: Judgement, threshold: float | None = None) -> float:
    """From 0 to 1. A forced label or a threshold gives all or nothing. A score below 0 is a contradiction."""
    if judgement.label is not None:
        return float(judgement.label is Label.ENTAILMENT)
    if threshold is not None:
        return float(judgement.score >= threshold)
    if abs(judgement.score) > 1 + ROUNDING:
        raise TacbenchError(
            f"the judge gave the score {judgement.score:g}, but a share from 0 to 1 is needed; "
            "scale its scores, or give the one from which a claim counts as supported with found_at="
        )
    return min(max(judgement.score, 0.0), 1.0)
