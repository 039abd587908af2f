"""Loading a checkpoint with transformers, and feeding it. Importing this module imports torch."""

import warnings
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
# Padding changes the results of some architectures, such as XLNet, FNet and ConvBERT. These are tested.
IGNORE_PADDING = ("albert", "bart", "bert", "deberta-v2", "distilbert", "electra", "roberta", "xlm-roberta")


def load(checkpoint: Checkpoint, auto_class: str, unused: str = "", **config: Any) -> tuple[Any, Any]:
    """The tokenizer and the network. Only weights whose names start with `unused` may be missing."""
    device, dtype = chosen_device(checkpoint.device), getattr(torch, checkpoint.precision)

    def read(name: str, **source: Any) -> tuple[Any, Any, Any]:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False, **source)
        if len(tokenizer) <= 2 * len(tokenizer.all_special_tokens):  # transformers makes up an empty one
            raise OSError("it lacks its tokenizer; get a whole copy")
        return tokenizer, *getattr(transformers, auto_class).from_pretrained(
            name, output_loading_info=True, dtype=dtype, trust_remote_code=False, **source, **config
        )

    with explained(f"cannot load the model '{checkpoint.name}' on {device}"):
        try:
            tokenizer, network, report = read(str(checkpoint.folder))
        except Exception:  # the hub is asked only if the copy on this machine is not enough
            if checkpoint.is_local:
                raise
            tokenizer, network, report = read(checkpoint.name, revision=checkpoint.revision)
        network = network.to(device).eval().requires_grad_(False)
    # transformers would fill these gaps with random weights.
    if missing := sorted(key for key in report["missing_keys"] if not (unused and key.startswith(unused))):
        raise TacbenchError(
            f"the model '{checkpoint.name}' lacks weights for this job, such as {missing[0]}; "
            "get a whole copy of a model that was trained for it"
        )
    return tokenizer, network


def window_of(tokenizer: Any, network: Any) -> int | None:
    """The most tokens that the model takes, if its files say. For no limit they say 1e30 or -1."""
    limits = [tokenizer.model_max_length, getattr(network.config, "max_position_embeddings", None)]
    for name, table in network.named_modules():
        if name.endswith("position_embeddings") and getattr(table, "padding_idx", None) is not None:
            limits.append(len(table.weight) - table.padding_idx - 1)  # RoBERTa's start after the padding's
    return min((limit for limit in limits if limit and 0 < limit < 1e9), default=None)


def in_batches(
    inputs: Sequence[Encoded], tokenizer: Any, network: Any, run: Callable[[Any], Sequence[Output]]
) -> list[Output]:
    """What `run` gives for each input, when it is given batches of inputs of like length."""
    is_cpu = network.device.type == "cpu"
    pad_to, budget = (CPU_PAD_TO, CPU_BATCH_TOKENS) if is_cpu else (GPU_PAD_TO, GPU_BATCH_TOKENS)
    pads = network.config.model_type in IGNORE_PADDING and tokenizer.pad_token is not None
    if getattr(network.config, "pad_token_id", None) is None:  # GPT-2 then takes one input at a time
        budget = 1
    window = window_of(tokenizer, network)
    alike: dict[tuple[int, int], list[int]] = defaultdict(list)
    for number, encoded in enumerate(inputs):
        tokens = encoded["input_ids"]
        length = len(tokens) + -len(tokens) % pad_to * pads
        # BART needs as many end marks in each input of a batch, and a text may hold some.
        alike[min(length, window or length), tokens.count(tokenizer.eos_token_id)].append(number)
    found: dict[int, Output] = {}
    for (length, _), numbers in alike.items():
        size, padding = max(1, budget // max(1, length)), pads and "max_length"
        for start in range(0, len(numbers), size):
            some = numbers[start : start + size]
            with running(network):
                batch = tokenizer.pad(
                    [inputs[n] for n in some], padding, length, padding_side="right", return_tensors="pt"
                )
                found.update(zip(some, run(batch.to(network.device)), strict=True))
    return [found[number] for number in range(len(inputs))]


@contextmanager
def running(network: Any) -> Iterator[None]:
    with explained(f"transformers cannot run this {network.config.model_type} model"), torch.inference_mode():
        yield


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Any error as one line with its cause, since each architecture, file format and device has its own."""
    try:
        with quietly():
            yield
    except TacbenchError:
        raise
    except Exception as error:
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise TacbenchError(f"{failure}: {reason}") from None


@contextmanager
def quietly() -> Iterator[None]:
    """Without transformers' warnings and progress bars, which the user's own code then gets back."""
    logging = transformers.logging
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()
