"""Whose each run is, and which runs are baselines or people's."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from data_readers.files.sources import Opener
from data_readers.formats.columns import Layout, listed
from tacbench.errors import bad_input, unknown

COLUMNS = {"run": [["run"], ["system"], ["name"]], "team": [["team"]], "kind": [["kind"]]}
KINDS = ("baseline", "human")


class Entry(NamedTuple):
    team: str
    kind: str


def read_teams(
    source: str | Mapping[Any, Any], runs: Sequence[str], encoding: str | None
) -> dict[str, Entry]:
    """From a table, or from {run: team}. A run may be called by its file's name."""
    entries: dict[str, Entry] = {}
    where = source if isinstance(source, str) else "teams"
    for place, fields in _rows(source, encoding):
        run, team, kind = (str(fields.get(name) or "").strip() for name in COLUMNS)
        name = run if run in runs else run.rpartition(".")[0]
        if name not in runs:
            raise bad_input(where, place, str(unknown("run", run, runs)))
        if kind and kind.lower() not in KINDS:
            raise bad_input(
                where, place, f"unknown kind '{kind}'; write baseline or human, or leave it empty"
            )
        if entries.setdefault(name, entry := Entry(team, kind.lower())) != entry:
            raise bad_input(where, place, f"gives run {name} a second team or kind; keep one")
    return entries


def _rows(source: str | Mapping[Any, Any], encoding: str | None) -> Iterator[tuple[Any, Mapping[str, Any]]]:
    if isinstance(source, str):
        layout = Layout.of(COLUMNS)
        opener = Opener(layout.knows, encoding)
        table = opener.table(opener.open(source))
        found = {name: column.cells for name in COLUMNS if (column := layout.find(table, name))}
        if not found.keys() >= {"run", "team"}:
            raise table.fault(None, f"has the columns {listed(table)}; it needs run and team")
        yield from (
            (table.place(row), {name: found[name][row] for name in found}) for row in range(len(table))
        )
    else:
        yield from ((None, {"run": str(run), "team": str(team)}) for run, team in source.items())
