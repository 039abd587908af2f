"""One self-contained HTML page. With no time or absolute path in it, a rerun gives the same bytes."""

import base64
import hashlib
import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tacbench.evaluation.results import Evaluation
from tacbench.reporting.render import charts
from tacbench.reporting.render.cells import Shown, one_line, row_cells
from tacbench.reporting.render.local_paths import path_hider
from tacbench.reporting.render.plots import Chart, Intervals
from tacbench.reporting.tables.table import Table
from tacbench.running.keys import versions
from tacbench.scoring.estimate import value_of
from tacbench.support.files import write_atomically

PAGE = "index.html"
TEMPLATES = Path(__file__).with_name("templates")
MOST_ROWS = 300
# They say where the work is done and kept, and change no figure.
INCIDENTAL = re.compile(r"\+*(out|runs_dir|jobs|cluster|hydra\b[^=]*)=")
FOLDERS = re.compile(r"""(?:^|(?<=[=,\["']))(?:[A-Za-z]:|~)?[/\\].*?(?=[^/\\,]+[/\\]?(?:,|$))""")


@dataclass(frozen=True)
class Section:
    title: str
    tables: Sequence[Table] = ()
    charts: Sequence[Chart] = ()
    facts: Sequence[tuple[str, str]] = ()
    citation: str = ""
    side_by_side: bool = False  # for lesser tables, of which the long ones start folded


def write_page(
    evaluations: Sequence[Evaluation], tables: Sequence[Table], folder: Path, inputs: Sequence[Path] = ()
) -> Path:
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
    options, corpora = evaluations[0].options, [evaluation.corpus for evaluation in evaluations]
    lead = [options.about, *(": ".join(filter(None, [corpus.name, corpus.about])) for corpus in corpora)]
    return write_sections(options.title or corpora[0].name, lead, sections, folder, inputs)


def tables_html(tables: Sequence[Table]) -> str:
    """For a notebook, which brings its own styles."""
    return _render("tables.html", tables=tables, sortable=False)


def write_sections(
    title: str,
    lead: Sequence[str],
    sections: Sequence[Section],
    folder: Path,
    inputs: Sequence[Path] = (),
    sortable: bool = False,
) -> Path:
    """The folders of `inputs` are kept off the page. A sortable page has a script, and every row."""
    hidden, script = path_hider(inputs), (TEMPLATES / "sort.js").read_text("utf-8") if sortable else ""
    page = _render(
        "page.html",
        title=title,
        lead=lead,
        sections=[_without_paths(section, hidden) for section in sections],
        sortable=sortable,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    write_atomically(folder / PAGE, page)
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


def _without_folders(word: str) -> str:
    return FOLDERS.sub(".../", word)


def _without_paths(section: Section, hidden: Callable[[str], str]) -> Section:
    def table(own: Table) -> Table:
        rows = [{key: hidden(c) if isinstance(c, str) else c for key, c in row.items()} for row in own.rows]
        return replace(own, rows=rows, notes=[*map(hidden, own.notes)])

    def chart(own: Chart) -> Chart:
        if not isinstance(own, Intervals):
            return replace(own, title=hidden(own.title))
        return replace(own, marks=[mark._replace(label=hidden(mark.label)) for mark in own.marks])

    return replace(
        section,
        tables=[*map(table, section.tables)],
        charts=[*map(chart, section.charts)],
        facts=[(hidden(name), fact if name == "Command" else hidden(fact)) for name, fact in section.facts],
    )


def _render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(**values)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(line=one_line, value=value_of)
    templates.globals.update(cells=_cells, with_intervals=_with_intervals)
    return templates


def _cells(table: Table, is_whole: bool) -> list[list[Shown]]:
    return row_cells(table if is_whole else replace(table, rows=table.rows[:MOST_ROWS]))


def _with_intervals(rows: Sequence[Sequence[Shown]]) -> set[int]:
    return {column for row in rows for column, cell in enumerate(row) if cell.interval}
