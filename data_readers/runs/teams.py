"""Whose each run is, and which runs are baselines or people's."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from data_readers.files.sources import Opener
from data_readers.files.table import Table, as_texts
from data_readers.formats.columns import Layout, listed
from tacbench.errors import unknown

COLUMNS = {"run": [["run"], ["system"], ["name"]], "team": [["team"]], "kind": [["kind"]]}
KINDS = ("baseline", "human")


class Entry(NamedTuple):
    team: str
    kind: str


def read_teams(
    source: str | Mapping[Any, Any], runs: Sequence[str], encoding: str | None
) -> dict[str, Entry]:
    """From a table, or from {run: team}. A run may be called by its file's name."""
    layout = Layout.of(COLUMNS)
    if isinstance(source, str):
        opener = Opener(layout.knows, encoding)
        table = opener.table(opener.open(source))
    else:
        table = Table("teams", {"run": [*source], "team": [*source.values()]}, [*source], "key")
    found = {name: as_texts(column.cells) for name in COLUMNS if (column := layout.find(table, name))}
    if not found.keys() >= {"run", "team"}:
        raise table.fault(None, f"has the columns {listed(table)}; it needs run and team")
    entries: dict[str, Entry] = {}
    for row in range(len(table)):
        run, team, kind = (found[name][row].strip() if name in found else "" for name in COLUMNS)
        name = run if run in runs else run.rpartition(".")[0]
        if name not in runs:
            raise table.fault(row, str(unknown("run", run, runs)))
        if kind and kind.lower() not in KINDS:
            raise table.fault(row, f"unknown kind '{kind}'; write baseline or human, or leave it empty")
        if entries.setdefault(name, entry := Entry(team, kind.lower())) != entry:
            raise table.fault(row, f"gives run {name} a second team or kind; keep one")
    return entries
