"""Features of a passage among the others: its BM25 standing, and what its surroundings add."""

import math
from collections.abc import Iterator, Sequence

from tacbench.entailment.context import lead_in
from tacbench.entailment.features.matrix import Features
from tacbench.entailment.retrieval import Hit, hits, index
from tacbench.entailment.wording import share, wording
from tacbench.model import Pair


def search_features(pairs: Sequence[Pair]) -> Iterator[Features]:
    for pair, plain, focused in zip(pairs, hits(pairs), hits(pairs, focused=True), strict=True):
        yield _standing("BM25", plain) | _standing("focused BM25", focused) | _surroundings(pair)


def _standing(name: str, hit: Hit) -> Features:
    return {
        name: math.log1p(hit.score),
        f"{name} rank": math.log(hit.rank),
        f"{name} against the best": hit.score / (hit.best or 1),
    }


def _surroundings(pair: Pair) -> Features:
    wanted = wording(pair.hypothesis.text).content.keys()
    passages, place, opening = pair.document.passages, pair.index, lead_in(pair)

    def covered(*texts: str) -> float:
        return share(wanted, {term for text in texts for term in wanted & wording(text).words.keys()})

    return {
        "is a list item": bool(opening),
        "added by the lead-in": covered(opening, pair.text) - covered(pair.text),
        "in the passage before": covered(*passages[max(place - 1, 0) : place]),
        "in the passage after": covered(*passages[place + 1 : place + 2]),
        "in the topic": share(wanted, index(pair.topic.documents, True).postings.keys()),
        "position": place / len(passages),
    }
