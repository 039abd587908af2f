"""A table as Markdown, CSV and LaTeX. Whatever its cells hold stays text."""

import csv
import io
import re
from collections.abc import Mapping
from pathlib import Path

from tacbench.evaluation.frames import Frame
from tacbench.reporting.render.cells import (
    Shown,
    caption,
    heading,
    one_line,
    printable,
    remembered,
    row_cells,
)
from tacbench.reporting.render.latex import latex
from tacbench.reporting.tables.table import Marked, Table, Verbatim
from tacbench.scoring.estimate import Estimate
from tacbench.support.files import write_atomically

# An underscore inside a word, as in pkutm_rte, is not markup; a list's marker at the start is.
MARKDOWN_SPECIALS = re.compile(r"[\\`*\[\]<>|&~#$]|(?<![^\W_])_|_(?![^\W_])|^[-+](?=[-\s]|$)")
MARKDOWN_NUMBERING = re.compile(r"^(\d+)([.)] )")
FORMULA = re.compile(r"\s*[=+\-@](?![\d.]*$)")


def write(table: Table, folder: Path) -> None:
    """NAME.md, NAME.tex and NAME.csv. The CSV has the unrounded figures."""
    stem = file_stem(table.name)
    write_atomically(folder / f"{stem}.md", markdown(table))
    write_atomically(folder / f"{stem}.tex", latex(table))
    write_csv(folder / f"{stem}.csv", flat(table))


def flat(table: Table) -> Frame:
    """With an interval as KEY_low and KEY_high."""
    rows = [_flat(row) for row in table.rows]
    filled = {key for row in rows for key in row}
    keys = [
        column.key + end
        for column in table.columns
        for end in ("", "_low", "_high")
        if not end or column.key + end in filled
    ]
    return Frame.of(list(dict.fromkeys(keys)), rows)


def file_stem(name: str) -> str:
    return re.sub(r"[^\w.+=-]", "_", name)[:100]


def write_csv(path: Path, frame: Frame) -> None:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_csv_field, frame.columns))
    writer.writerows(map(_csv_field, row) for row in frame.rows)
    write_atomically(path, text.getvalue())


def markdown(table: Table) -> str:
    lines = [
        [heading(column, markdown_text) for column in table.columns],
        [":--" if column.style == "text" else "--:" for column in table.columns],
        *([*map(_markdown_cell, row)] for row in row_cells(table)),
    ]
    blocks = [
        "" if table.caption else f"### {markdown_text(table.title)}",
        "\n".join(f"| {' | '.join(line)} |" for line in lines) if table.columns else "",
        caption(table, markdown_text),
        *map(markdown_text, table.notes),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _markdown_cell(cell: Shown) -> str:
    return (f"**{cell.text}**" if cell.is_best else markdown_text(cell.text)) + cell.tail


def _flat(row: Mapping[str, object]) -> dict[str, object]:
    flat = {key: cell.figure if isinstance(cell, Marked) else cell for key, cell in row.items()}
    for key, cell in list(flat.items()):
        if isinstance(cell, Estimate):
            flat |= {key: cell.value, f"{key}_low": cell.low, f"{key}_high": cell.high}
    return flat


@remembered
def _csv_field(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.12g}" if value == value else ""
    if isinstance(value, str):
        return ("'" if FORMULA.match(value) else "") + printable(value)
    return value


@remembered
def markdown_text(text: str) -> str:
    if isinstance(text, Verbatim):
        return text
    return MARKDOWN_NUMBERING.sub(r"\1\\\2", MARKDOWN_SPECIALS.sub(r"\\\g<0>", one_line(text)))
