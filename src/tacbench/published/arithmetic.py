"""Recomputes a paper's derived cells from its other cells, with the harness's own formulas.

A printed figure stands for every value that rounds to it. A cell is a slip only if no such inputs give it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import product
from typing import Any

import numpy as np

from tacbench.published.papers import Paper, PrintedCell
from tacbench.scoring.answers import f_measure, precision_recall_f1
from tacbench.scoring.contribution import contribution, weighted_relevance
from tacbench.scoring.significance import ratio

EVERY_ROW = "rows"
NOISE = 1e-12  # of floating point


def _f1_of_counts(hits: Any, returned: Any, relevant: Any) -> Any:
    return precision_recall_f1({"_hits": hits, "_returned": returned, "_relevant": relevant}, "", "")["_f1"]


# Each is monotonic in each input, so its extremes lie at the ends of the inputs' intervals.
FORMULAS: dict[str, Callable[..., Any]] = {
    "ratio": ratio,
    "f1": f_measure,
    "f1_of_counts": _f1_of_counts,
    "contribution": contribution,
    "relevance": lambda full, ablated: weighted_relevance(contribution(full, ablated), full),
    "sum": lambda *values: sum(values),
    "mean": lambda *values, weights=None: np.average(values, weights=weights),
    "nonzero": lambda *values: np.count_nonzero(values),
    "copy": lambda value: value,
}


class Arithmetic(StrEnum):
    SLIP = "slip"
    UNATTAINABLE = "unattainable"  # no whole number of items gives it
    ROUNDING = "rounding only"
    AGREES = "agrees"


@dataclass(frozen=True)
class Check:
    cell: PrintedCell
    recomputed: float
    verdict: Arithmetic
    working: str


def checks(paper: Paper) -> Iterator[Check]:
    for table in paper.tables.values():
        for cell in table.cells:
            if cell.is_derivable:
                yield _derived(cell, inputs(paper, cell))
            elif cell.is_figure and cell.out_of:
                yield _attainable(cell)


def inputs(paper: Paper, cell: PrintedCell) -> list[PrintedCell]:
    """The cells that a formula names. Table and row default to the cell's own; `rows` is all the others."""
    found = []
    for reference in cell.derive[1:]:
        parts = [EVERY_ROW, cell.column] if reference == EVERY_ROW else reference.split(" / ")
        table, row, column = [cell.table, cell.row, *parts][: 3 - len(parts)] + parts
        found += [
            other
            for other in paper.tables[table].cells
            if other.column == column and row in (other.row, EVERY_ROW) and other.is_figure and other != cell
        ]
    return found


def apply_formula(cell: PrintedCell, values: Sequence[float]) -> float:
    return float(FORMULAS[cell.derive[0]](*values, **({"weights": cell.weights} if cell.weights else {})))


def _derived(cell: PrintedCell, given: Sequence[PrintedCell]) -> Check:
    recomputed = apply_formula(cell, [other.value for other in given])
    ends = product(*({other.value - other.slack, other.value + other.slack} for other in given))
    reach = [apply_formula(cell, values) for values in ends]
    if _rounds_to(cell, recomputed):
        verdict = Arithmetic.AGREES
    else:
        verdict = (
            Arithmetic.ROUNDING
            if _rounds_to(cell, np.clip(cell.value, min(reach), max(reach)))
            else Arithmetic.SLIP
        )
    return Check(
        cell, recomputed, verdict, f"{cell.derive[0]}({', '.join(other.printed for other in given)})"
    )


def _attainable(cell: PrintedCell) -> Check:
    count = round(cell.value * cell.out_of)
    verdict = Arithmetic.AGREES if _rounds_to(cell, count / cell.out_of) else Arithmetic.UNATTAINABLE
    return Check(cell, count / cell.out_of, verdict, f"nearest is {count} of {cell.out_of}")


def _rounds_to(cell: PrintedCell, value: float) -> bool:
    return abs(value - cell.value) <= cell.slack + NOISE
