"""Reading WordNet's tables, which are built once through NLTK and then loaded without it."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from tacbench.knowledge.wordnet.tables import FORMAT, VERSION, Lexicon, synset_number
from tacbench.support.cache import ContentCache


class Synset(NamedTuple):
    words: tuple[str, ...]  # in WordNet's own case, with spaces
    category: str  # the lexicographer's file, such as noun.person


@cache
def lexicon() -> Lexicon:
    return ContentCache(f"wordnet-{VERSION}-{FORMAT}", Lexicon).get(["lexicon"], _build)[0]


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
