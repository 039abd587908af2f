"""What `score` returns: a shared task's overview."""

from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.frames import Frame
from tacbench.evaluation.options import TableChoices
from tacbench.model import Task
from tacbench.reporting.output_folder import Draft
from tacbench.reporting.page import Page, Section, provenance
from tacbench.reporting.render import formats
from tacbench.reporting.render.plots import Chart
from tacbench.reporting.score_report import ScoreReport
from tacbench.reporting.tables.breakdowns import breakdown_tables
from tacbench.reporting.tables.charts import ranking_chart
from tacbench.reporting.tables.columns import title_of
from tacbench.reporting.tables.notes import row_notes
from tacbench.reporting.tables.paper import paper_table
from tacbench.reporting.tables.ranking import broken_tables, ranking_table, team_tables
from tacbench.reporting.tables.table import Table

if TYPE_CHECKING:
    import pandas as pd

FEWEST_PAIRS = 10  # behind a figure that is published


class Overview(ScoreReport):
    """Its rows are ranked and grouped. What tells of gold labels is written apart, in `private`."""

    def __init__(self, evaluation: Evaluation) -> None:
        super().__init__([evaluation])
        self._evaluation, self._title = evaluation, title_of(evaluation)
        self.private = "" if evaluation.corpus.task is Task.SUMMARIZATION else "private"

    @property
    def ranking(self) -> "pd.DataFrame":
        """The runs, the best first, with the columns of `tables/ranking.csv`."""
        return formats.flat(self.tables[0]).to_pandas()

    @property
    def broken(self) -> dict[str, str]:
        """Why each run that has no score could not be scored."""
        return {name: str(cause) for name, cause in self._evaluation.failures.items()}

    @cached_property
    def tables(self) -> list[Table]:
        ranking = ranking_table(self._evaluation)
        return [ranking, *team_tables(self._evaluation, ranking), *broken_tables(self._evaluation)]

    @cached_property
    def charts(self) -> dict[str, Chart]:
        return {"ranking": ranking_chart(self._evaluation, self._evaluation.main)}

    @property
    def page(self) -> Page:
        """Without the command, and the scorers' own tables, which may tell of the gold."""
        evaluation, options = self._evaluation, self.options
        data, on_runs = self._title, row_notes(evaluation.reported)

        def for_readers(table: Table) -> Table:
            """The name of the data, which may be that of a file format, is given once, at the foot."""
            title = table.title.removeprefix(data).removeprefix(": ") or "Ranking"
            notes = [note for note in table.notes if note not in on_runs]
            return replace(table, title=title[0].upper() + title[1:], notes=notes)

        fewest = FEWEST_PAIRS if evaluation.corpus.task.is_of_pairs else 1
        breakdowns = breakdown_tables(evaluation, fewest) if options.breakdowns else ()
        notes = [replace(own, title="How each run was read") for own in self._details if own.name == "notes"]
        made = provenance("", [evaluation])
        sections = [
            Section("Results", [*map(for_readers, self.tables)]),
            Section("With 95% intervals", charts=list(self.charts.values())),
            Section("Breakdowns", [*map(for_readers, breakdowns)]),
            Section("Notes", notes, side_by_side=True),
            replace(made, facts=[("Data", data), *made.facts]),
        ]
        return Page(options.title or evaluation.corpus.name, [options.about], sections, sortable=True)

    @property
    def inputs(self) -> list[Path]:
        teams = self.options.teams
        return super().inputs + ([Path(teams).expanduser()] if isinstance(teams, str | PathLike) else [])

    def frames(self) -> dict[str, Frame]:
        """The letters stand in for tests against the first run."""
        return {name: frame for name, frame in super().frames().items() if name != "comparisons"}

    def paper_table(self, choices: TableChoices) -> Table:
        return paper_table(self.evaluations, choices, lettered=True)

    def write_draft(self, draft: Draft, runs: bool = False) -> None:
        super().write_draft(draft, runs)
        for table in (*breakdown_tables(self._evaluation), *self._details):
            formats.write(table, draft.folder / self.private / "tables")
