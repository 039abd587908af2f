"""A corpus of pairs from a user's own files or tables."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from data_readers.files.folders import is_path, split_files
from data_readers.files.sources import Source
from data_readers.formats.checks import ENGLISH_ONLY, warn_unless_latin
from data_readers.formats.columns import NONE, Layout, Named, roles_of
from data_readers.formats.labels import THREE_WAY, Declared, Meanings, declared_meanings
from data_readers.formats.pairs import label_count, pair_table, read_pairs, with_gold
from data_readers.formats.splits import split_tables
from data_readers.runs.labels import read_key
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Corpus, Gold, Label, Split, Task
from tacbench.support.collector import collector_paused
from tacbench.support.files import reading_as_of


def read(
    path: Source = None,
    train: Source = None,
    dev: Source = None,
    test: Source = None,
    key: Source = None,
    ways: Literal[2, 3] | None = None,
    labels: Declared = None,
    columns: Named = None,
    encoding: str | None = None,
    as_of: str | None = None,
) -> Corpus:
    """Each split is RTE XML, a table in a file, a DataFrame or a Hugging Face Dataset.

    path: one set, or a folder of files with train, dev and test in their names.
    key: the test split's labels, in the form of a run.
    ways: 2 or 3 labels. None: as many as the gold has.
    labels: what numbers mean, from 0, as ["entailment", "no_entailment"]; or {"your label": "entailment"}.
    columns: the column of the id, text, hypothesis, label, group or split, where it has no usual name.
    encoding: that of the files which are not UTF-8.
    as_of: "0.2.0" reads texts and labels as that release did, for the runs that it stored.
    """
    if ways not in (2, 3, None):
        raise TacbenchError(f"corpus.ways cannot be {ways!r}: choose from 2, 3")
    sources, declared = split_files(path, train, dev, test), declared_meanings(labels)
    layout, parts = Layout.of(roles_of("pairs"), columns), {}
    with collector_paused(), reading_as_of(as_of):
        given = {name: pair_table(source, layout, encoding) for name, source in sources.items()}
        tables = split_tables(given, layout)
        if key is not None and "test" not in tables:
            raise TacbenchError("corpus.key labels the test split; name that with corpus.test=FILE")
        for name, table in tables.items():
            if name == "test" and key is not None:
                unlabelled = replace(layout, named={**layout.named, "label": [NONE]})
                pairs = read_pairs(table, unlabelled, declared, ways == 2)
                key_table, column = read_key(key, pairs.split, encoding)
                pairs = pairs._replace(note=f"{pairs.note}, labelled by {key_table.name}")
                parts[name] = with_gold(pairs, key_table, column, declared, ways == 2)
            else:
                parts[name] = read_pairs(table, layout, declared, ways == 2)
    names = " and ".join(str(own) if is_path(own) else f"the {name} set" for name, own in sources.items())
    warn_unless_latin((topic for part in parts.values() for topic in part.split.topics), names, ENGLISH_ONLY)
    meanings = {name: label for part in parts.values() for name, label in part.learnt.items()} | declared
    splits = {name: part.split for name, part in parts.items()}
    corpus = with_labels(splits, ways or (None if as_of else _ways(splits, meanings)), names)
    notes = tuple(
        f"{name.title()}: {part.note}{'' if part.split.gold else '; no gold labels'}."
        for name, part in parts.items()
    )
    return replace(corpus, notes=notes, label_meanings=meanings)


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


def _ways(splits: Mapping[str, Split], meanings: Meanings) -> int | None:
    """Gold with two labels, as SciTail's entails and neutral, is two-way, unless a third has a number."""
    used = {label for split in splits.values() if split.gold for label in set(split.gold.labels.values())}
    numbered = {label for name, label in meanings.items() if name.isdigit()}
    return None if used | numbered >= THREE_WAY else 2


def _two_way(split: Split) -> Split:
    if split.gold is None or label_count(split) == 2:
        return split
    return replace(split, gold=Gold({id: label.two_way for id, label in split.gold.labels.items()}))
