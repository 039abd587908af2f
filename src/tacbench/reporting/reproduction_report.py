"""What `reproduce` returns."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from tacbench.evaluation.results import Evaluation
from tacbench.published.papers import papers
from tacbench.published.rerun import Rerun
from tacbench.reporting.output_folder import Draft, output_folder
from tacbench.reporting.render import formats
from tacbench.reporting.render.page import Section, provenance, tables_html, write_sections
from tacbench.reporting.render.terminal import as_text
from tacbench.reporting.report import Report
from tacbench.reporting.tables import reproduction
from tacbench.reporting.tables.table import Table
from tacbench.support.files import write_atomically

if TYPE_CHECKING:
    import pandas as pd


class ReproductionReport:
    """It shows itself when printed or in a notebook, and writes nothing until `write` is called."""

    def __init__(self, reruns: Sequence[Rerun], command: str) -> None:
        self.reruns, self.command = reruns, command

    @property
    def cells(self) -> "pd.DataFrame":
        """Every printed cell, with our figure in its units."""
        import pandas as pd

        return pd.DataFrame(self._cell_rows(), columns=list(reproduction.CELL_COLUMNS))

    @property
    def failures(self) -> list[str]:
        return [failure for rerun in self.reruns for failure in rerun.failures]

    @cached_property
    def sections(self) -> list[Section]:
        """One for each paper."""
        found = []
        for name, group in groupby(self.reruns, lambda rerun: rerun.table.paper):
            paper, own = papers()[name], list(group)
            tables = [table for rerun in own for table in reproduction.tables(rerun)]
            tables.append(reproduction.arithmetic_table(paper, [rerun.table for rerun in own]))
            found.append(Section(paper.about, tables, citation=paper.citation))
        return found

    @property
    def tables(self) -> list[Table]:
        return [table for section in self.sections for table in section.tables]

    def write(self, folder: str | PathLike[str]) -> Path:
        evaluations = dict(self._evaluations())
        with output_folder(out := Path(folder).expanduser()) as draft:
            for place, evaluation in evaluations.items():
                Report([evaluation]).write_draft(Draft(draft.folder / place))
            for table in (table for table in self.tables if table.rows):
                formats.write(table, draft.folder / "tables")
            formats.write_csv(draft.folder / "cells.csv", reproduction.CELL_COLUMNS, self._cell_rows())
            write_atomically(draft.folder / "report.md", "\n".join(map(formats.markdown, self.tables)))
            lead = ["The papers' printed tables, with our figures where their corpora are here."]
            made = provenance(self.command, [*evaluations.values()])
            write_sections("Reproduction", lead, [*self.sections, made], draft.folder)
        return out

    def __repr__(self) -> str:
        return "\n\n".join(
            "\n\n".join([f"{section.title}\n{section.citation}", *map(as_text, section.tables)])
            for section in self.sections
        )

    def _repr_html_(self) -> str:
        return tables_html(self.tables)

    def _cell_rows(self) -> Iterator[dict[str, object]]:
        return (row for rerun in self.reruns for row in reproduction.cell_rows(rerun))

    def _evaluations(self) -> Iterator[tuple[str, Evaluation]]:
        for rerun in self.reruns:
            for folder, found in (("experiments", rerun.evaluations), ("stand_ins", rerun.stand_ins)):
                yield from ((f"{folder}/{e.options.title}-{e.corpus.name}", e) for e in found.values())
