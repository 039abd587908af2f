"""Runs the experiments behind a printed table, and finds our figure for each of its cells."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

import numpy as np

from tacbench.evaluation.evaluation import Evaluation
from tacbench.published.arithmetic import apply_formula, inputs
from tacbench.published.attempts import Attempts
from tacbench.published.papers import PrintedCell, PrintedTable, papers
from tacbench.scoring.estimate import Estimate, value_of
from tacbench.scoring.intervals import interval

Evaluate: TypeAlias = Callable[[str, str], Evaluation]  # an experiment on a corpus
Ours: TypeAlias = Estimate | float
Evaluations: TypeAlias = Mapping[tuple[str, str], Evaluation]  # by the table's experiment and corpus


@dataclass
class Rerun(Attempts):
    """Evaluations on stand-ins are kept apart from those on the paper's own corpora."""

    table: PrintedTable
    evaluations: dict[tuple[str, str], Evaluation] = field(default_factory=dict)
    stand_ins: dict[tuple[str, str], Evaluation] = field(default_factory=dict)


def rerun(table: PrintedTable, evaluate: Evaluate, only_stands_in: bool) -> Rerun:
    """On the paper's corpus if it is here, or else on the best stand-in that is."""
    found = Rerun(table)
    for experiment, corpus in table.runs:
        for name in (corpus, *table.stand_ins[corpus]):
            evaluation = found.attempt(experiment, name, partial(evaluate, experiment, name))
            if evaluation and (name != corpus or only_stands_in):
                found.stand_ins[experiment, corpus] = _within_reach(evaluation)
            elif evaluation:
                found.evaluations[experiment, corpus] = evaluation
            if evaluation or name not in found.lacking:
                break
    return found


def _within_reach(evaluation: Evaluation) -> Evaluation:
    """A stand-in may lack some of the measures that the experiment shows, and its tags mean other things."""
    scored = {measure for result in evaluation.results for measure in result.scores}
    measures = tuple(measure for measure in evaluation.options.measures if measure in scored)
    return replace(evaluation, options=replace(evaluation.options, measures=measures, breakdowns=()))


def our_figures(table: PrintedTable, evaluations: Evaluations) -> dict[PrintedCell, Ours]:
    """A cell that no scorer gives, such as a total, follows from ours by the paper's formula."""
    found: dict[PrintedCell, Ours] = {}
    for cell in table.cells:
        if not cell.is_rerunnable or not (evaluation := evaluations.get((cell.experiment, cell.corpus))):
            continue
        if (figure := _measured(cell, evaluation)) is not None:
            found[cell] = figure
        elif cell.is_derivable and all(other in found for other in inputs(papers()[table.paper], cell)):
            found[cell] = apply_formula(
                cell, [value_of(found[other]) for other in inputs(papers()[table.paper], cell)]
            )
    return found


def _measured(cell: PrintedCell, evaluation: Evaluation) -> Ours | None:
    name = cell.variant or evaluation.results[0].variant.name
    if not (result := next((row for row in evaluation.on(cell.split) if row.variant.name == name), None)):
        return None
    if cell.quantity:
        return getattr(evaluation.comparisons(cell.split, evaluation.main).get(name), cell.quantity, None)
    key = "_".join(filter(None, [cell.label, cell.measure or cell.tally]))
    if cell.tally:
        return next(
            (column.sum() for (_, name), column in result.outcomes[0].counts.items() if name == key), None
        )
    if key not in result.scores or not cell.slice:
        return result.scores[key].estimate if key in result.scores else None
    tag, wanted = cell.slice
    topics = evaluation.corpus.splits[cell.split].topics
    within = np.array([topic.tags.get(tag, "").lower() == wanted.lower() for topic in topics])
    return interval(result.figures(within)[key]) if within.any() else None
