"""Charts as SVG, which needs no plotting library and stays sharp in a page or a paper."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tacbench.reporting.render.cells import number, one_line, shown
from tacbench.reporting.tables.table import Style
from tacbench.scoring.estimate import Estimate

COLOURS = ("#1f5fa8", "#c8611a", "#2b8a6e", "#8a4f9e")
WIDTH = 520
LETTER_WIDTH = 6.6
LONGEST_LABEL = 34


class Mark(NamedTuple):
    label: str
    estimate: Estimate
    strong: bool = True


@dataclass(frozen=True)
class Intervals:
    """A dot and its interval on each line."""

    title: str
    axis: str
    style: Style
    marks: Sequence[Mark]

    def svg(self) -> Markup:
        labels = [_shortened(mark.label) for mark in self.marks]
        ends = [end for mark in self.marks for end in mark.estimate if math.isfinite(end)]
        left = 24 + LETTER_WIDTH * max(map(len, labels))
        x = Scale.over([*ends, 0] if self.style == "points" else ends, left, WIDTH - 70)
        lines = [
            (label, mark, shown(mark.estimate, self.style))
            for label, mark in zip(labels, self.marks, strict=True)
        ]
        return render(
            "intervals.svg", chart=self, x=x, lines=lines, unit=1 if self.style == "decimal" else 100
        )


@dataclass(frozen=True)
class Curves:
    """Measures against rising thresholds, with the chosen one marked."""

    title: str
    axis: str
    thresholds: Sequence[float]
    series: Mapping[str, Sequence[float]]
    chosen: float

    def svg(self) -> Markup:
        x, y = Scale.over([*self.thresholds, self.chosen], 48, WIDTH - 20), Scale.over([0, 1], 290, 62)
        paths = {
            one_line(name): " ".join(
                f"{x(at)},{y(value)}" for at, value in zip(self.thresholds, values, strict=True)
            )
            for name, values in self.series.items()
        }
        return render("curves.svg", chart=self, x=x, y=y, paths=paths, figure=number(self.chosen, "decimal"))


@dataclass(frozen=True)
class Scale:
    """From values to pixels, between round numbers."""

    ticks: Sequence[float]
    start: float
    end: float

    @classmethod
    def over(cls, values: Sequence[float], start: float, end: float) -> "Scale":
        low, high = min(values, default=0), max(values, default=0)
        if high - low <= 1e-9 * max(1, abs(high)):
            low, high = low - 0.01 * max(1, abs(low)), high + 0.01 * max(1, abs(high))
        power = 10 ** math.floor(math.log10((high - low) / 5))
        step = next(power * size for size in (1, 2, 5, 10) if power * size >= (high - low) / 5.5)
        ticks = range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)
        return cls([tick * step for tick in ticks], start, end)

    def __call__(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(float(self.start + share * (self.end - self.start)), 1)


def render(template: str, **values: object) -> Markup:
    return Markup(_templates().get_template(template).render(**values))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["line"] = one_line
    templates.globals.update(WIDTH=WIDTH, COLOURS=COLOURS, LETTER_WIDTH=LETTER_WIDTH)
    return templates


def _shortened(label: str) -> str:
    """Long names usually differ at the end, so the middle goes. The whole name is in the tooltip."""
    label, half = one_line(label), LONGEST_LABEL // 2
    return label if len(label) <= LONGEST_LABEL else f"{label[: half - 4]}…{label[-half - 3 :]}"
