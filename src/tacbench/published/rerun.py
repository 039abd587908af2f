"""Runs the experiments behind a printed table, and finds our figure for each of its cells."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

import numpy as np

from tacbench.errors import TacbenchError, Unavailable
from tacbench.evaluation.evaluation import Evaluation
from tacbench.published.arithmetic import apply_formula, inputs
from tacbench.published.papers import PrintedCell, PrintedTable, papers
from tacbench.scoring.estimate import Estimate, value_of
from tacbench.scoring.intervals import interval

Evaluate: TypeAlias = Callable[[str, str, bool], Evaluation]  # an experiment, a corpus, and if it stands in
Figure: TypeAlias = Estimate | float
Evaluations: TypeAlias = Mapping[
    tuple[str, str], Evaluation
]  # by the experiment and corpus that the table names


@dataclass
class Rerun:
    """Evaluations on stand-ins are kept apart from those on the paper's own corpora."""

    table: PrintedTable
    evaluations: dict[tuple[str, str], Evaluation] = field(default_factory=dict)
    stand_ins: dict[tuple[str, str], Evaluation] = field(default_factory=dict)
    lacking: dict[str, str] = field(default_factory=dict)  # corpus: how to supply it, or what it needs
    failures: list[str] = field(default_factory=list)


def rerun(table: PrintedTable, evaluate: Evaluate, only_stands_in: bool) -> Rerun:
    """On the paper's corpus if it is here, or else on the best stand-in that is."""
    found = Rerun(table)
    for experiment, corpus in table.runs:
        for choice in (corpus, *table.stand_ins[corpus]):
            name = choice.split()[0]
            try:
                evaluation = evaluate(experiment, choice, name != corpus)
            except Unavailable as error:
                found.lacking[name] = str(error)
                continue
            except TacbenchError as error:
                found.failures.append(f"{experiment} on {name}: {error}")
                break
            found.failures += [f"{row} on {name}: {why}" for row, why in evaluation.failures.items()]
            if name != corpus or only_stands_in:
                found.stand_ins[experiment, corpus] = _within_reach(evaluation)
            else:
                found.evaluations[experiment, corpus] = evaluation
            break
    return found


def _within_reach(evaluation: Evaluation) -> Evaluation:
    """A stand-in may lack some of the measures that the experiment shows, and its tags mean other things."""
    scored = {measure for result in evaluation.results for measure in result.scores}
    measures = tuple(measure for measure in evaluation.options.measures if measure in scored)
    return replace(evaluation, options=replace(evaluation.options, measures=measures, breakdowns=()))


def our_figures(table: PrintedTable, evaluations: Evaluations) -> dict[PrintedCell, Figure]:
    """A cell that no scorer gives, such as a total, follows from ours by the paper's formula."""
    found: dict[PrintedCell, Figure] = {}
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


def _measured(cell: PrintedCell, evaluation: Evaluation) -> Figure | None:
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
