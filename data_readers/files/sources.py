"""Opening whatever a user names or hands in."""

import io
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from data_readers.files import frames
from data_readers.files.archives import gunzipped
from data_readers.files.delimited import delimited_table, find_header
from data_readers.files.folders import SHARD, Shards, existing, is_path
from data_readers.files.records import json_lines_table, json_records, json_table
from data_readers.files.table import INDEX, Known, Table, collect
from tacbench.errors import bad_input
from tacbench.support.files import STDIN, Encoding, check_size, decode, read_bytes

Source: TypeAlias = Any  # a path, a DataFrame, a Hugging Face Dataset or a list of records

OBJECTS = re.compile(r'\s*(\[\s*)?\{\s*["}]')
ARRAY = re.compile(r'\s*\[\s*["\[\]]')
UNNAMED_SERIES = re.compile(r'(,|(?=0\n"?[^\W\d]))0(?=\n)')  # pandas calls its column 0


class Text(NamedTuple):
    """A file that is no table by its form alone. It may be XML, plain lines or delimited."""

    file: Path
    text: str

    @property
    def suffix(self) -> str:
        return Path(self.file.name.lower().removesuffix(".gz")).suffix


class Opener(NamedTuple):
    knows: Known
    encoding: Encoding = None
    bare: str = ""  # the column that plain values fill, as those of a list

    def open(self, source: Source) -> Table | Text:
        if isinstance(source, Shards):
            return self._joined(source)
        if not is_path(source):
            return frames.object_table(source, self.bare, self.knows)
        file = existing(source)
        if file not in STDIN and file.is_file():  # JSON Lines can be read without holding the whole file
            check_size(file, file.stat().st_size)
            with suppress(OSError), file.open("rb", buffering=2**20) as stream:
                if table := json_lines_table(stream, file, self.knows):
                    return table
        return self.parse(gunzipped(read_bytes(file), file), file)

    def table(self, opened: Table | Text) -> Table:
        if isinstance(opened, Table):
            return opened
        return delimited_table(opened.text, opened.file, find_header(opened.text, self.knows), self.knows)

    def parse(self, data: bytes, file: Path) -> Table | Text:
        """Forms are told by their content, since a pipe has no name."""
        if data.startswith(b"PAR1\x15"):
            return frames.parquet_table(data, file, self.knows)
        is_workbook = data.startswith(b"PK\3\4") and b"xl/" in data
        if is_workbook or (file.suffix.lower() == ".xls" and data.startswith(b"\xd0\xcf")):
            return frames.excel_table(data, file, self.knows)
        if data.startswith(b"PK\3\4"):
            raise bad_input(file, None, "is a zip archive, not a table; unpack it, and name the file inside")
        if data.startswith(b"{") and (table := json_lines_table(io.BytesIO(data), file, self.knows)):
            return table
        opened = Text(file, decode(data, file, self.encoding, has_rows=True))
        if _is_json(opened):
            return json_table(json_records(opened.text, file, self.bare), file, self.knows)
        if self.bare and opened.suffix in ("", ".csv") and (found := UNNAMED_SERIES.match(opened.text)):
            return Text(file, found[1] + self.bare + opened.text[found.end() :])
        return opened

    def _joined(self, shards: Shards) -> Table:
        tables = [self.table(self.open(file)) for file in shards]
        blocks = (
            ([f"{at} of {own.name}" for at in own.places], [c for c in own.columns.items() if c[0] != INDEX])
            for own in tables
        )
        whole = collect(shards[0].with_name(SHARD.sub("-*", shards[0].name)), blocks, self.knows)
        return replace(whole, unit=tables[0].unit, class_names=tables[0].class_names)


def _is_json(opened: Text) -> bool:
    if opened.suffix in (".json", ".jsonl", ".ndjson") and re.match(r'\s*[\["]', opened.text):
        return True
    return bool(OBJECTS.match(opened.text) or (not opened.suffix and ARRAY.match(opened.text)))
