"""N-grams spelt out, for showing hits and for choosing sentences by them."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

Ngram: TypeAlias = tuple[str, ...]


def ngram_counts(tokens: Sequence[str], n: int) -> Counter[Ngram]:
    return Counter(zip(*(tokens[start:] for start in range(n)), strict=False))
