"""Refusing the experiments whose figures would mislead."""

import warnings
from pathlib import Path

from data_readers.files.folders import split_named_in
from tacbench.errors import TacbenchError
from tacbench.model import Corpus, Label, Split, Task, Topic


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
    needed = {Label.ENTAILMENT, Label.NO_ENTAILMENT} if task.is_of_pairs else {Label.ENTAILMENT}
    if split.gold and (lacking := needed - labels):
        raise TacbenchError(
            f"the {name} split has no case of {min(lacking)} to tune on; add some, or give system.threshold="
        )


def misnamed(source: Path, given: Path, corpus: Corpus, scored: str) -> list[str]:
    """The fault of a run in `given`, if any. Splits often number their items alike, so a dev run would pass
    for a poor test run."""
    own_folder = [given.absolute().parent.name] if given.absolute().parent.parent.name == "runs" else []
    for place in (*own_folder, given.name, *source.parts[len(given.parts) :]):
        if (named := split_named_in(Path(place))) in corpus.splits and named != scored:
            remedy = f"rename it, or add splits=[{named}] or splits=[{scored}]"
            return [f"{place}: is named for {named}, but would be scored on {scored}; {remedy}"]
    return []


def _content(topic: Topic) -> tuple[object, ...]:
    passages = (document.passages for document in topic.documents)
    return topic.query, *passages, *(hypothesis.text for hypothesis in topic.hypotheses)
