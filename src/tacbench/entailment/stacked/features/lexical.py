"""Features of the words alone: how much of the hypothesis the text has, and how close together."""

import math
from collections.abc import Iterator, Sequence
from operator import attrgetter

from rapidfuzz.distance import LCSseq

from tacbench.entailment.stacked.features.matrix import Features
from tacbench.entailment.weighted_overlap import Weighted, WeightedOverlap
from tacbench.entailment.wording import Wording, share, wording
from tacbench.model import Pair


def lexical_features(pairs: Sequence[Pair]) -> Iterator[Features]:
    for pair, match in zip(pairs, WeightedOverlap().match(pairs, attrgetter("text")), strict=True):
        wanted, text = wording(pair.hypothesis.text), wording(pair.text)
        yield _coverage(wanted, text) | _order(wanted, text) | _weighted(match)


def _coverage(wanted: Wording, text: Wording) -> Features:
    content, present = wanted.content.keys(), text.words.keys()
    missing = content - present
    return {
        "content words": share(content, present),
        "all words": share(wanted.words.keys(), present),
        "letter runs": share(wanted.letter_runs, text.letter_runs),
        "stop words": share(wanted.words.keys() - content, present),
        "common words": share(content - wanted.capitalised, present),
        "capitalised words missing": share(wanted.capitalised, missing),
        "a capitalised word is missing": not wanted.capitalised.isdisjoint(missing),
        "a number is missing": not wanted.numbers <= present,
        "the last word is missing": not missing.isdisjoint(wanted.content_sequence[-1:]),
        "words missing": math.log1p(len(missing)),
        "hypothesis length": math.log1p(len(wanted.sequence)),
        "text length": math.log1p(len(text.sequence)),
    }


def _order(wanted: Wording, text: Wording) -> Features:
    return {
        "bigrams": share(wanted.bigrams, text.bigrams),
        "content bigrams": share(wanted.content_bigrams, text.content_bigrams),
        "subsequence": _subsequence(wanted.sequence, text.sequence),
        "content subsequence": _subsequence(wanted.content_sequence, text.content_sequence),
        "narrow window": _best_window(wanted, text, len(wanted.sequence) + 2),
        "wide window": _best_window(wanted, text, 3 * len(wanted.sequence)),
    }


def _weighted(match: Weighted) -> Features:
    lost = [(1 - link.value) * weight for link, weight in zip(*match, strict=True)]
    return {
        "weighted overlap": match.share,
        "weight found": math.log1p(match.found),
        "weight missing": math.log1p(sum(lost)),
        "heaviest missing": max(lost, default=0),
    }


def _subsequence(wanted: Sequence[str], text: Sequence[str]) -> float:
    return LCSseq.similarity(wanted, text) / (len(wanted) or 1)


def _best_window(wanted: Wording, text: Wording, size: int) -> float:
    """The greatest share of the content words in any `size` words of the text."""
    found = (
        set(text.sequence[n : n + size]) for n, term in enumerate(text.sequence) if term in wanted.content
    )
    return max((share(wanted.content.keys(), window) for window in found), default=0)
