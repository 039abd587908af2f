"""Tables as LaTeX that needs the packages booktabs and graphicx. Whatever their cells hold stays text."""

import re
import unicodedata
from collections.abc import Sequence

from tacbench.reporting.render.cells import Shown, column_cells, one_line, row_cells
from tacbench.reporting.tables.table import Column, Table

SPECIALS = str.maketrans(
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
        "†": r"$\dagger$",
        "−": "$-$",
        "≤": r"$\leq$",
        "≥": r"$\geq$",
        "≈": r"$\approx$",
    }
)
# As in α=0.5. pdfLaTeX has these only as mathematical symbols, and some capitals not at all.
LONE_GREEK = re.compile(r"(?<![Ͱ-Ͽ])[α-ξπρσ-ωΓΔΘΛΞΠΣΦΨΩ](?![Ͱ-Ͽ])")
WIDEST_TEXT, ROWS_A_PAGE = 40, 36


def latex(table: Table) -> str:
    return floats(
        latex_text(table.title),
        "".join(_column(table, column) for column in table.columns),
        [line([latex_text(column.title) for column in table.columns])],
        [line([latex_text(cell.text) + interval(cell) for cell in row]) for row in row_cells(table)],
        [rf"\par\smallskip{{\footnotesize\raggedright {latex_text(note)}\par}}" for note in table.notes],
    )


def floats(
    caption: str,
    columns: str,
    head: Sequence[str],
    rows: Sequence[str],
    foot: Sequence[str] = (),
    label: str | None = None,
    environment: str = "table",
) -> str:
    """One float, or several under one number where the rows would run off the page."""
    lines = [r"% Needs \usepackage{booktabs,graphicx}"]
    for start in range(0, max(len(rows), 1), ROWS_A_PAGE):
        first = [rf"\caption{{{caption}}}", *([rf"\label{{{label}}}"] if label else [])]
        lines += [
            rf"\begin{{{environment}}}",
            r"\centering",
            *([r"\addtocounter{table}{-1}", r"\caption[]{Continued.}"] if start else first),
            r"\smallskip",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{columns}}}",
            *(r"\toprule", *head, r"\midrule", *rows[start : start + ROWS_A_PAGE], r"\bottomrule"),
            r"\end{tabular}}",
            *(foot if start + ROWS_A_PAGE >= len(rows) else ()),
            rf"\end{{{environment}}}",
        ]
    return "\n".join(lines) + "\n"


def line(cells: Sequence[str]) -> str:
    return rf"{' & '.join(cells)} \\"


def interval(cell: Shown) -> str:
    return rf" {{\scriptsize [{latex_text(cell.interval[1:-1])}]}}" if cell.interval else ""


def latex_text(text: str) -> str:
    escaped = re.sub("-(?=-)", "-{}", one_line(text).translate(SPECIALS))
    return LONE_GREEK.sub(_symbol, re.sub(r"(?<![\w}])-(?=\d)", "$-$", escaped))


def _symbol(letter: re.Match[str]) -> str:
    name = unicodedata.name(letter[0]).split()[-1].replace("LAMDA", "LAMBDA")
    return rf"$\{name.capitalize() if letter[0].isupper() else name.lower()}$"


def _column(table: Table, column: Column) -> str:
    if column.style != "text":
        return "r"
    wide = any(len(cell.text) > WIDEST_TEXT for cell in column_cells(table, column))
    return r"p{0.45\linewidth}" if wide else "l"
