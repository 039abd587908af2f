"""A text as stems, in the forms that the systems without a parse compare."""

import re
from collections.abc import Set
from functools import cached_property, lru_cache
from itertools import pairwise

from tacbench.text.words import STOP_WORDS, stem, words

PREFIX = 5  # letters; words that start alike are mostly akin, or misspelt
RUN = 4  # letters

# Good enough to tell near from far. A capital or a stop just before the stop marks an abbreviation.
_SENTENCE_BREAK = re.compile(r"\n|(?<=[^A-Z.]{3}[.!?])\s+(?=\W?[A-Z])")


class Wording:
    def __init__(self, text: str) -> None:
        self.text = text
        plain = words(text)
        meaningful = [word for word in plain if word not in STOP_WORDS] or plain
        self.sequence = [stem(word) for word in plain]
        self.content_sequence = [stem(word) for word in meaningful]
        # Each stem, with a word that it came from
        self.words = dict(zip(self.sequence, plain, strict=True))
        self.content = dict(zip(self.content_sequence, meaningful, strict=True))

    @cached_property
    def sentences(self) -> list["Wording"]:
        return [wording(sentence) for sentence in _SENTENCE_BREAK.split(self.text)]

    @cached_property
    def prefixes(self) -> dict[str, str]:
        return {term[:PREFIX]: word for term, word in self.content.items() if term.isalpha()}

    @cached_property
    def bigrams(self) -> frozenset[tuple[str, str]]:
        return frozenset(pairwise(self.sequence))

    @cached_property
    def content_bigrams(self) -> frozenset[tuple[str, str]]:
        return frozenset(pairwise(self.content_sequence))

    @cached_property
    def letter_runs(self) -> frozenset[str]:
        letters = self.text.lower()
        return frozenset([letters[n : n + RUN] for n in range(len(letters) - RUN + 1)])

    @cached_property
    def numbers(self) -> frozenset[str]:
        return frozenset(term for term in self.words if term[0].isdigit())

    @cached_property
    def capitalised(self) -> frozenset[str]:
        capitals = " ".join(word for word in self.text.split() if word[0].isupper())
        return frozenset(map(stem, words(capitals))).intersection(self.content)


wording = lru_cache(maxsize=10_000)(Wording)


def share(wanted: Set[object], present: Set[object]) -> float:
    return len(wanted & present) / (len(wanted) or 1)
