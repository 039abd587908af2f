"""A table as Markdown, CSV and LaTeX. Whatever its cells hold stays text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tacbench.reporting.render.cells import Shown, column_cells, one_line, printable, row_cells
from tacbench.reporting.tables.table import Column, Table
from tacbench.scoring.estimate import Estimate
from tacbench.support.files import write_atomically

# An underscore inside a word, as in pkutm_rte, is not markup; a list's marker at the start is.
MARKDOWN_SPECIALS = re.compile(r"[\\`*\[\]<>|&~#$]|(?<![^\W_])_|_(?![^\W_])|^[-+](?=[-\s]|$)")
MARKDOWN_NUMBERING = re.compile(r"^(\d+)([.)] )")
LATEX_SPECIALS = str.maketrans(
    {
        **{special: f"\\{special}" for special in "&%$#_{}"},
        **{special: f"{{{special}}}" for special in "[]*"},  # the row before would take them as options
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        '"': r"\texttt{\char34}",
    }
)
LATEX_WIDEST_TEXT = 40
FORMULA = re.compile(r"\s*[=+\-@](?![\d.]*$)")


def write(table: Table, folder: Path) -> None:
    """NAME.md, NAME.tex and NAME.csv. The CSV has the unrounded figures, with KEY_low and KEY_high."""
    stem = file_stem(table.name)
    write_atomically(folder / f"{stem}.md", markdown(table))
    write_atomically(folder / f"{stem}.tex", latex(table))
    rows = [_flat(row) for row in table.rows]
    filled = {key for row in rows for key in row}
    keys = [
        column.key + end
        for column in table.columns
        for end in ("", "_low", "_high")
        if not end or column.key + end in filled
    ]
    write_csv(folder / f"{stem}.csv", list(dict.fromkeys(keys)), rows)


def file_stem(name: str) -> str:
    return re.sub(r"[^\w.+=-]", "_", name)[:100]


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_csv_field, columns))
    writer.writerows([_csv_field(row.get(column)) for column in columns] for row in rows)
    write_atomically(path, text.getvalue())


def markdown(table: Table) -> str:
    lines = [
        [_markdown_text(column.title) for column in table.columns],
        [":--" if column.style == "text" else "--:" for column in table.columns],
        *([str(cell._replace(text=_markdown_text(cell.text))) for cell in row] for row in row_cells(table)),
    ]
    grid = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    blocks = [
        f"### {_markdown_text(table.title)}",
        grid if table.columns else "",
        *map(_markdown_text, table.notes),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def latex(table: Table) -> str:
    """A `table` float that needs the packages booktabs and graphicx."""
    head = " & ".join(_latex_text(column.title) for column in table.columns)
    rows = [" & ".join(map(_latex_cell, row)) for row in row_cells(table)]
    lines = [
        r"% Needs \usepackage{booktabs,graphicx}",
        r"\begin{table}",
        r"\centering",
        rf"\caption{{{_latex_text(table.title)}}}",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{{''.join(_latex_column(table, column) for column in table.columns)}}}",
        r"\toprule",
        rf"{head} \\",
        r"\midrule",
        *(rf"{row} \\" for row in rows),
        r"\bottomrule",
        r"\end{tabular}}",
        *(rf"\par\smallskip{{\footnotesize\raggedright {_latex_text(note)}\par}}" for note in table.notes),
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _flat(row: Mapping[str, object]) -> dict[str, object]:
    flat = dict(row)
    for key, cell in row.items():
        if isinstance(cell, Estimate):
            flat |= {key: cell.value, f"{key}_low": cell.low, f"{key}_high": cell.high}
    return flat


def _csv_field(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.12g}" if value == value else ""
    if isinstance(value, str):
        return ("'" if FORMULA.match(value) else "") + printable(value)
    return value


def _markdown_text(text: str) -> str:
    return MARKDOWN_NUMBERING.sub(r"\1\\\2", MARKDOWN_SPECIALS.sub(r"\\\g<0>", one_line(text)))


def _latex_text(text: str) -> str:
    escaped = re.sub("-(?=-)", "-{}", one_line(text).translate(LATEX_SPECIALS))
    return re.sub(r"(?<![\w}])-(?=\d)", "$-$", escaped)


def _latex_cell(cell: Shown) -> str:
    interval = rf" {{\scriptsize {_latex_text(cell.interval)}}}" if cell.interval else ""
    return _latex_text(cell.text) + interval


def _latex_column(table: Table, column: Column) -> str:
    if column.style != "text":
        return "r"
    wide = any(len(cell.text) > LATEX_WIDEST_TEXT for cell in column_cells(table, column))
    return r"p{0.45\linewidth}" if wide else "l"
