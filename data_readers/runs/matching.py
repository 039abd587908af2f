"""Which row of a run answers which item: by id or, if one side has none, in order."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from data_readers.files.records import fold
from data_readers.files.table import INDEX, Table, as_texts
from data_readers.formats.cells import as_list
from data_readers.formats.checks import counted, quoted
from data_readers.formats.columns import NONE, Column, Layout, is_among
from data_readers.formats.ids import id_columns, id_texts, is_unique, is_unsure, qualified
from data_readers.runs.findings import NAMED_IN_A_FAULT, Findings
from data_readers.runs.items import Finder, Items, plain_id
from tacbench.errors import TacbenchError

Positions: TypeAlias = Sequence[int | None]  # each row's item; None: it has none

NO_ID = re.compile(r" |^-?\d*\.\d+$")  # a phrase or a fraction


def match(table: Table, prediction: str, layout: Layout, items: Items, findings: Findings) -> dict[int, int]:
    """The row that answers each item, in the run's order. Unknown and repeated ids are faults."""
    if key := _key(table, layout, items):
        ids = id_texts(key.cells)
        positions = _by_key(table, key, ids, layout, items)
        if positions is not None:
            findings.read.append("matched by id" if key.name == "id" else f"matched by '{key.name}'")
            return answered(table, ids, positions, items, findings)
    in_order = _in_order(table, items)
    if layout.named.get("id") != [NONE]:
        for name in _out_of_line(table, prediction, in_order, items):
            raise _may_be_id(table, name, layout)
        for name, cells in layout.every(table, "label") if items.kind == "pair" else ():
            if name != prediction and _is_shuffled_gold(as_texts(cells), in_order, items):
                problem = f"has no id column, and '{name}' looks like the gold in another order"
                raise table.fault(None, f"{problem}; add ids, or match in order with columns.id={NONE}")
    findings.read.append("matched in order" + (f", as only the run has ids ('{key.name}')" if key else ""))
    return dict(zip(in_order, range(len(table)), strict=True))


def answered(
    table: Table, ids: Sequence[str], positions: Positions, items: Items, findings: Findings
) -> dict[int, int]:
    rows: dict[int, int] = {}
    unknown, repeated = [], []
    for row, position in enumerate(positions):
        if position is None:
            unknown.append(row)
        elif rows.setdefault(position, row) != row:
            repeated.append(row)
    if unknown:
        named = quoted(list(dict.fromkeys(ids[row] for row in unknown)), NAMED_IN_A_FAULT)
        problem = f"this split has no {items.kind} {named}; its ids are like '{items.ids[0]}'"
        if items.origin.ids == "rows":
            problem += ", since it has no id column"
        findings.fault(table.fault(unknown[0], f"{problem}. Mend the ids, or check the corpus and the split"))
    if repeated:
        named = quoted(list(dict.fromkeys(ids[row] for row in repeated)), NAMED_IN_A_FAULT)
        remedy = "keep one answer for each or, if a column names systems, pass columns.system=NAME"
        findings.fault(table.fault(repeated[0], f"duplicate {items.kind} id {named}; {remedy}"))
    return rows


def _key(table: Table, layout: Layout, items: Items) -> Column | None:
    """Of the columns that may hold ids, the one that the corpus has too."""

    def is_usable(key: Column) -> bool:
        if "id" in layout.named or fold(key.name) == fold(items.origin.id_column):
            return True
        if (shared := items.column(key.name)) and key.name != INDEX:
            return is_unique(shared)
        ids = id_texts(key.cells)
        return not is_unsure(key) or is_unique(ids) or _found(items.finder.find_all(ids)) > 0

    def merit(key: Column) -> tuple[bool, bool]:
        return fold(key.name) == fold(items.origin.id_column), bool(items.column(key.name))

    return max(filter(is_usable, id_columns(table, layout)), key=merit, default=None)


def _by_key(table: Table, key: Column, ids: list[str], layout: Layout, items: Items) -> Positions | None:
    """Each row's item. None means "match in order": only the run has ids, and they are not row numbers."""
    positions = items.finder.find_all(ids)
    if None in positions and (longer := qualified(table, ids)):
        positions = max(positions, items.finder.find_all(longer), key=_found)
    if fold(key.name) == fold(items.origin.id_column):
        return positions
    shared = items.column(key.name)
    if shared and not is_unique(shared) and key.name != INDEX:
        raise layout.unclear(table, "id", f"'{key.name}' repeats in the corpus, so it tells no rows apart")
    if shared and is_unique(shared):
        through = Finder(shared).find_all(ids)
        if key.name != INDEX or _found(through) > _found(positions):
            return through
        if through != positions and _found(through) == _found(positions) > 0:
            problem = "its index could be the corpus's ids or the corpus's own index"
            raise table.fault(None, f"{problem}; name it 'id' for the first, or pass the values as a list")
    if items.origin.ids != "rows":
        return positions
    is_whole = len(ids) in (len(items.ids), len(items.scored)) and is_unique(ids) and "" not in ids
    in_order = None in positions and is_whole and _cannot_be_row_numbers(ids, items)
    _refuse_hidden_ids(table, ids, _in_order(table, items) if in_order else positions, items)
    if None not in positions and items.scored[-1] not in positions and items.origin.id_column != NONE:
        counts_from_0 = is_among(key.name, "ids_from_0") and len(items.ids) - 1 not in positions
        if counts_from_0 or (is_whole and items.origin.left_out):
            problem = f"the corpus has no ids, and '{key.name}' may not be its row numbers from 1"
            raise table.fault(None, f"{problem}; give it ids, or say that they are: corpus.columns.id={NONE}")
    return None if in_order else positions


