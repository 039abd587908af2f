"""Finding a corpus, and its files among stray ones and extra levels of folders."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from tacbench.errors import TacbenchError, Unavailable, bad_input
from tacbench.support.downloads import obtain
from tacbench.support.files import RECEIPT, STDIN, read_bytes
from tacbench.support.locations import data_dirs

Value = TypeVar("Value")

STRAY = re.compile(r"\..*|__MACOSX|~\$.*|.*(~|\.bak|\.tmp|:Zone\.Identifier)|Thumbs\.db|desktop\.ini", re.I)
PAPERWORK = r"/(readme([._-][^/]*)?|licen[cs]e(\.\w+)*)$"
RECORD_SUFFIXES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".parquet", ".xlsx", ".xls")
MAX_FILES = 200_000
SHARD = re.compile(r"-\d{5}-of-(\d{5})(-[0-9a-f]+)?")  # as in test-00000-of-00002.parquet

# "RTE6_DEVSET", "annotated_test", "MainTaskDevSet", but not "latest" or "evaluation"
SPLIT_WORDS = {
    name: re.compile(rf"((?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:({words})(set)?)(?![a-z]|(?<=[A-Z])[A-Z])")
    for name, words in {
        "train": "train|training",
        "dev": "dev|devel|development|val|valid|validation",
        "test": "test|testing",
    }.items()
}


class Shards(tuple[Path, ...]):
    """The files that Hugging Face has cut one table into."""


def existing(path: str | Path) -> Path:
    found = Path(os.path.expanduser(str(path)))  # noqa: PTH111 (pathlib raises on "~name")
    if found not in STDIN and not os.path.exists(found):  # noqa: PTH110 (pathlib raises on a name that is too long)
        raise bad_input(path, None, "does not exist; check the path")
    return found


def locate(path: str | Path | None, name: str, access: str = "") -> Path:
    """The user's `path`, else `name` in a data folder. `access` says how to get a licensed corpus."""
    if path is not None:
        return existing(path)
    if not access:
        return obtain(name)
    for folder in data_dirs():
        if (folder / name).exists():
            return folder / name
    where = f"then put it in $TACBENCH_DATA/{name} or pass corpus.path=DIR"
    raise Unavailable(f"{name} is not on this machine. {access.rstrip('.')}; {where}")


def natural(name: object) -> list[tuple[str, int]]:
    """A sort key that puts doc2 before doc10."""
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d{0,18})", str(name))]


def files_under(folder: Path) -> list[Path]:
    """The files at any depth, in natural order, without hidden and backup ones, nor our own reports."""
    if not folder.is_dir():
        return [folder]

    def refuse(error: OSError) -> None:
        raise bad_input(error.filename, None, f"cannot be read ({error.strerror}); check the path")

    files: list[Path] = []
    ours: set[Path] = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        here = Path(parent)
        folders[:] = [name for name in folders if not STRAY.fullmatch(name) and not _loops(here / name)]
        ours.update(_written_by_us(here) if RECEIPT in names else ())
        files += (here / name for name in names if not STRAY.fullmatch(name) and here / name not in ours)
        if len(files) > MAX_FILES:
            raise bad_input(folder, None, f"holds over {MAX_FILES:,} files; name the corpus's own folder")
    return sorted(files, key=lambda file: (natural(file), file))


def matching(files: Iterable[Path], *patterns: str) -> list[Path]:
    """The files whose names fit the first pattern that fits any, in any letter case, gzipped or not."""
    names = [(file, file.name.casefold().removesuffix(".gz")) for file in files]
    for pattern in patterns:
        if found := [file for file, name in names if fnmatchcase(name, pattern.casefold())]:
            return found
    return []


def split_named_in(relative: Path) -> str | None:
    """The split that the innermost part of the path to name one names."""
    for part in reversed(relative.parts):
        names = [name for name, words in SPLIT_WORDS.items() if words.search(part)]
        if len(names) == 1:
            return names[0]
    return None


def is_path(source: object) -> bool:
    return isinstance(source, str | os.PathLike)


def split_paths(train: Any, dev: Any, test: Any) -> dict[str, Any]:
    """What is not a path is data in memory, and is passed on."""
    given = {"train": train, "dev": dev, "test": test}
    return {name: existing(own) if is_path(own) else own for name, own in given.items() if own is not None}


def split_files(path: Any, train: Any, dev: Any, test: Any) -> dict[str, Any]:
    """A user's data for each split. `path` is the test set, or a folder or DatasetDict of named splits."""
    if path is None and (_holds_splits(test) or (is_path(test) and existing(test).is_dir())):
        path, test = test, None
    files = ({} if path is None else _by_split(path)) | split_paths(train, dev, test)
    if not files:
        raise TacbenchError("name your files with corpus.dev=FILE and corpus.test=FILE, or one of them")
    return name_splits(files)


def name_splits(splits: Mapping[str, Value]) -> dict[str, Value]:
    """The splits in their usual order. A lone one is called `test`."""
    if len(splits) == 1:
        return {"test": next(iter(splits.values()))}
    return {name: splits[name] for name in SPLIT_WORDS if name in splits}


def _holds_splits(source: object) -> bool:
    return isinstance(source, Mapping) and any(hasattr(part, "features") for part in source.values())


def _by_split(source: Any) -> dict[str, Any]:
    if _holds_splits(source):
        parts = {Path(name): part for name, part in source.items()}
        source = f"the {type(source).__name__}"
    elif is_path(source) and (folder := existing(source)).is_dir():
        parts = _sets_in(folder)
    else:
        return split_paths(None, None, source)
    names = ["test"] if len(parts) == 1 else list(map(split_named_in, parts))
    found = {name: part for name, part in zip(names, parts.values(), strict=True) if name}
    if not found or len(found) < len(list(filter(None, names))):
        problem = "does not hold just one set for each split, with dev or test in its name"
        raise bad_input(source, None, f"{problem}; name the sets with corpus.dev= and corpus.test=")
    return found


def _sets_in(folder: Path) -> dict[Path, Path | Shards]:
    """A set that comes in several forms, as SNLI's and XNLI's do, is read in the first."""
    data = [file for file in files_under(folder) if not re.search(PAPERWORK, file.as_posix(), re.I)]
    sets: dict[Path, list[Path]] = {}
    for suffix in (*RECORD_SUFFIXES, ".xml", ".txt"):
        form = defaultdict(list)
        for file in matching(data, f"*{suffix}"):
            form[file.relative_to(folder).with_name(SHARD.sub("", file.name)).with_suffix("")].append(file)
        sets = form | sets
    for first, *others in sets.values():
        if (shard := SHARD.search(first.name)) and int(shard[1]) != 1 + len(others):
            problem = f"is one of {int(shard[1])} files, but {1 + len(others)} are here"
            raise bad_input(first, None, f"{problem}; get them all")
    return {name: Shards(files) if files[1:] else files[0] for name, files in sets.items()}


def _written_by_us(folder: Path) -> list[Path]:
    with suppress(TacbenchError, msgspec.DecodeError, RecursionError):
        names = msgspec.json.decode(read_bytes(folder / RECEIPT), type=dict[str, msgspec.Raw])
        return [folder / name for name in names if not Path(name).anchor]
    return []


def _loops(folder: Path) -> bool:
    return folder.is_symlink() and any(folder.samefile(above) for above in folder.absolute().parents)
