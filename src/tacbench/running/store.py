"""A run, kept in memory or in a folder. In the run store, a key over all that produced it names the folder.

Every file is written atomically and depends only on the key, so processes share a store without locks.
"""

import gzip
import hashlib
import os
import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from tacbench.errors import TacbenchError, bad_input
from tacbench.running.migration import migrated_corpus, migrated_run
from tacbench.running.output import Output
from tacbench.running.recipe import BLANK, Recipe
from tacbench.support.files import read_bytes, write_atomically

FORMAT = 1
MANIFEST = "manifest.json"
SAVED = "saved-"  # begins the key of a run that a user saved
SPLITS = ("train", "dev", "test")
MAX_MEGABYTES = 512  # some ten million pairs
PATH_SETTINGS = ("path", "dev", "test", "train", "file", "key", "source")  # as a name's last word
DAMAGE = (FileNotFoundError, gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError, RecursionError)

Stored = TypeVar("Stored")


@dataclass(frozen=True)
class Manifest:
    format: int
    key: str
    system: dict[str, Any]
    corpus: dict[str, Any]
    corpus_checksum: str
    code_checksum: str
    resources: dict[str, str]
    versions: dict[str, str]


@dataclass(frozen=True, eq=False)
class Run:
    """Scores, labels or summaries on a corpus's splits, whoever made them. It goes wherever a system does."""

    name: str
    system: Recipe = field(default=BLANK, repr=False)  # blank for a run that was read
    folder: Path | None = None
    manifest: Manifest | None = field(default=None, repr=False)
    corpus_checksum: str = field(default="", repr=False)  # of a finished run, which is never computed again
    held: dict[str, Any] = field(default_factory=dict, repr=False)  # in place of a folder
    faults: tuple[str, ...] = ()  # for which it cannot be scored, each with its file, place and remedy
    team: str = field(default="", repr=False)  # if its table gives one
    path: Path | None = field(default=None, repr=False)  # that it was read from

    @classmethod
    def in_store(cls, store: Path, system: Recipe, manifest: Manifest) -> "Run":
        label = re.sub(r"[^\w-]+", "_", f"{system.name or 'system'}-{manifest.corpus['name']}")
        folder = store / f"{label}-{manifest.key[:16]}"
        return cls(folder.name, system, folder, replace(manifest, corpus=_seen_from(folder, manifest.corpus)))

    @classmethod
    def open(cls, folder: Path) -> "Run":
        path = folder / MANIFEST
        try:
            fields = msgspec.json.decode(read_bytes(path), type=dict)
            if (found := fields.get("format")) != FORMAT:
                raise bad_input(path, None, f"has store format {found}, not {FORMAT}; upgrade tacbench")
            manifest = msgspec.convert(fields, Manifest)
        except (msgspec.DecodeError, RecursionError) as error:
            raise bad_input(path, None, f"is damaged ({error}); delete it and run the system again") from None
        system = Recipe.from_json(manifest.system)
        return cls(folder.resolve().name, system, folder, manifest, manifest.corpus_checksum)

    def __getstate__(self) -> dict[str, Any]:
        """A pickle leaves out the user's function or model, so that it opens where they are not defined."""
        system = self.system
        if self.is_finished and not system.is_storable:
            system = replace(system, target="", settings={}, retrieval=system.retrieval and BLANK)
        return vars(self) | {"system": system}

    def __setstate__(self, state: Any) -> None:
        vars(self).update(vars(Run("")) | migrated_run(state))

    @property
    def is_outside(self) -> bool:
        return not (self.system.name or self.system.target)

    @property
    def is_finished(self) -> bool:
        """It was read, opened by its folder, or handed back by `predict`. Other code may have made it."""
        return bool(self.corpus_checksum) or self.is_outside

    def output(self, split: str) -> Output:
        if (stored := self.load(split, Output)) is None:
            raise TacbenchError(
                f"{self.folder or self.name}: holds no whole {split} predictions; run it again"
            )
        return stored

    def save(self, folder: str | os.PathLike[str]) -> Path:
        """Writes it to a folder, which then stands for the run: give it to `compare`, or to a command.

        The folder must be new or empty, or hold a run that was saved in this way, which is replaced.
        """
        folder = Path(folder).expanduser()
        is_saved_run = is_stored_run(folder) and getattr(Run.open(folder).manifest, "key", "").startswith(
            SAVED
        )
        if folder.exists() and not is_saved_run and (folder.is_file() or any(folder.iterdir())):
            raise bad_input(folder, None, "holds other files; save the run in a new folder")
        outputs = {split: self.output(split) for split in SPLITS if self.has(split)}
        system = self.__getstate__()["system"]
        made = self.manifest or Manifest(FORMAT, "", {}, {}, self.corpus_checksum, "", {}, {})
        corpus = _seen_from(folder, self.corpus.to_json()) if self.folder else {}
        key = SAVED + hashlib.sha256(_json(outputs)).hexdigest()
        saved = Run(
            folder.name, system, folder, replace(made, key=key, system=system.to_json(), corpus=corpus)
        )
        for file in (*folder.glob("*.json.gz"), *folder.glob(MANIFEST)):
            file.unlink()
        for split, output in outputs.items():
            saved.keep(split, output)
        return folder

    @property
    def corpus(self) -> Recipe:
        """A stored run's corpus, with paths that hold in the current folder."""
        assert self.folder and self.manifest
        here, stored = self.folder.resolve(), _relative_paths(self.manifest.corpus)
        found = {key: _relative(here / path, Path()) for key, path in stored.items() if path.startswith("..")}
        name = str(self.manifest.corpus.get("name")).partition(" ")[0]  # 0.1.0 added a sweep's settings to it
        release = self.manifest.versions.get("tacbench", "")
        return Recipe.from_json(migrated_corpus(self.manifest.corpus | found | {"name": name}, release))

    def copy_at(self, thresholds: Sequence[float], split: str) -> "Run":
        """The run in a folder that records these thresholds, for `score` and `compare` to open."""
        if not (self.folder and self.manifest and thresholds):
            return self
        system = self.system.at(thresholds)
        folder = self.folder.with_name("-".join([self.folder.name, "at", *map(repr, thresholds)]))
        copy = Run(folder.name, system, folder, replace(self.manifest, system=system.to_json()))
        copy._write(split, self._path(split).read_bytes())
        return copy

    def has(self, name: str) -> bool:
        return self._path(name).exists() if self.folder else name in self.held

    def load(self, name: str, kind: type[Stored]) -> Stored | None:
        """None if it is absent or fails its checksum."""
        if not self.folder:
            return self.held.get(name)
        try:
            with gzip.open(path := self._path(name)) as file:
                content = b"".join(islice(iter(lambda: file.read(2**20), b""), MAX_MEGABYTES + 1))
            if len(content) > MAX_MEGABYTES * 2**20:
                raise bad_input(path, None, f"unpacks to over {MAX_MEGABYTES} MB; split the corpus")
            return msgspec.json.decode(content, type=kind)
        except DAMAGE:
            return None

    def keep(self, name: str, value: object) -> None:
        if self.folder:
            self._write(name, gzip.compress(_json(value), 1, mtime=0))
        else:
            self.held[name] = value

    def discard(self, name: str) -> None:
        if self.folder:
            self._path(name).unlink(missing_ok=True)
        self.held.pop(name, None)

    def _write(self, name: str, content: bytes) -> None:
        try:
            if not (manifest := self._path(name).with_name(MANIFEST)).exists():
                write_atomically(manifest, msgspec.json.format(_json(self.manifest)))
            write_atomically(self._path(name), content)
        except OSError as error:
            remedy = "make room there, or choose another folder with runs_dir="
            raise bad_input(self.folder, None, f"cannot be written ({error.strerror}); {remedy}") from error

    def _path(self, name: str) -> Path:
        assert self.folder
        return self.folder / f"{name}.json.gz"


