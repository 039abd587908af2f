"""Charts drawn by matplotlib. Sizes are in points. We set the margins, as a layout engine draws twice."""

import io
import logging
import math
import re
import textwrap
import warnings
from collections.abc import Sequence
from functools import singledispatch
from itertools import accumulate, pairwise
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.textpath import text_to_path
from matplotlib.ticker import MaxNLocator, PercentFormatter
from rich.cells import cell_len

from tacbench.reporting.render.cells import NUMBER_FORMATS, number, one_line
from tacbench.reporting.render.plots import Chart, Curves, Intervals, Lines, Panel, PictureFormat, Scatter

INK, QUIET, GREY, RULE = "#1c2430", "#5b6675", "#8b95a3", "#e6e9ee"
COLOURS = ("#1f5fa8", "#c8611a", "#2b8a6e", "#8a4f9e", "#b23a48", "#8a7a1e")
WIDTH, MARGIN, LINE, AXIS_ROOM = 390, 10, 11, 36
TITLE_LETTERS, LABEL_LETTERS, LABEL_LINES = 60, 32, 4
STYLE = {
    "font.size": 9,
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "text.color": INK,
    "text.parse_math": False,
    "axes.prop_cycle": f"cycler(color={[colour[1:] for colour in COLOURS]})",
    "axes.labelcolor": QUIET,
    "axes.formatter.useoffset": False,
    "axes.axisbelow": True,
    "grid.color": RULE,
    "legend.frameon": False,
    "legend.handlelength": 1.2,
    "legend.columnspacing": 1.2,
    "svg.fonttype": "none",  # text stays text, which the browser sets in any script
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    "savefig.dpi": 300,
}
# The metadata hold the date. Every chart numbers its groups alike, and a page may not repeat an id.
NOT_FOR_A_PAGE = re.compile(rb'<metadata>.*?</metadata>|(?<=<g) id="[\w.]+"', re.DOTALL)


