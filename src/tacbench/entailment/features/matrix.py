"""From named features to a matrix. Rows are kept, since every fold and ablation asks for the same ones."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import numpy as np
from cachetools import LRUCache

from tacbench.entailment.retrieval import by_topic
from tacbench.model import Pair

if TYPE_CHECKING:
    from tacbench.model import Floats

Features: TypeAlias = dict[str, float]
Source: TypeAlias = Callable[[Sequence[Pair]], Iterable[Features]]

CACHED_VALUES = 20_000_000


class Matrix(NamedTuple):
    names: Sequence[str]
    values: "Floats"  # a row a pair


_blocks: LRUCache[Hashable, Matrix] = LRUCache(
    CACHED_VALUES, lambda block: min(block.values.size, CACHED_VALUES)
)


def matrix(identity: str, source: Source, pairs: Sequence[Pair]) -> Matrix:
    """`identity` names the source with its settings. A source gives every pair the same names."""
    runs = [((identity, _content(run)), run) for _, run in by_topic(pairs)]
    blocks = {key: _blocks[key] for key, _ in runs if key in _blocks}
    if new := {key: run for key, run in runs if key not in blocks}:
        rows = iter(source([pair for run in new.values() for pair in run]))
        for key, run in new.items():
            block = list(islice(rows, len(run)))
            blocks[key] = _blocks[key] = Matrix(
                [*block[0]], np.array([[*row.values()] for row in block], float)
            )
    return Matrix(blocks[runs[0][0]].names, np.vstack([blocks[key].values for key, _ in runs]))


def _content(run: Sequence[Pair]) -> Hashable:
    """What the features of one topic's pairs depend on. The topic's id is no part of it."""
    places = tuple((pair.hypothesis.id, pair.document.id, pair.index) for pair in run)
    return run[0].topic.documents, run[0].topic.hypotheses, places
