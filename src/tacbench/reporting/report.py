"""The one report: frames, tables and charts, which it shows and writes in the same way for every verb."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from tacbench.errors import TacbenchError
from tacbench.evaluation.frames import Frame
from tacbench.evaluation.options import Options, TableChoices
from tacbench.reporting.output_folder import Draft, output_folder
from tacbench.reporting.page import Page
from tacbench.reporting.render import formats
from tacbench.reporting.render.latex import latex
from tacbench.reporting.render.plots import Chart, PictureFormat
from tacbench.reporting.tables.table import Table
from tacbench.support.files import write_atomically
from tacbench.support.keywords import known_keywords

if TYPE_CHECKING:
    from tacbench.reporting.score_report import ScoreReport


class Report:
    """It shows itself when printed or in a notebook, and writes nothing until `write` is called.

    Each verb's report says what it holds, by the members from `tables` down.
    """

    options: Options

    @staticmethod
    def join(reports: "Mapping[str, ScoreReport] | Iterable[ScoreReport]") -> "ScoreReport":
        """One report on the corpora of several, with their mean. A dict renames the corpora."""
        from tacbench.reporting.score_report import joined

        return joined(reports)

    @known_keywords
    def to_latex(
        self,
        *,
        rows: Sequence[str | int] | str | None = None,
        columns: Sequence[str] | str | None = None,
        names: Mapping[str, str] | None = None,
        digits: int | None = None,
        caption: str | None = None,
        label: str | None = None,
        intervals: bool | None = None,
        against: str | None = None,
        wide: bool | None = None,
        escape: bool | None = None,
    ) -> str:
        """A table for a paper, with the best score in bold and significant differences marked.

        rows, columns: the systems and the measures to show, in order; every column named is tested
        names: what to call a row, a measure or a corpus, as in `{"uaic": "UAIC"}`
        digits, caption, label: as the words say; the caption gains a sentence on each kind of mark
        intervals: False leaves them out
        against: the row that the others are tested against, by default the first
        wide: True spans both columns of the page
        escape: False takes the names and the caption for markup, as in `"$F_1$"`
        """
        return latex(self._chosen_table(locals()))

    @known_keywords
    def to_markdown(
        self,
        *,
        rows: Sequence[str | int] | str | None = None,
        columns: Sequence[str] | str | None = None,
        names: Mapping[str, str] | None = None,
        digits: int | None = None,
        caption: str | None = None,
        label: str | None = None,
        intervals: bool | None = None,
        against: str | None = None,
        wide: bool | None = None,
        escape: bool | None = None,
    ) -> str:
        """The table of `to_latex`, with the same choices."""
        return formats.markdown(self._chosen_table(locals()))

    def write(
        self, folder: str | PathLike[str], runs: bool = False, charts: str | Sequence[str] | None = None
    ) -> Path:
        """Writes the tables, the figures and a page, and with `runs`, each run in its official format.

        `charts` names formats to save the charts in: "svg", "pdf" or "png".
        A file that is an input, or that tacbench did not write, is never replaced.
        """
        wanted = self.options.charts if charts is None else Options.among({"charts": charts}).charts
        with output_folder(out := Path(folder).expanduser(), self.inputs, self.adds) as draft:
            self.write_draft(draft, runs)
            write_charts(self.charts if wanted else {}, wanted, draft.folder / "charts")
        return out

    def write_draft(self, draft: Draft, runs: bool = False) -> None:
        from tacbench.reporting.render.page import write_page  # Jinja is slow to import

        folder, page = draft.folder, self.page
        for table in (table for section in page.sections for table in section.tables if table.rows):
            formats.write(table, folder / self.tables_folder)
        if paper := self.paper_table(TableChoices.of(self.options.table)):
            write_atomically(folder / "tables/paper.tex", latex(paper))
            write_atomically(folder / "tables/paper.md", formats.markdown(paper))
        for name, frame in self.frames().items():
            formats.write_csv(folder / f"{name}.csv", frame)
        if self.options.config:
            write_atomically(folder / "config.yaml", self.options.config)
        write_atomically(folder / "report.md", "\n".join(map(formats.markdown, self.tables)))
        write_page(page, folder, self.inputs)

    def __repr__(self) -> str:
        from tacbench.reporting.render.terminal import as_text

        return "\n\n".join(map(as_text, self.shown)) or "A report on unlabelled data: see its predictions"

    def _repr_html_(self) -> str:
        from tacbench.reporting.render.page import tables_html

        return tables_html(self.shown)

    def _chosen_table(self, arguments: Mapping[str, object]) -> Table:
        given = {key: value for key, value in arguments.items() if value is not None and key != "self"}
        if table := self.paper_table(TableChoices.of(self.options.table | given)):
            return table
        raise TacbenchError("this report has no scores to make a paper's table of")

    tables_folder = "tables"
    adds = False  # true: it stands beside the report in its folder, and does not replace it
    private = ""  # the subfolder for what must not be published, if the rest is meant to be

    @cached_property
    def tables(self) -> list[Table]:
        """Those of `report.md`, with the main one first."""
        raise NotImplementedError

    @property
    def shown(self) -> list[Table]:
        """Those that are printed."""
        return self.tables

    @cached_property
    def charts(self) -> dict[str, Chart]:
        """Those of the page, by name. They show in a notebook, and `picture("pdf")` gives a file."""
        return {}

    @property
    def page(self) -> Page:
        """Each of its tables is also written as files."""
        raise NotImplementedError

    @property
    def inputs(self) -> list[Path]:
        """The files that were read, which are neither written over nor named in full on the page."""
        return []

    def frames(self) -> dict[str, Frame]:
        """By the stems of their CSV files."""
        return {}

    def paper_table(self, choices: TableChoices) -> Table | None:
        return None


def write_charts(charts: Mapping[str, Chart], kinds: Iterable[PictureFormat], folder: Path) -> None:
    for kind in kinds:
        for name, chart in charts.items():
            write_atomically(folder / f"{formats.file_stem(name)}.{kind}", chart.picture(kind))
