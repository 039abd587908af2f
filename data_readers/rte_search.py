"""Folders in the layout of RTE-6 and RTE-7, main and novelty, and of the RTE-5 search pilot.

Files are told apart by what they hold. Their names only say which task and split they are of.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate, matching, name_splits, split_named_in, split_paths
from data_readers.files.xml import parse_xml
from data_readers.formats.checks import ENGLISH_ONLY, Expected, check_counts, check_unique, warn_unless_latin
from data_readers.formats.faults import Faults, Unreadable
from data_readers.formats.search import (
    XmlFile,
    bare_topic_id,
    read_candidates,
    read_documents,
    read_gold,
    read_hypotheses,
)
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Corpus, Document, Split, Task, Topic

GOLD_NAME = re.compile(r"gold|key|(?<![a-z])gs(?![a-z])", re.IGNORECASE)


@dataclass
class Files:
    """The XML files under a folder: those of each topic's folder, and the rest."""

    tree: FileTree
    topics: dict[Path, list[Path]] = field(default_factory=lambda: defaultdict(list))
    others: list[Path] = field(default_factory=list)

    @property
    def root(self) -> Path:
        return self.tree.root

    def parsed(self, paths: Iterable[Path]) -> list[XmlFile]:
        faults, files = Faults(), []
        for path in paths:
            with faults.gathering():
                files.append(XmlFile(path, parse_xml(self.tree.text(path), path)))
        faults.refuse_if_any()
        return files


def read(
    path: str | None = None,
    train: str | None = None,
    dev: str | None = None,
    test: str | None = None,
    task: Literal["search", "main", "novelty"] = "search",
    gold: str | None = None,
    expected: Expected = None,
    folder: str = "",
    access: str = "",
    encoding: str | None = None,
) -> Corpus:
    """Topics in folders laid out like RTE-6.

    path: one set, or a folder of sets with dev and test in their names
    train, dev, test: the sets themselves
    task: "search" (RTE-6 calls it "main") or "novelty"
    gold: a pattern for the gold files' names, if there is a choice
    expected: the sizes that a whole copy has
    folder, access: of a licensed corpus: its name in the data folder, and how to get it
    encoding: of the files that are not UTF-8
    """
    kind = Task.NOVELTY if task == "novelty" else Task.SEARCH
    sets = {name: _survey(root, encoding) for name, root in split_paths(train, dev, test).items()}
    if path is not None or (folder and not sets):
        sets = _by_split(_survey(locate(path, folder, access), encoding)) | sets
    if not sets:
        raise TacbenchError("name your folders with corpus.dev=DIR and corpus.test=DIR, or one of them")
    splits, faults = {}, Faults()
    for name, files in sets.items():
        splits[name] = _split(files, kind, gold, own := Faults())
        faults.take(own)
    source = " and ".join(dict.fromkeys(str(files.root) for files in sets.values()))
    warn_unless_latin((topic for split in splits.values() for topic in split.topics), source, ENGLISH_ONLY)
    corpus = Corpus(kind, splits if folder else name_splits(splits), faults.notes)
    if all(len(splits[name].topics) == len(files.topics) for name, files in sets.items()):
        with faults.gathering():  # else the counts would only echo a topic's fault
            check_counts(corpus, expected, source)
    faults.refuse_if_any()
    return corpus


def _survey(root: Path, encoding: str | None) -> Files:
    """A topic's folder holds a folder Corpus or has a name that starts Topic, and holds no other such."""
    files = Files(FileTree(root, encoding=encoding))
    above = {path: path.parents[: len(path.relative_to(root).parts)] for path in files.tree.named("*xml")}
    folders = {folder for chain in above.values() for folder in chain}
    likely = {folder.parent for folder in folders if _is_corpus(folder)}
    likely |= {folder for folder in folders if folder.name.casefold().startswith("topic")}
    homes = likely - {parent for folder in likely for parent in folder.parents}
    for path, chain in above.items():
        home = next((folder for folder in chain if folder in homes), None)
        (files.topics[home] if home else files.others).append(path)
    if not files.topics:
        raise bad_input(root, None, "holds no topics; each is a folder such as Topic_1, with Corpus/*.xml")
    return files


def _by_split(files: Files) -> dict[str, Files]:
    def split_of(path: Path) -> str | None:
        return split_named_in(path.relative_to(files.root.parent))

    names = {folder: split_of(folder.parent) for folder in files.topics}
    if len(set(names.values())) == 1:
        name = next(iter(names.values()))
        others = [path for path in files.others if name is None or split_of(path) in (name, None)]
        return {name or "test": Files(files.tree, files.topics, others)}
    sets: dict[str, Files] = {}
    for folder, name in names.items():
        if name is None:
            raise bad_input(folder, None, "is in no split; name the sets with corpus.dev= and corpus.test=")
        if name not in sets:
            sets[name] = Files(files.tree, others=[path for path in files.others if split_of(path) == name])
        sets[name].topics[folder] = files.topics[folder]
    return sets


