"""Shows the names that the other verbs take."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tacbench.cli.options import add_config_dir
from tacbench.config.catalogue import entries
from tacbench.config.overrides import config_folders
from tacbench.errors import unknown
from tacbench.published.papers import select
from tacbench.reporting.render.terminal import show
from tacbench.reporting.tables.table import Column, Table

NAME, ABOUT = Column("name", "Name"), Column("about", "About")


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser("tacbench list", description=__doc__)
    parser.add_argument("what", nargs="*", metavar="WHAT", help=f"{', '.join(SECTIONS)} (default: all)")
    add_config_dir(parser)
    options = parser.parse_intermixed_args(arguments)
    folders = [Path(folder) for folder in config_folders(options.config_flags)[0]]
    for what in options.what:
        if what not in SECTIONS:
            raise unknown("list", what, SECTIONS)
    for table in [SECTIONS[what](folders) for what in options.what or SECTIONS]:
        show(table)


def _systems(folders: Sequence[Path]) -> Table:
    systems = sorted(entries("system", folders), key=lambda entry: entry.kind)
    rows = [{"name": entry.name, "kind": entry.kind, "about": entry.about} for entry in systems]
    return Table("systems", "Systems (system=NAME)", [NAME, Column("kind", "Kind"), ABOUT], rows)


def _switches(folders: Sequence[Path]) -> Table:
    rows = [
        {"name": entry.name, "switches": ", ".join(entry.switches), "variants": ", ".join(entry.variants)}
        for entry in entries("system", folders)
        if entry.switches or entry.variants
    ]
    columns = [Column("name", "System"), Column("switches", "Switches"), Column("variants", "Named variants")]
    return Table(
        "switches", "Switches (system.SWITCH=false; ablate=true removes each in turn)", columns, rows
    )


def _corpora(folders: Sequence[Path]) -> Table:
    rows = [
        {
            "name": entry.name,
            "terms": "licensed" if entry.licensed else "sample" * entry.sample,
            "about": entry.about,
        }
        for entry in entries("corpus", folders)
    ]
    note = "`tacbench check` says which of them are on this machine."
    return Table("corpora", "Corpora (corpus=NAME)", [NAME, Column("terms", "Note"), ABOUT], rows, [note])


def _described(group: str, title: str, folders: Sequence[Path]) -> Table:
    rows = [{"name": entry.name, "about": entry.about} for entry in entries(group, folders)]
    return Table(group, f"{title} ({group}=NAME)", [NAME, ABOUT], rows)


def _published(_: Sequence[Path]) -> Table:
    rows = [{"name": table.name, "about": table.title} for table in select("all")]
    return Table("published", "Published tables (tacbench reproduce NAME)", [NAME, ABOUT], rows)


SECTIONS: dict[str, Callable[[Sequence[Path]], Table]] = {
    "systems": _systems,
    "switches": _switches,
    "corpora": _corpora,
    "scorers": partial(_described, "scorer", "Scorers"),
    "retrieval": partial(_described, "retrieval", "Retrieval"),
    "experiments": partial(_described, "experiment", "Experiments"),
    "published": _published,
}
