"""Which split a table's rows are in."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from data_readers.files.folders import name_splits
from data_readers.files.records import fold
from data_readers.files.table import Table, as_texts
from data_readers.formats.columns import LAYOUTS, NONE, Layout

SPLITS = {word: name for name, words in LAYOUTS["splits"].items() for word in words.split()}


def tables_by_split(table: Table, layout: Layout) -> dict[str, Table]:
    """Empty, unless a column puts its rows in several splits. One called `set` may have another use."""
    column = layout.find(table, "split")
    values = as_texts(column.cells) if column else []
    meant = {value: SPLITS.get(fold(value), "") for value in dict.fromkeys(values)}
    if not column or not (any(meant.values()) or "split" in layout.named):
        return {}
    rows = defaultdict(list)
    for row, value in enumerate(values):
        if not meant[value]:
            problem = f"'{column.name}' holds '{value[:40]}', which is no split; write train, dev or test"
            raise table.fault(row, f"{problem}, or read all the rows with {layout.option('split', NONE)}")
        rows[meant[value]].append(row)
    return {name: replace(table.take(own), rows=own) for name, own in rows.items() if len(rows) > 1}


def split_tables(given: Mapping[str, Table], layout: Layout) -> dict[str, Table]:
    """A table of several splits gives each of them, but for those that were given a table of their own."""
    found: dict[str, Table] = {}
    for name, table in given.items():
        parts = tables_by_split(table, layout) or {name: table}
        found |= {own: part for own, part in parts.items() if own == name or own not in given}
    return name_splits(found)
