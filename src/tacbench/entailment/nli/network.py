"""The only module that imports torch and transformers."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
import transformers

from tacbench.entailment.nli.model import Belief, NliModel
from tacbench.errors import TacbenchError

MAX_WINDOW = 512  # tokens; NLI models are trained on no more, whatever they accept
# Padding changes bfloat16 results, so it depends on an input's own length and never on its batch.
PAD_TO = 4
BATCH_TOKENS = {"cpu": 640}  # small batches stay in the processor's cache
ACCELERATOR_BATCH_TOKENS = 8_192


class Network:
    def __init__(self, model: NliModel) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        folder = Path(model.name).expanduser()
        name = str(folder) if folder.is_dir() else model.name
        revision = None if folder.is_dir() else model.identity.rpartition("@")[2]
        source = {"revision": revision, "trust_remote_code": False}
        try:
            self.device = torch.device(model.device)
            config = transformers.AutoConfig.from_pretrained(name, **source)
            self.columns = label_columns(config.id2label, model.name)
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(name, **source)
            loaded, report = transformers.AutoModelForSequenceClassification.from_pretrained(
                name, output_loading_info=True, **source
            )
            self.network = loaded.to(self.device, self._dtype(model.precision)).eval()
        except TacbenchError:
            raise
        except Exception as error:  # each file format and device has errors of its own
            reason = str(error).strip().partition("\n")[0]
            raise TacbenchError(f"cannot load NLI model '{model.name}' on {model.device}: {reason}") from None
        # transformers would fill these gaps with random weights and an empty vocabulary.
        has_no_words = self.tokenizer.get_vocab().keys() <= set(self.tokenizer.all_special_tokens)
        if report["missing_keys"] or has_no_words:
            raise TacbenchError(f"NLI model '{model.name}' lacks weights or its tokenizer; get a whole copy")
        self.window = min(MAX_WINDOW, self.tokenizer.model_max_length)

    def beliefs(self, inputs: Sequence[Sequence[str]]) -> list[Belief]:
        by_length: dict[int, list[tuple[int, dict[str, list[int]]]]] = defaultdict(list)
        for number, (premise, hypothesis) in enumerate(inputs):
            for window in self.windows(premise, hypothesis):
                padded = -(-len(window["input_ids"]) // PAD_TO) * PAD_TO
                by_length[min(padded, self.window)].append((number, window))
        found: list[list[Belief]] = [[] for _ in inputs]
        for length, windows in by_length.items():
            size = max(1, BATCH_TOKENS.get(self.device.type, ACCELERATOR_BATCH_TOKENS) // length)
            for start in range(0, len(windows), size):
                numbers, batch = zip(*windows[start : start + size], strict=True)
                for number, belief in zip(numbers, self._classify(batch, length), strict=True):
                    found[number].append(belief)
        return [decisive(beliefs) for beliefs in found]

    def windows(self, premise: str, hypothesis: str) -> list[dict[str, list[int]]]:
        """The whole hypothesis beside each of the overlapping stretches that cover the premise."""
        if len(self.tokenizer.tokenize(hypothesis)) > self.window // 2:
            raise TacbenchError(
                f"the hypothesis that starts {hypothesis[:40]!r} is over the NLI model's limit "
                f"of {self.window // 2} tokens; split it"
            )
        encoded = self.tokenizer(
            [premise],
            [hypothesis],
            truncation="only_first",
            max_length=self.window,
            stride=self.window // 4,
            return_overflowing_tokens=True,
        )
        names = [name for name in self.tokenizer.model_input_names if name in encoded]
        return [{name: encoded[name][n] for name in names} for n in range(len(encoded["input_ids"]))]

    def _classify(self, batch: Sequence[dict[str, list[int]]], length: int) -> list[Belief]:
        padded = self.tokenizer.pad(list(batch), padding="max_length", max_length=length, return_tensors="pt")
        with torch.inference_mode():
            rows = self.network(**padded.to(self.device)).logits.float().softmax(-1).tolist()
        return [Belief(*(sum((row[c] for c in columns), 0.0) for columns in self.columns)) for row in rows]

    def _dtype(self, precision: str) -> Any:
        if precision != "auto":
            return getattr(torch, precision)
        quick = self.device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
        return torch.bfloat16 if quick else torch.float32


def label_columns(labels: Mapping[int, str], model: str) -> tuple[list[int], list[int]]:
    """The outputs that mean entailment, and those that mean contradiction: none in a two-way model."""
    entailment, contradiction = (
        [column for column, label in labels.items() if re.match(start, label.lower())]
        for start in ("entail", "contradict")
    )
    if not entailment or len(labels) < 2:
        raise TacbenchError(
            f"NLI model '{model}' has the labels {', '.join(labels.values())}; "
            "id2label in its config.json must name entailment and the other classes"
        )
    return entailment, contradiction


def decisive(windows: Sequence[Belief]) -> Belief:
    """A long text entails what any stretch of it does; failing that, it contradicts what any does."""
    entailing = max(windows)
    opposing = max(windows, key=lambda belief: belief[::-1])
    return opposing if opposing.contradiction > 0.5 > entailing.entailment else entailing
