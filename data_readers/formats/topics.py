"""A table with a row for each summarization topic: its references, and whatever else it has."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from data_readers.files.delimited import find_header
from data_readers.files.folders import RECORD_SUFFIXES
from data_readers.files.plain_text import marked_text
from data_readers.files.sources import Opener, Text
from data_readers.files.table import INDEX, Table
from data_readers.formats.cells import text_lists
from data_readers.formats.checks import tidy
from data_readers.formats.columns import Field, Layout, is_among, other_columns
from data_readers.formats.ids import RowIds, row_ids, rows_by_system
from tacbench.model import ContentUnit, Gold, Origin

NO_BREAKDOWN = ("documents", "history", "references", "reference_sentences", "numbered_references", "units")
NAMES_ALONE = re.compile(r"(?a)(?!\d)\w*(?:[,\t][A-Za-z]\w*)+\n")  # a header of unknown names
ID_AND_TAB = re.compile(r"[^\s\d]*+\d\S*+\t")


class TopicRows(NamedTuple):
    table: Table
    ids: list[str]
    gold: Gold
    origin: Origin
    read: dict[str, Field | None]  # by role

    def texts(self, layout: Layout, role: str) -> list[str]:
        """Of a column with a short text for each topic, such as its title."""
        self.read[role] = layout.find(self.table, role)
        return [tidy(" ".join(texts)) for texts in text_lists(self.table, self.read[role])]

    def other_columns(self, layout: Layout) -> list[dict[str, str]]:
        used = {column.name for role in NO_BREAKDOWN for column in layout.every(self.table, role)}
        return other_columns(self.table, (used | {self.origin.id_column}) - {INDEX})


def lines_or_table(opened: Table | Text, layout: Layout, bare: str, count: int) -> Table:
    """A text file has a summary a line, unless its name or its first line shows it to be a table."""
    if isinstance(opened, Table):
        return opened
    header = find_header(opened.text, layout.knows, within=1)
    known = header.known(layout.knows)
    is_header = len(known) > 1 or (known and not opened.suffix and not any(" " in c for c in header.cells))
    if not (is_header or NAMES_ALONE.match(opened.text)):
        lines = aligned_lines(opened.text, count)
        plain = Table(opened.file, {bare: [[line] for line in lines]}, range(1, len(lines) + 1))
        if len(lines) > 1 and all(map(ID_AND_TAB.match, lines)):
            return _with_ids(plain, lines, bare)
        if opened.suffix not in RECORD_SUFFIXES:
            return plain
    return Opener(layout.knows).table(opened)


def _with_ids(table: Table, lines: Sequence[str], bare: str) -> Table:
    """Each line is an id, a tab and a text."""
    ids, texts = zip(*(line.split("\t", 1) for line in lines), strict=True)
    if any("\t" in text for text in texts):
        remedy = "add a header that names them or, for fairseq's output, use grep ^D- | sort -V | cut -f3"
        raise table.fault(None, f"has several fields after each id; {remedy}")
    return replace(table, columns={"id": list(ids), bare: [[text] for text in texts]})


def aligned_lines(text: str, count: int) -> list[str]:
    """An empty line is an empty summary, but for spare ones after the first `count`."""
    lines = text.removesuffix("\n").split("\n") if text else []
    while len(lines) > count and not lines[-1].strip():
        lines.pop()
    return lines


def topic_rows(table: Table, layout: Layout) -> TopicRows:
    """A table of several systems' summaries repeats each topic, of which the first row is kept."""
    if not table:
        raise table.fault(None, "holds no topics; check that it is the right file")
    references, read = _references(table, layout)
    rows, (ids, id_column, origin) = _first_rows(table, layout, references)
    if len(rows) < len(table):
        table, references = table.take(rows), [references[row] for row in rows]
    if column := read["references"]:
        origin = replace(origin, reference_column=column.name)
    read = {"id": id_column, **read, "units": layout.find(table, "units")}
    return TopicRows(table, ids, _gold(ids, references, text_lists(table, read["units"])), origin, read)


def _first_rows(
    table: Table, layout: Layout, references: Sequence[list[str]]
) -> tuple[Sequence[int], RowIds]:
    """The first row of each topic, in the table's order."""
    if len(systems := rows_by_system(table, layout)) == 1:
        return range(len(table)), row_ids(table, layout, "topic")
    documents = column.cells if (column := layout.find(table, "documents")) else [None] * len(table)
    first: dict[str, int] = {}
    for rows in systems.values():
        own = row_ids(table.take(rows), layout, "topic")
        for id, row in zip(own.ids, rows, strict=True):
            kept = first.setdefault(id, row)
            if not own.column and (references[row] != references[kept] or documents[row] != documents[kept]):
                return range(len(table)), row_ids(table, layout, "topic")  # each row is a topic of its own
            if references[row] != references[kept]:
                raise table.fault(row, f"the references differ from {table.place(kept)}'s; make them agree")
    return sorted(first.values()), own._replace(ids=sorted(first, key=first.__getitem__))


def _references(table: Table, layout: Layout) -> tuple[list[list[str]], dict[str, Field | None]]:
    if sentences := layout.find(table, "reference_sentences"):
        joined = [["\n".join(texts)] if texts else [] for texts in text_lists(table, sentences)]
        return joined, {"references": sentences}
    numbered = (
        [] if len(layout.named.get("references", ())) == 1 else layout.every(table, "numbered_references")
    )
    column = layout.find(table, "references")
    if column and numbered and is_among(column.name, "maybe_the_run"):
        column = None
    found = text_lists(table, column)
    if column and "references" not in layout.named and not is_among(column.name, "lists_of_references"):
        _refuse_lists(table, layout, column.name, found)
    for number, other in enumerate(numbered):
        more = text_lists(table, other)
        found = more if number == 0 and more == found else [a + b for a, b in zip(found, more, strict=True)]
    names = " and ".join(own.name for own in (column, *numbered) if own)
    return found, {"references": Field(names, ()) if names else None}


def _refuse_lists(table: Table, layout: Layout, name: str, found: Sequence[Sequence[str]]) -> None:
    for row, texts in enumerate(found):
        if len(texts) > 1:
            problem = f"the list in '{name}' could be one reference's sentences, or several references"
            options = f"corpus.columns.reference_sentences={name} or {layout.option('references', name)}"
            raise table.fault(row, f"{problem}; say which with {options}")


def _gold(ids: Sequence[str], references: Sequence[Sequence[str]], units: Sequence[Sequence[str]]) -> Gold:
    return Gold(
        references={
            id: {str(number): marked_text(text) for number, text in enumerate(texts, 1)}
            for id, texts in zip(ids, references, strict=True)
        },
        pyramids={
            id: tuple(ContentUnit(tidy(unit)) for unit in own)
            for id, own in zip(ids, units, strict=True)
            if own
        },
    )
