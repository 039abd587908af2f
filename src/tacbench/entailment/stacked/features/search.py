"""Features of a passage among the others: its standing in rankings, and what its surroundings add."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence

from tacbench.entailment.bm25 import Hit, by_topic, hits
from tacbench.entailment.context import lead_in
from tacbench.entailment.stacked.features.matrix import Features
from tacbench.entailment.weighted_overlap import WeightedOverlap
from tacbench.model import Pair

_OVERLAP = WeightedOverlap(elsewhere_credit=1)


def search_features(pairs: Sequence[Pair]) -> Iterator[Features]:
    for _, run in by_topic(pairs):
        columns = _standings("BM25", list(hits(run))) | _standings("focused BM25", list(hits(run, True)))
        columns |= _surroundings(run)
        yield from (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))


def _standings(name: str, found: Sequence[Hit]) -> dict[str, list[float]]:
    return {
        name: [math.log1p(hit.score) for hit in found],
        f"{name} rank": [math.log(hit.rank) for hit in found],
        f"{name} against the best": [hit.score / (hit.best or 1) for hit in found],
    }


def _surroundings(run: Sequence[Pair]) -> dict[str, list[float]]:
    def overlap(text_of: Callable[[Pair], str]) -> list[float]:
        return [match.share for match in _OVERLAP.match(run, text_of)]

    documents = {id(pair.document): pair.document for pair in run}
    whole = {key: " ".join((document.headline, *document.passages)) for key, document in documents.items()}
    own = overlap(lambda pair: f"{lead_in(pair)} {pair.text}".strip())
    return {
        "with the lead-in": own,
        "behind the best passage": _behind(own, [pair.hypothesis.id for pair in run]),
        "behind the best hypothesis": _behind(own, [(pair.document.id, pair.index) for pair in run]),
        "in the passage before": overlap(lambda pair: _passage(pair, -1)),
        "in the passage after": overlap(lambda pair: _passage(pair, 1)),
        "in the document": overlap(lambda pair: whole[id(pair.document)]),
        "is a list item": [bool(lead_in(pair)) for pair in run],
        "position": [pair.index / len(pair.document.passages) for pair in run],
    }


def _passage(pair: Pair, offset: int) -> str:
    index = pair.index + offset
    return pair.document.passages[index] if 0 <= index < len(pair.document.passages) else ""


def _behind(scores: Sequence[float], groups: Sequence[Hashable]) -> list[float]:
    """How far each score falls short of the best in its group."""
    best: dict[Hashable, float] = defaultdict(float)
    for score, group in zip(scores, groups, strict=True):
        best[group] = max(best[group], score)
    return [best[group] - score for score, group in zip(scores, groups, strict=True)]