SystemRun = OutsideRun = Run  # the names by which the pickles of release 0.2.0 find it


def is_stored_run(path: Path) -> bool:
    """A participant's file may be called manifest.json too."""
    if not (path / MANIFEST).is_file():
        return False
    has_output = any((path / f"{split}.json.gz").exists() for split in SPLITS)
    return has_output or b'"corpus_checksum"' in read_bytes(path / MANIFEST)


def named_paths(settings: Mapping[str, Any]) -> dict[str, str]:
    """Those of a corpus's settings that name a file or a folder."""
    paths = {key: path for key, path in settings.items() if key.rpartition("_")[2] in PATH_SETTINGS}
    return {key: path for key, path in paths.items() if isinstance(path, str)}


def _json(value: object) -> bytes:
    """Numpy's numbers and paths may be among the values."""
    return msgspec.json.encode(value, enc_hook=lambda it: str(it) if isinstance(it, Path) else it.tolist())


def _seen_from(folder: Path, corpus: dict[str, Any]) -> dict[str, Any]:
    """So that a run finds its files from any working folder, and can move together with them."""
    found = {key: path for key, path in _relative_paths(corpus).items() if Path(path).exists()}
    return corpus | {key: _relative(Path(path), folder.resolve()) for key, path in found.items()}


def _relative(path: Path, start: Path) -> str:
    """On Windows, no relative path leads to another drive."""
    return (
        os.path.relpath(path, start)
        if path.resolve().anchor == start.resolve().anchor
        else str(path.resolve())
    )


def _relative_paths(corpus: dict[str, Any]) -> dict[str, str]:
    return {key: path for key, path in named_paths(corpus).items() if not Path(path).is_absolute()}
