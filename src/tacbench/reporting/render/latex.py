"""Tables as LaTeX that needs the packages booktabs and graphicx. Whatever their cells hold stays text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_letters

from tacbench.reporting.render.cells import Shown, caption, column_cells, one_line, remembered
from tacbench.reporting.tables.table import DAGGER, Column, Table, Verbatim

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
    """One float, or several under one number where the rows would run off the page."""
    cells = [column_cells(table, column) for column in table.columns]
    rows = [_line(row) for row in zip(*map(_strip, cells), strict=True)]
    head, environment = [*_head(table.columns, cells)], "table*" if table.is_wide else "table"
    first = [rf"\caption{{{caption(table, latex_text) or latex_text(table.title)}}}"]
    first += [rf"\label{{{table.label}}}"] if table.label else []
    foot = [rf"\par\smallskip{{\footnotesize\raggedright {latex_text(note)}\par}}" for note in table.notes]
    alignments = "".join(map(_alignment, table.columns, cells))
    lines = [r"% Needs \usepackage{booktabs,graphicx}"]
    for start in range(0, max(len(rows), 1), ROWS_A_PAGE):
        lines += [
            rf"\begin{{{environment}}}",
            r"\centering",
            *([r"\addtocounter{table}{-1}", r"\caption[]{Continued.}"] if start else first),
            r"\smallskip",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{alignments}}}",
            *(r"\toprule", *head, r"\midrule", *rows[start : start + ROWS_A_PAGE], r"\bottomrule"),
            r"\end{tabular}}",
            *(foot if start + ROWS_A_PAGE >= len(rows) else ()),
            rf"\end{{{environment}}}",
        ]
    return "\n".join([*lines, *(f"% {one_line(comment)}" for comment in table.comments)]) + "\n"


@remembered
def latex_text(text: str) -> str:
    if isinstance(text, Verbatim):
        return text
    escaped = re.sub("-(?=-)", "-{}", one_line(text).translate(SPECIALS))
    return LONE_GREEK.sub(_symbol, re.sub(r"(?<![\w}])-(?=\d)", "$-$", escaped)).replace("–", "--")


def _head(columns: Sequence[Column], cells: Sequence[Sequence[Shown]]) -> Iterator[str]:
    widths = [1 + _has_tails(own) for own in cells]
    if any(column.group for column in columns):
        titles, rules, start = [], [], 1
        for group, own in groupby(zip(columns, widths, strict=True), lambda pair: pair[0].group):
            titles.append(_spanning(group, width := sum(each for _, each in own)))
            rules += [rf"\cmidrule(lr){{{start}-{start + width - 1}}}"] if group else []
            start += width
        yield from (_line(titles), " ".join(rules))
    yield _line([*map(_spanning, (column.title for column in columns), widths)])


def _has_tails(cells: Sequence[Shown]) -> bool:
    """Letters and intervals have a column of their own, so that the digits of the figures line up."""
    return any(cell.mark not in ("", DAGGER) or cell.interval for cell in cells)


def _strip(cells: Sequence[Shown]) -> Iterator[str]:
    has_tails, has_daggers = _has_tails(cells), any(cell.mark == DAGGER for cell in cells)
    for cell in cells:
        value = rf"\textbf{{{latex_text(cell.text)}}}" if cell.is_best else latex_text(cell.text)
        tail = r"\phantom{$^\ast$}" if cell.interval and has_daggers else ""
        if cell.mark:
            letters = "".join(map(_plain_letter, cell.mark))
            tail = r"$^\dagger$" if cell.mark == DAGGER else rf"\textsuperscript{{{letters}}}"
        tail += rf"~{{\scriptsize [{latex_text(cell.interval[1:-1])}]}}" if cell.interval else ""
        yield f"{value} & {tail}" if has_tails else rf"{value}\rlap{{{tail}}}" if tail else value


def _alignment(column: Column, cells: Sequence[Shown]) -> str:
    if column.style != "text":
        return "r@{}l" if _has_tails(cells) else "r"
    return r"p{0.45\linewidth}" if any(len(cell.text) > WIDEST_TEXT for cell in cells) else "l"


def _line(cells: Sequence[str]) -> str:
    return rf"{' & '.join(cells)} \\"


def _spanning(title: str, width: int) -> str:
    return rf"\multicolumn{{{width}}}{{c}}{{{latex_text(title)}}}" if width > 1 else latex_text(title)


def _plain_letter(letter: str) -> str:
    """After Z come accented letters, some of which LaTeX's default font lacks. They become a', b'..."""
    primes, place = divmod(ord(letter) - ord("À"), len(ascii_letters))
    return letter if letter.isascii() else ascii_letters[place] + "'" * (primes + 1)


def _symbol(letter: re.Match[str]) -> str:
    name = unicodedata.name(letter[0]).split()[-1].replace("LAMDA", "LAMBDA")
    return rf"$\{name.capitalize() if letter[0].isupper() else name.lower()}$"
