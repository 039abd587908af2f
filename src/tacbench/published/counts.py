"""Comparing a copy of a corpus with the sizes that the papers give for it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from data_readers.formats.checks import SIZES
from tacbench.errors import TacbenchError
from tacbench.model import Corpus, Gold, Label, Submission, Topic

# None where the copy lacks that part altogether, as when it has no third label or no submitted runs
UNITS: dict[str, Callable[[Sequence[Topic], Gold], int | None]] = {
    "topics": lambda topics, _: len(topics),
    "pairs": lambda topics, _: sum(map(SIZES["pairs"], topics)),
    "entailing pairs": lambda _, gold: _labelled(gold, Label.ENTAILMENT),
    "contradicting pairs": lambda _, gold: _labelled(gold, Label.CONTRADICTION),
    "unknown pairs": lambda _, gold: _labelled(gold, Label.UNKNOWN),
    "references": lambda _, gold: sum(map(len, gold.references.values())) or None,
    "topics with more than four references": lambda _, gold: (
        sum(len(texts) > 4 for texts in gold.references.values()) if gold.references else None
    ),
    "topics with pyramids": lambda _, gold: len(gold.pyramids) or None,
    "submitted runs": lambda _, gold: len(_systems(gold)) or None,
    "runs with pyramid scores": lambda _, gold: (
        sum(any("pyramid" in scores for scores in run.manual.values()) for run in _systems(gold)) or None
    ),
}


class Count(Struct, forbid_unknown_fields=True):
    unit: str
    size: int
    split: str = "test"
    doubt: str = ""


class Counts(Struct, forbid_unknown_fields=True):
    source: str
    counts: list[Count]


class Compared(NamedTuple):
    line: str
    is_fault: bool


def compare_counts(name: str, corpus: Corpus) -> Iterator[Compared]:
    """A line for each printed size of the named corpus, where this copy has the part that was counted."""
    papers = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=dict[str, Counts])
    for count in papers[name].counts if name in papers else ():
        found = None
        if split := corpus.splits.get(count.split):
            with suppress(TacbenchError):  # the part is faulty, which is told elsewhere
                found = UNITS[count.unit](split.topics, split.gold or Gold())
        if found is None:
            continue
        has, source = f"the {count.split} split has {found:,} {count.unit}", papers[name].source
        if found == count.size:
            yield Compared(f"{has}, as in {source}", False)
        else:
            remedy = count.doubt or "get a whole copy, or expect scores that differ from published ones"
            yield Compared(f"{has}, not {count.size:,} as in {source}; {remedy}", not count.doubt)


def _labelled(gold: Gold, label: Label) -> int | None:
    labels = list(gold.labels.values())
    two_way = Label.NO_ENTAILMENT in labels and label is not Label.ENTAILMENT
    return None if two_way or not labels else labels.count(label)


def _systems(gold: Gold) -> list[Submission]:
    return [run for run in gold.submissions if run.id.isdecimal()]  # people are letters
