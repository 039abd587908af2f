"""The pairs or topics that a run answers, to be found however it spells their ids."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import islice, takewhile
from os.path import realpath
from pathlib import Path

from data_readers.files.records import fold
from data_readers.files.table import Table
from data_readers.formats.checks import tidy
from data_readers.formats.columns import is_file_kind, roles_of
from data_readers.formats.ids import id_texts, is_unique
from data_readers.nist.names import topic_key
from tacbench.model import PairId, Split, Topic

NUMBER = re.compile(r"0*(\d+)(?:[.,]0+)?")  # spreadsheets drop leading zeros and add decimals
NO_ID = re.compile(r" |^-?\d*\.\d*[1-9]")  # a phrase or a fraction
NIST_ID = re.compile(r"D\d{3,5}[A-Z]")
NAME_PART = re.compile(r"\d+|[^\W\d_]+|.", re.DOTALL)


def plain_id(id: str) -> str:
    return found[1] if (found := NUMBER.fullmatch(id := tidy(id))) else id.casefold()


class Finder:
    """Finds a value's position by its spelling or, if just one value has it, by its `key`."""

    def __init__(
        self, values: Sequence[str], key: Callable[[str], str] = plain_id, aliases: Sequence[str] = ()
    ) -> None:
        self._spellings, self._key = (values, aliases), key
        self._exact = dict(zip(values, range(len(values)), strict=True))

    def find(self, spelling: str) -> int | None:
        return self._exact[spelling] if spelling in self._exact else self._loose.get(self._key(spelling))

    def find_all(self, spellings: Sequence[str]) -> list[int | None]:
        exact = list(map(self._exact.get, spellings))
        return list(map(self.find, spellings)) if None in exact else exact

    @cached_property
    def _loose(self) -> dict[str, int | None]:
        positions: dict[str, int | None] = {}
        for spellings in self._spellings:
            for position, key in enumerate(map(self._key, spellings)):
                positions[key] = position if positions.get(key, position) == position else None
        return positions


class Items:
    """A split's rows in their order, with those that were left out for want of gold."""

    def __init__(self, split: Split, kind: str) -> None:
        self.split, self.origin, self.kind = split, split.origin, kind
        left_out, kept = split.origin.left_out, iter(split.topics)
        self.topics = [left_out.get(row) or next(kept) for row in range(len(split.topics) + len(left_out))]
        self.ids = [topic.id for topic in self.topics]
        self.scored = [row for row in range(len(self.topics)) if row not in left_out]
        key = topic_key if NIST_ID.match(self.ids[0]) else plain_id
        self.finder = Finder(self.ids, key, name_cores(self.ids) if self.origin.ids == "files" else ())
        self._columns: dict[str, list[str] | None] = {}

    def came_from(self, table: Table) -> bool:
        """Whether the corpus was read from the very file of a run."""
        files = (table.source, self.origin.file)
        return all(isinstance(file, Path) for file in files) and len({realpath(str(f)) for f in files}) == 1

    def column(self, name: str) -> list[str] | None:
        """The corpus's values of the column that a run calls so."""
        if (key := fold(name)) not in self._columns:
            self._columns[key] = self._values(key)
        return self._columns[key]

    @cached_property
    def candidates(self) -> set[PairId]:
        """Gold has a few sentences that are no candidates, and a run may name those."""
        gold = self.split.gold.labels if self.split.gold else ()
        return {*gold, *(pair.id for topic in self.topics for pair in topic.pairs())}

    @cached_property
    def unique_columns(self) -> dict[str, list[str]]:
        """Those of its other columns that could be ids."""
        names = [name for name, value in self.topics[0].columns.items() if not NO_ID.search(value)]
        columns = {name: id_texts(self.column(name) or []) for name in names}
        return {name: values for name, values in columns.items() if is_unique(values)}

    def _values(self, key: str) -> list[str] | None:
        first = self.topics[0]
        if name := next((name for name in first.columns if fold(name) == key), None):
            return [topic.columns.get(name, "") for topic in self.topics]
        roles = roles_of("pairs" if first.hypotheses else "topics")
        role = next((role for role, ranks in roles.items() if any(key in names for names in ranks)), None)
        if role == "hypothesis":
            return [topic.hypotheses[0].text for topic in self.topics]
        if role in ("text", "documents") and first.documents:
            return list(map(_whole_text, self.topics))
        return None


def _whole_text(topic: Topic) -> str:
    return " ".join(passage for document in topic.documents for passage in document.passages)


def name_cores(names: Sequence[str]) -> list[str]:
    """Files' names without the words that they all start or end with: 007 of 007_reference."""
    parts = [NAME_PART.findall(name) for name in names]
    for _ in ("start", "end"):
        size = _affix_size(parts)
        parts = [own[size:][::-1] for own in parts]
    return list(map("".join, parts))


def _affix_size(parts: Sequence[Sequence[str]]) -> int:
    """How many shared first parts to drop. A shared number, as in D0801-A and D0801-B, is part of the id."""
    columns = islice(zip(*parts, strict=False), min(map(len, parts)) - 1)
    shared = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    kinds = [at + 1 for at, part in enumerate(shared) if is_file_kind(part)]
    if len(parts) == 1:  # all of a lone name is shared
        return len([*takewhile(lambda part: not fold(part) or is_file_kind(part), shared)])
    start = max(kinds, default=0)
    return start + len([*takewhile(lambda part: not part.isdecimal(), shared[start:])])
