"""What `correlate` returns."""

from collections.abc import Callable, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tacbench.evaluation.agreement import Agreement
from tacbench.evaluation.options import Options
from tacbench.model import Floats
from tacbench.reporting.output_folder import output_folder
from tacbench.reporting.render import formats
from tacbench.reporting.render.charts import write_charts
from tacbench.reporting.render.page import Section, provenance, tables_html, write_sections
from tacbench.reporting.render.plots import Chart, Scatter
from tacbench.reporting.render.terminal import as_text
from tacbench.reporting.report import frame_of
from tacbench.reporting.tables import agreement as view
from tacbench.reporting.tables.table import Table

if TYPE_CHECKING:
    import pandas as pd

MOST_PLOTTED, MOST_POINTS = 6, 1500  # metrics for each human score, and dots in a plot


class AgreementReport:
    """It shows itself when printed or in a notebook, and writes nothing until `write` is called."""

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

    @property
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

    def write(self, folder: str | PathLike[str], charts: str | Sequence[str] | None = None) -> Path:
        """The figures as CSV, the tables, and a page. `charts` names formats to save the plots in."""
        wanted = self.options.charts if charts is None else Options.of(charts=charts).charts
        inputs, plots = (
            [file for each in self.agreements if isinstance(file := each.ratings.file, Path)],
            self.charts,
        )
        with output_folder(out := Path(folder).expanduser(), inputs) as draft:
            for each in self.agreements:
                for name, columns, rows in (
                    ("correlations", view.CORRELATION_COLUMNS, view.correlation_rows(each)),
                    ("comparisons", view.COMPARISON_COLUMNS, view.comparison_rows(each)),
                ):
                    formats.write_csv(draft.folder / f"{name}{view.suffix(each)}.csv", columns, rows)
            for table in self.tables:
                formats.write(table, draft.folder)
            write_charts(plots, wanted, draft.folder / "charts")
            sections = [
                Section("Agreement with people", self.tables),
                Section("Scatter plots", charts=list(plots.values())),
                provenance(self.options.command, []),
            ]
            title = self.options.title or self.agreements[0].ratings.name
            write_sections(title, [self.options.about], sections, draft.folder, inputs)
        return out

    def __repr__(self) -> str:
        return "\n\n".join(map(as_text, self.tables))

    def _repr_html_(self) -> str:
        return tables_html(self.tables)

    def _frame(
        self, rows: Callable[[Agreement], list[dict[str, object]]], columns: Sequence[str]
    ) -> "pd.DataFrame":
        found = [row | {"split": each.ratings.split} for each in self.agreements for row in rows(each)]
        return frame_of(found, [*columns, "split"])


def _summary_columns(agreement: Agreement) -> dict[str, Sequence[object]]:
    scores = {**agreement.ratings.humans, **agreement.metrics}
    return {**agreement.ratings.labels, **{name: column.tolist() for name, column in scores.items()}}


def _summary_rows(agreement: Agreement) -> list[dict[str, object]]:
    columns = _summary_columns(agreement)
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _means(scores: Floats, owners: "np.ndarray") -> list[float]:
    sizes = np.bincount(owners)
    return (np.bincount(owners, scores)[sizes > 0] / sizes[sizes > 0]).tolist()
