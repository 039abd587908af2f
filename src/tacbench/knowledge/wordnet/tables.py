"""The compact tables in which WordNet is cached."""

import msgspec

FORMAT = 3
VERSION = "3.0"
PARTS = "nvar"  # WordNet's letters for its parts of speech


class Part(msgspec.Struct, frozen=True, array_like=True):
    """One part of speech."""

    senses: dict[str, tuple[int, ...]]  # an entry's synset numbers, commonest first
    irregular: dict[str, list[str]]
    endings: list[tuple[str, str]]


class Lexicon(msgspec.Struct, frozen=True, array_like=True):
    parts: dict[str, Part]
    categories: list[str]
    records: dict[int, str]  # each synset's line without its examples; a run needs few, so they stay unparsed


def synset_number(part: str, offset: int) -> int:
    return offset * len(PARTS) + PARTS.index(part.replace("s", "a"))  # satellites are adjectives
