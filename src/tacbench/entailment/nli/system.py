"""Entailment by a pretrained natural language inference model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal

from tacbench.entailment.context import antecedent, lead_in
from tacbench.entailment.nli.classes import LabelMap, class_labels
from tacbench.entailment.nli.model import Belief, decisive, probabilities
from tacbench.entailment.retrieval import TopK
from tacbench.errors import TacbenchError
from tacbench.model import Judgement, Label, Link, Pair, Task
from tacbench.neural.checkpoint import Checkpoint
from tacbench.neural.hardware import Precision
from tacbench.support.settings import check_settings
from tacbench.support.tallies import Tallying

DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
LARGE_MODEL = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
TRAINED_ON_ANLI = (DEFAULT_MODEL, LARGE_MODEL)


@dataclass(frozen=True)
class Nli(Tallying):
    """A pretrained NLI model from Hugging Face. It needs the extra [nli].

    model: a sequence classifier's name on the hub, or its folder.
    context: a list item is read after its lead-in, and an opening pronoun after its antecedent's sentence.
    precision: `auto` is bfloat16 on a processor that has it, and float32 elsewhere. On such a processor,
        `int8` runs DeBERTa-v3 nearly twice as fast, and a little less exactly.
    device: a torch device; `auto` is the GPU, where there is one.
    revision: a commit, tag or branch on the hub; by default the copy on this machine, or else the latest.
    labels: what the classes mean, for a model that does not name them: {"LABEL_0": "entailment", ...},
        or a list in their order.
    own_labels: the label is the most probable class. If false, and in search tasks, a threshold decides.
    """

    switches: ClassVar[tuple[str, ...]] = ("context",)
    variants: ClassVar[Mapping[str, Mapping[str, Any]]] = {"tuned": {"own_labels": False}}
    retrieval: ClassVar[TopK] = TopK(k=3, focused=True)

    model: str = DEFAULT_MODEL
    context: bool = True
    precision: Precision | Literal["int8"] = "auto"
    device: str = "auto"
    revision: str | None = None
    labels: LabelMap = field(default=None, hash=False)
    own_labels: bool = True

    def __post_init__(self) -> None:
        check_settings(self)

    @property
    def checkpoint(self) -> Checkpoint:
        if self.precision != "int8":
            return Checkpoint.find(self.model, self.revision, self.precision, self.device)
        found = Checkpoint.find(self.model, self.revision, "auto", self.device)
        if found.precision != "bfloat16":
            raise TacbenchError("int8 runs only on a processor that has bfloat16; choose precision=auto")
        return replace(found, precision="int8")

    def quickest(self) -> "Nli":
        """With `auto` as int8, for the models that are known to bear it."""
        may = self.precision == "auto" and self.model in (DEFAULT_MODEL, LARGE_MODEL)
        return replace(self, precision="int8") if may and self.checkpoint.precision == "bfloat16" else self

    @property
    def notes(self) -> tuple[str, ...]:
        shared = " Its training data (ANLI) may hold RTE-5 texts." * (self.model in TRAINED_ON_ANLI)
        return (f"NLI model: {self.checkpoint.description}.{shared}",)

    @property
    def is_two_way(self) -> bool:
        return Label.CONTRADICTION not in self._class_labels()

    def resources(self) -> dict[str, str]:
        self._class_labels()  # so that a model with unnamed classes is refused before it is downloaded
        return {"nli_model": self.checkpoint.identity}

    def for_task(self, task: Task) -> "Nli":
        """Few of a search task's candidates are entailed, which the model's own labels do not allow for."""
        return replace(self, own_labels=False) if task in (Task.SEARCH, Task.NOVELTY) else self

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        premises = self.premises(pairs)
        beliefs = self.beliefs(premises, [pair.hypothesis.text for pair in pairs])
        is_two_way = self.is_two_way
        labels = [belief.label.two_way if is_two_way else belief.label for belief in beliefs]
        return [
            Judgement(belief.score, label if self.own_labels else None, _evidence(pair, premise, belief))
            for pair, premise, belief, label in zip(pairs, premises, beliefs, labels, strict=True)
        ]

    def premises(self, pairs: Sequence[Pair]) -> list[str]:
        """Each passage, after the context that it needs."""
        if not self.context:
            return [pair.text for pair in pairs]
        contexts = [lead_in(pair) for pair in pairs]
        referring = {
            n: earlier for n, pair in enumerate(pairs) if not contexts[n] and (earlier := antecedent(pair))
        }
        alone = self.beliefs(list(referring.values()), [pairs[n].hypothesis.text for n in referring])
        for (n, earlier), belief in zip(referring.items(), alone, strict=True):
            if belief.entailment < 0.5:  # or else the passage would get the credit for its context
                contexts[n] = earlier
        return [f"{context} {pair.text}".strip() for context, pair in zip(contexts, pairs, strict=True)]

    def beliefs(self, premises: Sequence[str], hypotheses: Sequence[str]) -> list[Belief]:
        """One for each premise, with the hypothesis in the same place."""
        inputs = list(zip(premises, hypotheses, strict=True))
        labels, answers = self._class_labels(), probabilities(self.checkpoint, inputs)
        self.tally("long texts read in overlapping windows", sum(len(windows) > 1 for windows in answers))
        return [decisive([Belief.of(window, labels) for window in windows]) for windows in answers]

    def _class_labels(self) -> list[Label]:
        return class_labels(self.checkpoint.config, self.labels, self.model)


def _evidence(pair: Pair, premise: str, belief: Belief) -> tuple[Link, ...]:
    return tuple(
        Link(pair.hypothesis.text, premise, f"probability of {label}", "NLI model", probability)
        for label, probability in belief._asdict().items()
    )
