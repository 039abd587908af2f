"""A corpus of pairs from a user's own files."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal

from data_readers.folders import (
    existing,
    files_under,
    name_splits,
    split_named_in,
    split_paths,
)
from data_readers.label_names import Declared, declared_meanings
from data_readers.pair_files import PairFormat, label_count, read_pairs
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Corpus, Gold, Label, Split, Task

SUFFIXES = (".xml", ".csv", ".tsv", ".jsonl", ".ndjson", ".json", ".txt")


def read(
    path: str | None,
    train: str | None,
    dev: str | None,
    test: str | None,
    ways: Literal[2, 3] | None,
    labels: Declared,
    columns: Mapping[str, str | None],
) -> Corpus:
    files = (_files_by_split(existing(path)) if path is not None else {}) | split_paths(train, dev, test)
    if not files:
        raise TacbenchError("name your files with corpus.dev=FILE and corpus.test=FILE, or one of them")
    named = {name: column for name, column in columns.items() if column is not None}
    form = PairFormat(declared_meanings(labels), named)
    splits = {name: read_pairs(file, form) for name, file in files.items()}
    return with_labels(name_splits(splits), ways, " and ".join(map(str, files.values())))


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


def _files_by_split(path: Path) -> dict[str, Path]:
    if path.is_file():
        return {"test": path}
    files = [file for file in files_under(path) if file.suffix.lower() in SUFFIXES]
    names = ["test"] if len(files) == 1 else [split_named_in(file.relative_to(path)) for file in files]
    found = {name: file for name, file in zip(names, files, strict=True) if name}
    if not found or len(found) < len(list(filter(None, names))):
        problem = "does not hold just one file for each split, with dev or test in its name"
        raise bad_input(path, None, f"{problem}; name the files with corpus.dev= and corpus.test=")
    return found