def _split(files: Files, task: Task, gold: str | None, faults: Faults) -> Split:
    topics, failed = {}, set()
    for folder, paths in files.topics.items():
        try:
            own = [
                p for p in paths if _is_corpus(p.parent) or not _of_other_task(p.relative_to(folder), task)
            ]
            topics[folder] = _topic(folder, files.parsed(own), task, faults)
        except TacbenchError as error:
            faults.add(error)
            failed.add(bare_topic_id(folder.name))
    with faults.gathering():
        check_unique(
            ((bare_topic_id(t.id), folder.name) for folder, t in topics.items()), files.root, "topic"
        )
    unlisted = [folder for folder, topic in topics.items() if topic.hypotheses[0].candidates is None]
    for folder in unlisted if len(unlisted) < len(topics) else ():
        faults.add(bad_input(folder, None, "has no file of candidates, but other topics have; add it"))
    labels = None
    with faults.gathering():
        if (key := _gold_file(files, task, gold, faults)) and topics:
            labels = replace(read_gold(key, list(topics.values()), failed), faults=tuple(faults.postponed))
    return Split(tuple(topics.values()), labels)


def _topic(folder: Path, files: Sequence[XmlFile], task: Task, faults: Faults) -> Topic:
    documents = _documents(folder, files)
    lists = _of_task((file for file in files if file.has("h")), task, lambda path: path.relative_to(folder))
    worded = [file for file in lists if file.has("text", "h_sentence") or not file.has("topic", "candidate")]
    if not (statements := _one(worded, folder)):
        raise bad_input(folder, None, f"holds no file of hypotheses for the {task} task; add it")
    id, hypotheses = bare_topic_id(folder.name), tuple(read_hypotheses(statements))
    if candidates := _one([file for file in lists if file is not statements], folder):
        id = next((topic.get("id", id).strip() for topic in candidates.root.iter("topic")), id)
        hypotheses = tuple(read_candidates(candidates, hypotheses, documents, faults))
    return Topic(id, documents, hypotheses)


def _documents(folder: Path, files: Sequence[XmlFile]) -> tuple[Document, ...]:
    texts = [file for file in files if _is_corpus(file.path.parent)]
    texts = texts or [file for file in files if file.has("doc") and not file.has("h")]
    found = [(document, file.path.name) for file in texts for document in read_documents(file)]
    if not found:
        raise bad_input(folder, None, "holds no documents; put them in its folder Corpus")
    check_unique(((document.id, name) for document, name in found), folder, "document")
    return tuple(document for document, _ in found)


def _gold_file(files: Files, task: Task, pattern: str | None, faults: Faults) -> XmlFile | None:
    def answers(paths: Iterable[Path]) -> list[XmlFile]:
        return [file for file in files.parsed(paths) if file.has("topic") and file.has("h")]

    if pattern is not None:
        if not (keys := answers(matching(files.others, pattern))):
            raise bad_input(files.root, None, f"holds no gold file called {pattern}; mend corpus.gold")
        return _one(keys, files.root)
    paths = [path for path in files.others if not _of_other_task(path.name, task)]
    keys = answers(named := [path for path in paths if GOLD_NAME.search(path.stem)])
    rest, beside_gold = [path for path in paths if path not in named], bool(keys)
    for path in rest:  # a broken file, such as someone's run, matters only if it may be the gold
        found = faults.attempt(answers, [path]) if beside_gold else answers([path])
        keys += () if isinstance(found, Unreadable) else found
    keys = _of_task(keys, task, lambda path: path.name)
    # A run has the same form, but for the hypotheses' text.
    sure = [file for file in keys if file.has("h_sentence") or GOLD_NAME.search(file.path.stem)]
    if keys and not sure:
        name = keys[0].path.name
        raise bad_input(keys[0].path, None, f"may be gold or a run; pass corpus.gold={name}, or move it away")
    return _one(sure, files.root)


def _of_task(files: Iterable[XmlFile], task: Task, name: Callable[[Path], object]) -> list[XmlFile]:
    """Novelty's files are those so named, if any are."""
    own = list(files)
    named = [file for file in own if "novelty" in str(name(file.path)).casefold()]
    return named if named and task is Task.NOVELTY else own


def _of_other_task(name: object, task: Task) -> bool:
    """Such a file is never opened, so a fault in it does no harm."""
    folded = str(name).casefold()
    return task is Task.SEARCH if "novelty" in folded else task is Task.NOVELTY and "main" in folded


def _one(files: Sequence[XmlFile], folder: Path) -> XmlFile | None:
    if len(files) > 1:
        problem = f"{files[0].path.name} and {files[1].path.name} are of one kind"
        raise bad_input(folder, None, f"{problem}; move one away, or choose gold with corpus.gold=NAME")
    return files[0] if files else None


def _is_corpus(folder: Path) -> bool:
    return folder.name.casefold() == "corpus"
