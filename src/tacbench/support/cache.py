"""Values computed once for each distinct text, and shared by all variants and processes."""

import hashlib
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from cachetools import LRUCache

from tacbench.support.locations import cache_dir

Item = TypeVar("Item")
Value = TypeVar("Value")

# Work is saved in batches of this many characters, so a killed run loses little.
BATCH_CHARACTERS = 200_000


class ContentCache(Generic[Value]):
    """A map from text to value, in memory and on disk. `name` must change when the values would.

    A damaged entry is computed again, and a cache that cannot be written only costs time.
    """

    def __init__(self, name: str, value_type: type[Value], in_memory: int = 50_000) -> None:
        self.name = name
        self.decoder = msgspec.msgpack.Decoder(value_type)
        self.memory: LRUCache[str, Value] = LRUCache(in_memory)

    def get(self, texts: Sequence[str], compute: Callable[[list[str]], Iterable[Value]]) -> list[Value]:
        """The value of each text. `compute` is given the distinct texts that have none yet."""
        distinct = dict.fromkeys(texts)
        found = {text: self.memory[text] for text in distinct if text in self.memory}
        if len(found) < len(distinct):
            fresh = self.load([text for text in distinct if text not in found])
            absent = [text for text in distinct if text not in found and text not in fresh]
            for batch in batches(absent, len, BATCH_CHARACTERS):
                computed = dict(zip(batch, compute(batch), strict=True))
                self.save(computed)
                fresh |= computed
            self.memory.update(fresh)
            found |= fresh
        return [found[text] for text in texts]

    def load(self, texts: list[str]) -> dict[str, Value]:
        loaded = {}
        with self._tolerating_damage(), closing(self._connect()) as database:
            for text in texts:
                key = _digest(text)
                for (blob,) in database.execute("SELECT value FROM entries WHERE key = ?", (key,)):
                    with suppress(zlib.error, msgspec.DecodeError, TypeError):
                        if (entry := zlib.decompress(blob)).startswith(key):
                            loaded[text] = self.decoder.decode(entry[len(key) :])
        return loaded

    def save(self, values: dict[str, Value]) -> None:
        keyed = ((_digest(text), msgspec.msgpack.encode(value)) for text, value in values.items())
        rows = [(key, zlib.compress(key + packed, 1)) for key, packed in keyed]
        with self._tolerating_damage(), closing(self._connect()) as database, database:
            database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?)", rows)

    @property
    def _path(self) -> Path:
        return cache_dir() / f"{self.name}.sqlite"

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path, timeout=60)
        database.execute("PRAGMA synchronous = OFF")  # entries carry their own checksums
        database.execute("CREATE TABLE IF NOT EXISTS entries (key BLOB PRIMARY KEY, value BLOB)")
        return database

    @contextmanager
    def _tolerating_damage(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError):  # full, read-only or busy
            pass
        except sqlite3.DatabaseError:
            self._path.unlink(missing_ok=True)


def batches(items: Iterable[Item], size: Callable[[Item], int], budget: int) -> Iterator[list[Item]]:
    """Runs of consecutive items, each closed as soon as its sizes reach the budget."""
    batch, used = [], 0
    for item in items:
        batch.append(item)
        used += size(item)
        if used >= budget:
            yield batch
            batch, used = [], 0
    if batch:
        yield batch


def _digest(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=16).digest()
