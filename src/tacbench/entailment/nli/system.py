"""Entailment by a pretrained natural language inference model."""

from collections.abc import Sequence
from dataclasses import dataclass

from tacbench.entailment.context import antecedent, lead_in
from tacbench.entailment.nli.model import DEFAULT_MODEL, Belief, NliModel, Precision
from tacbench.model import Judgement, Link, Pair


@dataclass(frozen=True)
class Nli:
    model: str = DEFAULT_MODEL
    context: bool = True
    precision: Precision = "auto"
    device: str = "cpu"

    def resources(self) -> dict[str, str]:
        return {"nli_model": self._model.identity}

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        premises = self.premises(pairs)
        return list(map(_judgement, pairs, premises, self.beliefs(premises, pairs)))

    def premises(self, pairs: Sequence[Pair]) -> list[str]:
        """Each passage, after the context that it needs."""
        if not self.context:
            return [pair.text for pair in pairs]
        contexts = [lead_in(pair) for pair in pairs]
        referring = {
            n: earlier for n, pair in enumerate(pairs) if not contexts[n] and (earlier := antecedent(pair))
        }
        alone = self.beliefs(list(referring.values()), [pairs[n] for n in referring])
        for (n, earlier), belief in zip(referring.items(), alone, strict=True):
            if belief.entailment < 0.5:  # or else the passage would get the credit for its context
                contexts[n] = earlier
        return [f"{context} {pair.text}".strip() for context, pair in zip(contexts, pairs, strict=True)]

    def beliefs(self, premises: Sequence[str], pairs: Sequence[Pair]) -> list[Belief]:
        return self._model.beliefs(list(zip(premises, (pair.hypothesis.text for pair in pairs), strict=True)))

    @property
    def _model(self) -> NliModel:
        return NliModel(self.model, self.precision, self.device)


def _judgement(pair: Pair, premise: str, belief: Belief) -> Judgement:
    evidence = tuple(
        Link(pair.hypothesis.text, premise, f"probability of {label}", "NLI model", probability)
        for label, probability in belief._asdict().items()
    )
    return Judgement(belief.score, None, evidence)
