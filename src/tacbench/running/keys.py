"""Checksums of everything that a run's predictions depend on."""

import hashlib
import sys
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import islice
from os.path import expanduser, isfile
from pathlib import Path

import msgspec

from tacbench.model import Corpus, HasResources, Task, Topic
from tacbench.running import plugins
from tacbench.running.recipe import Recipe
from tacbench.support.locations import PACKAGE

LIBRARIES = (
    *("tacbench", "numpy", "scipy", "scikit-learn", "spacy", "nltk"),
    *("pystemmer", "rapidfuzz", "regex", "sentencex"),
)
ONLY_REPORTS = ("api", "cli", "conf", "config", "published", "reporting")
ONLY_SCORES = ("evaluation", "tuning")
LARGEST_READ = 64 * 2**20  # of a file that a setting names; a larger one is known by its size and time
MOST_FILES = 20_000  # of a folder that a setting names


class TopicContent(msgspec.Struct):
    """What a corpus's checksum covers of a topic. Stored runs depend on these names and on their order."""

    id: object
    documents: object
    hypotheses: object
    title: object
    query: object
    limit: object
    previous: object
    language: object
    group: object
    tags: object


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(value, enc_hook=_plain, order="deterministic")).hexdigest()


def corpus_digest(corpus: Corpus) -> str:
    """Tells whether a stored run was made on this data, so it must never change for the same data."""
    parts: list[object] = [corpus.task]
    for name, split in sorted(corpus.splits.items()):
        parts += [name, [digest(_content(topic, corpus.task)) for topic in split.topics]]
        if gold := split.gold:
            parts += [sorted(gold.labels.items()), gold.references, gold.pyramids, gold.submissions]
    return digest(parts)


def details_digest(corpus: Corpus) -> str:
    """What `corpus_digest` leaves out, though a system or a scorer may depend on it."""
    topics = [topic for split in corpus.splits.values() for topic in split.topics]
    choices = [split.gold.alternatives for split in corpus.splits.values() if split.gold]
    sets = [(id, [*map(sorted, own)]) for choice in choices for id, own in choice.items()]
    return digest([*((each.group, each.limit.stated, each.columns, each.written) for each in topics), *sets])


def behaviour(recipe: Recipe | None) -> object:
    """The recipe without what only describes it, and without its threshold, which is applied later."""
    if recipe is None:
        return None
    settings = {key: behaviour(v) if isinstance(v, Recipe) else v for key, v in recipe.settings.items()}
    return recipe.target, settings, behaviour(recipe.retrieval)


def code_digest(recipe: Recipe, scores: bool = False) -> str:
    """Covers tacbench, the libraries that shape its results, and the recipe's plug-ins."""
    theirs = [plugins.source_files(part.target) for part in recipe.parts if plugins.is_plugin(part.target)]
    # Code that exists only in memory, as in a notebook, is never the same twice.
    digests = [_files_digest(files) if files else uuid.uuid4().hex for files in theirs]
    return digest([versions(), _own_digest(scores), digests])


def resource_digests(recipe: Recipe, built: object) -> dict[str, str]:
    """Asking for them also fetches them, so a missing one stops the run before it starts."""
    declared = built.resources() if isinstance(built, HasResources) else {}
    resources = {**dict(_named_paths(recipe)), **declared} if recipe.is_storable else declared
    return {name: _path_digest(it) if isinstance(it, Path) else str(it) for name, it in resources.items()}


@cache
def versions() -> dict[str, str]:
    from importlib.metadata import PackageNotFoundError, version

    from tacbench.text.spacy_model import model_identity

    found = {"python": sys.version.split()[0], "spacy model": model_identity()}
    for library in LIBRARIES:
        with suppress(PackageNotFoundError):  # a checkout that runs without being installed
            found[library] = version(library)
    return found


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)  # numpy's numbers, and paths


def _content(topic: Topic, task: Task) -> TopicContent:
    previous = topic.previous and _content(topic.previous, task)
    group = "" if task.is_of_pairs else topic.group
    given = topic.id, topic.documents, topic.hypotheses, topic.title, topic.query, topic.limit[:2]
    return TopicContent(*given, previous, topic.language, group, topic.tags)


def _named_paths(recipe: Recipe) -> Iterator[tuple[str, Path]]:
    """The files and folders that a plug-in's settings name, from here or from beside its module."""
    for part in (part for part in recipe.parts if plugins.is_plugin(part.target)):
        starts = [Path(), *(place.parent for place in plugins.home(part.target))]
        for name, text in _texts(part.settings, part.name):
            for number, start in enumerate(starts if any(map(str.isalnum, text)) else ()):
                with suppress(OSError, ValueError):  # most texts are no path, and some cannot be one
                    if (path := start / expanduser(text)).exists():  # noqa: PTH111 (Path raises on "~name")
                        yield f"{name}{'*' * number}", path


def _texts(value: object, name: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str | Path):
        yield name, str(value)
    elif isinstance(value, Mapping | list | tuple):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _texts(item, f"{name}.{key}")


def _path_digest(path: Path) -> str:
    if not path.is_dir():
        return _file_digest(path)
    files = list(islice(path.rglob("*"), MOST_FILES))
    return _files_digest(files) if len(files) < MOST_FILES else uuid.uuid4().hex


def _files_digest(paths: Iterable[Path]) -> str:
    return digest([(path.name, _file_digest(path)) for path in sorted(filter(isfile, paths))])


def _file_digest(path: Path) -> str:
    status = path.stat()
    if status.st_size > LARGEST_READ or not path.is_file():
        return digest([status.st_size, status.st_mtime_ns])
    return _content_digest(path, status.st_mtime_ns, status.st_ctime_ns, status.st_size)


@cache
def _content_digest(path: Path, *_stamp: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def _own_digest(scores: bool) -> str:
    """Cached, because a process keeps running the code that it first imported."""
    left_out = {*ONLY_REPORTS, *(() if scores else ONLY_SCORES)}
    tops = [top for top in PACKAGE.iterdir() if top.stem not in left_out]
    paths = (path for top in tops for path in (top, *top.rglob("*")))
    return _files_digest(path for path in paths if "__pycache__" not in path.parts)
