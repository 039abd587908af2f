"""Scripts that put no spaces between words, in which each character counts as a word."""

import re
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regex import Pattern

# Chinese, Japanese, and Thai and its neighbours
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=Complex_Context}"
CHARACTER = rf"[[{UNSPACED}]&&[\p{{L}}\p{{N}}]]"  # needs (?V1)

_MAY_BE_UNSPACED = re.compile("[^\0-\u0dff\u2000-\u2dff]")  # far quicker than the exact test
_PUNCTUATION = r"[^\s\p{L}\p{N}]*+"  # and combining marks
_WORD = rf"(?V1){_PUNCTUATION}{CHARACTER}{_PUNCTUATION}|[\S--{CHARACTER}]+"


def word_count(text: str) -> int:
    """The length that a limit in words applies to. Punctuation goes with the word that it touches."""
    return len(compiled(_WORD).findall(text) if has_unspaced(text) else text.split())


def leading_words(text: str, count: int) -> str:
    """The first words of a line, as `word_count` counts them."""
    if not has_unspaced(text):
        return " ".join(text.split()[:count])
    return text[: max((word.end() for word in islice(compiled(_WORD).finditer(text), count)), default=0)]


@cache
def compiled(pattern: str) -> "Pattern[str]":
    import regex  # not needed for ASCII text

    return regex.compile(pattern)


def has_unspaced(text: str) -> bool:
    if text.isascii() or not _MAY_BE_UNSPACED.search(text):
        return False
    return compiled(f"(?V1){CHARACTER}").search(text) is not None
