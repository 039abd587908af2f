"""Files of JSON records."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple, TypeVar

import msgspec

from data_readers.files.table import (
    BLOCK_ROWS,
    INDEX,
    Block,
    Known,
    Table,
    collect,
    fields_of,
    with_named_rows,
)
from tacbench.errors import bad_input
from tacbench.support.files import AS_OF_0_2_0

Value = TypeVar("Value")

BETWEEN_RECORDS = re.compile(r"[\s,]*")
WHOLE_COLUMNS = {"id", "idx", "index", "label", "labels", "predictions", "preds"}  # if they hold a list
HOLDS_RECORDS = {"data", "samples", "records", "rows", "examples", "instances", "results", "predictions"}


class Record(NamedTuple):
    line: int
    fields: dict[str, Any]


class RepeatedKey(ValueError):
    pass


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
    text = text.rstrip()
    in_array = text.lstrip().startswith("[")
    at, line, counted = text.index("[") + 1 if in_array else 0, 1, 0
    while (at := BETWEEN_RECORDS.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        if in_array and at == len(text) - 1 and text[at] == "]":
            return
        line, counted = line + text.count("\n", counted, at), at
        try:
            fields, at = _DECODER.raw_decode(text, at)
        except RepeatedKey as error:
            raise bad_input(file, line, f"has a duplicate id or field '{error}'; keep one") from None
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


def json_lines_table(stream: Iterable[bytes], file: object, knows: Known) -> Table | None:
    """The quick way, for strict JSON with an object a line. None: `json_records` must read the file."""
    decode = msgspec.json.Decoder(dict[str, Any]).decode

    def records() -> Iterator[tuple[int, dict[str, Any]]]:
        for number, line in enumerate(stream, 1):
            if not line.isspace():
                fields = decode(line)
                # msgspec keeps the last of two equal keys. The first line may be a whole table by id.
                if number == 1 or (line.count(b'":') > len(fields) and line.count(b"{") == 1):
                    _DECODER.decode(line.decode())
                yield number, fields

    try:
        return json_table(records(), file, knows)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None


def json_table(records: Iterator[tuple[int, dict[str, Any]]], file: object, knows: Known) -> Table:
    first = list(islice(records, 2))
    if len(first) == 1 and (rows := _rows_within(first[0][1], knows)):
        return with_named_rows(records_table(enumerate(rows, 1), file, knows, "row"))
    return records_table(chain(first, records), file, knows)


def records_table(
    records: Iterable[tuple[int, dict[str, Any]]], source: object, knows: Known, unit: str = "line"
) -> Table:
    return collect(source, _blocks(iter(records), knows), knows, unit=unit)


def _blocks(records: Iterator[tuple[int, dict[str, Any]]], knows: Known) -> Iterator[Block]:
    while block := list(islice(records, BLOCK_ROWS)):
        places, rows = zip(*block, strict=True)
        yield places, fields_of(rows, knows)


def _rows_within(fields: dict[str, Any], knows: Known) -> list[dict[str, Any]]:
    """A file's only object may be a whole table. `read_json` is no use here, as it turns 007 into 7."""
    match fields:
        case {"schema": {"primaryKey": ["index"]}, "data": list(rows)} if _are(dict, rows):  # orient="table"
            return [{INDEX if name == "index" else name: cell for name, cell in row.items()} for row in rows]
        case {"columns": list(names), "data": list(rows)} if _are(list, rows):  # orient="split"
            if isinstance(index := fields.get("index"), list) and len(index) == len(rows):
                names, rows = [INDEX, *names], [[key, *row] for key, row in zip(index, rows, strict=True)]
            if {len(names)} == set(map(len, rows)):
                return [dict(zip(map(str, names), row, strict=True)) for row in rows]
    lists = {name: cells for name, cells in fields.items() if isinstance(cells, list)}
    tables = [name for name in lists if _are(dict, lists[name])]
    is_record = any(map(knows, fields.keys() - tables))
    holders = [name for name in tables if fold(name) in HOLDS_RECORDS] or ([] if is_record else tables)
    if len(holders) == 1:
        return lists[holders[0]]
    telling = {name for name in fields if fold(name) in WHOLE_COLUMNS}
    if telling and telling <= lists.keys() and len(set(map(len, lists.values()))) == 1:
        return [fields | dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)]
    if not _are(dict, fields.values()):
        return []
    keys = dict.fromkeys(chain.from_iterable(fields.values()))
    if sum(map(knows, fields)) > sum(map(knows, keys)) or all(map(str.isdecimal, keys)):  # by column
        return [{INDEX: key} | {name: cells.get(key) for name, cells in fields.items()} for key in keys]
    return [{"id": id} | record for id, record in fields.items()] if len(fields) > 1 else []


def _are(kind: type, values: Iterable[object]) -> bool:
    return set(map(type, values)) == {kind}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs) and not AS_OF_0_2_0.get():
        raise RepeatedKey(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return fields


# pandas writes NaN
_DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None, object_pairs_hook=_without_repeats)
