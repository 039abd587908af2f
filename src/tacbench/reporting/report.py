"""What `compare` and `tune` return: DataFrames, tables, and the files of an output folder."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from tacbench.errors import TacbenchError
from tacbench.evaluation.choice import Choice
from tacbench.evaluation.results import Evaluation
from tacbench.model import Answers, OutsideRun
from tacbench.reporting.output_folder import Draft, output_folder
from tacbench.reporting.render import formats
from tacbench.reporting.tables import long_form, views
from tacbench.reporting.tables.details import detail_tables
from tacbench.reporting.tables.sweeps import gathered
from tacbench.reporting.tables.table import Table
from tacbench.reporting.tables.tuning import tuning_tables
from tacbench.running.store import named_paths
from tacbench.support.files import write_atomically

if TYPE_CHECKING:
    import pandas as pd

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
        return _frame(long_form.score_rows(self.evaluations), long_form.SCORE_COLUMNS)

    @property
    def comparisons(self) -> "pd.DataFrame":
        """Each system against the first, or an ablation against its full system, on the main measure."""
        return _frame(long_form.comparison_rows(self.evaluations), long_form.COMPARISON_COLUMNS)

    @property
    def predictions(self) -> "pd.DataFrame":
        """A row for each system and item, with its score, prediction and gold label, or its summary."""
        return _frame(long_form.prediction_rows(self.evaluations))

    @property
    def by_topic(self) -> "pd.DataFrame":
        """The headline measures of each system on each pair or topic."""
        return _frame(long_form.topic_rows(self.evaluations), long_form.topic_columns(self.evaluations))

    @cached_property
    def tables(self) -> list[Table]:
        """Those that are shown, with the scores first."""
        return gathered(self.evaluations, self._view)

    def to_markdown(self) -> str:
        return "\n".join(map(formats.markdown, self.tables))

    def to_latex(self) -> str:
        return "\n".join(map(formats.latex, self.tables[:1]))

    def write(self, folder: str | PathLike[str], runs: bool = False) -> Path:
        """Writes the tables, the scores and a page, and with `runs`, each run in its official format.

        A file that is an input, or that tacbench did not write, is never replaced.
        """
        with output_folder(out := Path(folder).expanduser(), self._inputs()) as draft:
            self.write_draft(draft, runs)
        return out

    def write_draft(self, draft: Draft, runs: bool = False) -> None:
        from tacbench.reporting.render.page import write_page  # Jinja is slow to import

        folder, evaluations = draft.folder, self.evaluations
        tables = [*self.tables, *gathered(evaluations, detail_tables)]
        for table in tables:
            formats.write(table, folder / "tables")
        write_page(evaluations, tables, folder)
        write_atomically(folder / "report.md", self.to_markdown())
        formats.write_csv(folder / "scores.csv", long_form.SCORE_COLUMNS, long_form.score_rows(evaluations))
        by_topic = long_form.topic_columns(evaluations), long_form.topic_rows(evaluations)
        formats.write_csv(folder / "by_topic.csv", *by_topic)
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

    def _inputs(self) -> Iterator[Path]:
        for evaluation in self.evaluations:
            config = evaluation.corpus.config
            yield from map(Path, [*named_paths(config).values(), *config.get("paths", ())])
            systems = (result.variant.system for result in evaluation.results)
            yield from (run.path for run in systems if isinstance(run, OutsideRun) and run.path)


class TuningReport(Report):
    """`system` is the tuned system, with its `thresholds` and the `settings` chosen from the grid."""

    def __init__(self, choice: Choice) -> None:
        super().__init__([choice.reported], lambda found: [*tuning_tables(choice), *views.tables(found)[:1]])
        self._choice = choice
        self.thresholds, self.settings = choice.system.thresholds, dict(choice.fitted.results[0].chosen)

    @property
    def system(self) -> Any:
        return self._choice.system.build_for_user()

    def write_draft(self, draft: Draft, runs: bool = False) -> None:
        """Also the curves, and the tuned config of a system that a config names."""
        import yaml

        from tacbench.reporting.render.charts import write_threshold_charts

        super().write_draft(draft, runs)
        write_threshold_charts(self._choice.fitted, draft.folder)
        if (system := self._choice.system).is_storable:
            config = yaml.safe_dump(system.to_json(), sort_keys=False)
            write_atomically(draft.folder / "system" / f"{formats.file_stem(system.name)}.yaml", config)


def _frame(rows: Iterable[dict[str, Any]], columns: Sequence[str] | None = None) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(rows, columns=list(columns) if columns else None)


def _write_runs(evaluation: Evaluation, draft: Draft, is_asked: bool) -> None:
    """Those of an unlabelled split are always written, since nothing else comes of it."""
    corpus = evaluation.corpus
    for result in evaluation.results:
        split = corpus.splits[result.split]

        if result.variant.recipe and result.predictions and (is_asked or split.gold is None):
            from data_readers.runs import entailment, summaries

            folder = draft.folder / "runs" / formats.file_stem(f"{corpus.name} {result.split}")
            name, predictions = formats.file_stem(result.variant.name), result.predictions()
            if isinstance(predictions, Answers):
                path = folder / f"{name}{entailment.SUFFIXES[corpus.task]}"
                entailment.write_run(predictions, split, corpus.task, path)
            else:
                draft.renewed.append(summaries.write_run(predictions, split, name, folder))
