"""Runs the experiments behind a printed table, and finds our figure for each of its cells."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from tacbench.config.compose import read_command
from tacbench.errors import TacbenchError, Unavailable
from tacbench.evaluation.evaluate import run_experiment
from tacbench.evaluation.results import Report
from tacbench.evaluation.statistics import scores_by_tag
from tacbench.evaluation.variants import Settings
from tacbench.model import Corpus
from tacbench.published.arithmetic import apply_formula, inputs
from tacbench.published.papers import PrintedCell, PrintedTable, papers
from tacbench.running.recipe import build
from tacbench.scoring.estimate import Estimate, value_of

Figure: TypeAlias = Estimate | float
Reports: TypeAlias = Mapping[tuple[str, str], Report]  # by the experiment and corpus that the table names


@dataclass
class Rerun:
    """Reports on stand-ins are kept apart from those on the paper's own corpora."""

    table: PrintedTable
    reports: dict[tuple[str, str], Report] = field(default_factory=dict)
    stand_ins: dict[tuple[str, str], Report] = field(default_factory=dict)
    lacking: dict[str, str] = field(default_factory=dict)  # corpus: how to supply it, or what it needs
    failures: list[str] = field(default_factory=list)


class Rerunner:
    """Tables share corpora and experiments, so each is read or run once."""

    def __init__(self, overrides: Sequence[str]) -> None:
        self.overrides = overrides
        self._not_of_corpus = [word for word in overrides if not word.lstrip("+").startswith("corpus.")]
        # A copy whose counts go unchecked may be any data, so it only stands in.
        self._unchecked = any(word.lstrip("+").startswith("corpus.expected") for word in overrides)
        self._corpora: dict[str, Corpus] = {}
        self._reports: dict[str, Report] = {}

    def rerun(self, table: PrintedTable) -> Rerun:
        rerun = Rerun(table)
        for experiment, corpus in table.runs:
            for name, *needed in map(str.split, (corpus, *table.stand_ins[corpus])):
                is_stand_in = name != corpus or self._unchecked
                overrides = self._not_of_corpus if name != corpus else self.overrides
                (settings,) = read_command(
                    [f"experiment={experiment}", f"corpus={name}", *needed, *overrides]
                )
                try:
                    report = self._report(settings)
                except Unavailable as error:
                    rerun.lacking[name] = str(error)
                    continue
                except TacbenchError as error:
                    rerun.failures.append(f"{experiment} on {name}: {error}")
                    break
                rerun.failures += [f"{row} on {name}: {why}" for row, why in report.failures.items()]
                if is_stand_in:
                    rerun.stand_ins[experiment, corpus] = _within_reach(report)
                else:
                    rerun.reports[experiment, corpus] = report
                break
        return rerun

    def _report(self, settings: Settings) -> Report:
        if settings.command not in self._reports:
            if (key := repr(settings.corpus)) not in self._corpora:
                self._corpora[key] = build(settings.corpus)
            self._reports[settings.command] = run_experiment(settings, self._corpora[key])
        return self._reports[settings.command]


def _within_reach(report: Report) -> Report:
    """A stand-in may lack some of the measures and tags that the experiment shows."""
    scored = {measure for result in report.results for measure in result.scores}
    measures = tuple(measure for measure in report.settings.measures if measure in scored)
    return replace(report, settings=replace(report.settings, measures=measures, breakdowns=None))


def our_figures(table: PrintedTable, reports: Reports) -> dict[PrintedCell, Figure]:
    """A cell that no scorer gives, such as a total, follows from ours by the paper's formula."""
    found: dict[PrintedCell, Figure] = {}
    for cell in table.cells:
        if not cell.is_rerunnable or not (report := reports.get((cell.experiment, cell.corpus))):
            continue
        if (figure := _measured(cell, report)) is not None:
            found[cell] = figure
        elif cell.is_derivable and all(other in found for other in inputs(papers()[table.paper], cell)):
            found[cell] = apply_formula(
                cell, [value_of(found[other]) for other in inputs(papers()[table.paper], cell)]
            )
    return found


def _measured(cell: PrintedCell, report: Report) -> Figure | None:
    name = cell.variant or report.settings.variants[0].name
    if not (result := next((row for row in report.on(cell.split) if row.variant.name == name), None)):
        return None
    if cell.quantity:
        return getattr(result.comparison, cell.quantity, None)
    key = "_".join(filter(None, [cell.label, cell.measure or cell.tally]))
    if cell.tally:  # each column's name starts with the number of its scorer
        return next(
            (column.sum() for name, column in result.counts.items() if name.endswith(f".{key}")), None
        )
    if not cell.slice:
        return result.scores.get(key)
    tag, wanted = cell.slice
    parts = scores_by_tag(result, report.scorer, report.corpus.splits[cell.split].topics, tag)
    return next((scores.get(key) for part, scores in parts.items() if part.lower() == wanted.lower()), None)
