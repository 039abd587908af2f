"""A table for a paper, as LaTeX and as Markdown."""

from collections.abc import Callable
from itertools import groupby
from string import ascii_letters

from tacbench.reporting.render.cells import one_line
from tacbench.reporting.render.formats import markdown_grid, markdown_text
from tacbench.reporting.render.latex import floats, interval, latex_text, line
from tacbench.reporting.tables.paper import DAGGER, Figure, PaperTable, Strip, Verbatim


def paper_latex(table: PaperTable) -> str:
    """Letters and intervals have columns of their own, so that the digits of the figures line up."""
    parts = [1 + _has_tail(strip) for strip in table.strips]
    head = []
    if len({strip.corpus for strip in table.strips}) > 1:
        titles, rules, start = [""], [], 2
        for corpus, own in groupby(zip(table.strips, parts, strict=True), lambda pair: pair[0].corpus):
            width = sum(part for _, part in own)
            titles.append(_spanning(corpus, width))
            rules.append(rf"\cmidrule(lr){{{start}-{start + width - 1}}}")
            start += width
        head += [line(titles), " ".join(rules)]
    head.append(line(["System", *map(_spanning, (strip.title for strip in table.strips), parts)]))
    rows = [
        line([_escaped(title, latex_text), *(_latex_cells(strip, name) for strip in table.strips)])
        for name, title in table.rows.items()
    ]
    columns = "l" + "".join("r@{}l" if part == 2 else "r" for part in parts)
    environment = "table*" if table.is_wide else "table"
    notes = "".join(f"% {one_line(note)}\n" for note in table.notes)
    return floats(_caption(table, latex_text), columns, head, rows, (), table.label, environment) + notes


def paper_markdown(table: PaperTable) -> str:
    several = len({strip.corpus for strip in table.strips}) > 1
    titles = [
        ": ".join(_escaped(part, markdown_text) for part in (strip.corpus, strip.title)[not several :])
        for strip in table.strips
    ]
    rows = [
        [_escaped(title, markdown_text), *(_markdown_cell(strip.figures.get(name)) for strip in table.strips)]
        for name, title in table.rows.items()
    ]
    grid = markdown_grid([["System", *titles], [":--", *["--:"] * len(titles)], *rows])
    return f"{grid}\n\n{_caption(table, markdown_text)}\n"


def _escaped(text: str, escape: Callable[[str], str]) -> str:
    return text if isinstance(text, Verbatim) else escape(text)


def _caption(table: PaperTable, escape: Callable[[str], str]) -> str:
    """Escaping strips the spaces that join the pieces."""
    return "".join(
        " " * piece.startswith(" ") + _escaped(piece, escape) + " " * piece.endswith(" ")
        for piece in table.caption
    )


def _has_tail(strip: Strip) -> bool:
    return any(figure.mark not in ("", DAGGER) or figure.shown.interval for figure in strip.figures.values())


def _spanning(title: str, width: int) -> str:
    text = _escaped(title, latex_text)
    return rf"\multicolumn{{{width}}}{{c}}{{{text}}}" if width > 1 else text


def _latex_cells(strip: Strip, row: str) -> str:
    value, tail = "--", ""
    if figure := strip.figures.get(row):
        value = latex_text(figure.shown.text)
        value = rf"\textbf{{{value}}}" if figure.is_best else value
        if figure.mark == DAGGER:
            tail = r"$^\dagger$"
        elif figure.mark:
            tail = rf"\textsuperscript{{{''.join(map(_plain_letter, figure.mark))}}}"
        elif figure.shown.interval and any(other.mark == DAGGER for other in strip.figures.values()):
            tail = r"\phantom{$^\ast$}"
        tail += f"~{interval(figure.shown).lstrip()}" if figure.shown.interval else ""
    if _has_tail(strip):
        return f"{value} & {tail}"
    return rf"{value}\rlap{{{tail}}}" if tail else value


def _plain_letter(letter: str) -> str:
    """After Z come accented letters, some of which LaTeX's default font lacks. They become a', b'..."""
    primes, place = divmod(ord(letter) - ord("À"), len(ascii_letters))
    return letter if letter.isascii() else ascii_letters[place] + "'" * (primes + 1)


def _markdown_cell(figure: Figure | None) -> str:
    if figure is None:
        return "–"
    value = f"**{figure.shown.text}**" if figure.is_best else figure.shown.text
    mark = figure.mark if figure.mark in ("", DAGGER) else f" ({markdown_text(figure.mark)})"
    return f"{value}{mark} {figure.shown.interval}".rstrip()
