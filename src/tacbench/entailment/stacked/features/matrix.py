"""From named features to a matrix. Rows are kept, since every fold and ablation asks for the same ones."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from cachetools import LRUCache

from tacbench.entailment.bm25 import by_topic
from tacbench.model import Floats, Pair

Features: TypeAlias = dict[str, float]

CACHED_VALUES = 20_000_000


class Source(NamedTuple):
    """`study` gives one finding a pair, which each group turns into features: the same names for all."""

    system: object  # whose settings the findings depend on
    study: Callable[[Sequence[Pair]], Iterable[Any]]
    groups: Mapping[str, Callable[[Any], Features]]


class Name(NamedTuple):
    group: str
    feature: str


class Matrix(NamedTuple):
    names: Sequence[Name]
    values: Floats  # a row a pair


_blocks: LRUCache[Hashable, Matrix] = LRUCache(
    CACHED_VALUES, lambda block: min(block.values.size, CACHED_VALUES)
)


def matrix(source: Source, pairs: Sequence[Pair]) -> Matrix:
    identity = (*source.groups, repr(source.system))
    runs = [((identity, _content(run)), run) for _, run in by_topic(pairs)]
    blocks = {key: _blocks[key] for key, _ in runs if key in _blocks}
    if new := {key: run for key, run in runs if key not in blocks}:
        findings = source.study([pair for run in new.values() for pair in run])
        rows = ([describe(finding) for describe in source.groups.values()] for finding in findings)
        names: list[Name] = []
        for key, run in new.items():
            block = list(islice(rows, len(run)))
            names = names or [
                Name(g, name) for g, part in zip(source.groups, block[0], strict=True) for name in part
            ]
            values = [[value for part in row for value in part.values()] for row in block]
            blocks[key] = _blocks[key] = Matrix(names, np.array(values, float))
    return Matrix(blocks[runs[0][0]].names, np.vstack([blocks[key].values for key, _ in runs]))


def _content(run: Sequence[Pair]) -> Hashable:
    """What the features of one topic's pairs depend on. The topic's id is no part of it."""
    places = tuple((pair.hypothesis.id, pair.document.id, pair.index) for pair in run)
    return run[0].topic.documents, run[0].topic.hypotheses, places
