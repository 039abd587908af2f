"""Whose each run is, and which runs are baselines or people's."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from data_readers.files.records import fold
from data_readers.files.sources import Opener, Source
from data_readers.files.table import Table, as_texts
from data_readers.formats.checks import tidy
from data_readers.formats.columns import Layout, listed

COLUMNS = {"run": [["run"], ["system"], ["name"]], "team": [["team"]], "kind": [["kind"]]}
KINDS = ("baseline", "human")


class Entry(NamedTuple):
    team: str
    kind: str


def read_teams(source: Source, runs: Sequence[str], encoding: str | None) -> dict[str, Entry]:
    """From a table, or from {run: team}. A run may be called by its file's name, or be unsent."""
    layout = Layout.of(COLUMNS)
    if isinstance(source, Mapping):
        table = Table("teams", {"run": [*source], "team": [*source.values()]}, [*source], "key")
    else:
        opener = Opener(layout.knows, encoding)
        table = opener.table(opener.open(source))
    found = {name: as_texts(column.cells) for name in COLUMNS if (column := layout.find(table, name))}
    if not found.keys() >= {"run", "team"}:
        raise table.fault(None, f"has the columns {listed(table)}; it needs run and team")
    entries: dict[str, Entry] = {}
    for row in range(len(table)):
        run, team, kind = (tidy(found[name][row]) if name in found else "" for name in COLUMNS)
        if kind and fold(kind) not in KINDS:
            raise table.fault(row, f"unknown kind '{kind}'; write baseline or human, or leave it empty")
        for name in _sent_as(run, runs) or _sent_as(run.rpartition(".")[0], runs) or [run]:
            if entries.setdefault(name, entry := Entry(team, fold(kind))) != entry:
                raise table.fault(row, f"gives run {name} a second team or kind; keep one")
    return entries


def _sent_as(listed_name: str, runs: Sequence[str]) -> list[str]:
    """The run of this name, or else those that one file of this name gave, or that namesakes did."""
    names = {tidy(run): run for run in runs}
    if listed_name in names:
        return [names[listed_name]]
    return [run for name, run in names.items() if name.startswith((f"{listed_name}/", f"{listed_name} in "))]
