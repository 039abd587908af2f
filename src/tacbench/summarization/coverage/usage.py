"""How readily the writers of the training references took up each word and pair of words."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats
from tacbench.summarization.coverage.concepts import Concepts

Keys: TypeAlias = NDArray[np.uint64]

NAMES = ("usage_of_pair", "usage_of_first", "usage_of_second")


def keys_of(concepts: Concepts) -> Keys:
    """Numbers that are the same in every topic: a row for the concepts, and one for each of their words."""
    hashes = np.array([zlib.crc32(word.encode()) for word in concepts.words], np.uint64)
    first, second = hashes[concepts.halves]
    return np.array([first << 32 | second, first << 32, second])


class Usage(NamedTuple):
    keys: Keys  # sorted
    tallies: Floats  # how often each was used, and how often it was expected to be

    @classmethod
    def pooled(cls, parts: Sequence["Usage"]) -> Self:
        keys, places = np.unique(np.concatenate([part.keys for part in parts]), return_inverse=True)
        tallies = np.hstack([part.tallies for part in parts])
        return cls(keys, np.array([np.bincount(places, row) for row in tallies]))

    def look_up(self, keys: Keys) -> Floats:
        places = self.keys.searchsorted(keys) % len(self.keys)
        return self.tallies[:, places] * (self.keys[places] == keys)


def log_ratios(tallies: Floats) -> Floats:
    """A column for each of `NAMES`. What was seldom seen stays near 0."""
    used, expected = np.log1p(tallies)
    return (used - expected).T
