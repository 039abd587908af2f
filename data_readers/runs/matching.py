"""Which row of a run answers which item: by id or, if one side has none, in order."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from data_readers.files.records import fold
from data_readers.files.table import INDEX, Cells, Table
from data_readers.formats.cells import as_list
from data_readers.formats.checks import quoted
from data_readers.formats.columns import NONE, Field, Layout, is_among
from data_readers.formats.ids import id_columns, id_texts, is_unique, is_unsure, qualified
from data_readers.runs.findings import NAMED_IN_A_FAULT, RunFindings
from data_readers.runs.items import Finder, Items, plain_id
from tacbench.support.wording import counted

Positions: TypeAlias = Sequence[int | None]  # each row's item; None: it has none


def match(
    table: Table, answers: Sequence[str], layout: Layout, items: Items, findings: RunFindings
) -> dict[int, int]:
    """The row that answers each item, in the run's order. Unknown and repeated ids are faults."""
    if key := _key(table, layout, items):
        ids = id_texts(key.cells)
        findings.read.append("matched by id" if key.name == "id" else f"matched by '{key.name}'")
        return answered(table, ids, _by_key(table, key, ids, layout, items), items, findings)
    in_order = _in_order(table, items)
    if layout.named.get("id") != [NONE] and not items.came_from(table):
        for name, cells in table.columns.items():
            if name not in answers and _is_out_of_line(name, cells, in_order, items):
                problem = f"has no id column, and by '{name}' its rows do not line up with the corpus's"
                option = layout.option("id", "index" if name == INDEX else name)
                remedy = f"match by it with {option}, or in order with columns.id={NONE}"
                raise table.fault(None, f"{problem}; {remedy}")
    findings.read.append("matched in order")
    return dict(zip(in_order, range(len(table)), strict=True))


def answered(
    table: Table, ids: Sequence[str], positions: Positions, items: Items, findings: RunFindings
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
        remedy = "Mend the ids, or check the corpus and the split"
        if items.origin.ids == "rows":
            remedy = f"It has no id column; give it one, or match in order with columns.id={NONE}"
        findings.fault(table.fault(unknown[0], f"{problem}. {remedy}"))
    if repeated:
        named = quoted(list(dict.fromkeys(ids[row] for row in repeated)), NAMED_IN_A_FAULT)
        remedy = "keep one answer for each or, if a column names systems, pass columns.system=NAME"
        findings.fault(table.fault(repeated[0], f"duplicate {items.kind} id {named}; {remedy}"))
    return rows


def _key(table: Table, layout: Layout, items: Items) -> Field | None:
    """Of the columns that may hold ids, the one that the corpus has too."""

    def is_usable(key: Field) -> bool:
        if fold(key.name) == fold(items.origin.id_column):
            return True
        ids, shared, is_named = id_texts(key.cells), items.column(key.name), "id" in layout.named
        may_only_count = (key.name == INDEX and not is_named) or (items.origin.ids == "rows" and not shared)
        if may_only_count and ids == _from_0(len(ids)):
            return False
        if is_named or key.name == INDEX:
            return True
        if shared:
            return is_unique(shared)
        return not is_unsure(key) or is_unique(ids) or _found(items.finder.find_all(ids)) > 0

    def merit(key: Field) -> tuple[bool, bool]:
        is_shared = key.name != INDEX and bool(items.column(key.name))
        return fold(key.name) == fold(items.origin.id_column), is_shared

    return max(filter(is_usable, id_columns(table, layout)), key=merit, default=None)


def _by_key(table: Table, key: Field, ids: list[str], layout: Layout, items: Items) -> Positions:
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
    if items.origin.ids == "rows" and items.origin.id_column != NONE:
        _check_row_numbers(table, key.name, ids, positions, items)
    return positions


def _check_row_numbers(table: Table, key: str, ids: list[str], positions: Positions, items: Items) -> None:
    """A corpus without ids numbers its rows from 1, but the run may count otherwise."""
    for name, values in items.unique_columns.items():
        if set(ids) <= set(values) and Finder(values).find_all(ids) != positions:
            problem = f"its ids may be those of the corpus's column '{name}', or row numbers"
            option = Layout({}, {}).option("id", "index" if name == INDEX else name)
            raise table.fault(None, f"{problem}; say which with corpus.columns.id={NONE} or {option}")
    if None not in positions and items.scored[-1] not in positions:
        may_count_from_0 = is_among(key, "ids_from_0") and len(items.ids) - 1 not in positions
        if may_count_from_0 or (len(ids) == len(items.scored) and items.origin.left_out):
            problem = f"the corpus has no ids, and '{key}' may not be its row numbers from 1"
            raise table.fault(None, f"{problem}; give it ids, or say that they are: corpus.columns.id={NONE}")


def _in_order(table: Table, items: Items) -> Sequence[int]:
    if len(table) == len(items.ids):
        return range(len(table))
    if len(table) == len(items.scored):
        return items.scored
    answer = "label" if items.kind == "pair" else "summary"
    problem = f"has {counted(len(table), answer)} for {counted(len(items.ids), items.kind)}"
    raise table.fault(None, f"{problem}; give one for each, in order and empty if need be, or give them ids")


def _is_out_of_line(name: str, cells: Cells, in_order: Sequence[int], items: Items) -> bool:
    """Whether a run's column has the values of its namesake, or of any possible ids, in other rows."""
    shared = items.column(name) or (_from_0(len(items.ids)) if name == INDEX else None)
    if shared and cells == [shared[position] for position in in_order]:
        return False
    theirs = [plain_id(" ".join(map(str, as_list(cell)))) for cell in cells]
    keys = list(items.unique_columns.values()) if is_unique(theirs) and name != INDEX else []
    if is_unique(theirs) and items.origin.ids != "rows":
        keys.append(items.ids)
    for values in [shared, *keys] if shared else keys:
        ours = [plain_id(values[position]) for position in in_order]
        counts_from_1 = values is not shared and ours == _from_0(len(ours)) and ours[1:] == theirs[:-1]
        if theirs == ours or counts_from_1:
            continue
        if Counter(theirs) == Counter(ours) or (name != INDEX and _are_moved(theirs, ours)):
            return True
        if values is shared and name != INDEX and name in items.unique_columns:
            return True
    return False


def _are_moved(theirs: Sequence[str], ours: Sequence[str]) -> bool:
    """Whether most of the values are the corpus's, and some stand in another row."""
    places = dict(zip(ours, range(len(ours)), strict=True))
    moves = [places[value] != row for row, value in enumerate(theirs) if value in places]
    return is_unique(theirs) and is_unique(ours) and 2 * len(moves) > len(theirs) and any(moves)


def _from_0(count: int) -> list[str]:
    return list(map(str, range(count)))


def _found(positions: Positions) -> int:
    return len(positions) - positions.count(None)