def _cannot_be_row_numbers(ids: Sequence[str], items: Items) -> bool:
    """Shuffled row numbers would mostly be no larger than the number of rows, and would not rise."""
    numbers = [int(id) for id in map(plain_id, ids) if id.isdecimal() and len(id) < 19]
    fitting = sum(number <= len(items.ids) for number in numbers)
    return 2 * fitting < len(ids) or all(a < b for a, b in pairwise(numbers))


def _refuse_hidden_ids(table: Table, ids: list[str], chosen: Positions, items: Items) -> None:
    """A corpus without an id column may still have the run's ids, under a name that we do not know."""
    for name, values in items.unique_columns.items() if items.origin.id_column != NONE else ():
        if values != items.ids:
            through = Finder(values).find_all(ids)
            differs = any(own not in (None, other) for own, other in zip(through, chosen, strict=True))
            as_numbers = _found(items.finder.find_all(ids))
            if differs and 2 * _found(through) > len(ids) and _found(through) >= as_numbers:
                problem = f"its ids may be those of the corpus's column '{name}', or row numbers"
                option = Layout({}, {}).option("id", "index" if name == INDEX else name)
                raise table.fault(None, f"{problem}; say which with corpus.columns.id={NONE} or {option}")


def _in_order(table: Table, items: Items) -> Sequence[int]:
    if len(table) == len(items.ids):
        return range(len(table))
    if len(table) == len(items.scored):
        return items.scored
    answer = "label" if items.kind == "pair" else "summary"
    problem = f"has {counted(len(table), answer)} for {counted(len(items.ids), items.kind)}"
    raise table.fault(None, f"{problem}; give one for each, in order and empty if need be, or give them ids")


def _out_of_line(table: Table, prediction: str, in_order: Sequence[int], items: Items) -> Iterator[str]:
    """The run's columns by which its rows are not the corpus's, in the corpus's order."""
    counting = list(map(str, range(len(items.ids))))
    for name, cells in table.columns.items():
        if name == prediction or items.came_from(table):
            continue
        theirs = [plain_id(" ".join(map(str, as_list(cell)))) for cell in cells]
        only_counts = name == INDEX and theirs == counting[: len(theirs)]
        may_be_id = not only_counts and is_unique(theirs) and not any(map(NO_ID.search, theirs))
        shared = items.column(name)
        known = [shared] if shared else [counting] if name == INDEX else []
        if (may_be_id or only_counts) and items.origin.ids != "rows":
            known.append(items.ids)
        if may_be_id:
            known += (values for own, values in items.unique_columns.items() if own != INDEX)
        for values in known:
            ours = [plain_id(values[position]) for position in in_order]
            if theirs != ours and (
                Counter(theirs) == Counter(ours)
                or (may_be_id and values is shared and name != INDEX and is_unique(ours))
                or (not only_counts and _are_moved(theirs, ours))
            ):
                yield name


def _is_shuffled_gold(cells: Sequence[str], in_order: Sequence[int], items: Items) -> bool:
    """Whether the labels, however they are spelt, are as frequent as the gold's but stand in other rows."""
    ours = list(items.split.gold.labels.values()) if items.split.gold else []
    theirs = [cell for cell, at in zip(cells, in_order, strict=True) if at not in items.origin.left_out]
    are_as_frequent = sorted(Counter(theirs).values()) == sorted(Counter(ours).values())
    return are_as_frequent and len(set(zip(theirs, ours, strict=True))) > len(set(ours))


def _are_moved(theirs: Sequence[str], ours: Sequence[str]) -> bool:
    """Whether most of the values are the corpus's, and some stand in another row."""
    places = dict(zip(ours, range(len(ours)), strict=True))
    moves = [places[value] != row for row, value in enumerate(theirs) if value in places]
    return is_unique(theirs) and is_unique(ours) and 2 * len(moves) > len(theirs) and any(moves)


def _may_be_id(table: Table, name: str, layout: Layout) -> TacbenchError:
    problem = f"has no id column, and by '{name}' its rows do not line up with the corpus's"
    option = layout.option("id", "index" if name == INDEX else name)
    return table.fault(None, f"{problem}; match by it with {option}, or in order with columns.id={NONE}")


def _found(positions: Positions) -> int:
    return len(positions) - positions.count(None)
