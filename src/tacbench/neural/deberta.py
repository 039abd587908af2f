"""DeBERTa-v3's classifier on a processor, with the same arithmetic as in transformers and less of it.

- The projections of the relative positions are made once, not for every batch.
- An input meets only the relative positions that its length allows.
- The last layer works out the first token alone, since the classifier reads no other.
- Nothing is padded: a batch is its inputs end to end, and only attention takes them one at a time.
"""

from collections.abc import Sequence
from typing import Any, ClassVar

import torch
from torch.nn.functional import scaled_dot_product_attention

from tacbench.neural import int8
from tacbench.neural.linear import PackedLinear, has_onednn
from tacbench.neural.loading import Encoded
from tacbench.support.cache import batches

BATCH_TOKENS = 768


def is_supported(network: Any) -> bool:
    config = network.config
    return (
        type(network).__name__ == "DebertaV2ForSequenceClassification"
        and config.relative_attention
        and getattr(config, "share_att_key", False)
        and set(config.pos_att_type or ()) == {"c2p", "p2c"}
        and not getattr(config, "conv_kernel_size", 0)
        and has_onednn(network)
    )


class Deberta:
    """In bfloat16, the sums between layers stay in float32, which costs little and keeps closer to it."""

    def __init__(self, network: Any, window: int, is_int8: bool = False) -> None:
        layer_type = Int8Layer if is_int8 else Layer
        encoder = network.deberta.encoder
        positions = encoder.get_rel_embedding()
        self.embeddings = network.deberta.embeddings
        self.layers = [layer_type(layer, positions) for layer in encoder.layer]
        self.head = torch.nn.Sequential(network.pooler, network.classifier).float()
        distances = encoder.get_rel_pos(torch.empty(window, 1))[0]
        self.position_of = (distances + len(positions) // 2).clamp(0, len(positions) - 1)  # by query and key

    def logits(self, inputs: Sequence[Encoded]) -> list[Any]:
        with torch.inference_mode():
            groups = batches(inputs, lambda encoded: len(encoded["input_ids"]), BATCH_TOKENS)
            return [row for group in groups for row in self._logits(group)]

    def _logits(self, inputs: Sequence[Encoded]) -> Any:
        names = [name for name in ("input_ids", "token_type_ids") if name in inputs[0]]
        embedded = [
            self.embeddings(**{name: torch.tensor([each[name]]) for name in names})[0] for each in inputs
        ]
        spans = [Span(self.position_of[: len(each), : len(each)]) for each in embedded]
        states = torch.cat(embedded).float()
        for layer in self.layers:
            states = layer(states, spans, first_only=layer is self.layers[-1])
        return self.head(states[:, None])


class Span:
    """The relative positions that one input uses, and which of them each query has to each key."""

    def __init__(self, position_of: Any) -> None:
        self.length = len(position_of)
        self.used = slice(int(position_of[0, -1]), int(position_of[-1, 0]) + 1)
        self.by_query = position_of - self.used.start
        self.by_key = self.by_query.T.contiguous()


class Layer:
    linear: ClassVar[Any] = PackedLinear

    def __init__(self, layer: Any, positions: Any) -> None:
        attention = layer.attention.self
        self.heads = attention.num_attention_heads
        self.scale = (3 * attention.attention_head_size) ** -0.5  # a score is the sum of three products
        projections = attention.query_proj, attention.key_proj, attention.value_proj
        self.project = self.linear(*projections)
        self.position_queries, self.position_keys, _ = self._by_head(
            PackedLinear(*projections)(positions) * self.scale
        ).contiguous()
        self.mix, self.mixed_norm = (
            self.linear(layer.attention.output.dense),
            layer.attention.output.LayerNorm.float(),
        )
        self.widen, self.activate = (
            self.linear(layer.intermediate.dense),
            layer.intermediate.intermediate_act_fn,
        )
        self.narrow, self.final_norm = self.linear(layer.output.dense), layer.output.LayerNorm.float()

    def __call__(self, states: Any, spans: Sequence[Span], first_only: bool) -> Any:
        lengths, kept = [span.length for span in spans], slice(1 if first_only else None)
        projected = self.project(states).split(lengths)
        attended = torch.cat([self._attend(*each, kept) for each in zip(projected, spans, strict=True)])
        if first_only:
            states = torch.stack([each[0] for each in states.split(lengths)])
        states = self.mixed_norm(states + self.mix(attended))
        return self.final_norm(states + self.narrow(self.activate(self.widen(states))))

    def _attend(self, projected: Any, span: Span, kept: slice) -> Any:
        queries, keys, values = self._by_head(projected)
        queries = queries[:, kept]
        to_position, from_position = self._positional(queries, keys, span)
        bias = to_position.gather(2, span.by_query[kept].expand(self.heads, -1, -1))
        bias += from_position.gather(2, span.by_key[:, kept].expand(self.heads, -1, -1)).mT
        attended = scaled_dot_product_attention(
            queries[None], keys[None], values[None], bias[None], scale=self.scale
        )
        return attended[0].transpose(0, 1).flatten(1)

    def _positional(self, queries: Any, keys: Any, span: Span) -> tuple[Any, Any]:
        return queries @ self.position_keys[:, span.used].mT, keys @ self.position_queries[:, span.used].mT

    def _by_head(self, projected: Any) -> Any:
        """Queries, keys and values, each by head and token."""
        return projected.view(len(projected), 3, self.heads, -1).permute(1, 2, 0, 3)


class Int8Layer(Layer):
    """Nearly twice as fast as bfloat16, and a little less exact."""

    linear = int8.Int8Linear

    def __init__(self, layer: Any, positions: Any) -> None:
        super().__init__(layer, positions)
        tables = self.position_queries, self.position_keys
        self.position_queries, self.position_keys = (each.mT.contiguous().mT for each in tables)  # as read

    def _attend(self, projected: Any, span: Span, kept: slice) -> Any:
        queries, keys, values = self._by_head(projected).to(
            torch.bfloat16, memory_format=torch.contiguous_format
        )
        queries = queries[:, kept]
        scores = queries @ keys.mT
        int8.softmax(scores, *self._positional(queries, keys, span), span.by_query, self.scale)
        return (scores @ values).transpose(0, 1).flatten(1)
