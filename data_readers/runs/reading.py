"""Anyone's runs, whatever the task."""

from collections.abc import Mapping
from pathlib import Path

from data_readers.runs import entailment, summaries
from tacbench.model import Corpus, OutsideRun, Predictions, Task


def read_runs(
    source: str | Path,
    corpus: Corpus,
    split: str = "test",
    columns: Mapping[str, str | None] | None = None,
    encoding: str | None = None,
) -> list[OutsideRun]:
    """The runs in a file, a folder or an archive."""
    found: Mapping[str, Predictions]
    if corpus.task is Task.SUMMARIZATION:
        found = summaries.read_runs(Path(source), corpus.splits[split])
    else:
        found = entailment.read_runs(Path(source), corpus.splits[split], corpus.task)
    return [OutsideRun(name, predictions) for name, predictions in found.items()]
