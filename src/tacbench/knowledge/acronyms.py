"""Acronyms: those that WordNet lists, and any that spell a name's initials."""

import re
from functools import lru_cache

from tacbench.knowledge.resource import word_list
from tacbench.knowledge.wordnet import senses

MAX_LETTERS = 10
_WORD = re.compile(r"[^\W_]+(?:['’]s)?")


def abbreviates(short: str, long: str) -> bool:
    """Whether `short`, in capitals as the text has it, stands for `long`: U.S. for the United States."""
    if not _is_acronym(short):
        return False
    long = long.lower().removeprefix("the ")
    words = _WORD.findall(long)
    major = [word for word in words if word not in word_list("minor")]
    initials = ("".join(word[0] for word in chosen) for chosen in (words, major))
    return _letters(short).lower() in initials or long in expansions(short)


@lru_cache(maxsize=50_000)
def expansions(short: str) -> frozenset[str]:
    """The names that WordNet gives for an acronym, with or without its full stops."""
    letters = _letters(short).upper()
    return frozenset(
        word.lower()
        for spelling in (letters, ".".join(letters) + ".")
        for synset in senses(spelling, "NOUN")
        if spelling in synset.words
        for word in synset.words
        if _letters(word) != letters
    )


@lru_cache(maxsize=50_000)
def _is_acronym(short: str) -> bool:
    letters = _letters(short)
    return 2 <= len(letters) <= MAX_LETTERS and 2 * sum(map(str.isupper, letters)) > len(letters)


def _letters(short: str) -> str:
    return "".join(filter(str.isalnum, short.removeprefix("the ").removeprefix("The ")))
