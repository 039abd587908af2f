"""A Hugging Face NLI model whose answers are cached, so that torch is imported only for new pairs."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from tacbench.errors import Unavailable
from tacbench.support.cache import ContentCache

if TYPE_CHECKING:
    from tacbench.entailment.nli.network import Network

Precision: TypeAlias = Literal["auto", "float32", "bfloat16"]

FORMAT = 1
DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
SAVE_EVERY = 256  # pairs; a killed run loses no more


class Belief(NamedTuple):
    """Probabilities; what they leave is neutral."""

    entailment: float
    contradiction: float

    @property
    def score(self) -> float:
        """One scale for two thresholds: P(entailment), or -P(contradiction) where that is the greater."""
        return -self.contradiction if self.contradiction > self.entailment else self.entailment


@dataclass(frozen=True)
class NliModel:
    """`name` is a model's name on the hub, or a folder. `auto` precision is bfloat16 where that is quick."""

    name: str = DEFAULT_MODEL
    precision: Precision = "auto"
    device: str = "cpu"

    def beliefs(self, inputs: Sequence[tuple[str, str]]) -> list[Belief]:
        """One for each (premise, hypothesis)."""
        keys = [json.dumps([" ".join(text.split()) for text in texts]) for texts in inputs]
        ordered = sorted(dict.fromkeys(keys), key=len)  # so that each block fills its batches
        found: dict[str, Belief] = {}
        for start in range(0, len(ordered), SAVE_EVERY):
            block = ordered[start : start + SAVE_EVERY]
            found.update(zip(block, _cache(self).get(block, self._compute), strict=True))
        return [found[key] for key in keys]

    @cached_property
    def identity(self) -> str:
        """Changes whenever the weights may have."""
        if not (find_spec("torch") and find_spec("transformers")):
            raise Unavailable('NLI models need an extra; run pip install ".[nli]" in the tacbench folder')
        folder = Path(self.name).expanduser()
        if not folder.is_dir():
            return f"{self.name}@{_revision(self.name)}"
        files = sorted((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in folder.iterdir())
        return f"{folder.name}@{_digest(repr(files))}"

    def _compute(self, keys: list[str]) -> list[Belief]:
        return _network(self).beliefs([json.loads(key) for key in keys])


@cache
def _cache(model: NliModel) -> ContentCache[Belief]:
    return ContentCache(f"nli-{FORMAT}-{_digest(model.identity)}-{model.precision}", Belief)


@cache
def _network(model: NliModel) -> "Network":
    from tacbench.entailment.nli.network import Network

    return Network(model)


@cache
def _revision(name: str) -> str:
    """The commit of the copy on this machine, or else of the hub's."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        local = try_to_load_from_cache(name, "config.json")
        return Path(local if isinstance(local, str) else hf_hub_download(name, "config.json")).parent.name
    except (OSError, ValueError) as error:
        raise Unavailable(
            f"NLI model '{name}' is not a folder, and Hugging Face did not supply it "
            f"({type(error).__name__}); check the name, or download it and name its folder"
        ) from None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
