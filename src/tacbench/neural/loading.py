"""Loading a checkpoint with transformers, and feeding it. Importing this module imports torch."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar

import torch
import transformers

from tacbench.errors import TacbenchError
from tacbench.neural.checkpoint import Checkpoint
from tacbench.neural.hardware import chosen_device

Encoded: TypeAlias = dict[str, list[int]]  # one input, as a tokenizer gives it
Output = TypeVar("Output")

# Padding changes bfloat16 results, so it depends on an input's own length and never on its batch.
CPU_PAD_TO, GPU_PAD_TO = 4, 32
CPU_BATCH_TOKENS, GPU_BATCH_TOKENS = 640, 8_192  # small batches stay in the processor's cache


def load(checkpoint: Checkpoint, auto_class: str, unused: str = "", **config: Any) -> tuple[Any, Any]:
    """The tokenizer and the network. Only weights whose names start with `unused` may be missing."""
    name = str(checkpoint.folder) if checkpoint.is_local else checkpoint.name
    source = {"revision": None if checkpoint.is_local else checkpoint.revision, "trust_remote_code": False}
    device, dtype = chosen_device(checkpoint.device), getattr(torch, checkpoint.precision)
    try:
        with quietly():
            tokenizer = transformers.AutoTokenizer.from_pretrained(name, **source)
            network, report = getattr(transformers, auto_class).from_pretrained(
                name, output_loading_info=True, dtype=dtype, **source, **config
            )
        network = network.to(device).eval().requires_grad_(False)
    except Exception as error:  # each file format and device has errors of its own
        reason = str(error).strip().partition("\n")[0]
        raise TacbenchError(f"cannot load the model '{checkpoint.name}' on {device}: {reason}") from None
    # transformers would fill these gaps with random weights and an empty vocabulary.
    has_no_words = len(tokenizer) <= 2 * len(tokenizer.all_special_tokens)
    if has_no_words or any(not (unused and key.startswith(unused)) for key in report["missing_keys"]):
        raise TacbenchError(
            f"the model '{checkpoint.name}' lacks weights for this job, or its tokenizer; "
            "get a whole copy of a model that was trained for it"
        )
    return tokenizer, network


def window_of(tokenizer: Any, network: Any) -> int | None:
    """The most tokens that the model takes, if its files say. A tokenizer that does not know says 1e30."""
    if tokenizer.model_max_length < 1e9:
        stated = tokenizer.model_max_length
        return min(stated, getattr(network.config, "max_position_embeddings", stated))
    positions = getattr(network.config, "max_position_embeddings", None)
    return positions and positions - positions % 8  # RoBERTa's 514 include two that no token takes


def in_batches(
    inputs: Sequence[Encoded], tokenizer: Any, network: Any, run: Callable[[Any], Sequence[Output]]
) -> list[Output]:
    """What `run` gives for each input, when it is given padded batches of inputs of like length."""
    is_cpu = network.device.type == "cpu"
    pad_to, budget = (CPU_PAD_TO, CPU_BATCH_TOKENS) if is_cpu else (GPU_PAD_TO, GPU_BATCH_TOKENS)
    by_length: dict[int, list[int]] = defaultdict(list)
    for number, encoded in enumerate(inputs):
        length = len(encoded["input_ids"])
        padded = length + -length % pad_to
        by_length[min(padded, window_of(tokenizer, network) or padded)].append(number)
    found: dict[int, Output] = {}
    for length, numbers in by_length.items():
        size = max(1, budget // max(1, length))
        for start in range(0, len(numbers), size):
            some = numbers[start : start + size]
            with quietly(), torch.inference_mode():
                batch = tokenizer.pad(
                    [inputs[n] for n in some], "max_length", length, padding_side="right", return_tensors="pt"
                )
                found.update(zip(some, run(batch.to(network.device)), strict=True))
    return [found[number] for number in range(len(inputs))]


@contextmanager
def quietly() -> Iterator[None]:
    """Without transformers' warnings and progress bars, which the user's own code then gets back."""
    logging = transformers.logging
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()
