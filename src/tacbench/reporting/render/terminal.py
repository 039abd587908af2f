"""Tables in a terminal. Text wraps, and what is still too wide continues below: no figure is ever cut."""

import os
import shutil
import sys
from dataclasses import dataclass

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from tacbench.reporting.render.cells import column_cells, heading, one_line
from tacbench.reporting.tables.table import Column, Table

GAP = 2
SQUEEZED_TEXT, ROOMY_TEXT, WIDEST_TEXT = 14, 26, 110
LONGEST_WORD = 40  # that is never broken
UNLIMITED = 10_000


@dataclass
class Strip:
    """A column, laid out."""

    title: str
    cells: list[Text]
    is_text: bool
    least: int
    width: int


def show(table: Table) -> None:
    """Prints a table. Into a pipe or a file each row keeps all its columns, unless COLUMNS is set."""
    bounded = sys.stdout.isatty() or "COLUMNS" in os.environ
    print(
        as_text(table, shutil.get_terminal_size().columns if bounded else UNLIMITED, styled=True), end="\n\n"
    )


def as_text(table: Table, room: int = UNLIMITED, styled: bool = False) -> str:
    console = Console(
        width=UNLIMITED, highlight=False, force_jupyter=False, color_system="auto" if styled else None
    )
    with console.capture() as captured:
        console.print(Text(one_line(table.title), "bold"), width=room)
        for panel in _layout(table, room) if table.columns else ():
            console.print(_grid(panel, room), "")
        for note in table.notes:
            console.print(Text(one_line(note), "dim" if table.columns else ""), width=room)
    return "\n".join(line.rstrip() for line in captured.get().rstrip().split("\n"))


def _strip(table: Table, column: Column, narrowest: int) -> Strip:
    title, cells = heading(column), column_cells(table, column)
    tail = max((len(cell.tail) for cell in cells), default=0)
    texts = [Text.assemble((c.text, "bold" * c.is_best), (c.tail.rjust(tail), "dim")) for c in cells]
    least = widest = max((text.cell_len for text in texts), default=0)
    if column.style == "text":
        word = max((cell_len(word) for text in texts for word in text.plain.split()), default=0)
        least = min(widest, max(narrowest, min(word, LONGEST_WORD)))
        widest = min(widest, WIDEST_TEXT)
    least = max(least, *map(cell_len, title.split()), 1)
    return Strip(title, texts, column.style == "text", least, max(widest, least, cell_len(title)))


def _layout(table: Table, room: int) -> list[list[Strip]]:
    """Text is squeezed only if that saves a panel."""
    panels = _panels([_strip(table, column, ROOMY_TEXT) for column in table.columns], room)
    if len(panels) == 1:
        return panels
    return min(
        panels, _panels([_strip(table, column, SQUEEZED_TEXT) for column in table.columns], room), key=len
    )


def _panels(strips: list[Strip], room: int) -> list[list[Strip]]:
    """Runs of columns that fit, each led by the columns that name the rows."""
    names = strips[:1]
    for strip in strips[1:]:
        rows = list(zip(*([cell.plain for cell in name.cells] for name in names), strict=True))
        if not strip.is_text or len(set(rows)) == len(rows):
            break
        names.append(strip)
    panels = [[*names]]
    for strip in strips[len(names) :]:
        if len(panels[-1]) > len(names) and sum(s.least + GAP for s in panels[-1]) + strip.least > room:
            panels.append([*names])
        panels[-1].append(strip)
    return panels


def _grid(panel: list[Strip], room: int) -> Grid:
    widths = [strip.width for strip in panel]
    for _ in range(sum(widths) + GAP * (len(panel) - 1) - room):
        # Titles over figures wrap first, then the widest text.
        loose = [i for i, strip in enumerate(panel) if widths[i] > strip.least]
        if loose:
            widths[max(loose, key=lambda i: (not panel[i].is_text, widths[i]))] -= 1
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, GAP - 1, 0, 0), pad_edge=False)
    for strip, width in zip(panel, widths, strict=True):
        grid.add_column(
            Text(strip.title), width=width, justify="left" if strip.is_text else "right", overflow="fold"
        )
    for cells in zip(*(strip.cells for strip in panel), strict=True):
        grid.add_row(*cells)
    return grid
