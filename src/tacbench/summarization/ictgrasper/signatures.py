"""Signature terms: the phrases that mark one time interval's documents."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

Phrase: TypeAlias = tuple[str, ...]

LENGTHS = (2, 3)
SIGNIFICANT = 10.83  # the log-likelihood ratio at p = 0.001


class Signature(NamedTuple):
    phrase: Phrase
    variety: int
    frequency: int


def signature_terms(sentences: Sequence[Phrase], least_variety: int) -> list[Signature]:
    """Phrases that stand in varied company, and more often than their words would by chance; best first."""
    counts = Counter(phrase for sentence in sentences for _, phrase in phrases(sentence))
    word_counts = Counter(word for sentence in sentences for word in sentence)
    before: dict[Phrase, set[str | int]] = defaultdict(set)
    after: dict[Phrase, set[str | int]] = defaultdict(set)
    for number, sentence in enumerate(sentences):
        padded: tuple[str | int, ...] = (number, *sentence, number)  # each edge is a neighbour like no other
        for start, phrase in phrases(sentence):
            if counts[phrase] >= least_variety:
                before[phrase].add(padded[start])
                after[phrase].add(padded[start + len(phrase) + 1])
    size = word_counts.total()

    def is_significant(phrase: Phrase) -> bool:
        rest = counts[phrase[1:]] or word_counts[phrase[1]]
        return log_likelihood_ratio(counts[phrase], word_counts[phrase[0]], rest, size) >= SIGNIFICANT

    found = [Signature(p, min(len(before[p]), len(after[p])), counts[p]) for p in before]
    kept = [term for term in found if term.variety >= least_variety and is_significant(term.phrase)]
    return sorted(kept, key=lambda term: (-term.variety, -term.frequency, term.phrase))


def phrases(sentence: Phrase) -> Iterator[tuple[int, Phrase]]:
    """Each with the index of its first word."""
    return ((at, sentence[at : at + size]) for size in LENGTHS for at in range(len(sentence) - size + 1))


def log_likelihood_ratio(both: int, first: int, second: int, size: int) -> float:
    """Dunning's G² for two events in `size` trials, or 0 if they meet no more often than by chance."""
    if both * size <= first * second:
        return 0.0
    cells = [
        (both, first * second),
        (first - both, first * (size - second)),
        (second - both, (size - first) * second),
        (size - first - second + both, (size - first) * (size - second)),
    ]
    return 2 * sum(seen * math.log(seen * size / margins) for seen, margins in cells if seen > 0)
