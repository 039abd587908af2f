"""One self-contained HTML page. With no time or absolute path in it, a rerun gives the same bytes."""

import base64
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tacbench.reporting.page import Page, Section
from tacbench.reporting.render.cells import Shown, heading, one_line, row_cells
from tacbench.reporting.render.local_paths import path_hider
from tacbench.reporting.render.plots import Chart, Intervals
from tacbench.reporting.tables.table import Marked, Table
from tacbench.scoring.estimate import value_of
from tacbench.support.files import write_atomically

PAGE = "index.html"
TEMPLATES = Path(__file__).with_name("templates")
MOST_ROWS = 300


def tables_html(tables: Sequence[Table]) -> str:
    """For a notebook, which brings its own styles."""
    return _render("tables.html", tables=tables, sortable=False)


def write_page(page: Page, folder: Path, inputs: Sequence[Path] = ()) -> None:
    """The folders of `inputs` are kept off the page."""
    hidden, script = path_hider(inputs), (TEMPLATES / "sort.js").read_text("utf-8") if page.sortable else ""
    text = _render(
        "page.html",
        title=page.title,
        lead=page.lead,
        sections=[_without_paths(section, hidden) for section in page.sections],
        sortable=page.sortable,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    write_atomically(folder / PAGE, text)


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
    templates.filters.update(line=one_line, heading=heading, value=_value)
    templates.globals.update(cells=_cells, with_intervals=_with_intervals)
    return templates


def _value(cell: Any) -> Any:
    return value_of(cell.figure if isinstance(cell, Marked) else cell)


def _cells(table: Table, is_whole: bool) -> list[list[Shown]]:
    return row_cells(table if is_whole else replace(table, rows=table.rows[:MOST_ROWS]))


def _with_intervals(rows: Sequence[Sequence[Shown]]) -> set[int]:
    return {column for row in rows for column, cell in enumerate(row) if cell.interval}
