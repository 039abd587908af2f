"""Tables in text, with commas, tabs, semicolons or bars between the cells."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from data_readers.files.table import BLOCK_ROWS, Block, Known, Table, collect, column_names
from tacbench.errors import bad_input

Rows: TypeAlias = Iterator[tuple[int, list[str]]]

SEPARATORS = "\t,;|"
TITLE_LINES = 30  # how far down a header may stand
HEADER_CHARACTERS = 100_000
FIELD = re.compile(r' *+"(?:[^"]++|"")*+"|[^"\t\n]*+')
QUOTED_TSV = re.compile(rf"(?:{FIELD.pattern})(?:[\t\n](?:{FIELD.pattern}))*+")
VOTE = re.compile(r"label\d")  # an annotator's label; a row may have more or fewer than the header


class Header(NamedTuple):
    line: int  # 0: the names are not in the file
    cells: Sequence[str]
    separator: str = "\t"

    def known(self, knows: Known) -> set[str]:
        return {cell.strip() for cell in self.cells if knows(cell)}


def best_header(headers: Iterable[Header], knows: Known) -> Header:
    """The one with the most known names, and then the most cells. Without a known name, the first line's."""

    def merit(header: Header) -> tuple[int, int, int]:
        if known := header.known(knows):  # the first cell is not counted, since a pandas index has no name
            return len(known), sum(map(bool, header.cells[1:])), len(header.cells)
        filled = sum(map(bool, header.cells))
        return 0, -header.line if filled else -TITLE_LINES - 1, filled

    return max(headers, key=merit, default=Header(1, []))


def find_header(text: str, knows: Known, within: int = TITLE_LINES) -> Header:
    lines = enumerate(text[:HEADER_CHARACTERS].split("\n", within)[:within], 1)
    headers = (
        Header(number, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []), separator)
        for number, line in lines
        for separator in SEPARATORS
    )
    return best_header(headers, knows)


def delimited_table(text: str, file: object, header: Header, knows: Known) -> Table:
    lines, first = text.split("\n")[header.line :], header.line + 1
    body = sum(len(line) + 1 for line in text[:HEADER_CHARACTERS].split("\n", header.line)[: header.line])
    if header.separator == "\t" and _quotes_are_text(text, body, lines, len(header.cells)):
        rows: Rows = ((number, line.split("\t")) for number, line in enumerate(lines, first) if line)
    else:
        rows = _quoted_rows(lines, first, header.separator, file)
    return rows_table(rows, file, header, knows)


def rows_table(rows: Rows, file: object, header: Header, knows: Known, unit: str = "line") -> Table:
    return collect(file, _blocks(rows, file, header), knows, unit=unit, header=header.line or None)


def _blocks(rows: Rows, file: object, header: Header) -> Iterator[Block]:
    names, width = column_names(header.cells), len(header.cells)
    filled = (
        (line, cells if len(cells) == width else _fitted(cells, header, file, line))
        for line, cells in rows
        if any(map(str.strip, cells)) or (width == 1 and cells == [""])  # a lone column's empty cell counts
        if cells != header.cells  # joined files repeat the header
    )
    while block := list(islice(filled, BLOCK_ROWS)):
        places, cells = zip(*block, strict=True)
        columns = zip(names, zip(*cells, strict=True), strict=True)
        yield places, [(name, list(map(str.strip, column))) for name, column in columns if name.strip()]


def _fitted(cells: list[str], header: Header, file: object, line: int) -> list[str]:
    """A row may differ from the header in length by empty cells, or by annotators' labels."""
    width = len(header.cells)
    if not any(cell.strip() for cell in (*cells[width:], *header.cells[len(cells) :])):
        return (cells + [""] * width)[:width]
    if votes := [at for at, name in enumerate(header.cells) if VOTE.fullmatch(name)]:
        start, end = votes[0], len(cells) - (width - votes[-1] - 1)
        if end > start and not any(" " in cell.strip() for cell in cells[start:end]):
            room = votes[-1] + 1 - start
            return cells[:start] + (cells[start:end] + [""] * room)[:room] + cells[end:]
    problem = f"has {len(cells)} fields, but the header has {width}"
    raise bad_input(file, line, f"{problem}; mend the row, and quote text that holds {header.separator!r}")


def _quotes_are_text(text: str, body: int, lines: list[str], width: int) -> bool:
    """Whether a TSV file's quotes are stray, as in GLUE, or enclose fields, as a spreadsheet writes them."""
    if text.find('"', body) < 0 or not QUOTED_TSV.fullmatch(text, body):
        return True
    # Stray quotes on two lines can pass for one long field, but then each line is a whole row by itself.
    whole = all(line.count("\t") == width - 1 for line in lines if line.strip())
    return whole and not all(FIELD.fullmatch(c) for line in lines if '"' in line for c in line.split("\t"))


def _quoted_rows(lines: list[str], first: int, separator: str, file: object) -> Rows:
    csv.field_size_limit(2**31 - 1)
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    start = first
    try:
        for cells in reader:
            yield start, cells
            start = first + reader.line_num
    except csv.Error:
        problem = 'a quoted field is cut off or holds a lone quote; close it, and write " as ""'
        raise bad_input(file, start, problem) from None
