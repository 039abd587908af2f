"""Running a sequence-to-sequence model on as much of some texts as it takes. This imports torch."""

from collections.abc import Mapping, Sequence
from typing import Any

from tacbench.errors import TacbenchError
from tacbench.neural.checkpoint import Checkpoint
from tacbench.neural.linear import pack_linears
from tacbench.neural.loading import load, running, window_of
from tacbench.neural.texts import equal_shares, filled

USUAL_WINDOW = 512  # tokens, for a model whose files state none
USUAL_NEW_TOKENS = 20  # transformers' own limit, likewise


class Generator:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.tokenizer, self.network = load(checkpoint, "AutoModelForSeq2SeqLM")
        pack_linears(self.network)
        # Some models, such as T5, keep a prefix and settings for each task. Their generation config wins.
        for_task = dict((checkpoint.config.get("task_specific_params") or {}).get("summarization", {}))
        self.own_prompt = f"{for_task.pop('prefix', None) or ''}{{text}}"
        stated = self.network.generation_config.to_diff_dict()
        self.own_settings = {name: value for name, value in for_task.items() if name not in stated}

    def write(
        self,
        prompt: str | None,
        query: str,
        texts: Sequence[str],
        window: int | None,
        settings: Mapping[str, Any],
    ) -> tuple[str, list[int], bool]:
        """The model's output, how many characters of each text it read, and whether it came to an end."""
        prompt = prompt or self.own_prompt
        window = window or window_of(self.tokenizer, self.network.get_encoder()) or USUAL_WINDOW
        token_ends, room = list(map(self._token_ends, texts)), window
        while room > 0:  # the prompt takes some room too, and tokens can change where texts are joined
            shares = equal_shares(list(map(len, token_ends)), room)
            read = [
                len(text) if share == len(ends) else ends[share - 1] if share else 0
                for text, ends, share in zip(texts, token_ends, shares, strict=True)
            ]
            source = "\n\n".join(text[:end] for text, end in zip(texts, read, strict=True) if end)
            encoded = self.tokenizer(
                filled(prompt, {"text": source, "query": query}), return_tensors="pt", verbose=False
            )
            if (excess := encoded["input_ids"].shape[1] - window) <= 0:
                settings = {**self.own_settings, **settings, "do_sample": False}
                output = self._generate(encoded, settings)
                written = self.tokenizer.decode(output, skip_special_tokens=True).strip()
                return written, read, self._has_ended(output, settings)
            room = sum(shares) - excess
        raise TacbenchError(f"the prompt and the query fill the model's {window} tokens; shorten them")

    def _token_ends(self, text: str) -> list[int]:
        if not self.tokenizer.is_fast:  # it gives no offsets; `write` corrects this estimate
            count = len(self.tokenizer.encode(text, add_special_tokens=False, verbose=False))
            return [len(text) * number // count for number in range(1, count + 1)]
        encoded = self.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        return [end for _, end in encoded["offset_mapping"]]

    def _generate(self, encoded: Any, settings: Mapping[str, Any]) -> list[int]:
        inputs = {name: encoded[name].to(self.network.device) for name in ("input_ids", "attention_mask")}
        with running(self.network):
            try:
                return self.network.generate(**inputs, **settings)[0].tolist()
            except IndexError:
                raise TacbenchError(
                    "the model has too few positions for this; lower max_input_tokens or max_new_tokens"
                ) from None

    def _has_ended(self, output: Sequence[int], settings: Mapping[str, Any]) -> bool:
        """By itself. BART is made to write its end mark at the limit."""
        used = self.network.generation_config.to_diff_dict() | dict(settings)
        written = len(output) - 1  # after the token that starts the decoder
        limit = used.get("max_new_tokens") or used.get("max_length", USUAL_NEW_TOKENS + 1) - 1
        is_mark = output[-1] in self.tokenizer.all_special_ids and output[-1] != self.tokenizer.unk_token_id
        return written < limit or (is_mark and used.get("forced_eos_token_id") is None)
