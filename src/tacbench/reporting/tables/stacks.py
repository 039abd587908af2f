"""The tables of several corpora, in which those that are compared on one measure stand together."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from tacbench.evaluation.evaluation import Evaluation
from tacbench.reporting.tables.table import Column, Table

View: TypeAlias = Callable[[Evaluation], Iterable[Table]]


def gathered(evaluations: Sequence[Evaluation], view: View) -> list[Table]:
    alike: dict[tuple[str, str], list[tuple[Evaluation, Table]]] = {}
    for evaluation in evaluations:
        for table in view(evaluation):
            alike.setdefault((table.name, evaluation.measure), []).append((evaluation, table))
    names = Counter(name for name, _ in alike)
    return [
        _stacked(name if names[name] == 1 else f"{name}_{parts[0][0].corpus.name}", parts)
        for (name, _), parts in alike.items()
    ]


def _stacked(name: str, parts: Sequence[tuple[Evaluation, Table]]) -> Table:
    """A note that holds for only some of the corpora names them."""
    if len(parts) == 1:
        return replace(parts[0][1], name=name)
    holds_for: dict[str, list[str]] = {}
    for evaluation, table in parts:
        for note in table.notes:
            holds_for.setdefault(note, []).append(evaluation.corpus.name)
    every = {evaluation.corpus.name for evaluation, _ in parts if not evaluation.parts}
    shared = [note for note, own in holds_for.items() if every <= {*own}]
    return Table(
        name,
        "; ".join(table.title for _, table in parts),
        [Column("corpus", "Corpus"), *{c.key: c for _, table in parts for c in table.columns}.values()],
        [{"corpus": each.corpus.name, **row} for each, table in parts for row in table.rows],
        [*shared, *(f"{', '.join(own)}: {note}" for note, own in holds_for.items() if note not in shared)],
    )
