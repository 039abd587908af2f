"""Words that no space parts: in scripts where each character counts as one, and words that are joined."""

import re
from functools import cache
from itertools import filterfalse, islice
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regex import Pattern

# Chinese, Japanese, and Thai and its neighbours
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=Complex_Context}"
CHARACTER = rf"[[{UNSPACED}]&&[\p{{L}}\p{{N}}]]"  # needs (?V1)
# What ROUGE takes for a word, once the invisible characters are dropped
TOKEN = rf"(?V1){CHARACTER}\p{{M}}*|(?:[\p{{L}}\p{{N}}--[{UNSPACED}]]\p{{M}}*)+"
INVISIBLE = r"(?V1)[\p{Default_Ignorable_Code_Point}--\u200b]"  # soft hyphens, joiners, direction marks

_WITHOUT_ASCII_PUNCTUATION = bytes(b if b > 127 or chr(b).isalnum() else ord(" ") for b in range(256))
_MAY_BE_UNSPACED = re.compile("[^\0-\u0dff\u2000-\u2dff]")  # far quicker than the exact test
_PUNCTUATION = r"[^\s\p{L}\p{N}]*+"  # and combining marks
_WORD = rf"(?V1){_PUNCTUATION}{CHARACTER}{_PUNCTUATION}|[\S--{CHARACTER}]+"

# Prose has about one join in thirty words. Of 7,300 summaries in four languages, two have more than this.
FREE_JOINS, WORDS_PER_JOIN = 4, 10


def word_count(text: str) -> int:
    """The length that a limit in words applies to. Punctuation goes with the word that it touches."""
    return len(compiled(_WORD).findall(text) if has_unspaced(text) else text.split())


def leading_words(text: str, count: int) -> str:
    """The first words of a line, as `word_count` counts them."""
    if not has_unspaced(text):
        return " ".join(text.split()[:count])
    return text[: max((word.end() for word in islice(compiled(_WORD).finditer(text), count)), default=0)]


def token_count(text: str) -> int:
    """`state-of-the-art` is one word, and four tokens."""
    runs = text.encode(errors="replace").translate(_WITHOUT_ASCII_PUNCTUATION).split()
    if not (others := [*filterfalse(bytes.isascii, runs)]):
        return len(runs)
    visible = compiled(INVISIBLE).sub("", b" ".join(others).decode())
    return len(runs) - len(others) + len(compiled(TOKEN).findall(visible))


def joins_words(text: str) -> bool:
    """Whether a text has more tokens to the word than prose has, as it would to get around a limit."""
    words = word_count(text)
    return token_count(text) > words + FREE_JOINS + words // WORDS_PER_JOIN


def leading_tokens(text: str, count: int) -> str:
    text = compiled(INVISIBLE).sub("", text)
    return text[: max((token.end() for token in islice(compiled(TOKEN).finditer(text), count)), default=0)]


@cache
def compiled(pattern: str) -> "Pattern[str]":
    import regex  # not needed for ASCII text

    return regex.compile(pattern)


def has_unspaced(text: str) -> bool:
    if text.isascii() or not _MAY_BE_UNSPACED.search(text):
        return False
    return compiled(f"(?V1){CHARACTER}").search(text) is not None
