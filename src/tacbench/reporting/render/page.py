"""One self-contained HTML page. With no time or absolute path in it, a rerun gives the same bytes."""

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tacbench.evaluation.results import Evaluation
from tacbench.reporting.render import charts
from tacbench.reporting.render.cells import Shown, row_cells
from tacbench.reporting.render.plots import Curves, Intervals, render
from tacbench.reporting.tables.table import Table
from tacbench.running.keys import versions
from tacbench.support.files import write_atomically

PAGE = "index.html"
MOST_ROWS = 300
# They say where the work is done and kept, and change no figure.
INCIDENTAL = re.compile(r"\+*(out|runs_dir|jobs|cluster|hydra\b[^=]*)=")
FOLDERS = re.compile(r"""(?:^|(?<=[=,\["']))(?:[A-Za-z]:|~)?[/\\].*?(?=[^/\\,]+[/\\]?(?:,|$))""")


@dataclass(frozen=True)
class Section:
    title: str
    tables: Sequence[Table] = ()
    charts: Sequence[Intervals | Curves] = ()
    facts: Sequence[tuple[str, str]] = ()
    citation: str = ""
    side_by_side: bool = False  # for lesser tables, of which the long ones start folded


def write_page(evaluations: Sequence[Evaluation], tables: Sequence[Table], folder: Path) -> Path:
    """The scores and the ablation lead the page, and the other tables follow the charts."""
    leading = [
        table for table in tables if table is tables[0] or table.name.startswith(("results", "ablation"))
    ]
    sections = [Section("Scores", leading)]
    for evaluation in evaluations:
        where = f": {evaluation.corpus.name}" if len(evaluations) > 1 else ""
        sections += [
            Section(f"With 95% intervals{where}", charts=list(charts.interval_charts(evaluation))),
            Section(f"Thresholds{where}", charts=list(charts.threshold_charts(evaluation).values())),
        ]
    sections += [
        Section("More tables", [table for table in tables if table not in leading], side_by_side=True),
        provenance(evaluations[0].options.command, evaluations),
    ]
    options = evaluations[0].options
    lead = [options.about, *map(_corpus_line, evaluations)]
    return write_sections(options.title or evaluations[0].corpus.name, lead, sections, folder)


def tables_html(tables: Sequence[Table]) -> str:
    """For a notebook, which brings its own styles."""
    return str(render("tables.html", tables=tables, cells=_cells, with_intervals=_with_intervals))


def write_sections(title: str, lead: Sequence[str], sections: Sequence[Section], folder: Path) -> Path:
    write_atomically(
        folder / PAGE,
        render(
            "page.html",
            title=title,
            lead=lead,
            sections=sections,
            cells=_cells,
            with_intervals=_with_intervals,
        ),
    )
    return folder / PAGE


def provenance(command: str, evaluations: Sequence[Evaluation]) -> Section:
    facts = [
        *([("Command", shlex.join(portable(command)))] if command else []),
        ("Versions", ", ".join(f"{name} {version}" for name, version in versions().items())),
        *(fact for evaluation in evaluations for fact in _checksums(evaluation)),
    ]
    return Section("How it was made", facts=list(dict.fromkeys(facts)))


def portable(command: str) -> list[str]:
    """The words of a command line that bear on its figures, without this machine's folders."""
    return [_without_folders(word) for word in shlex.split(command) if not INCIDENTAL.match(word)]


def _checksums(evaluation: Evaluation) -> Iterator[tuple[str, str]]:
    corpus = evaluation.corpus.name
    yield f"Scorer for {corpus}", evaluation.scorer.signature
    manifests = {r.variant.name: r.run.manifest for r in evaluation.results if r.run and r.run.manifest}
    for manifest in manifests.values():
        yield f"Corpus {corpus}", manifest.corpus_checksum
        yield "Code", manifest.code_checksum
        yield from ((f"Resource {name}", _without_folders(what)) for name, what in manifest.resources.items())
    yield from ((f"Run of {name} on {corpus}", manifest.key) for name, manifest in manifests.items())


def _corpus_line(evaluation: Evaluation) -> str:
    return ": ".join(filter(None, [evaluation.corpus.name, evaluation.corpus.about]))


def _without_folders(word: str) -> str:
    return FOLDERS.sub(".../", word)


def _cells(table: Table) -> list[list[Shown]]:
    return row_cells(replace(table, rows=table.rows[:MOST_ROWS]))


def _with_intervals(rows: Sequence[Sequence[Shown]]) -> set[int]:
    return {column for row in rows for column, cell in enumerate(row) if cell.interval}
