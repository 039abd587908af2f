"""What `compare` returns: the results on some corpora and their means."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Self

from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation import frames
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.frames import Frame
from tacbench.evaluation.means import check_names, means
from tacbench.evaluation.options import TableChoices
from tacbench.evaluation.outcome import Outcome
from tacbench.model import Answers
from tacbench.reporting.output_folder import Draft
from tacbench.reporting.page import Page, Section, provenance
from tacbench.reporting.render import formats
from tacbench.reporting.render.cells import caption
from tacbench.reporting.render.plots import Chart
from tacbench.reporting.report import Report
from tacbench.reporting.tables import charts, views
from tacbench.reporting.tables.details import detail_tables
from tacbench.reporting.tables.paper import paper_table
from tacbench.reporting.tables.stacks import View, gathered
from tacbench.reporting.tables.table import Table
from tacbench.reporting.tables.tuning import grid_tables
from tacbench.running.store import named_paths

if TYPE_CHECKING:
    import pandas as pd


class RowsFailed(TacbenchError):
    """Some rows failed. `report` holds those that did not."""

    report: "ScoreReport"


class ScoreReport(Report):
    """`evaluations` are those of the corpora. `view` gives the tables that are shown of each."""

    def __init__(self, evaluations: Sequence[Evaluation], view: View = views.tables) -> None:
        self.evaluations, self.options, self._view = evaluations, evaluations[0].options, view
        self.with_means = [*evaluations, *means(evaluations)]
        known = dict.fromkeys(name for each in evaluations for name in each.measures)
        strangers = [
            name for each in evaluations for name in each.options.named_measures if name not in known
        ]
        if known and strangers:
            raise unknown("measure", strangers[0], known)

    @property
    def scores(self) -> "pd.DataFrame":
        """A row for each system, corpus, split and measure, with its 95% interval, in fractions of 1."""
        return frames.scores(self.with_means).to_pandas()

    @property
    def comparisons(self) -> "pd.DataFrame":
        """Each system against the first, or an ablation against its full system, on each measure tested."""
        return frames.comparisons(self.with_means).to_pandas()

    @property
    def predictions(self) -> "pd.DataFrame":
        """A row for each system and item, with its score, prediction and gold label, or its summary."""
        return frames.predictions(self.evaluations).to_pandas()

    @property
    def by_topic(self) -> "pd.DataFrame":
        """The headline measures of each system on each pair or topic."""
        return frames.by_topic(self.evaluations).to_pandas()

    def unless_failed(self) -> Self:
        """Raises `RowsFailed` if any row did."""
        failures = [
            (f"{name} on {each.corpus.name}" if self.evaluations[1:] else name, cause)
            for each in self.evaluations
            for name, cause in each.failures.items()
        ]
        if not failures:
            return self
        (name, cause), more = failures[0], f" ({len(failures) - 1} more failed; see the table)"
        error = RowsFailed(f"{name} failed: {cause}{more if failures[1:] else ''}")
        error.report = self
        raise error from cause.__cause__

    @cached_property
    def tables(self) -> list[Table]:
        """Where there is a mean, the table of all the corpora side by side comes first."""
        own = gathered(self.with_means, self._view)
        if len(self.with_means) == len(self.evaluations):
            return own
        side_by_side = paper_table(self.with_means, TableChoices(intervals=False))
        notes = [caption(side_by_side)]
        return [
            replace(side_by_side, name="corpora", title="Each corpus, and the mean", caption=(), notes=notes),
            *own,
        ]

    @cached_property
    def charts(self) -> dict[str, Chart]:
        return {name: chart for own in self._charts.values() for name, chart in own.items()}

    @property
    def page(self) -> Page:
        """The scores, the ablation and the tuning lead the page, and the other tables follow the charts."""
        leading = [
            t
            for t in self.tables
            if t is self.tables[0] or t.name.startswith(("results", "ablation", "tuning"))
        ]
        others = [table for table in (*self.tables, *self._details) if table not in leading]
        sections = [
            Section("Scores", leading),
            *(Section(title, charts=list(own.values())) for title, own in self._charts.items()),
            Section("More tables", others, side_by_side=True),
            provenance(self.options.command, self.evaluations),
        ]
        corpora = [each.corpus for each in self.evaluations]
        lead = [
            self.options.about,
            *(": ".join(filter(None, [corpus.name, corpus.about])) for corpus in corpora),
        ]
        return Page(self.options.title or ", ".join(corpus.name for corpus in corpora), lead, sections)

    @property
    def inputs(self) -> list[Path]:
        configs = [each.corpus.config for each in self.evaluations]
        runs = (own.run for each in self.evaluations for row in each.results for own in row.outcomes)
        named = (
            path for config in configs for path in (*named_paths(config).values(), *config.get("paths", ()))
        )
        return [*map(Path, named), *(run.path for run in runs if run.path)]

    def frames(self) -> dict[str, Frame]:
        return {
            "scores": frames.scores(self.with_means),
            "comparisons": frames.comparisons(self.with_means),
            str(Path(self.private, "by_topic")): frames.by_topic(self.evaluations),
        }

    def paper_table(self, choices: TableChoices) -> Table | None:
        return (
            paper_table(self.with_means, choices) if any(each.splits for each in self.evaluations) else None
        )

    def write_draft(self, draft: Draft, runs: bool = False) -> None:
        super().write_draft(draft, runs)
        _write_runs(self.evaluations, draft.folder / self.private / "runs", runs)

    @cached_property
    def _details(self) -> list[Table]:
        """The tables that are written but not shown."""
        found = [*gathered(self.evaluations, grid_tables), *gathered(self.evaluations, detail_tables)]
        return [table for table in found if all(table.name != other.name for other in self.tables)]

    @cached_property
    def _charts(self) -> dict[str, dict[str, Chart]]:
        """By the page's sections, and by the stems of their files."""
        scored = [each for each in self.with_means if each.splits]
        sweep, grid = charts.sweep_chart(scored), charts.grid_chart(self._with_trials())
        found = {"Settings": _by_name(filter(None, [sweep, grid]))}
        for each in scored:
            corpus, is_alone = each.corpus.name, not scored[1:]
            ranked = () if sweep else charts.ranking_charts(each, is_alone)
            curves = charts.threshold_charts(each.results).values() if is_alone and not sweep else ()
            where, prefix = ("", "") if is_alone else (f": {corpus}", f"{corpus} ")
            found[f"With 95% intervals{where}"] = _by_name(
                [*charts.contribution_charts(each), *ranked], prefix
            )
            found[f"Thresholds{where}"] = _by_name(curves)
        return found

    def _with_trials(self) -> Sequence[Evaluation]:
        return self.evaluations


