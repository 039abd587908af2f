"""Anyone's runs, whatever the task."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from data_readers.files.frames import is_path, text_and_name
from data_readers.runs import entailment, summaries
from data_readers.runs.summary_forms import TopicIds, runs_in
from tacbench.model import Corpus, OutsideRun, Predictions, Summary, Task


def read_runs(
    source: Any,
    corpus: Corpus,
    split: str = "test",
    columns: Mapping[str, str | None] | None = None,
    encoding: str | None = None,
) -> list[OutsideRun]:
    """The runs in a file, a folder or an archive."""
    found: Mapping[str, Predictions]
    if not is_path(source):
        text, name = text_and_name(source, encoding)
        part = corpus.splits[split]
        if corpus.task is not Task.SUMMARIZATION:
            return [OutsideRun("run", entailment._run(text, name, part, corpus.task))]
        runs = runs_in(text, name, TopicIds([topic.id for topic in part.topics]))
        return [OutsideRun(n, {id: Summary.of_text(s) for id, s in run.items()}) for n, run in runs.items()]
    if corpus.task is Task.SUMMARIZATION:
        found = summaries.read_runs(Path(source), corpus.splits[split])
    else:
        found = entailment.read_runs(Path(source), corpus.splits[split], corpus.task)
    return [OutsideRun(name, predictions) for name, predictions in found.items()]
