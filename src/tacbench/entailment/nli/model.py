"""An NLI model's beliefs, from its cached probabilities."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from tacbench.model import Label
from tacbench.neural.checkpoint import Checkpoint

if TYPE_CHECKING:
    from tacbench.entailment.nli.network import Network


class Belief(NamedTuple):
    """Probabilities; what they leave is neutral."""

    entailment: float
    contradiction: float

    @classmethod
    def of(cls, probabilities: Sequence[float], labels: Sequence[Label]) -> "Belief":
        classes = list(zip(probabilities, labels, strict=True))
        return cls(*(sum((p for p, label in classes if label == field), 0.0) for field in cls._fields))

    @property
    def score(self) -> float:
        """One scale for two thresholds: P(entailment), or -P(contradiction) where that is the greater."""
        return -self.contradiction if self.contradiction > self.entailment else self.entailment

    @property
    def label(self) -> Label:
        """The most probable."""
        if 1 - sum(self) > max(self):
            return Label.UNKNOWN
        return Label.CONTRADICTION if self.score < 0 else Label.ENTAILMENT


def probabilities(checkpoint: Checkpoint, inputs: Sequence[tuple[str, str]]) -> list[list[list[float]]]:
    """For each premise and hypothesis, for each window, the probability of each of the model's classes."""
    tidied = [[" ".join(text.split()) for text in texts] for texts in inputs]
    return checkpoint.answers(
        "nli-3", list[list[float]], tidied, lambda new: _network(checkpoint).probabilities(new)
    )


def decisive(windows: Sequence[Belief]) -> Belief:
    """A long text entails what any stretch of it does; failing that, it contradicts what any does."""
    entailing = max(windows)
    opposing = max(windows, key=lambda belief: belief[::-1])
    return opposing if opposing.contradiction > 0.5 > entailing.entailment else entailing


@lru_cache(maxsize=2)  # so that a sweep over many checkpoints does not hold them all
def _network(checkpoint: Checkpoint) -> "Network":
    from tacbench.entailment.nli.network import Network

    return Network(checkpoint)
