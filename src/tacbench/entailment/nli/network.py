"""Running a sequence classifier on premises and hypotheses. Importing this module imports torch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from tacbench.errors import TacbenchError
from tacbench.neural import deberta
from tacbench.neural.checkpoint import Checkpoint
from tacbench.neural.loading import Encoded, in_batches, load, window_of

MAX_WINDOW = 512  # tokens; NLI models are trained on no more, whatever they accept


class Network:
    def __init__(self, checkpoint: Checkpoint) -> None:
        is_int8 = checkpoint.precision == "int8"
        weights = replace(checkpoint, precision="bfloat16") if is_int8 else checkpoint
        self.tokenizer, network = load(weights, "AutoModelForSequenceClassification")
        self.window = min(MAX_WINDOW, window_of(self.tokenizer, network) or MAX_WINDOW)
        self.logits: Any
        if deberta.is_supported(network):
            self.logits = deberta.Deberta(network, self.window, is_int8).logits
        elif is_int8:
            raise TacbenchError(f"int8 is for DeBERTa-v3, and '{checkpoint.name}' is not; drop precision")
        else:
            self.logits = partial(
                in_batches,
                tokenizer=self.tokenizer,
                network=network,
                run=lambda batch: network(**batch).logits,
            )

    def probabilities(self, inputs: Sequence[Sequence[str]]) -> list[list[list[float]]]:
        """For each premise and hypothesis, for each window, the probability of each class."""
        windows = [self.windows(premise, hypothesis) for premise, hypothesis in inputs]
        rows = iter(self.logits([window for own in windows for window in own]))
        return [[_probabilities(row.float()) for row in islice(rows, len(own))] for own in windows]

    def windows(self, premise: str, hypothesis: str) -> list[Encoded]:
        """The whole hypothesis beside each of the overlapping stretches that cover the premise."""
        encoded = self.tokenizer([premise], [hypothesis], return_special_tokens_mask=True, verbose=False)
        whole = {name: encoded[name][0] for name in self.tokenizer.model_input_names if name in encoded}
        if (excess := len(whole["input_ids"]) - self.window) <= 0:
            return [whole]
        if (size := len(self.tokenizer.tokenize(hypothesis, verbose=False))) > self.window // 2:
            raise TacbenchError(
                f"the hypothesis that starts {hypothesis[:40]!r} is over the NLI model's limit "
                f"of {self.window // 2} tokens; split it"
            )
        # Cut here, since only the tokenizers written in Rust can give more than the first window.
        is_mark = encoded["special_tokens_mask"][0]
        start = is_mark.index(0)
        end = start + is_mark.count(0) - size
        room = end - start - excess
        step = max(1, room - self.window // 4)
        return [
            {name: [*row[:start], *row[at : min(at + room, end)], *row[end:]] for name, row in whole.items()}
            for at in range(start, start + excess + step, step)
        ]


def _probabilities(logits: Any) -> list[float]:
    """A single output is a class against the rest, as in transformers' pipeline."""
    if len(logits) > 1:
        return logits.softmax(-1).tolist()
    return [chance := logits.sigmoid().item(), 1 - chance]
