"""The published sets of pairs, RTE-1 to RTE-5, and the corpora that are made from them."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate, split_paths
from data_readers.formats.checks import Expected, check_counts, check_unique
from data_readers.formats.faults import Faults
from data_readers.formats.pairs import label_count, parse_pairs
from data_readers.rte_pairs import with_labels
from tacbench.errors import bad_input
from tacbench.model import Corpus, Gold, Label, PairId, Split, Task, Topic
from tacbench.support.downloads import obtain
from tacbench.support.locations import data_dirs


class Release(TypedDict):
    folder: str
    files: Mapping[str, Sequence[str]]  # the names that each split goes by, the download's first
    access: NotRequired[str]  # how to get it, if it is licensed


def read(
    release: Release,
    path: str | None = None,
    dev: str | None = None,
    test: str | None = None,
    ways: Literal[2, 3] | None = 2,
    expected: Expected = None,
    earlier: bool = False,
    years: Mapping[str, Release] | None = None,
    encoding: str | None = None,
) -> Corpus:
    """One year's pairs. `tacbench.load_corpus("rte3")` supplies its `release` and `expected`.

    path: a folder or archive that holds them; by default, the data folder or the download
    dev, test: the files themselves, in place of `path`
    ways: 2 collapses three labels; None keeps those that the files have
    expected: the sizes that a whole copy has
    earlier: the dev sets of the other `years` are a train split
    encoding: of `dev` and `test`, if they are not UTF-8
    """
    given, splits, faults = split_paths(None, dev, test), {}, Faults()
    searched = release["files"] if path is not None or given.keys().isdisjoint(release["files"]) else ()
    for name in sorted({*given, *searched}):
        with faults.gathering():
            file = given.get(name)
            splits[name] = (
                parse_pairs(FileTree(file, "", encoding).text(file), file)
                if file
                else _split(release, path, name)
            )
    if earlier and years:
        splits = {"train": read_dev_sets(years, path).splits["dev"], **splits}
    source = " and ".join(map(str, given.values())) or path or release["folder"]
    with faults.gathering():
        check_counts(Corpus(Task.PAIRS, splits), expected, source)
    faults.refuse_if_any()
    return with_labels(splits, ways, source)


def read_dev_sets(years: Mapping[str, Release], path: str | None = None, expected: Expected = None) -> Corpus:
    """Several years' dev sets as one, with the year in each pair's id and tags."""
    parts = [_of_year(_split(release, path, "dev"), year) for year, release in years.items()]
    source = path or ", ".join(years)
    return check_counts(with_labels({"dev": _joined(parts, source)}, 2, source), expected, source)


def read_relabelled(
    pairs: Release, labels: Release, path: str | None = None, expected: Expected = None
) -> Corpus:
    """Two-way pairs whose negatives take their third label from a translation with the same ids.

    `path` is a folder with the files of both.
    """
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
    """The first of the split's names whose files have labels, or else the first that any file has."""
    unlabelled = None
    for tree, files in _copies(release, path, release["files"][name]):
        if (split := _best_version(tree, files)).gold:
            return split
        unlabelled = unlabelled or split
    if unlabelled:
        return unlabelled
    first = release["files"][name][0]
    if path is None and "access" not in release:
        file = obtain(f"{release['folder']}/{first}")
        return parse_pairs(FileTree(file).text(file), file)
    problem = f"holds no {name} file, named like {first}; name the files with corpus.dev= and corpus.test="
    raise bad_input(path or release["folder"], None, problem)


def _copies(
    release: Release, path: str | None, names: Sequence[str]
) -> Iterator[tuple[FileTree, list[Path]]]:
    if path is None and "access" not in release:  # the cache is left to `obtain`, which checks it
        folders = [
            home / release["folder"] for home in data_dirs()[:-1] if (home / release["folder"]).exists()
        ]
    else:
        folders = [locate(path, release["folder"], release.get("access", ""))]
    return ((tree, files) for tree in map(FileTree, folders) for name in names if (files := tree.named(name)))


def _best_version(tree: FileTree, files: Sequence[Path]) -> Split:
    """Files with the same ids are versions, of which the best labelled is read; the others are parts."""
    parts: dict[frozenset[str], Split] = {}
    for part in sorted((parse_pairs(tree.text(file), file) for file in files), key=label_count, reverse=True):
        parts.setdefault(frozenset(topic.id for topic in part.topics), part)
    return _joined(list(parts.values()), " and ".join(map(str, files)))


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
