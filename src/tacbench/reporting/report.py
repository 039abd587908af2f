"""What `compare` returns: DataFrames, tables, and the files of an output folder."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from tacbench.errors import TacbenchError
from tacbench.evaluation.options import Options, TableChoices
from tacbench.evaluation.results import Evaluation
from tacbench.model import Answers, OutsideRun
from tacbench.reporting.output_folder import Draft, output_folder
from tacbench.reporting.render import formats
from tacbench.reporting.render.paper import paper_latex, paper_markdown
from tacbench.reporting.tables import long_form, views
from tacbench.reporting.tables.details import detail_tables
from tacbench.reporting.tables.paper import PaperTable, paper_table
from tacbench.reporting.tables.sweeps import gathered
from tacbench.reporting.tables.table import Table
from tacbench.running.store import named_paths
from tacbench.support.files import write_atomically

if TYPE_CHECKING:
    import pandas as pd

    from tacbench.reporting.render.plots import Chart

View: TypeAlias = Callable[[Evaluation], Iterable[Table]]


class RowsFailed(TacbenchError):
    """Some rows failed. `report` holds those that did not."""

    report: "Report"


class Report:
    """It shows itself when printed or in a notebook, and writes nothing until `write` is called."""

    def __init__(self, evaluations: Sequence[Evaluation], view: View = views.tables) -> None:
        self.evaluations, self._view = evaluations, view

    @property
    def scores(self) -> "pd.DataFrame":
        """A row for each system, split and measure, with its 95% interval. Scores are fractions of 1."""
        return frame_of(long_form.score_rows(self.evaluations), long_form.SCORE_COLUMNS)

    @property
    def comparisons(self) -> "pd.DataFrame":
        """Each system against the first, or an ablation against its full system, on the main measure."""
        return frame_of(long_form.comparison_rows(self.evaluations), long_form.COMPARISON_COLUMNS)

    @property
    def predictions(self) -> "pd.DataFrame":
        """A row for each system and item, with its score, prediction and gold label, or its summary."""
        return frame_of(long_form.prediction_rows(self.evaluations))

    @property
    def by_topic(self) -> "pd.DataFrame":
        """The headline measures of each system on each pair or topic."""
        return frame_of(long_form.topic_rows(self.evaluations), long_form.topic_columns(self.evaluations))

    @cached_property
    def tables(self) -> list[Table]:
        """Those that are shown, with the scores first."""
        return gathered(self.evaluations, self._view)

    @property
    def charts(self) -> dict[str, "Chart"]:
        """Those of the page, by name. They show in a notebook, and `picture("pdf")` gives a file."""
        from tacbench.reporting.render.charts import named_charts

        return named_charts(self.evaluations)

    @staticmethod
    def join(reports: "Mapping[str, Report] | Iterable[Report]") -> "Report":
        """One report on several corpora, which `to_latex` sets side by side. A dict renames the corpora."""
        evaluations = []
        for name, report in reports.items() if isinstance(reports, Mapping) else (("", r) for r in reports):
            for each in report.evaluations:
                own = f"{name} {each.corpus.name}".strip() if report.evaluations[1:] or not name else name
                evaluations.append(replace(each, corpus=replace(each.corpus, name=own)))
        names = [evaluation.corpus.name for evaluation in evaluations]
        if twins := [name for name in names if names.count(name) > 1]:
            raise TacbenchError(
                f"two corpora are called {twins[0]}; name each, as in join({{'A': a, 'B': b}})"
            )
        return Report(evaluations)

    def to_latex(self, **choices: Any) -> str:
        """A table for a paper, with the best score in bold and significant differences marked.

        rows, columns: the systems and the measures to show, in order; every column named is tested
        names: what to call a row, a measure or a corpus, as in `{"uaic": "UAIC"}`
        digits, caption, label: as the words say; the caption gains a sentence on each kind of mark
        intervals: False leaves them out
        against: the row that the others are tested against, by default the first
        wide: True spans both columns of the page
        escape: False takes the names and the caption for markup, as in `"$F_1$"`
        """
        return paper_latex(self._paper(self._choices | choices))

    def to_markdown(self, **choices: Any) -> str:
        """The table of `to_latex`, with the same choices."""
        return paper_markdown(self._paper(self._choices | choices))

    def write(
        self, folder: str | PathLike[str], runs: bool = False, charts: str | Sequence[str] | None = None
    ) -> Path:
        """Writes the tables, the scores and a page, and with `runs`, each run in its official format.

        `charts` names formats to save the charts in: "svg", "pdf" or "png".
        A file that is an input, or that tacbench did not write, is never replaced.
        """
        from tacbench.reporting.render.charts import write_charts

        options = self.evaluations[0].options
        wanted = options.charts if charts is None else Options.of(charts=charts).charts
        with output_folder(out := Path(folder).expanduser(), self._inputs()) as draft:
            self.write_draft(draft, runs)
            if wanted:
                write_charts(self.charts, wanted, draft.folder / "charts")
        return out

    def write_draft(self, draft: Draft, runs: bool = False) -> None:
        folder, evaluations, details = draft.folder, self.evaluations, self._details()
        for table in (*self.tables, *details):
            formats.write(table, folder / "tables")
        if any(evaluation.splits for evaluation in evaluations):
            paper = self._paper(self._choices)
            write_atomically(folder / "tables/paper.tex", paper_latex(paper))
            write_atomically(folder / "tables/paper.md", paper_markdown(paper))
        self._write_page(details, folder)
        write_atomically(folder / "report.md", "\n".join(map(formats.markdown, self.tables)))
        formats.write_csv(folder / "scores.csv", long_form.SCORE_COLUMNS, long_form.score_rows(evaluations))
        by_topic = long_form.topic_columns(evaluations), long_form.topic_rows(evaluations)
        formats.write_csv_rows(folder / "by_topic.csv", *by_topic)
        for evaluation in evaluations:
            _write_runs(evaluation, draft, runs)

    def unless_failed(self) -> Self:
        """Raises `RowsFailed` if any row did."""
        failures = [failure for each in self.evaluations for failure in each.failures.items()]
        if not failures:
            return self
        (name, cause), more = failures[0], f" ({len(failures) - 1} more failed; see the table)"
        error = RowsFailed(f"{name} failed: {cause}{more if failures[1:] else ''}")
        error.report = self
        raise error from cause.__cause__

    def __repr__(self) -> str:
        from tacbench.reporting.render.terminal import as_text

        return "\n\n".join(map(as_text, self.tables)) or "A report on unlabelled data: see its predictions"

    def _repr_html_(self) -> str:
        from tacbench.reporting.render.page import tables_html

        return tables_html(self.tables)

    @property
    def _choices(self) -> dict[str, Any]:
        return self.evaluations[0].options.table

    def _paper(self, choices: Mapping[str, Any]) -> PaperTable:
        return paper_table(self.evaluations, TableChoices.of(choices))

    def _details(self) -> list[Table]:
        """The tables that are written but not shown."""
        return gathered(self.evaluations, detail_tables)

    def _write_page(self, details: list[Table], folder: Path) -> None:
        from tacbench.reporting.render.page import write_page  # Jinja is slow to import

        write_page(self.evaluations, [*self.tables, *details], folder, list(self._inputs()))

    def _inputs(self) -> Iterator[Path]:
        for evaluation in self.evaluations:
            config = evaluation.corpus.config
            yield from map(Path, [*named_paths(config).values(), *config.get("paths", ())])
            systems = (result.variant.system for result in evaluation.results)
            yield from (run.path for run in systems if isinstance(run, OutsideRun) and run.path)


def frame_of(rows: Iterable[Any], columns: Sequence[str] | None = None) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(rows, columns=list(columns) if columns else None)


def _write_runs(evaluation: Evaluation, draft: Draft, is_asked: bool) -> None:
    """Those of an unlabelled split are always written, since nothing else comes of it."""
    corpus = evaluation.corpus
    for result in evaluation.results:
        split = corpus.splits[result.split]

        if result.variant.recipe and result.predictions and (is_asked or split.gold is None):
            from data_readers.runs import writing

            folder = draft.folder / "runs" / formats.file_stem(f"{corpus.name} {result.split}")
            name, predictions = formats.file_stem(result.variant.name), result.predictions()
            if isinstance(predictions, Answers):
                path = folder / f"{name}{writing.SUFFIXES[corpus.task]}"
                writing.write_answers(predictions, split, corpus.task, path)
            else:
                draft.renewed.append(writing.write_summaries(predictions, split, name, folder))
