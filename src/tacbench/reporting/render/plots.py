"""What a chart holds. `drawing` makes its picture."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias, get_args

from markupsafe import Markup

from tacbench.errors import unknown
from tacbench.reporting.tables.table import Style
from tacbench.scoring.estimate import Estimate
from tacbench.support.cache import ContentCache

PictureFormat: TypeAlias = Literal["svg", "pdf", "png"]

# Importing matplotlib and drawing take longer than all the rest of a command whose runs are stored.
SVG_PICTURES = ContentCache("charts-1", bytes, in_memory=100)


@dataclass(frozen=True)
class Chart:
    title: str

    def picture(self, format: PictureFormat) -> bytes:
        """The content of a file. The same chart always gives the same bytes."""
        if format not in get_args(PictureFormat):
            raise unknown("picture format", format, get_args(PictureFormat))
        if format != "svg":  # these depend on the fonts that are installed, so they are not kept
            return self._draw(format)
        return SVG_PICTURES.get([self._key()], lambda _: [self._draw(format)])[0]

    def svg(self) -> Markup:
        """An element for an HTML page."""
        document = self.picture("svg").decode()
        return Markup(document[document.index("<svg") :])

    def _repr_svg_(self) -> str:
        return str(self.svg())

    def _draw(self, format: PictureFormat) -> bytes:
        from tacbench.reporting.render.drawing import picture

        return picture(self, format)

    def _key(self) -> str:
        code = [Path(__file__).with_name(name).read_text("utf-8") for name in ("drawing.py", "cells.py")]
        parts = [version("matplotlib"), code, type(self).__name__, asdict(self)]
        return json.dumps(parts, default=lambda array: array.tolist())


class Mark(NamedTuple):
    label: str
    estimate: Estimate
    strong: bool = True
    printed: float | None = None  # what a paper gives for it, drawn as a second symbol


@dataclass(frozen=True)
class Intervals(Chart):
    """A dot and its interval on each line."""

    axis: str
    style: Style
    marks: Sequence[Mark]


@dataclass(frozen=True)
class Curves(Chart):
    """Measures against rising thresholds, with the chosen one marked."""

    axis: str
    thresholds: Sequence[float]
    series: Mapping[str, Sequence[float]]
    chosen: float


@dataclass(frozen=True)
class Scatter(Chart):
    """A dot for each pair of values."""

    x_axis: str
    y_axis: str
    x: Sequence[float]
    y: Sequence[float]
