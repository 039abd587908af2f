"""Sets our figures beside a paper's printed tables, and checks the paper's arithmetic."""

import argparse
import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from tacbench.cli.options import verb_parser
from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.results import Report
from tacbench.published.papers import PrintedTable, papers, select
from tacbench.published.rerun import Rerun, Rerunner
from tacbench.reporting.publish import publish
from tacbench.reporting.render.formats import markdown, show, write, write_csv
from tacbench.reporting.render.page import Section, provenance, write_sections
from tacbench.reporting.tables import reproduction
from tacbench.reporting.tables.table import Table
from tacbench.support.files import write_atomically

# The printed tables fix the rest: the corpus, the system, the rows and the measures.
SETTINGS = ("out", "runs_dir", "jobs", "cluster", "corpus.*", "system.*", "scorer.*", "tuning.*")

USAGE = "%(prog)s [--printed] [all | PAPER | TABLE]... [KEY=VALUE]..."
EXAMPLES = """examples:
  tacbench reproduce pkutm
  tacbench reproduce pkutm_table3 corpus.path=~/RTE6
  tacbench reproduce all out=reports/reproduce jobs=4
"""


def main(arguments: Sequence[str]) -> None:
    options = _parser().parse_intermixed_args(arguments)
    overrides = [word for word in options.words if "=" in word]
    names = [word for word in options.words if "=" not in word] or ["all"]
    tables = _chosen(names)
    _check_overrides(overrides, tables)
    given = dict(word.split("=", 1) for word in overrides)
    out = Path(given.get("out", f"reports/reproduce_{'_'.join(names)}").strip("'\"")).expanduser()
    rerunner = Rerunner(overrides)
    reruns: list[Rerun] = []
    sections: list[Section] = []
    for name, group in groupby(tables, lambda table: table.paper):
        paper, own = papers()[name], list(group)
        shown: list[Table] = []
        print(f"{paper.about}\n{paper.citation}\n")
        for table in own:
            reruns.append(rerun := Rerun(table) if options.printed else rerunner.rerun(table))
            shown += _shown(reproduction.tables(rerun))
        shown += _shown([reproduction.arithmetic_table(paper, own)])
        sections.append(Section(paper.about, shown, citation=paper.citation))
    _write(out, shlex.join(["tacbench", "reproduce", *arguments]), sections, reruns)
    print(f"Written to {out}")
    if failures := [failure for rerun in reruns for failure in rerun.failures]:
        raise TacbenchError(failures[0])


def _parser() -> argparse.ArgumentParser:
    parser = verb_parser("reproduce", __doc__, USAGE, EXAMPLES)
    parser.add_argument(
        "words",
        nargs="+",
        metavar="WORD",
        help=f"all, {', '.join(papers())}, a table from `tacbench list published`, "
        f"or a setting: {', '.join(SETTINGS)}",
    )
    parser.add_argument(
        "--printed", action="store_true", help="run nothing: only the printed cells and their arithmetic"
    )
    return parser


def _chosen(names: Sequence[str]) -> list[PrintedTable]:
    """`pkutm table3` means the same as `pkutm_table3`."""
    with suppress(TacbenchError):
        return select("_".join(names))
    wanted = {table.name for name in names for table in select(name)}
    return [table for table in select("all") if table.name in wanted]


def _check_overrides(overrides: Sequence[str], tables: Sequence[PrintedTable]) -> None:
    corpora = dict.fromkeys(corpus for table in tables for _, corpus in table.runs)
    for override in overrides:
        key = override.partition("=")[0]
        group, dot, _ = key.lstrip("+").partition(".")
        if (f"{group}.*" if dot else key) not in SETTINGS:
            raise unknown("setting of reproduce:", key, SETTINGS)
        if key == "corpus.path" and len(corpora) > 1:
            raise TacbenchError(
                f"corpus.path cannot serve {', '.join(corpora)} at once; "
                "put each under TACBENCH_DATA, or name a table that has one corpus"
            )


def _shown(tables: Sequence[Table]) -> Sequence[Table]:
    for table in tables:
        show(table)
    return tables


def _write(out: Path, command: str, sections: Sequence[Section], reruns: Sequence[Rerun]) -> None:
    reports: dict[str, Report] = {}
    for rerun in reruns:
        for folder, found in (("experiments", rerun.reports), ("stand_ins", rerun.stand_ins)):
            reports |= {f"{folder}/{r.settings.name}-{r.settings.corpus['name']}": r for r in found.values()}
    for folder, report in reports.items():
        with suppress(TacbenchError):  # a failed row is in its table already
            publish([replace(report, settings=replace(report.settings, out=out / folder))], quiet=True)
    tables = [table for section in sections for table in section.tables]
    for table in (table for table in tables if table.rows):
        write(table, out / "tables")
    cells = (row for rerun in reruns for row in reproduction.cell_rows(rerun))
    write_csv(out / "cells.csv", reproduction.CELL_COLUMNS, cells)
    write_atomically(out / "report.md", "\n".join(map(markdown, tables)))
    lead = ["The papers' printed tables, with our figures where their corpora are here."]
    write_sections("Reproduction", lead, [*sections, provenance(command, [*reports.values()])], out)
