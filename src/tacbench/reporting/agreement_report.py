"""What `correlate` returns."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from tacbench.evaluation.agreement import USUAL, Agreement, Answer, Question
from tacbench.evaluation.frames import Frame
from tacbench.evaluation.options import Options, TableChoices
from tacbench.reporting.page import Page, Section, provenance
from tacbench.reporting.render.plots import Chart, Scatter
from tacbench.reporting.report import Report
from tacbench.reporting.tables import agreement as view
from tacbench.reporting.tables.table import Table

if TYPE_CHECKING:
    import pandas as pd

MOST_PLOTTED, MOST_POINTS = 6, 1500  # metrics for each human score, and dots in a plot
ANSWER = ("metric", "level", "coefficient", "value", "low", "high", "human", "n")
COMPARISON = (
    *("metric", "against", "human", "level", "coefficient"),
    *("difference", "low", "high", "p", "p_corrected", "detectable"),
)


class AgreementReport(Report):
    tables_folder = ""

    def __init__(self, agreements: Sequence[Agreement], options: Options, files: Sequence[Path]) -> None:
        self.agreements, self.options, self.files = agreements, options, files

    @property
    def correlations(self) -> "pd.DataFrame":
        """A row for each metric, human score, level, coefficient and split. NaN: there is no such figure."""
        return self._frame("correlations")

    @property
    def comparisons(self) -> "pd.DataFrame":
        """The paired test of each two metrics. A difference above 0 favours `metric` over `against`."""
        return self._frame("comparisons")

    @property
    def raters(self) -> "pd.DataFrame":
        """Krippendorff's `alpha`, and as the `ceiling`, the pooled Spearman of one rater with the rest."""
        return self._frame("raters")

    @property
    def ceilings(self) -> "pd.DataFrame":
        """One rater against the rest, for each level and coefficient, with the columns of `correlations`."""
        return self._frame("ceilings")

    @property
    def breakdowns(self) -> "pd.DataFrame":
        """The correlations within each `part` of each `breakdown`."""
        return self._frame("breakdowns")

    @property
    def by_summary(self) -> "pd.DataFrame":
        """What was correlated: a row for each summary, with its human scores and each metric's."""
        import pandas as pd

        parts = (
            pd.DataFrame(
                {**each.ratings.labels, **each.ratings.humans, **each.metrics, "split": _split(each)}
            )
            for each in self.agreements
        )
        return pd.concat(parts, ignore_index=True)

    @cached_property
    def tables(self) -> list[Table]:
        return [table for agreement in self.agreements for table in view.agreement_tables(agreement)]

    @cached_property
    def charts(self) -> dict[str, Chart]:
        """Scatter plots of the last split, for the metrics that agree best with each human score."""
        last, charts = self.agreements[-1], dict[str, Chart]()
        for human in last.ratings.humans:
            for _, metric, _, size in last.ranked(Question(human, "pooled"))[:MOST_PLOTTED]:
                shown = np.sort(np.random.default_rng(0).permutation(size)[:MOST_POINTS])
                title = "Each summary" if len(shown) == size else f"{len(shown):,} random summaries"
                x, y = (side[shown].tolist() for side in last.points(metric, human, "pooled"))
                charts[f"{metric}-{human}"] = Scatter(f"{title}: {metric}", metric, human, x, y)
                if "system" in last.ratings.rows.levels:
                    x, y = (side.tolist() for side in last.points(metric, human, "system"))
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
        return list(self.files)

    def frames(self) -> dict[str, Frame]:
        return {
            f"{name}{view.suffix(each)}": frame
            for each in self.agreements
            for name, frame in _frames(each).items()
            if frame.rows or name == "comparisons"
        }

    def paper_table(self, choices: TableChoices) -> Table:
        return view.paper_table(self.agreements[-1], choices)

    def _frame(self, name: str) -> "pd.DataFrame":
        frames = {_split(each): _frames(each)[name] for each in self.agreements}
        rows = [(*row, split) for split, frame in frames.items() for row in frame.rows]
        return Frame([*next(iter(frames.values())).columns, "split"], rows).to_pandas()


def _split(agreement: Agreement) -> str:
    return agreement.ratings.split or "test"


def _frames(agreement: Agreement) -> dict[str, Frame]:
    comparisons = [
        (metric, against, *question, *gap.estimate, gap.p, corrected, gap.detectable)
        for question, metric, against, gap, corrected in agreement.comparisons
    ]
    raters = [
        row
        for (human, *key), _, ceiling, _ in agreement.ceilings
        if key == ["pooled", USUAL]
        for row in ((human, "alpha", *agreement.alphas[human]), (human, "ceiling", *ceiling))
    ]
    by_part = [
        (name, part, *row)
        for name, parts in agreement.breakdowns.items()
        for part, answers in parts.items()
        for row in _rows(answers)
    ]
    return {
        "correlations": Frame(ANSWER, [*_rows(agreement.answers)]),
        "comparisons": Frame(COMPARISON, comparisons),
        "raters": Frame(("human", "statistic", "value", "low", "high"), raters),
        "ceilings": Frame(ANSWER, [*_rows(agreement.ceilings)]),
        "breakdowns": Frame(("breakdown", "part", *ANSWER), by_part),
    }


def _rows(answers: Iterable[Answer]) -> Iterator[tuple[Any, ...]]:
    return ((metric, *key, *estimate, human, size) for (human, *key), metric, estimate, size in answers)
