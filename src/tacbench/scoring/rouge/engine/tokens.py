"""Texts as numbered ROUGE tokens. Each distinct word is folded, stopped and stemmed once."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from tacbench.scoring.rouge.engine.alphabets import ALL_BUT_SPACES, LETTERS, unicode_words
from tacbench.scoring.rouge.kernels import porter
from tacbench.scoring.rouge.kernels.words import Texts, split, substitute
from tacbench.scoring.rouge.metrics import Subsequences
from tacbench.scoring.rouge.settings import Settings
from tacbench.support.sentences import has_marks, summary_sentences


def encoded(texts: Iterable[Any], settings: Settings) -> list[bytes]:
    """The texts in UTF-8, a sentence a line. Bytes are the script's input, and stay as they are."""
    if settings.split_sentences:
        texts = _by_sentence(texts, settings)
    if settings.as_package:  # two capitals outside ASCII have their lower case inside it
        texts = [text.lower() if "\u0130" in text or "\u212a" in text else text for text in texts]
    return [text.encode("utf-8", "replace") if isinstance(text, str) else text for text in texts]


def tokenize(texts: list[bytes], settings: Settings) -> tuple[Texts, bytes]:
    """The texts as token numbers, and the spelling of each number on a line."""
    numbered, spellings = split(texts, LETTERS[settings.tokens])
    terms = spellings  # a line for each word, with the tokens that it becomes
    if not terms.isascii():
        terms = _split_further(terms)
    if settings.drop_stop_words:
        own = settings.stop_words
        stop_words = _stop_words() if own is None else {word.casefold().encode() for word in own}
        terms = re.sub(rb"\S+", lambda term: b"" if term[0] in stop_words else term[0], terms)
    if settings.stem:
        terms = porter.stems(terms, settings.as_package, settings.exceptions)
    if terms == spellings:
        return numbered, spellings
    renumbered, spellings = split([terms], ALL_BUT_SPACES)
    return substitute(numbered, renumbered, sum(map(len, texts))), spellings


def _by_sentence(texts: Iterable[str], settings: Settings) -> Iterator[str]:
    """A text is left as it is where `summary_sentences` could not change its score.

    One at a time, so that each is still in the processor's cache when it is encoded.
    """
    spaces_matter = settings.max_words or settings.max_bytes
    breaks_matter = any(isinstance(each, Subsequences) and not each.whole for each in settings.metrics)
    return (
        "\n".join(summary_sentences(text, settings.language))
        if spaces_matter or (breaks_matter and "\n" not in text.strip()) or has_marks(text)
        else text
        for text in texts
    )


def _split_further(lines: bytes) -> bytes:
    """Each line may hold any character outside ASCII, and becomes the words in it."""
    runs = lines.split(b"\n")
    places = [place for place, run in enumerate(runs) if not run.isascii()]
    for place, words in zip(places, unicode_words([runs[place] for place in places]), strict=True):
        runs[place] = words
    return b"\n".join(runs)


@cache
def _stop_words() -> frozenset[bytes]:
    return frozenset((porter.DATA / "stop_words.txt").read_bytes().split())
