"""Reference summaries alone: enough to score summaries, though not to write them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from data_readers.runs.summaries import read_references
from tacbench.model import Corpus, Task


def read(
    paths: Sequence[Any] = (), columns: Mapping[str, str | None] | None = None, encoding: str | None = None
) -> Corpus:
    return Corpus(Task.SUMMARIZATION, {"test": read_references([Path(path) for path in paths])})
