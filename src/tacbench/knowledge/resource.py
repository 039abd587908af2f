"""A word list in a file: the user's own, or the one that we download."""

import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

import msgspec

from tacbench.errors import TacbenchError, Unavailable, bad_input
from tacbench.support.cache import ContentCache
from tacbench.support.downloads import obtain
from tacbench.support.files import read_bytes, read_text
from tacbench.text.lists import word_lists

Value = TypeVar("Value")

FORMAT = 1  # of the parsed tables in the cache
_LISTS = word_lists(Path(__file__).with_name("word_lists.toml"))
_BLANK = re.compile(r"[\s,;]*(#|$)")  # also a comment, or a spreadsheet's empty row


def word_list(name: str) -> frozenset[str]:
    """One of the short lists that come with this package."""
    return _LISTS[name]


class Resource:
    """Nothing is fetched before `path` is used, or read before the first lookup."""

    download: ClassVar[str]
    purpose: ClassVar[str]
    switches: ClassVar[str]  # that do without it

    def __init__(self, own: str | Path | None = None) -> None:
        self.own = None if own is None else Path(str(own)).expanduser()

    @cached_property
    def path(self) -> Path:
        if self.own is None:
            try:
                return obtain(self.download)
            except TacbenchError as error:
                raise Unavailable(f"no {self.purpose}: {error}, {self._remedy}") from None
        if not self.own.exists():
            raise Unavailable(f"no {self.purpose}: {self.own} does not exist; check the path, {self._remedy}")
        return self.own

    @property
    def _remedy(self) -> str:
        return f"or switch off the component that uses it with {self.switches}"

    def lines(self, name: str = "") -> list[tuple[int, str]]:
        """The numbered lines, but for blanks and `#` comments, of the file or of `name` in the folder."""
        numbered = enumerate(read_text(self.path / name).split("\n"), 1)
        lines = [(number, line.strip(" \t")) for number, line in numbered if not _BLANK.match(line)]
        if not lines:
            raise bad_input(self.path / name, None, f"holds no {self.purpose}; name another file")
        return lines


class PairTable(Resource, ABC, Generic[Value]):
    """A file of facts about pairs of phrases. It is parsed once, and its rows unpacked as they are used."""

    row_type: ClassVar[type]

    @abstractmethod
    def parse(self) -> Mapping[str, Mapping[str, Value]]: ...

    def row(self, phrase: str) -> Mapping[str, Value]:
        return _unpacked(self._rows.get(phrase.lower(), b""), self.row_type)

    @cached_property
    def _rows(self) -> dict[str, bytes]:
        def pack(_: list[str]) -> list[dict[str, bytes]]:
            return [{phrase: msgspec.msgpack.encode(row) for phrase, row in self.parse().items()}]

        digest = hashlib.sha256(read_bytes(self.path)).hexdigest()
        cache = ContentCache(f"{type(self).__name__.lower()}-{FORMAT}", dict[str, bytes])
        return cache.get([digest], pack)[0]


@lru_cache(maxsize=50_000)
def _unpacked(row: bytes, row_type: type[Mapping[str, Value]]) -> Mapping[str, Value]:
    return msgspec.msgpack.decode(row, type=row_type) if row else {}
