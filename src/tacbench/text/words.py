"""Words, stop words and stems, for the systems that need no parse."""

import unicodedata
from functools import cache, lru_cache

import regex
import Stemmer
from RAKE.stoplists.SmartStopList import wordlist

from tacbench.support.unspaced import CHARACTER

STOP_WORDS: frozenset[str] = frozenset(wordlist)  # the SMART list

# Unlike `re`, `regex` keeps combining marks in their word.
_WORD = regex.compile(rf"(?V1){CHARACTER}\p{{M}}*|[\w--{CHARACTER}]+")
_ASCII = {code: chr(code).lower() if _WORD.match(chr(code)) else " " for code in range(128)}


def words(text: str) -> list[str]:
    if text.isascii():  # the same words, sooner
        return text.translate(_ASCII).split()
    return _WORD.findall(unicodedata.normalize("NFC", text).casefold())


@lru_cache(maxsize=200_000)
def stem(word: str, language: str = "english") -> str:
    """The Snowball stem, or the word itself if the language has no stemmer or its stemmer leaves nothing."""
    stemmer = _stemmer(language)
    return (stemmer and stemmer.stemWord(word)) or word


def terms(text: str, language: str = "english") -> list[str]:
    """The stems of the words that are not stop words. Only English has a stop list."""
    stop_words = STOP_WORDS if language == "english" else frozenset()
    return [stem(word, language) for word in words(text) if word not in stop_words]


@cache
def _stemmer(language: str) -> Stemmer.Stemmer | None:
    return Stemmer.Stemmer(language) if language in Stemmer.algorithms() else None
