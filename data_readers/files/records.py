"""Files of JSON records."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple, TypeVar

import msgspec

from data_readers.files.table import BLOCK_ROWS, INDEX, Block, Known, Table, collect
from tacbench.errors import bad_input

Value = TypeVar("Value")

BETWEEN_RECORDS = re.compile(r"[\s,]*")
WHOLE_COLUMNS = {"id", "idx", "index", "label", "labels", "predictions", "preds"}  # if they hold a list


class Record(NamedTuple):
    line: int
    fields: dict[str, Any]


def parse_json(text: str, file: object, kind: type[Value]) -> Value:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise bad_input(file, None, f"is not the expected JSON ({error}); get a whole copy") from None


def convert(record: Record, kind: type[Value], file: object) -> Value:
    try:
        return msgspec.convert(record.fields, kind, strict=False)
    except msgspec.ValidationError as error:
        raise bad_input(file, record.line, f"{error}; mend that field") from None


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).casefold())


def json_records(text: str, file: object, bare: str = "") -> Iterator[Record]:
    """The objects of a JSON Lines file, or of one array. A lone value is the field that `bare` names."""
    decode = json.JSONDecoder(strict=False, parse_constant=lambda _: None).raw_decode  # pandas writes NaN
    text = text.rstrip()
    in_array = text.lstrip().startswith("[")
    at, line, counted = text.index("[") + 1 if in_array else 0, 1, 0
    while (at := BETWEEN_RECORDS.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        if in_array and at == len(text) - 1 and text[at] == "]":
            return
        line, counted = line + text.count("\n", counted, at), at
        try:
            fields, at = decode(text, at)
        except RecursionError:
            raise bad_input(file, line, "JSON nests too deeply; flatten it") from None
        except ValueError as error:
            raise bad_input(file, line, f"is cut off or is not JSON ({error}); mend this record") from None
        if bare and not isinstance(fields, dict):
            fields = {bare: fields}
        if not isinstance(fields, dict):
            raise bad_input(file, line, "a record must be a JSON object, in {braces}")
        yield Record(line, fields)
    if in_array:
        raise bad_input(file, line, "the file is cut off after this record; get a whole copy")


def json_lines_table(stream: Iterable[bytes], file: object, needed: Known | None) -> Table | None:
    """The quick way, for strict JSON with an object a line. None: `json_records` must read the file."""
    decode = msgspec.json.Decoder(dict[str, Any]).decode
    lines = enumerate(stream, 1)
    try:
        return json_table(((n, decode(line)) for n, line in lines if not line.isspace()), file, needed)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None


def json_table(records: Iterator[tuple[int, dict[str, Any]]], file: object, needed: Known | None) -> Table:
    first = list(islice(records, 2))
    if len(first) == 1 and (rows := _rows_within(first[0][1])):
        return records_table(enumerate(rows, 1), file, needed, "row")
    return records_table(chain(first, records), file, needed)


def _rows_within(fields: dict[str, Any]) -> list[dict[str, Any]]:
    """A file's only object may be a whole table: lists by column, pandas's `to_json()`, or records by id."""
    lists = {name: cells for name, cells in fields.items() if isinstance(cells, list)}
    telling = {name for name in fields if fold(name) in WHOLE_COLUMNS}
    if telling and telling <= lists.keys() and len(set(map(len, lists.values()))) == 1:
        return [fields | dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)]
    keys = next(iter(fields.values()), None)
    if not keys or not all(isinstance(own, dict) and own.keys() == keys.keys() for own in fields.values()):
        return []
    if all(map(str.isdecimal, keys)):
        return [{INDEX: key} | {name: cells[key] for name, cells in fields.items()} for key in keys]
    return [{"id": id} | record for id, record in fields.items()] if len(fields) > 1 else []


def records_table(
    records: Iterable[tuple[int, dict[str, Any]]], source: object, needed: Known | None, unit: str = "line"
) -> Table:
    return collect(source, _blocks(iter(records)), needed, unit=unit)


def _blocks(records: Iterator[tuple[int, dict[str, Any]]]) -> Iterator[Block]:
    while block := list(islice(records, BLOCK_ROWS)):
        places, rows = zip(*block, strict=True)
        keys = dict.fromkeys(chain.from_iterable(rows))
        yield places, [(str(key), [row.get(key) for row in rows]) for key in keys]
