"""What a chart holds. `drawing` makes its picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

from markupsafe import Markup

from tacbench.errors import unknown
from tacbench.reporting.tables.table import Style
from tacbench.scoring.estimate import Estimate

PictureFormat: TypeAlias = Literal["svg", "pdf", "png"]


@dataclass(frozen=True)
class Chart:
    title: str

    def picture(self, format: PictureFormat) -> bytes:
        """The content of a file. The same chart always gives the same bytes."""
        from tacbench.reporting.render.drawing import picture  # matplotlib is slow to import

        if format not in get_args(PictureFormat):
            raise unknown("picture format", format, get_args(PictureFormat))
        return picture(self, format)

    def svg(self) -> Markup:
        """An element for an HTML page."""
        document = self.picture("svg").decode()
        return Markup(document[document.index("<svg") :])

    def _repr_svg_(self) -> str:
        return str(self.svg())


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


class Panel(NamedTuple):
    title: str
    axis: str  # the measure
    style: Style
    lines: dict[str, dict[int, Estimate]]  # by the place of the setting's value
    levels: dict[str, float]  # of the rows that lack the setting


@dataclass(frozen=True)
class Lines(Chart):
    """A measure against a setting, with intervals."""

    axis: str
    values: Sequence[object]  # of the setting
    panels: Sequence[Panel]


@dataclass(frozen=True)
class Scatter(Chart):
    """A dot for each pair of values."""

    x_axis: str
    y_axis: str
    x: Sequence[float]
    y: Sequence[float]
