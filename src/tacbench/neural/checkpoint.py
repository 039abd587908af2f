"""A model's identity and its cached answers. Neither needs torch, which is imported only for new inputs."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, cast

from tacbench.errors import TacbenchError, Unavailable
from tacbench.neural.hardware import Precision, chosen_precision
from tacbench.support.cache import ContentCache, batches
from tacbench.support.progress import progress

Answer = TypeVar("Answer")

BLOCK_CHARACTERS = 50_000  # answers are saved after each block, so a killed run loses no more


@dataclass(frozen=True)
class Checkpoint:
    """One state of a model's weights, in one precision. `find` makes it."""

    name: str  # on the hub, or the folder's own name
    revision: str  # the hub's commit, or a digest of the folder's listing
    precision: str
    device: str
    folder: Path
    is_local: bool

    @classmethod
    def find(cls, model: str, revision: str | None, precision: Precision, device: str) -> "Checkpoint":
        """`model` is a folder, or a name on the hub, of which this downloads the config alone."""
        if not (find_spec("torch") and find_spec("transformers")):
            raise Unavailable(f'{model} needs an extra; run pip install ".[nli]" in the tacbench folder')
        folder, runs_in = Path(model).expanduser(), chosen_precision(precision, device)
        if not folder.is_dir():
            snapshot = _snapshot(model, revision)
            return cls(model, snapshot.name, runs_in, device, snapshot, is_local=False)
        if revision:
            raise TacbenchError(f"the model '{model}' is a folder, which has no revisions; drop revision")
        files = sorted((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in folder.iterdir())
        folder = folder.resolve()
        return cls(folder.name, _digest(repr(files)), runs_in, device, folder, is_local=True)

    @property
    def identity(self) -> str:
        """Changes whenever the answers may."""
        return f"{self.name}@{self.revision}:{self.precision}"

    @property
    def description(self) -> str:
        state = "a folder with the fingerprint" if self.is_local else "revision"
        return f"{self.name} ({state} {self.revision}), in {self.precision}"

    @property
    def config(self) -> dict[str, Any]:
        try:
            return dict(json.loads((self.folder / "config.json").read_bytes()))
        except (OSError, ValueError, TypeError):
            raise TacbenchError(
                f"the model '{self.name}' has no config.json that can be read; "
                "name a folder that save_pretrained wrote"
            ) from None

    def answers(
        self,
        job: str,
        answer_type: type[Answer],
        inputs: Sequence[Any],
        compute: Callable[[list[Any]], Iterable[Answer]],
        block: int = BLOCK_CHARACTERS,
    ) -> list[Answer]:
        """An answer for each input, which is anything that JSON holds. `compute` gets only the new ones.

        `job` names the cache, and must change when the answers would.
        """
        store = _cache(f"{job}-{_digest(self.identity)}", cast(Any, answer_type))
        keys = [json.dumps(each) for each in inputs]
        ordered = sorted(dict.fromkeys(keys), key=len)  # so that each block fills its batches
        found: dict[str, Answer] = {}
        for some in progress(list(batches(ordered, len, block)), self.name, "block"):
            values = store.get(some, lambda new: compute([json.loads(key) for key in new]))
            found.update(zip(some, values, strict=True))
        return [found[key] for key in keys]


@cache
def _cache(name: str, answer_type: Any) -> ContentCache[Any]:
    return ContentCache(name, answer_type)


@cache
def _snapshot(name: str, revision: str | None) -> Path:
    """The folder of the copy on this machine, or else of the hub's. It is named by its commit."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        local = try_to_load_from_cache(name, "config.json", revision=revision)
        file = local if isinstance(local, str) else hf_hub_download(name, "config.json", revision=revision)
    except Exception as error:  # the hub's errors share no base with those of its HTTP client
        wanted = f"its revision '{revision}'" if revision else "it"
        raise Unavailable(
            f"the model '{name}' is not a folder, and Hugging Face did not supply {wanted} "
            f"({type(error).__name__}); check the name, or download it and name its folder"
        ) from None
    return Path(file).parent


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
