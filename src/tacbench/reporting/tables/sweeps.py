"""The tables of a sweep, in which the corpora that are scored alike stand together."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tacbench.evaluation.results import Evaluation
from tacbench.reporting.tables.table import Column, Table


def gathered(evaluations: Sequence[Evaluation], view: Callable[[Evaluation], Iterable[Table]]) -> list[Table]:
    alike: dict[tuple[str, ...], list[tuple[str, Table]]] = {}
    for evaluation in evaluations:
        for table in view(evaluation):
            key = table.name, evaluation.measure, evaluation.scorer.signature
            alike.setdefault(key, []).append((evaluation.corpus.name, table))
    names = Counter(name for name, *_ in alike)
    return [
        _stacked(name if names[name] == 1 else f"{name}_{parts[0][0]}", parts)
        for (name, *_), parts in alike.items()
    ]


def _stacked(name: str, parts: Sequence[tuple[str, Table]]) -> Table:
    if len(parts) == 1:
        return replace(parts[0][1], name=name)
    return Table(
        name,
        "; ".join(table.title for _, table in parts),
        [Column("corpus", "Corpus"), *{c.key: c for _, table in parts for c in table.columns}.values()],
        [{"corpus": corpus, **row} for corpus, table in parts for row in table.rows],
        list(dict.fromkeys(note for _, table in parts for note in table.notes)),
    )
