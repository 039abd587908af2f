"""Matching the tokens of two texts by their contextual embeddings. This imports torch."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import torch
from cachetools import LRUCache

from tacbench.neural.checkpoint import Checkpoint
from tacbench.neural.linear import pack_linears
from tacbench.neural.loading import in_batches, load, window_of
from tacbench.neural.matches import Side

# References are kept apart, or each system's summaries would push them out before the next system came.
REFERENCE_BYTES, SUMMARY_BYTES = 4 * 2**30, 2**29


class Embedded(NamedTuple):
    tokens: list[int]
    vectors: Any  # of length 1
    is_cut: bool


class Encoder:
    """The model is loaded without the layers above `layer`."""

    def __init__(self, checkpoint: Checkpoint, layer: int, prefix_space: bool) -> None:
        self.tokenizer, network = load(checkpoint, "AutoModel", unused="pooler", num_hidden_layers=layer)
        self.network = network.get_encoder() if network.config.is_encoder_decoder else network
        pack_linears(self.network)
        self.prefix = " " * prefix_space
        self.markers = {self.tokenizer.cls_token_id, self.tokenizer.sep_token_id} - {None}
        self.references: LRUCache[str, Embedded] = LRUCache(REFERENCE_BYTES, lambda it: it.vectors.nbytes)
        self.summaries: LRUCache[str, Embedded] = LRUCache(SUMMARY_BYTES, lambda it: it.vectors.nbytes)

    def matches(self, cases: Sequence[tuple[str, Sequence[str]]]) -> list[list[tuple[Side, Side]]]:
        """For each summary and each of its references, how the tokens of either match the other."""
        references = dict.fromkeys(text for _, texts in cases for text in texts)
        embedded = self._embedded([*references, *(summary for summary, _ in cases)])
        for text, found in embedded.items():
            (self.references if text in references else self.summaries)[text] = found
        return [
            [self._matched(embedded[summary], embedded[text]) for text in texts] for summary, texts in cases
        ]

    def _embedded(self, texts: Iterable[str]) -> dict[str, Embedded]:
        known = {text: self.references.get(text) or self.summaries.get(text) for text in texts}
        new = [text for text, found in known.items() if found is None]
        window = window_of(self.tokenizer, self.network)
        inputs = [self._tokens(text, window) for text in new]
        states = in_batches(  # GPT-2 has no token for an empty text
            [{"input_ids": tokens or [0]} for tokens, _ in inputs], self.tokenizer, self.network, self._states
        )
        return {text: found for text, found in known.items() if found} | {
            text: Embedded(tokens, _of_length_1(vectors[: len(tokens) or 1]), is_cut)
            for text, (tokens, is_cut), vectors in zip(new, inputs, states, strict=True)
        }

    def _tokens(self, text: str, window: int | None) -> tuple[list[int], bool]:
        text = text and self.prefix + text
        tokens = self.tokenizer.encode(text, verbose=False)
        if window and len(tokens) > window:
            return self.tokenizer.encode(text, truncation=True, max_length=window), True
        return tokens, False

    def _states(self, batch: Any) -> list[Any]:
        return list(self.network(**batch).last_hidden_state)

    def _matched(self, summary: Embedded, reference: Embedded) -> tuple[Side, Side]:
        cosines = summary.vectors @ reference.vectors.T
        return self._side(summary, cosines.amax(1)), self._side(reference, cosines.amax(0))

    def _side(self, text: Embedded, best: Any) -> Side:
        """The marks at a text's start and end can be matched, but are not scored themselves."""
        scored = [place for place, token in enumerate(text.tokens) if token not in self.markers]
        return Side([text.tokens[place] for place in scored], best[scored].tolist(), text.is_cut)


def _of_length_1(vectors: Any) -> Any:
    return torch.nn.functional.normalize(vectors.float(), dim=-1).cpu()
