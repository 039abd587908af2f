"""Checksums of everything that a run's predictions depend on."""

import hashlib
import sys
import sysconfig
import uuid
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import msgspec

from tacbench.evaluation.variants import Node
from tacbench.model import Corpus, Task, Topic
from tacbench.running.recipe import DESCRIPTIVE, targets
from tacbench.support.locations import CONF, PACKAGE
from tacbench.text.spacy_model import model_identity

LIBRARIES = ("tacbench", "numpy", "scipy", "scikit-learn", "spacy", "nltk", "pystemmer", "rapidfuzz", "regex")
TopicContent = msgspec.defstruct(
    "TopicContent",
    ["id", "documents", "hypotheses", "title", "query", "limit", "previous", "language", "group", "tags"],
)


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(value, enc_hook=dict, order="deterministic")).hexdigest()


def corpus_digest(corpus: Corpus) -> str:
    """Tells whether a stored run was made on this data, so it must never change for the same data."""
    parts: list[object] = [corpus.task]
    for name, split in sorted(corpus.splits.items()):
        parts += [name, [digest(_content(topic, corpus.task)) for topic in split.topics]]
        if gold := split.gold:
            parts += [sorted(gold.labels.items()), gold.references, gold.pyramids, gold.submissions]
    return digest(parts)


def _content(topic: Topic, task: Task) -> object:
    """The fields that topics had when the checksum was defined, in their order."""
    return TopicContent(
        *(topic.id, topic.documents, topic.hypotheses, topic.title, topic.query, topic.limit[:2]),
        topic.previous and _content(topic.previous, task),
        topic.language,
        "" if task in (Task.PAIRS, Task.THREE_WAY) else topic.group,
        topic.tags,
    )


def behaviour(node: Node) -> Node:
    """The node without what only describes it, and without the threshold, which is applied later."""
    kept = {key: value for key, value in node.items() if key not in {*DESCRIPTIVE, "threshold"}}
    return {key: behaviour(value) if isinstance(value, dict) else value for key, value in kept.items()}


def code_digest(node: Node) -> str:
    """Covers tacbench, the libraries that shape its results, and the node's plug-ins."""
    packages = {target.__module__.partition(".")[0] for target in targets(node)}
    return digest([versions(), [_package_digest(name) for name in sorted({"tacbench", *packages})]])


def resource_digests(component: object) -> dict[str, str]:
    """Asking for them also fetches them, so a missing one stops the run before it starts."""
    resources: Mapping[str, object] = getattr(component, "resources", dict)()
    return {
        name: _path_digest(what) if isinstance(what, Path) else str(what) for name, what in resources.items()
    }


@cache
def versions() -> dict[str, str]:
    found = {"python": sys.version.split()[0], "spacy model": model_identity()}
    for library in LIBRARIES:
        try:
            found[library] = version(library)
        except PackageNotFoundError:  # a checkout that runs without being installed
            continue
    return found


def _path_digest(path: Path) -> str:
    return _files_digest(path.rglob("*")) if path.is_dir() else _file_digest(path)


def _files_digest(paths: Iterable[Path]) -> str:
    return digest([(path.name, _file_digest(path)) for path in sorted(paths) if path.is_file()])


def _file_digest(path: Path) -> str:
    status = path.stat()
    return _content_digest(path, status.st_mtime_ns, status.st_size)


@cache
def _content_digest(path: Path, *_stamp: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def _package_digest(name: str) -> str:
    """Cached, because a process keeps running the code that it first imported."""
    if name == "tacbench":
        return _files_digest(path for path in _package_files(PACKAGE) if CONF not in path.parents)
    if not (file := getattr(sys.modules[name], "__file__", None)):
        folders = getattr(sys.modules[name], "__path__", None)  # a folder without __init__.py, or a notebook
        return (
            _files_digest(p for f in folders for p in Path(f).rglob("*.py")) if folders else uuid.uuid4().hex
        )
    top = Path(file).parent if Path(file).stem == "__init__" else Path(file)
    installed = str(top.parent) in sysconfig.get_paths().values()
    # A plug-in outside site-packages may import any module or package that lies beside it.
    beside = (
        [] if installed else [*top.parent.glob("*.py"), *(p.parent for p in top.parent.glob("*/__init__.py"))]
    )
    return _files_digest({path for module in {top, *beside} for path in _package_files(module)})


def _package_files(module: Path) -> Iterator[Path]:
    yield module
    yield from (path for path in module.rglob("*") if "__pycache__" not in path.parts)
