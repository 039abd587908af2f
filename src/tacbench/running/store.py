"""The run store: a folder for each run, named by a key over everything that produced it.

Every file is written atomically and depends only on the key, so processes share a store without locks.
"""

import gzip
import os
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

import msgspec

from tacbench.config.overrides import PATH_KEY
from tacbench.errors import bad_input
from tacbench.evaluation.variants import Node
from tacbench.running.keys import behaviour, code_digest, digest, resource_digests, versions
from tacbench.running.migration import migrated
from tacbench.running.recipe import build
from tacbench.support.files import read_bytes, write_atomically

FORMAT = 1
MANIFEST = "manifest.json"
MAX_MEGABYTES = 512  # some ten million pairs

Stored = TypeVar("Stored")


@dataclass(frozen=True)
class Manifest:
    format: int
    key: str
    system: Node
    corpus: Node
    corpus_checksum: str
    code_checksum: str
    resources: dict[str, str]
    versions: dict[str, str]


@dataclass(frozen=True)
class Run:
    folder: Path
    manifest: Manifest
    opened: bool = False  # by its folder, and so perhaps made elsewhere or by other code

    @classmethod
    def of(cls, system: Node, corpus: Node, corpus_checksum: str, folds: int, store: Path) -> "Run":
        built = build(system)
        code, resources = code_digest(system), resource_digests(built)
        key = digest([behaviour(system), corpus_checksum, code, resources, hasattr(built, "fit") and folds])
        label = re.sub(r"[^\w-]+", "_", f"{system.get('name', 'system')}-{corpus['name'].split()[0]}")
        folder = store / f"{label}-{key[:16]}"
        untuned = {**system, "threshold": None}  # runs that differ only in that share their scores
        manifest = Manifest(
            FORMAT, key, untuned, _seen_from(folder, corpus), corpus_checksum, code, resources, versions()
        )
        return cls(folder, manifest)

    @classmethod
    def open(cls, folder: Path) -> "Run":
        path = folder / MANIFEST
        try:
            fields = msgspec.json.decode(read_bytes(path), type=dict)
            if fields.get("format") != FORMAT:
                raise bad_input(
                    path, None, f"has store format {fields.get('format')}, not {FORMAT}; upgrade tacbench"
                )
            return cls(folder, msgspec.convert(migrated(fields), Manifest), opened=True)
        except (msgspec.DecodeError, RecursionError) as error:
            raise bad_input(path, None, f"is damaged ({error}); delete it and run the system again") from None

    @property
    def corpus(self) -> Node:
        """Its corpus's settings, with paths that hold in the current folder."""
        here = self.folder.resolve()
        stored = _relative_paths(self.manifest.corpus)
        found = {key: os.path.relpath(here / path) for key, path in stored.items() if path.startswith("..")}
        return self.manifest.corpus | found

    def copy_at(self, thresholds: Sequence[float], split: str) -> "Run":
        """The run in a folder that records these thresholds, for `score` and `compare` to open."""
        system = {**self.manifest.system, "threshold": thresholds if thresholds[1:] else thresholds[0]}
        name = "-".join([self.folder.name, "at", *map(repr, thresholds)])
        copy = Run(self.folder.with_name(name), replace(self.manifest, system=system))
        copy._write(split, self._path(split).read_bytes())
        return copy

    def has(self, name: str) -> bool:
        return self._path(name).exists()

    def load(self, name: str, kind: type[Stored]) -> Stored | None:
        """None if the file is absent or fails its checksum."""
        try:
            with gzip.open(self._path(name)) as file:
                content = b"".join(islice(iter(lambda: file.read(2**20), b""), MAX_MEGABYTES + 1))
            if len(content) > MAX_MEGABYTES * 2**20:
                raise bad_input(
                    self._path(name), None, f"unpacks to over {MAX_MEGABYTES} MB; split the corpus"
                )
            return msgspec.json.decode(content, type=kind)
        except (
            FileNotFoundError,
            gzip.BadGzipFile,
            EOFError,
            zlib.error,
            msgspec.DecodeError,
            RecursionError,
        ):
            return None

    def save(self, name: str, value: object) -> None:
        content = msgspec.json.encode(value, enc_hook=lambda number: number.tolist())  # numpy's
        self._write(name, gzip.compress(content, 1, mtime=0))

    def discard(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def _write(self, name: str, content: bytes) -> None:
        if not (self.folder / MANIFEST).exists():
            write_atomically(self.folder / MANIFEST, msgspec.json.format(msgspec.json.encode(self.manifest)))
        write_atomically(self._path(name), content)

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json.gz"


def _seen_from(folder: Path, corpus: Node) -> Node:
    """So that a run finds its files from any working folder, and can move together with them."""
    found = {key: path for key, path in _relative_paths(corpus).items() if Path(path).exists()}
    return corpus | {key: os.path.relpath(path, folder.resolve()) for key, path in found.items()}


def _relative_paths(corpus: Node) -> dict[str, str]:
    named = {key: path for key, path in corpus.items() if PATH_KEY.match(f"corpus.{key}")}
    return {
        key: path for key, path in named.items() if isinstance(path, str) and not Path(path).is_absolute()
    }
