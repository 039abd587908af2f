"""Refusing the experiments whose figures would mislead."""

import warnings
from dataclasses import replace
from pathlib import Path

from data_readers.files.folders import split_named_in
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Corpus, Label, Split, Task, Topic
from tacbench.running.store import Run


def check_held_out(corpus: Corpus) -> list[str]:
    """For a comparison that learns or chooses anything on train or dev. A small overlap gives a note."""
    if len(corpus.splits) == 1:
        return []
    seen = {_content(t) for key, split in corpus.splits.items() if key != "test" for t in split.topics}
    tested = corpus.splits["test"].topics
    shared = sum(_content(topic) in seen for topic in tested)
    problem = f"{corpus.name}: {shared:,} of the {len(tested):,} test items are also in dev or train"
    if 2 * shared > len(tested):
        raise TacbenchError(f"{problem}; give only corpus.test=, and tuning is cross-validated")
    notes = [f"{problem}, so the test scores are optimistic"] if shared else []
    for note in notes:
        warnings.warn(note, stacklevel=1)
    return notes


def check_tunable(split: Split, name: str, task: Task) -> None:
    labels = {label.two_way for label in set(split.gold.labels.values())} if split.gold else set()
    lists_negatives = task in (Task.PAIRS, Task.THREE_WAY)
    needed = {Label.ENTAILMENT, Label.NO_ENTAILMENT} if lists_negatives else {Label.ENTAILMENT}
    if split.gold and (lacking := needed - labels):
        raise TacbenchError(
            f"the {name} split has no case of {min(lacking)} to tune on; add some, or give system.threshold="
        )


def check_named_split(path: Path, corpus: Corpus, scored: str) -> None:
    """Splits often number their items alike, so a dev run would pass for a poor test run."""
    above = [path.parent] if path.absolute().parent.parent.name == "runs" else []
    below = sorted(path.iterdir()) if path.name == "runs" and path.is_dir() else []
    for place in (*above, path, *below):
        if problem := _misnamed(place.name, corpus, scored):
            raise bad_input(place, None, problem)


def faulted_if_misnamed(run: Run, corpus: Corpus, scored: str) -> Run:
    """Likewise for one of a folder's runs, which must not stop the others."""
    if run.is_outside and (problem := _misnamed(run.name, corpus, scored)):
        return replace(run, faults=(f"{run.name} {problem}", *run.faults))
    return run


def _misnamed(name: str, corpus: Corpus, scored: str) -> str | None:
    named = split_named_in(Path(name))
    remedy = f"name one split's runs, and add splits=[{named}] or splits=[{scored}]"
    is_other = named in corpus.splits and named != scored
    return f"is named for {named}, but would be scored on {scored}; {remedy}" if is_other else None


def _content(topic: Topic) -> tuple[object, ...]:
    passages = (document.passages for document in topic.documents)
    return topic.query, *passages, *(hypothesis.text for hypothesis in topic.hypotheses)
