"""Several tables of ratings as one, joined on id and system."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias
from unicodedata import normalize

from data_readers.files.table import INDEX, Cells, Table, column_names
from data_readers.formats.checks import quoted
from data_readers.formats.ids import id_texts
from data_readers.formats.ratings import RatedTable
from tacbench.errors import TacbenchError
from tacbench.support.wording import counted

Keyed: TypeAlias = Mapping[tuple[str, ...], list[int]]  # the rows with each id and system


def joined(parts: Sequence[RatedTable], humans: Sequence[str]) -> RatedTable:
    """With notes on the rows that have no partner. Only a table of people's scores may repeat a key."""
    if not parts[1:]:
        return parts[0]
    parts = [_with_own_name(part, number, parts) for number, part in enumerate(parts, 1)]
    roles = ["id", *["system"] * any(part.layout.find(part.table, "system") for part in parts)]
    keyed, name = [_keyed(part, roles, humans) for part in parts], " and ".join(p.table.name for p in parts)
    if "system" in roles:
        check_spelling((key[1] for own in keyed for key in own), name, "system")
    if not (shared := [key for key in keyed[0] if all(key in own for own in keyed[1:])]):
        firsts = " and ".join(quoted(next(iter(own))) for own in keyed)
        problem = f"{name} have no {' and '.join(roles)} in common (they start with {firsts})"
        remedy = "name the columns to join on with columns.id= and columns.system=, or make one table of them"
        raise TacbenchError(f"{problem}; {remedy}")
    pairs = [(key, turn) for key in shared for turn in range(max(len(own[key]) for own in keyed))]
    columns, places = list[tuple[str, Cells]](), list[list[str]]()
    for part, own in zip(parts, keyed, strict=True):
        table = part.table.take([own[key][min(turn, len(own[key]) - 1)] for key, turn in pairs])
        keys = [part.layout.require(part.table, role).name for role in roles] if places else []
        people = part.human_columns(humans)
        for column, cells in table.columns.items():
            if column in (INDEX, *keys) or any(column == n and _same(cells, c) for n, c in columns):
                continue
            if column in people:  # a copy of a rating is no further rater's
                cells = [
                    c if turn < len(own[key]) else None for c, (key, turn) in zip(cells, pairs, strict=True)
                ]
            columns.append((column, cells))
        places.append([f"{table.place(row)} of {table.name}" for row in range(len(table))])
    # A name that stands twice is refused only if it is wanted.
    named = dict(zip(column_names(n for n, _ in columns), (cells for _, cells in columns), strict=True))
    unit = parts[0].table.unit
    whole = Table(
        name, named, [" and ".join(own).removeprefix(f"{unit} ") for own in zip(*places, strict=True)], unit
    )
    notes = [
        f"Left out for want of a partner: {counted(lone, 'row')} of {part.table.name}."
        for part, own in zip(parts, keyed, strict=True)
        if (lone := len(part.table) - sum(len(own[key]) for key in shared))
    ]
    ids = {role: [parts[0].layout.require(parts[0].table, role).name] for role in roles}
    return RatedTable(whole, replace(parts[0].layout, named={**parts[0].layout.named, **ids}), notes)


def check_spelling(names: Iterable[str], source: object, kind: str) -> None:
    spellings: dict[str, str] = {}
    for name in dict.fromkeys(names):
        if (first := spellings.setdefault(normalize("NFKC", name).casefold().rstrip("."), name)) != name:
            remedy = "spell them alike if they are one, and else rename one"
            problem = "differ only in case, width or a final full stop"
            raise TacbenchError(f"{source}: the {kind}s {first!r} and {name!r} {problem}; {remedy}")


def _with_own_name(part: RatedTable, number: int, parts: Sequence[RatedTable]) -> RatedTable:
    is_unique = [each.table.name for each in parts].count(part.table.name) == 1
    return part if is_unique else replace(part, table=replace(part.table, source=f"table {number}"))


def _keyed(part: RatedTable, roles: Sequence[str], humans: Sequence[str]) -> Keyed:
    for role in roles:
        part.layout.require(part.table, role)
    rows = defaultdict(list)
    for row, key in enumerate(zip(*(part.names(role) or () for role in roles), strict=True)):
        rows[key].append(row)
    if len(rows) < len(part.table) and not part.human_columns(humans):
        first, again, *_ = next(own for own in rows.values() if own[1:])
        problem = (
            f"repeats the {' and the '.join(roles)} of {part.table.place(first)}, but is no person's rating"
        )
        remedy = "keep one, or name better columns with columns.id= and columns.system="
        raise part.table.fault(again, f"{problem}; {remedy}")
    return dict(rows)


def _same(first: Cells, second: Cells) -> bool:
    return first == second or id_texts(first) == id_texts(second)
