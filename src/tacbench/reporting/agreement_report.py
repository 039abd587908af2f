"""What `correlate` returns."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tacbench.evaluation.agreement import Agreement
from tacbench.evaluation.frames import Frame
from tacbench.evaluation.options import Options
from tacbench.model import Floats
from tacbench.reporting.page import Page, Section, provenance
from tacbench.reporting.render.plots import Chart, Scatter
from tacbench.reporting.report import Report
from tacbench.reporting.tables import agreement as view
from tacbench.reporting.tables.table import Table

if TYPE_CHECKING:
    import pandas as pd

MOST_PLOTTED, MOST_POINTS = 6, 1500  # metrics for each human score, and dots in a plot


class AgreementReport(Report):
    tables_folder = ""

    def __init__(self, agreements: Sequence[Agreement], options: Options) -> None:
        self.agreements, self.options = agreements, options

    @property
    def correlations(self) -> "pd.DataFrame":
        """A row for each metric, human score, level, coefficient and split. NaN: there is no such figure."""
        return self._frame(view.correlation_rows, view.CORRELATION_COLUMNS)

    @property
    def comparisons(self) -> "pd.DataFrame":
        """The paired test of each two metrics. A difference above 0 favours `metric` over `against`."""
        return self._frame(view.comparison_rows, view.COMPARISON_COLUMNS)

    @property
    def by_summary(self) -> "pd.DataFrame":
        """What was correlated: a row for each summary, with its human scores and each metric's."""
        return self._frame(_summary_rows, list(_summary_columns(self.agreements[0])))

    @cached_property
    def tables(self) -> list[Table]:
        return [table for agreement in self.agreements for table in view.agreement_tables(agreement)]

    @cached_property
    def charts(self) -> dict[str, Chart]:
        """Scatter plots of the last split, for the metrics that agree best with each human score."""
        last, charts = self.agreements[-1], dict[str, Chart]()
        systems = last.ratings.rows.systems
        for human, ratings in last.ratings.humans.items():
            ranked = [c.metric for c in view.ranked(last) if (c.human, c.level) == (human, "pooled")]
            for metric in ranked[:MOST_PLOTTED]:
                kept = np.flatnonzero(~np.isnan(ratings + last.metrics[metric]))
                sides = last.metrics[metric][kept], ratings[kept]
                shown = np.sort(np.random.default_rng(0).permutation(len(kept))[:MOST_POINTS])
                title = "Each summary" if len(shown) == len(kept) else f"{len(shown):,} random summaries"
                x, y = (side[shown].tolist() for side in sides)
                charts[f"{metric}-{human}"] = Scatter(f"{title}: {metric}", metric, human, x, y)
                if "system" in last.ratings.rows.levels:
                    x, y = (_means(side, systems[kept]) for side in sides)
                    charts[f"{metric}-{human}-systems"] = Scatter(
                        f"Each system: {metric}", metric, human, x, y
                    )
        return charts

    @property
    def page(self) -> Page:
        sections = [
            Section("Agreement with people", self.tables),
            Section("Scatter plots", charts=list(self.charts.values())),
            provenance(self.options.command, []),
        ]
        return Page(self.options.title or self.agreements[0].ratings.name, [self.options.about], sections)

    @property
    def inputs(self) -> list[Path]:
        return [file for each in self.agreements if isinstance(file := each.ratings.file, Path)]

    def frames(self) -> dict[str, Frame]:
        return {
            f"{name}{view.suffix(each)}": Frame.of(columns, rows(each))
            for each in self.agreements
            for name, columns, rows in (
                ("correlations", view.CORRELATION_COLUMNS, view.correlation_rows),
                ("comparisons", view.COMPARISON_COLUMNS, view.comparison_rows),
            )
        }

    def _frame(
        self, rows: Callable[[Agreement], list[dict[str, object]]], columns: Sequence[str]
    ) -> "pd.DataFrame":
        found = [row | {"split": each.ratings.split} for each in self.agreements for row in rows(each)]
        return Frame.of([*columns, "split"], found).to_pandas()


def _summary_columns(agreement: Agreement) -> dict[str, Sequence[object]]:
    scores = {**agreement.ratings.humans, **agreement.metrics}
    return {**agreement.ratings.labels, **{name: column.tolist() for name, column in scores.items()}}


def _summary_rows(agreement: Agreement) -> list[dict[str, object]]:
    columns = _summary_columns(agreement)
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _means(scores: Floats, owners: "np.ndarray") -> list[float]:
    sizes = np.bincount(owners)
    return (np.bincount(owners, scores)[sizes > 0] / sizes[sizes > 0]).tolist()
