"""A corpus of pairs from a user's own files."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from data_readers.files.folders import existing, split_files
from data_readers.files.frames import text_and_name
from data_readers.formats.checks import ENGLISH_ONLY, warn_unless_latin
from data_readers.formats.labels import Declared, declared_meanings
from data_readers.formats.pairs import PairFormat, label_count, parse_pairs
from data_readers.runs.entailment import read_key
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Corpus, Gold, Label, Split, Task


def read(
    path: Any = None,
    train: Any = None,
    dev: Any = None,
    test: Any = None,
    key: Any = None,
    ways: Literal[2, 3] | None = None,
    labels: Declared = None,
    columns: Mapping[str, str | None] | None = None,
    encoding: str | None = None,
) -> Corpus:
    """`key` is a file with the test split's labels."""
    files = split_files(path, train, dev, test)
    named = {name: column for name, column in (columns or {}).items() if column is not None}
    form = PairFormat(declared_meanings(labels), named)
    splits = {name: parse_pairs(*text_and_name(file, encoding), form) for name, file in files.items()}
    if key is not None:
        if "test" not in splits:
            raise TacbenchError("corpus.key labels the test split; name that with corpus.test=FILE")
        splits["test"] = replace(splits["test"], gold=read_key(existing(key), splits["test"]))
    source = " and ".join(map(str, files.values()))
    warn_unless_latin((topic for split in splits.values() for topic in split.topics), source, ENGLISH_ONLY)
    return with_labels(splits, ways, source)


def with_labels(splits: Mapping[str, Split], ways: int | None, source: object) -> Corpus:
    """A corpus with the number of labels asked for or, by default, the number that its files have."""
    ways = ways or max(2, *map(label_count, splits.values()))
    if ways == 2:
        return Corpus(Task.PAIRS, {name: _two_way(split) for name, split in splits.items()})
    for name, split in splits.items():
        if split.gold and Label.NO_ENTAILMENT in split.gold.labels.values():
            problem = f"the {name} split has two labels where three are wanted"
            raise bad_input(source, None, f"{problem}; use three-way files, or pass corpus.ways=2")
    return Corpus(Task.THREE_WAY, splits)


def _two_way(split: Split) -> Split:
    if split.gold is None or label_count(split) == 2:
        return split
    return replace(split, gold=Gold({id: label.two_way for id, label in split.gold.labels.items()}))
