"""Reference summaries alone: enough to score summaries, though not to write them."""

from pathlib import Path

from data_readers.runs.summaries import read_references
from tacbench.model import Corpus, Task


def read(paths: list[str]) -> Corpus:
    return Corpus(Task.SUMMARIZATION, {"test": read_references([Path(path) for path in paths])})
