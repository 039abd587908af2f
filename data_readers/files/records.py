"""Files of records: JSON, JSON Lines and delimited tables."""

import csv
import io
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from textwrap import shorten
from typing import Any, NamedTuple, TypeAlias, TypeVar

import msgspec

from tacbench.errors import TacbenchError, bad_input
from tacbench.support.files import MAX_FILE_BYTES

Value = TypeVar("Value")
Columns: TypeAlias = Mapping[str, Sequence[str]]  # our name: the spellings that files use, best first
Rows: TypeAlias = list[tuple[int, list[str]]]

SEPARATORS = "\t,;|"
TITLE_LINES = 30  # how far down a header may stand
HEADER_CHARACTERS = 100_000
JSON_START = re.compile(r"\s*(\{\s*[\"}]|\[\s*[{\[\]\"])")
FIELD = re.compile(r' *+"(?:[^"]++|"")*+"|[^"\t\n]*+')
QUOTED_TSV = re.compile(rf"(?:{FIELD.pattern})(?:[\t\n](?:{FIELD.pattern}))*+")
BETWEEN_RECORDS = re.compile(r"[\s,]*")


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


def parse_records(
    text: str, file: object, columns: Columns, required: Collection[str], bare: str = ""
) -> list[Record]:
    """JSON objects or a table's rows, with the fields that `columns` names, under our names."""
    if not text.strip():
        return []
    if not JSON_START.match(text):
        return _table(text, file, columns, required)
    records = []
    layouts: dict[tuple[str, ...], dict[str, int]] = {}
    for line, fields in json_records(text, file, bare):
        if (keys := tuple(fields)) not in layouts:
            layouts[keys] = _positions(keys, columns)
            if absent := [name for name in required if name not in layouts[keys]]:
                raise _no_column(file, line, absent[0], columns, keys)
        records.append(Record(line, {name: fields[keys[at]] for name, at in layouts[keys].items()}))
    return records


def is_json_or_table(text: str, columns: Columns, required: Collection[str]) -> bool:
    """Whether the text is JSON, or has a header with the required columns."""
    if JSON_START.match(text):
        return True
    _, _, header = _header(text, columns)
    return _positions(header, columns).keys() >= set(required)


def by_column(text: str, file: object, columns: Columns, bare: str = "") -> dict[str, list[Any]]:
    """The values of every column, known or not, under the file's own names. `columns` finds the header."""
    if JSON_START.match(text):
        rows = [record.fields for record in json_records(text, file, bare)]
    else:
        number, separator, header = _header(text, columns)
        body = _rows(text.split("\n")[number:], number + 1, separator, len(header), file)
        rows = [
            dict(zip(header, map(str.strip, cells), strict=False)) for _, cells in body if cells != header
        ]
    found = defaultdict(list)
    for name, value in (field for row in rows for field in row.items()):
        found[name].append(value)
    return dict(found)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).casefold())


def json_records(text: str, file: object, bare: str = "") -> Iterator[Record]:
    """The objects of a JSON Lines file, or of one array. A lone string is the field that `bare` names."""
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
        if bare and isinstance(fields, str):
            fields = {bare: fields}
        if not isinstance(fields, dict):
            raise bad_input(file, line, "a record must be a JSON object, in {braces}")
        yield Record(line, fields)
    if in_array:
        raise bad_input(file, line, "the file is cut off after this record; get a whole copy")


def _positions(header: Iterable[str], columns: Columns) -> dict[str, int]:
    folded = [fold(name) for name in header]
    found = {name: [fold(s) for s in spellings if fold(s) in folded] for name, spellings in columns.items()}
    return {name: folded.index(spellings[0]) for name, spellings in found.items() if spellings}


def _no_column(
    file: object, line: int | None, name: str, columns: Columns, present: Sequence[str]
) -> TacbenchError:
    listed = shorten(", ".join(present), 200, placeholder=" ...") or "none"
    if line and len(columns[name]) == 1:
        return bad_input(
            file, line, f"has no {name} column or field called '{columns[name][0]}'; it has {listed}"
        )
    problem = "is not JSON, nor a table with a known header"
    if line:
        problem = f"has no {name} column or field, only {listed}"
    return bad_input(file, line, f"{problem}; the {name} may be called {', '.join(columns[name][:4])}")


def _header(text: str, columns: Columns) -> tuple[int, str, list[str]]:
    """The line, separator and cells that yield the most known columns."""
    csv.field_size_limit(MAX_FILE_BYTES)
    headers = [
        (number, separator, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
        for number, line in enumerate(text[:HEADER_CHARACTERS].split("\n")[:TITLE_LINES], 1)
        for separator in SEPARATORS
    ]
    return max(headers, key=lambda found: len(_positions(found[2], columns)))


def _table(text: str, file: object, columns: Columns, required: Collection[str]) -> list[Record]:
    number, separator, header = _header(text, columns)
    positions = _positions(header, columns)
    if absent := [name for name in required if name not in positions]:
        raise _no_column(file, number if positions else None, absent[0], columns, header)
    folded = [fold(name) for name in header]
    if twice := [header[at] for at in positions.values() if folded.count(folded[at]) > 1]:
        raise bad_input(file, number, f"has two columns called '{twice[0]}'; remove one")

    records = []
    for line, cells in _rows(text.split("\n")[number:], number + 1, separator, len(header), file):
        if not _fits(cells, header):
            problem = f"has {len(cells)} fields, but the header has {len(header)}"
            raise bad_input(file, line, f"{problem}; mend the row, and quote text that holds {separator!r}")
        if cells != header:  # joined files repeat it
            records.append(Record(line, {name: cells[at].strip() for name, at in positions.items()}))
    return records


def _fits(cells: list[str], header: list[str]) -> bool:
    """Whether the two differ in length by empty cells at most."""
    return not any(cell.strip() for cell in (*cells[len(header) :], *header[len(cells) :]))


def _rows(lines: list[str], first: int, separator: str, width: int, file: object) -> Rows:
    if separator == "\t" and _quotes_are_text(lines, width):
        rows = [(number, line.split("\t")) for number, line in enumerate(lines, first)]
    else:
        rows = _quoted_rows(lines, first, separator, file)
    return [(line, cells) for line, cells in rows if any(cell.strip() for cell in cells)]


def _quotes_are_text(lines: list[str], width: int) -> bool:
    """Whether a TSV file's quotes are stray, as in GLUE, or enclose fields, as a spreadsheet writes them."""
    if not QUOTED_TSV.fullmatch("\n".join(lines)):
        return True
    # Stray quotes on two lines can pass for one long field, but then each line is a whole row by itself.
    whole = all(line.count("\t") == width - 1 for line in lines if line.strip())
    return whole and not all(FIELD.fullmatch(c) for line in lines if '"' in line for c in line.split("\t"))


def _quoted_rows(lines: list[str], first: int, separator: str, file: object) -> Rows:
    source = io.StringIO("\n".join(lines))
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    rows, start = [], first
    try:
        for cells in reader:
            rows.append((start, cells))
            start = first + reader.line_num
    except csv.Error:
        problem = 'a quoted field is cut off or holds a lone quote; close it, and write " as ""'
        raise bad_input(file, start, problem) from None
    return rows
