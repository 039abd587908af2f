"""What `reproduce` returns."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, groupby
from typing import TYPE_CHECKING

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.frames import Frame
from tacbench.evaluation.options import Options
from tacbench.published.findings import Findings
from tacbench.published.papers import papers
from tacbench.published.rerun import Rerun
from tacbench.reporting.output_folder import Draft
from tacbench.reporting.page import Page, Section, provenance
from tacbench.reporting.render.plots import Chart
from tacbench.reporting.report import Report
from tacbench.reporting.score_report import ScoreReport
from tacbench.reporting.tables import claims, reproduction
from tacbench.reporting.tables.table import Table

if TYPE_CHECKING:
    import pandas as pd


class ReproductionReport(Report):
    def __init__(self, findings: Sequence[Findings], reruns: Sequence[Rerun], command: str) -> None:
        self.findings, self.reruns, self.options = findings, reruns, Options(command=command, charts=("svg",))

    @property
    def claims(self) -> "pd.DataFrame":
        """A row for each claim and corpus, with the effect, its 95% interval and the verdict."""
        return Frame.of(claims.CLAIM_COLUMNS, self._claim_rows()).to_pandas()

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
        tables = [claims.verdicts_table(each) for each in self.findings]
        key = [claims.SOURCES, claims.RULE, claims.tally(self.findings)]
        return [*tables[:-1], *(replace(last, notes=[*last.notes, *key]) for last in tables[-1:])]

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
            tables.append(reproduction.arithmetic_table(paper, [rerun.table for rerun in own]))
            charts = [chart for each in findings for chart in claims.forest_plots(each).values()]
            found.append(Section(paper.about, tables, charts, citation=paper.citation))
        return found

    @cached_property
    def tables(self) -> list[Table]:
        return [table for section in self.sections for table in section.tables]

    @property
    def shown(self) -> list[Table]:
        """Beside verdicts, only the tables that were reproduced. The written report has the rest."""
        if not self.findings:
            return self.tables
        tested = {each.paper for each in self.findings}
        reruns = (rerun for rerun in self.reruns if rerun.evaluations or rerun.table.paper not in tested)
        absent = ", ".join(dict.fromkeys(name for each in self.findings for name in each.lacking))
        notes = [f"Not run: {absent}. The report says how to supply each."] if absent else []
        notes.append("The report has the effects, the forest plots, the printed tables and their stand-ins.")
        *first, last = self.verdicts
        return [*first, replace(last, notes=[*last.notes, *notes]), *chain(*map(reproduction.tables, reruns))]

    @cached_property
    def charts(self) -> dict[str, Chart]:
        return {name: chart for each in self.findings for name, chart in claims.forest_plots(each).items()}

    @property
    def page(self) -> Page:
        lead = ["The papers' claims and printed tables, tested on the corpora that are here."]
        of_claims = [evaluation for each in self.findings for evaluation in each.evaluations]
        made = provenance(self.options.command, [*dict(self._evaluations()).values(), *of_claims])
        return Page("Reproduction", lead, [*self.sections, made])

    def frames(self) -> dict[str, Frame]:
        found = {"claims": Frame.of(claims.CLAIM_COLUMNS, self._claim_rows())} if self.findings else {}
        return found | {"cells": Frame.of(reproduction.CELL_COLUMNS, self._cell_rows())}

    def write_draft(self, draft: Draft, runs: bool = False) -> None:
        """Also each experiment's own report."""
        super().write_draft(draft, runs)
        for place, evaluation in dict(self._evaluations()).items():
            ScoreReport([evaluation]).write_draft(replace(draft, folder=draft.folder / place), runs)

    def _claim_rows(self) -> Iterator[dict[str, object]]:
        return (row for each in self.findings for row in claims.claim_rows(each))

    def _cell_rows(self) -> Iterator[dict[str, object]]:
        return (row for rerun in self.reruns for row in reproduction.cell_rows(rerun))

    def _evaluations(self) -> Iterator[tuple[str, Evaluation]]:
        for rerun in self.reruns:
            for folder, found in (("experiments", rerun.evaluations), ("stand_ins", rerun.stand_ins)):
                yield from ((f"{folder}/{e.options.title}-{e.corpus.name}", e) for e in found.values())
