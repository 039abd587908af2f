"""Running a sequence classifier on premises and hypotheses. Importing this module imports torch."""

from collections.abc import Sequence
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
        self.tokenizer, network = load(checkpoint, "AutoModelForSequenceClassification")
        self.window = min(MAX_WINDOW, window_of(self.tokenizer, network) or MAX_WINDOW)
        self.logits: Any
        if deberta.is_supported(network):
            self.logits = deberta.Deberta(network, self.window).logits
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
        return [[row.float().softmax(-1).tolist() for row in islice(rows, len(own))] for own in windows]

    def windows(self, premise: str, hypothesis: str) -> list[Encoded]:
        """The whole hypothesis beside each of the overlapping stretches that cover the premise."""
        encoded = self.tokenizer([premise], [hypothesis], verbose=False)
        if len(encoded["input_ids"][0]) > self.window:
            if len(self.tokenizer.tokenize(hypothesis, verbose=False)) > self.window // 2:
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
