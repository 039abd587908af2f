"""WordNet as compact tables, built once through NLTK and then loaded without it."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from tacbench.support.cache import ContentCache

FORMAT = 3
VERSION = "3.0"
PARTS = "nvar"  # WordNet's letters for its parts of speech


class Synset(NamedTuple):
    words: tuple[str, ...]  # in WordNet's own case, with spaces
    category: str  # the lexicographer's file, such as noun.person


class Part(msgspec.Struct, frozen=True, array_like=True):
    """One part of speech."""

    senses: dict[str, tuple[int, ...]]  # an entry's synset numbers, commonest first
    irregular: dict[str, list[str]]
    endings: list[tuple[str, str]]


class Lexicon(msgspec.Struct, frozen=True, array_like=True):
    parts: dict[str, Part]
    categories: list[str]
    records: dict[int, str]  # each synset's line without its examples; a run needs few, so they stay unparsed


@cache
def lexicon() -> Lexicon:
    return ContentCache(f"wordnet-{VERSION}-{FORMAT}", Lexicon).get(["lexicon"], _build)[0]


def synset_number(part: str, offset: int) -> int:
    return offset * len(PARTS) + PARTS.index(part.replace("s", "a"))  # satellites are adjectives


@lru_cache(maxsize=100_000)
def synset(number: int) -> Synset:
    """Reads the start of a record, as WordNet's manual page wndb(5) lays it out."""
    category, _, size, rest = lexicon().records[number].split(" ", 3)
    end = 2 * int(size, 16)
    words = tuple([word.partition("(")[0].replace("_", " ") for word in rest.split(" ", end)[:end:2]])
    return Synset(words, lexicon().categories[int(category)])


@lru_cache(maxsize=100_000)
def pointers(number: int, symbols: tuple[str, ...]) -> list[tuple[int, int, int]]:
    """Each as (synset, source place, target place). Words count from 1; the place 0 is the whole synset."""
    return [
        (synset_number(part, int(offset)), *divmod(int(places, 16), 256))
        for offset, part, places in _pointer_pattern(symbols).findall(lexicon().records[number])
    ]


@cache
def _pointer_pattern(symbols: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf" (?:{'|'.join(map(re.escape, symbols))}) (\d{{8}}) (\w) (\w{{4}})")


def definition(number: int) -> str:
    return lexicon().records[number].partition("|")[2].strip()


def _build(_: list[str]) -> list[Lexicon]:
    from tacbench.knowledge.wordnet.nltk_reader import Reader

    return [Reader().lexicon()]
