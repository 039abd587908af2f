"""WordNet as compact tables, built once through NLTK and then loaded without it."""

from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from tacbench.cache import ContentCache

FORMAT = 2
VERSION = "3.0"
PARTS = "nvar"  # WordNet's letters for its parts of speech


class Pointer(NamedTuple):
    symbol: str
    target: int  # a synset's number
    source_place: int  # of the word in its synset, from 1; 0 is the whole synset
    target_place: int


class Synset(NamedTuple):
    words: tuple[str, ...]  # in WordNet's own case, with spaces
    category: str  # the lexicographer's file, such as noun.person
    pointers: tuple[Pointer, ...]


class Part(msgspec.Struct, frozen=True, array_like=True):
    """One part of speech."""

    senses: dict[str, tuple[int, ...]]  # an entry's synset numbers, commonest first
    irregular: dict[str, list[str]]
    endings: list[tuple[str, str]]


class Lexicon(msgspec.Struct, frozen=True, array_like=True):
    parts: dict[str, Part]
    categories: list[str]
    records: dict[int, str]  # each synset's line without its gloss; a run needs few, so they stay unparsed


@cache
def lexicon() -> Lexicon:
    return ContentCache(f"wordnet-{VERSION}-{FORMAT}", Lexicon).get(["lexicon"], _build)[0]


def synset_number(part: str, offset: int) -> int:
    return offset * len(PARTS) + PARTS.index(part.replace("s", "a"))  # satellites are adjectives


@lru_cache(maxsize=50_000)
def synset(number: int) -> Synset:
    """Reads a record, as WordNet's manual page wndb(5) lays it out."""
    category, _, size, *fields = lexicon().records[number].split()
    end = 2 * int(size, 16)
    links = (fields[at : at + 4] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4))
    return Synset(
        tuple(word.partition("(")[0].replace("_", " ") for word in fields[:end:2]),
        lexicon().categories[int(category)],
        tuple(
            Pointer(symbol, synset_number(part, int(offset)), *divmod(int(places, 16), 256))
            for symbol, offset, part, places in links
        ),
    )


def _build(_: list[str]) -> list[Lexicon]:
    from tacbench.knowledge.nltk_wordnet import Reader

    return [Reader().lexicon()]