def joined(reports: Mapping[str, ScoreReport] | Iterable[ScoreReport]) -> ScoreReport:
    evaluations = []
    for name, report in reports.items() if isinstance(reports, Mapping) else (("", r) for r in reports):
        for each in report.evaluations:
            own = f"{name} {each.corpus.name}".strip() if report.evaluations[1:] or not name else name
            evaluations.append(replace(each, corpus=replace(each.corpus, name=own)))
    check_names([each.corpus.name for each in evaluations])
    return ScoreReport(evaluations)


def _by_name(found: Iterable[Chart], prefix: str = "") -> dict[str, Chart]:
    return {formats.file_stem(prefix + chart.title.replace(",", "")): chart for chart in found}


def _write_runs(evaluations: Sequence[Evaluation], runs: Path, is_asked: bool) -> None:
    """Those of an unlabelled split are always written, since nothing else comes of it."""
    taken: set[str] = set()
    for evaluation in evaluations:
        corpus = formats.file_stem(evaluation.corpus.name)
        for name, outcome in _own_outcomes(evaluation):
            if is_asked or outcome.items.split.gold is None:
                _write_run(outcome, _free(runs / f"{corpus}_{outcome.split}" / name, taken))


def _own_outcomes(evaluation: Evaluation) -> Iterator[tuple[str, Outcome]]:
    for result in evaluation.results:
        for repeat, outcome in enumerate(result.outcomes):
            if not outcome.run.is_outside:
                yield formats.file_stem(result.name + f" {repeat}" * bool(result.outcomes[1:])), outcome


def _free(path: Path, taken: set[str]) -> Path:
    """Rows such as `a b` and `A/B` have one file name, at least on some disks."""
    choices = (path.with_name(f"{path.name}_{number}") if number > 1 else path for number in count(1))
    free = next(each for each in choices if str(each).casefold() not in taken)
    taken.add(str(free).casefold())
    return free


def _write_run(outcome: Outcome, stem: Path) -> None:
    from data_readers.runs import writing

    split, task = outcome.items.split, outcome.items.task
    if isinstance(predictions := outcome.predictions(), Answers):
        writing.write_answers(predictions, split, task, stem.with_name(stem.name + writing.SUFFIXES[task]))
    else:
        writing.write_summaries(predictions, split, stem.name, stem.parent)
