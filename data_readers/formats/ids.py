"""The ids of a table's rows."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from data_readers.files.records import fold
from data_readers.files.table import Cells, Table, as_texts
from data_readers.formats.checks import check_unique, tidy
from data_readers.formats.columns import NONE, Field, Layout, is_among
from tacbench.model import Origin

WHOLE_DECIMAL = re.compile(r"\d+[.,]0")


class RowIds(NamedTuple):
    ids: list[str]
    column: Field | None  # None: the rows are numbered from 1
    origin: Origin


def row_ids(table: Table, layout: Layout, kind: str) -> RowIds:
    for column in id_columns(table, layout):
        ids = id_texts(column.cells)
        if not is_unique(ids) and (longer := qualified(table, ids)) and is_unique(longer):
            ids = longer
        if "" in ids or not is_unique(ids):
            if "id" not in layout.named and _may_be_no_id(table, column):
                continue
            if "" in ids:
                raise table.fault(ids.index(""), f"has no id, but other {kind}s have; add one")
            remedy = f", or name another column with {layout.setting}.id="
            if "system" in layout.roles:
                remedy += f" or, if a column names systems, with {layout.setting}.system="
            check_unique(((id, table.place(row)) for row, id in enumerate(ids)), table.source, kind, remedy)
        return RowIds(ids, column, Origin(id_column=column.name, file=table.source, rows=table.rows))
    numbers = list(map(str, range(1, len(table) + 1)))
    declared = NONE if layout.named.get("id") == [NONE] else ""
    return RowIds(numbers, None, Origin("rows", declared, file=table.source, rows=table.rows))


def id_columns(table: Table, layout: Layout) -> list[Field]:
    """Those that may hold the ids, the likeliest first. A pandas index is the last resort."""
    found = [column for column in layout.every(table, "id") if any(as_texts(column.cells))]
    if table.index and "id" not in layout.named and all(is_unsure(column) for column in found):
        found.append(Field(table.index, table.columns[table.index]))
    return found


def is_unsure(column: Field) -> bool:
    """Whether a column of this name may have another use than to tell the rows apart."""
    return is_among(column.name, "ids_that_may_repeat")


def id_texts(cells: Cells) -> list[str]:
    """A column of 1.0, 2.0... is one of whole numbers."""
    ids = as_texts(cells)
    joined = "".join(ids)
    if " " in joined or not (joined.isascii() and joined.isprintable()):
        ids = list(map(tidy, ids))
    return [id[:-2] for id in ids] if all(map(WHOLE_DECIMAL.fullmatch, filter(None, ids))) else ids


def qualified(table: Table, ids: Sequence[str]) -> list[str] | None:
    """The ids with the rows' languages, such as 17-fr."""
    for name, cells in table.columns.items():
        if is_among(name, "id_qualifiers"):
            return [f"{id}-{qualifier}" for id, qualifier in zip(ids, id_texts(cells), strict=True)]
    return None


def is_unique(values: Sequence[object]) -> bool:
    return len(set(values)) == len(values)


def rows_by_system(table: Table, layout: Layout) -> Mapping[str, Sequence[int]]:
    """The rows of each system that a column names. Rows that name none are under ""."""
    column = layout.find(table, "system")
    rows = defaultdict(list)
    for row, name in enumerate(id_texts(column.cells) if column else ()):
        rows[name].append(row)
    if len(rows) > 1 and column and fold(column.name) == "model" and "system" not in layout.named:
        # `model` may as well hold a model's output, unless the items repeat.
        keys = id_columns(table, layout)
        if is_unique(as_texts(keys[0].cells)) if keys else 2 * len(rows) > len(table):
            rows.clear()
    return rows or {"": range(len(table))}


def _may_be_no_id(table: Table, column: Field) -> bool:
    if fold(column.name) == "pairid":
        return any(is_among(name, "beside_repeated_pair_ids") for name in table.columns)
    return (column.name == table.index and fold(column.name) != "id") or is_unsure(column)
