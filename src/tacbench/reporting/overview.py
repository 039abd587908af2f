"""What `score` returns: a shared task's overview."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tacbench.evaluation.options import TableChoices
from tacbench.evaluation.results import Evaluation
from tacbench.evaluation.statistics import letters
from tacbench.reporting.render import charts, formats
from tacbench.reporting.render.plots import Chart
from tacbench.reporting.report import Report, frame_of
from tacbench.reporting.tables.breakdowns import breakdown_tables
from tacbench.reporting.tables.columns import title_of
from tacbench.reporting.tables.notes import row_notes
from tacbench.reporting.tables.paper import PaperTable, paper_table
from tacbench.reporting.tables.ranking import broken_tables, ranking_table, team_tables
from tacbench.reporting.tables.table import Table

if TYPE_CHECKING:
    import pandas as pd


class Overview(Report):
    """A report whose rows are ranked and grouped. Its page is fit to publish."""

    def __init__(self, evaluation: Evaluation) -> None:
        super().__init__([evaluation])
        self._ranked = replace(evaluation, results=evaluation.ranked(evaluation.results, evaluation.measure))
        self._groups = cache(self._groups_on)

    @property
    def ranking(self) -> "pd.DataFrame":
        """The runs, the best first, with the columns of `tables/ranking.csv`."""
        columns, rows = formats.flat(self.tables[0])
        return frame_of(rows, columns)

    @property
    def broken(self) -> dict[str, str]:
        """Why each run that has no score could not be scored."""
        return {name: str(cause) for name, cause in self._ranked.failures.items()}

    @cached_property
    def tables(self) -> list[Table]:
        ranking = ranking_table(self._ranked, self._groups(self._ranked.measure))
        return [ranking, *team_tables(self._ranked, ranking), *broken_tables(self._ranked)]

    @property
    def charts(self) -> dict[str, Chart]:
        return {"ranking": charts.ranking_chart(self._ranked, self._ranked.measure)}

    def _groups_on(self, measure: str) -> Mapping[str, str]:
        evaluation = self._ranked
        topics = evaluation.corpus.splits[evaluation.splits[-1]].topics
        return letters(evaluation.ranked(evaluation.reported, measure), evaluation.scorer, topics, measure)

    def _paper(self, choices: Mapping[str, Any]) -> PaperTable:
        return paper_table([self._ranked], TableChoices.of(choices), lambda _, name: self._groups(name))

    @cached_property
    def _breakdowns(self) -> list[Table]:
        return list(breakdown_tables(self._ranked))

    def _details(self) -> list[Table]:
        return [*self._breakdowns, *super()._details()]

    def _write_page(self, details: list[Table], folder: Path) -> None:
        """Without the command, and the scorers' own tables, which may tell of the gold."""
        from tacbench.reporting.render.page import Section, provenance, write_sections

        evaluation, options = self._ranked, self._ranked.options
        data, on_runs = title_of(evaluation), row_notes(evaluation.reported)

        def for_readers(table: Table) -> Table:
            """The name of the data, which may be that of a file format, is given once, at the foot."""
            title = table.title.removeprefix(data).removeprefix(": ") or "Ranking"
            notes = [note for note in table.notes if note not in on_runs]
            return replace(table, title=title[0].upper() + title[1:], notes=notes)

        notes = [replace(table, title="How each run was read") for table in details if table.name == "notes"]
        made = provenance("", [evaluation])
        sections = [
            Section("Results", [*map(for_readers, self.tables)]),
            Section("With 95% intervals", charts=list(self.charts.values())),
            Section("Breakdowns", [*map(for_readers, self._breakdowns)]),
            Section("Notes", notes, side_by_side=True),
            replace(made, facts=[("Data", data), *made.facts]),
        ]
        title = options.title or evaluation.corpus.name
        write_sections(title, [options.about], sections, folder, list(self._inputs()), sortable=True)

    def _inputs(self) -> Iterator[Path]:
        yield from super()._inputs()
        if isinstance(teams := self._ranked.options.teams, str):
            yield Path(teams).expanduser()
