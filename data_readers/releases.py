"""The published sets of pairs, RTE-1 to RTE-5, and the corpora that are made from them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

from data_readers.checks import Expected, check_counts, check_unique
from data_readers.folders import files_under, locate, matching, split_paths
from data_readers.pair_corpora import with_labels
from data_readers.pair_files import label_count, read_pairs
from tacbench.downloads import obtain
from tacbench.errors import bad_input
from tacbench.locations import data_dirs
from tacbench.model import Corpus, Gold, Label, PairId, Split, Task, Topic


class Release(TypedDict):
    folder: str
    files: Mapping[str, Sequence[str]]  # the names that each split goes by, the download's first
    access: NotRequired[str]  # how to get it, if it is licensed


def read(
    path: str | None,
    dev: str | None,
    test: str | None,
    release: Release,
    ways: Literal[2, 3] | None,
    expected: Expected,
    earlier: bool = False,
    years: Mapping[str, Release] | None = None,
) -> Corpus:
    """With `earlier`, the dev sets of the other `years` are a train split."""
    if given := split_paths(None, dev, test):
        splits = {name: read_pairs(file) for name, file in given.items()}
    else:
        splits = {name: _split(release, path, name) for name in release["files"]}
    if earlier and years:
        splits = {"train": read_dev_sets(path, years, None).splits["dev"], **splits}
    source = " and ".join(map(str, given.values())) or path or release["folder"]
    return check_counts(with_labels(splits, ways, source), expected, source)


def read_dev_sets(path: str | None, years: Mapping[str, Release], expected: Expected) -> Corpus:
    """Several years' dev sets as one, with the year in each pair's id and tags."""
    parts = [_of_year(_split(release, path, "dev"), year) for year, release in years.items()]
    source = path or ", ".join(years)
    return check_counts(with_labels({"dev": _joined(parts, source)}, 2, source), expected, source)


def read_relabelled(path: str | None, pairs: Release, labels: Release, expected: Expected) -> Corpus:
    """Two-way pairs whose negatives take their third label from a translation with the same ids."""
    source, splits = path or labels["folder"], {}
    for name in pairs["files"]:
        original, translation = _split(pairs, path, name), _split(labels, path, name)
        if not original.gold or not translation.gold or original.gold.labels.keys() - translation.gold.labels:
            raise bad_input(source, None, f"some {name} pairs have no label; get whole, labelled copies")
        translated = translation.gold.labels
        derived = {id: _third_label(label, translated[id]) for id, label in original.gold.labels.items()}
        splits[name] = Split(original.topics, Gold(derived))
    return check_counts(Corpus(Task.THREE_WAY, splits), expected, source)


def _third_label(original: Label, translated: Label) -> Label:
    if original is Label.ENTAILMENT:
        return original
    return translated if translated is Label.CONTRADICTION else Label.UNKNOWN


def _split(release: Release, path: str | None, name: str) -> Split:
    """Files with the same ids are versions, of which the best labelled is read; the others are parts."""
    files = _find(release, path, release["files"][name])
    parts: dict[frozenset[str], Split] = {}
    for part in sorted(map(read_pairs, files), key=label_count, reverse=True):
        parts.setdefault(frozenset(topic.id for topic in part.topics), part)
    return _joined(list(parts.values()), " and ".join(map(str, files)))


def _find(release: Release, path: str | None, names: Sequence[str]) -> list[Path]:
    if path is None and "access" not in release:
        held = [folder / release["folder"] for folder in data_dirs()[:-1]]  # obtain checks the cache
        found = (matching(files_under(folder), *names) for folder in held if folder.is_dir())
        return next(filter(None, found), None) or [obtain(f"{release['folder']}/{names[0]}")]
    folder = locate(path, release["folder"], release.get("access", ""))
    if files := matching(files_under(folder), *names):
        return files
    raise bad_input(folder, None, f"holds no {names[0]}; name the files with corpus.dev= and corpus.test=")


def _joined(parts: Sequence[Split], source: object) -> Split:
    topics = tuple(topic for part in parts for topic in part.topics)
    check_unique(((topic.id, None) for topic in topics), source, "pair")
    golds = [part.gold for part in parts if part.gold]
    if 0 < len(golds) < len(parts):
        raise bad_input(source, None, "some of these files have labels and some have none; keep one kind")
    labels = {id: label for gold in golds for id, label in gold.labels.items()}
    return Split(topics, Gold(labels) if golds else None)


def _of_year(split: Split, year: str) -> Split:
    topics = tuple(
        Topic.of_pair(f"{year}-{t.id}", t.documents[0].passages[0], t.hypotheses[0].text, **t.tags, year=year)
        for t in split.topics
    )
    if split.gold is None:
        return Split(topics, None)
    labels = {PairId.of_pair(f"{year}-{id.topic}"): label for id, label in split.gold.labels.items()}
    return Split(topics, Gold(labels))