def picture(chart: Chart, format: PictureFormat) -> bytes:
    file = io.BytesIO()
    fonts = ["sans-serif", *([] if format == "svg" else _fonts_for(repr(chart)))]
    own = {"font.family": fonts, "svg.hashsalt": one_line(chart.title)}  # without a salt, ids are random
    # The user's own settings are put aside meanwhile: with `text.usetex`, a name would be run as LaTeX.
    with matplotlib.style.context(["default", STYLE, own]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure = Figure()
        _draw(chart, figure)
        undated = {"CreationDate": None} if format == "pdf" else {}
        figure.savefig(file, format=format, metadata={"Title": one_line(chart.title), **undated})
    return NOT_FOR_A_PAGE.sub(b"", file.getvalue()) if format == "svg" else file.getvalue()


@singledispatch
def _draw(chart: Chart, figure: Figure) -> None:
    raise NotImplementedError(type(chart))


@_draw.register
def _intervals(chart: Intervals, figure: Figure) -> None:
    marks, unit = chart.marks, 10 ** NUMBER_FORMATS[chart.style][0]
    labels = [_wrapped(mark.label, LABEL_LETTERS, LABEL_LINES) for mark in marks]
    figures = [number(mark.estimate.value, chart.style) for mark in marks]
    edges = list(accumulate((5 + LINE * len(label) for label in labels), initial=0))
    rows = [top + (5 + LINE * len(label)) / 2 for top, label in zip(edges, labels, strict=False)]
    printed = [(m.printed * unit, row) for m, row in zip(marks, rows, strict=True) if m.printed is not None]
    left, right = _width([line for label in labels for line in label]) + 8, _width(figures) + 8
    axes = _axes(figure, chart.title, chart.axis, left, right, edges[-1] + 6, legend=bool(printed))
    axes.set(ylim=(edges[-1] + 3, -3), yticks=[])
    axes.grid(axis="x")
    if chart.style == "points":
        axes.axvline(0, color=GREY, linewidth=0.8)

    values, lows, highs = ([mark.estimate[part] * unit for mark in marks] for part in range(3))
    colours = [COLOURS[0] if mark.strong else GREY for mark in marks]
    axes.hlines(rows, lows, highs, colors=colours, linewidth=2.2, alpha=0.45, capstyle="round")
    axes.scatter(values, rows, 30, colours, linewidths=0, zorder=2, label="Measured")
    if printed:
        at, on = zip(*printed, strict=True)
        axes.plot(at, on, "D", markersize=5, fillstyle="none", color=COLOURS[1], label="In the paper")
        _legend(axes)

    room, beside = WIDTH - 2 * MARGIN - left - right, axes.get_yaxis_transform()
    for row, label, text in zip(rows, labels, figures, strict=True):
        axes.text(1 + right / room, row + 3, text, transform=beside, ha="right", color=QUIET)
        for place, line in enumerate(label):  # a line at a time, so that a browser aligns it in its own font
            baseline = row + 3 + LINE * (place - (len(label) - 1) / 2)
            axes.text(-8 / room, baseline, line, transform=beside, ha="right")


@_draw.register
def _curves(chart: Curves, figure: Figure) -> None:
    axes = _axes(figure, chart.title, chart.axis, 32, 6, 170, legend=True)
    axes.set_ylim(-0.01, 1.01)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid()
    for place, (name, values) in enumerate(chart.series.items()):
        axes.plot(chart.thresholds, values, label=one_line(name), linewidth=1 if place else 1.9)
    _legend(axes)
    if math.isfinite(chart.chosen):
        axes.axvline(chart.chosen, color=INK, linewidth=0.8, linestyle="dashed")
    axes.set_xlabel(f"{one_line(chart.axis)} (chosen: {number(chart.chosen, 'decimal')})")


@_draw.register
def _lines(chart: Lines, figure: Figure) -> None:
    """A line has one colour in every panel, and the lines stand a little apart so that their bars show."""
    names = list(dict.fromkeys(name for panel in chart.panels for name in (*panel.lines, *panel.levels)))
    across = min(len(chart.panels), 2)
    down = math.ceil(len(chart.panels) / across)
    figure.set_layout_engine("constrained")
    figure.set_size_inches((WIDTH + 130 * (across - 1)) / 72, (40 + 165 * down + LINE * len(names)) / 72)
    figure.suptitle(
        "\n".join(_wrapped(chart.title, TITLE_LETTERS, 3)), size=9.5, weight="bold", x=0.02, ha="left"
    )
    keys: dict[str, Any] = {}
    for place, panel in enumerate(chart.panels, 1):
        _panel(axes := figure.add_subplot(down, across, place), chart, panel, names)
        keys |= {name: handle for handle, name in zip(*axes.get_legend_handles_labels(), strict=True)}
    if names[1:]:
        labels = [" ".join(_wrapped(names[int(key)], TITLE_LETTERS, 2)) for key in keys]
        figure.legend([*keys.values()], labels, loc="outside lower left", handlelength=2)


def _panel(axes: Axes, chart: Lines, panel: Panel, names: list[str]) -> None:
    places, unit = _places(chart.values), 10 ** NUMBER_FORMATS[panel.style][0]
    step = 0.012 * (max(places) - min(places))
    for line, (name, points) in enumerate(panel.lines.items()):
        x = [places[at] + step * (line - (len(panel.lines) - 1) / 2) for at in sorted(points)]
        values, lows, highs = ([points[at][part] * unit for at in sorted(points)] for part in range(3))
        key = names.index(name)
        axes.vlines(x, lows, highs, color=f"C{key}", linewidth=2.2, alpha=0.35, capstyle="round")
        axes.plot(
            x, values, marker="os^D"[key // len(COLOURS) % 4], markersize=4, color=f"C{key}", label=str(key)
        )
    for name, value in panel.levels.items():
        axes.axhline(
            value * unit, color=f"C{names.index(name)}", linewidth=0.9, ls="--", label=str(names.index(name))
        )
    axes.set_xticks(places, ["\n".join(_wrapped(str(value), 14, 3)) for value in chart.values])
    axes.set(xlabel=one_line(chart.axis), ylabel=one_line(panel.axis), frame_on=False, xmargin=0.1)
    axes.set_title(one_line(panel.title), size=9, loc="left")
    axes.tick_params(bottom=False, left=False, labelcolor=QUIET)
    axes.grid()


def _places(values: Sequence[Any]) -> list[float]:
    """Numbers stand at their own distances, unless their labels would then collide."""
    are_numbers = len(values) > 1 and all(type(value) in (int, float) for value in values)
    if are_numbers and min(b - a for a, b in pairwise(values)) * 12 >= values[-1] - values[0]:
        return list(values)
    return list(range(len(values)))


@_draw.register
def _scatter(chart: Scatter, figure: Figure) -> None:
    axes = _axes(figure, chart.title, chart.x_axis, 48, 6, 220)
    axes.set_ylabel(one_line(chart.y_axis))
    axes.grid()
    many = len(chart.x) > 100
    axes.plot(chart.x, chart.y, "o", markersize=3.5 if many else 5, alpha=0.3 if many else 0.8, mew=0)


def _axes(
    figure: Figure, title: str, axis: str, left: float, right: float, height: float, legend: bool = False
) -> Axes:
    """Sizes the figure, titles it, and gives the plot's area, which has `left` and `right` beside it."""
    lines = _wrapped(title, TITLE_LETTERS, 3)
    whole = MARGIN + 13 * len(lines) + (24 if legend else 8) + height + AXIS_ROOM
    figure.set_size_inches(WIDTH / 72, whole / 72)
    for place, line in enumerate(lines):
        figure.text(MARGIN / WIDTH, 1 - (MARGIN + 9 + 13 * place) / whole, line, size=9.5, weight="bold")
    width = WIDTH - 2 * MARGIN - left - right
    axes = figure.add_axes(((MARGIN + left) / WIDTH, AXIS_ROOM / whole, width / WIDTH, height / whole))
    axes.set_frame_on(False)
    axes.set_xlabel(one_line(axis))
    axes.tick_params(bottom=False, left=False, labelcolor=QUIET, pad=1)
    axes.xaxis.set_major_locator(MaxNLocator(max(2, int(width / 28)), steps=[1, 2, 5, 10]))
    return axes


def _legend(axes: Axes) -> None:
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=4, borderaxespad=0, borderpad=0.5)


def _wrapped(text: str, letters: int, most_lines: int) -> list[str]:
    """Long names usually differ at the end, so it is the middle that goes."""
    text = one_line(text)
    wide = max(1.0, cell_len(text) / max(len(text), 1))  # a Chinese character takes the room of two letters
    lines = textwrap.wrap(text, int(letters / wide)) or [""]
    return lines if len(lines) <= most_lines else [*lines[: most_lines - 2], f"…{lines[-2]}", lines[-1]]


def _width(lines: list[str]) -> float:
    font = FontProperties()
    widths = (text_to_path.get_text_width_height_descent(line, font, False)[0] for line in set(lines))
    return min(max(widths, default=0), 0.6 * WIDTH)


def _fonts_for(text: str) -> list[str]:
    """Installed fonts for the characters that matplotlib's own lacks."""
    lacking = set(map(ord, text)) - get_font(findfont("DejaVu Sans")).get_charmap().keys()
    fonts = []
    for font in sorted(fontManager.ttflist, key=lambda font: ("Sans" not in font.name, font.name)):
        if not lacking or font.name.startswith("Last Resort"):  # which has a box for every character
            continue
        if found := lacking & get_font(font.fname).get_charmap().keys():
            fonts.append(font.name)
            lacking -= found
    if lacking:
        sample = "".join(map(chr, sorted(lacking)[:10]))
        logging.getLogger("tacbench").warning(
            "No installed font has %s, so a chart shows boxes; save it as SVG, or install a Noto font", sample
        )
    return fonts
