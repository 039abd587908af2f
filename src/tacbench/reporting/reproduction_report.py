"""What `reproduce` returns."""

import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, groupby
from typing import TYPE_CHECKING, Any

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.frames import Frame
from tacbench.evaluation.options import Options, TableChoices
from tacbench.evaluation.variants import settings_text
from tacbench.published.findings import PaperFindings
from tacbench.published.papers import papers
from tacbench.published.rerun import Rerun
from tacbench.reporting.output_folder import Draft
from tacbench.reporting.page import Page, Section, portable, provenance
from tacbench.reporting.render.plots import Chart
from tacbench.reporting.report import Report
from tacbench.reporting.score_report import ScoreReport
from tacbench.reporting.tables import claims, reproduction
from tacbench.reporting.tables.table import Table

if TYPE_CHECKING:
    import pandas as pd


class ReproductionReport(Report):
    """`changed` are the settings that are not the defaults."""

    def __init__(
        self,
        findings: Sequence[PaperFindings],
        reruns: Sequence[Rerun],
        options: Options,
        changed: Mapping[str, Any] | None = None,
    ) -> None:
        self.findings, self.reruns, self.options = findings, reruns, options
        self._changed = {key: value for key, value in (changed or {}).items() if key != "corpus.path"}

    @property
    def claims(self) -> "pd.DataFrame":
        """Each claim's effect and verdict over its corpora, as the corpus `mean`, and then on each."""
        return claims.frame(self.findings).to_pandas()

    @property
    def cells(self) -> "pd.DataFrame":
        """Every printed cell, with our figure in its units."""
        return self.frames()["cells"].to_pandas()

    @property
    def failures(self) -> list[str]:
        return [*chain(*(each.failures for each in self.findings), *(each.failures for each in self.reruns))]

    @cached_property
    def verdicts(self) -> list[Table]:
        """One for each paper, and under the last how to read them."""
        tables = self._with_changes(map(claims.verdicts_table, self.findings))
        return _with_notes(tables, claims.legend(self.findings), claims.tally(self.findings))

    @cached_property
    def sections(self) -> list[Section]:
        """The verdicts, then for each paper its effects and its tables."""
        found = [Section("Verdicts", self.verdicts)] if self.findings else []
        for name, group in groupby(self.reruns, lambda rerun: rerun.table.paper):
            paper, own = papers()[name], list(group)
            findings = [each for each in self.findings if each.paper == name]
            tables = [*map(claims.effects_table, findings)]
            for rerun in own:
                tables += [*reproduction.tables(rerun), *reproduction.stand_in_tables(rerun)]
            arithmetic = reproduction.arithmetic_table(paper, [rerun.table for rerun in own])
            charts = [chart for each in findings for chart in claims.forest_plots(each).values()]
            tables = [*self._with_changes(tables), arithmetic]
            found.append(Section(paper.about, tables, charts, citation=paper.citation))
        return found

    @cached_property
    def tables(self) -> list[Table]:
        return [table for section in self.sections for table in section.tables]

    @property
    def shown(self) -> list[Table]:
        """Of a whole paper, only the verdicts. The written report has the rest."""
        if not self.findings:
            return self.tables
        whole = {each.paper for each in self.findings}
        ours = ", ".join(rerun.table.name for rerun in self.reruns if rerun.evaluations)
        absent = ", ".join(dict.fromkeys(name for each in self.findings for name in each.lacking))
        notes = [f"Not run: {absent}."] * bool(absent) + [
            "The report has each corpus and the printed tables."
        ]
        notes += [f"Our figures stand beside {ours}."] * bool(ours)
        asked = (reproduction.tables(rerun) for rerun in self.reruns if rerun.table.paper not in whole)
        return [*_with_notes(self.verdicts, " ".join(notes)), *self._with_changes(chain(*asked))]

    @cached_property
    def charts(self) -> dict[str, Chart]:
        return {name: chart for each in self.findings for name, chart in claims.forest_plots(each).items()}

    @property
    def page(self) -> Page:
        lead = ["The papers' claims and printed tables, tested on the corpora that are here."]
        of_claims = [own for each in self.findings for own in each.evaluations.values() if own]
        made = provenance(self.options.command, [*dict(self._evaluations()).values(), *of_claims])
        return Page("Reproduction", lead, [*self.sections, made])

    def frames(self) -> dict[str, Frame]:
        cells = Frame.of(reproduction.CELL_COLUMNS, chain(*map(reproduction.cell_rows, self.reruns)))
        return ({"claims": claims.frame(self.findings)} if self.findings else {}) | {"cells": cells}

    def paper_table(self, choices: TableChoices) -> Table | None:
        return claims.paper_table(self.findings, choices) if self.findings else None

    def write_draft(self, draft: Draft, runs: bool = False) -> None:
        """Also each experiment's own report."""
        super().write_draft(draft, runs)
        for place, evaluation in dict(self._evaluations()).items():
            ScoreReport([evaluation]).write_draft(replace(draft, folder=draft.folder / place), runs)

    def _with_changes(self, tables: Iterable[Table]) -> list[Table]:
        words = portable(shlex.join(settings_text({key: value}) for key, value in self._changed.items()))
        notes = [f"Changed from the defaults: {' '.join(words)}"] * bool(words)
        return [replace(table, notes=[*table.notes, *notes]) for table in tables]

    def _evaluations(self) -> Iterator[tuple[str, Evaluation]]:
        for rerun in self.reruns:
            for folder, found in (("experiments", rerun.evaluations), ("stand_ins", rerun.stand_ins)):
                yield from ((f"{folder}/{e.options.title}-{e.corpus.name}", e) for e in found.values())


def _with_notes(tables: Sequence[Table], *notes: str) -> list[Table]:
    """Under the last."""
    return [*tables[:-1], *(replace(last, notes=[*last.notes, *notes]) for last in tables[-1:])]
