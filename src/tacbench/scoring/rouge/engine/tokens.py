"""Texts as numbered ROUGE tokens. Each distinct word is folded, stopped and stemmed once."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np

from tacbench.scoring.rouge.engine.alphabets import ALL_BUT_SPACES, LOWEST, unicode_words
from tacbench.scoring.rouge.kernels import porter
from tacbench.scoring.rouge.kernels.words import NEWLINE, Packed, Texts, split, substitute
from tacbench.scoring.rouge.metrics import Subsequences
from tacbench.scoring.rouge.settings import Settings
from tacbench.support.sentences import cut_at_sentences, has_marks, summary_sentences


def encoded(texts: Iterable[Any], settings: Settings) -> Iterator[bytes]:
    """The texts in UTF-8, a sentence a line. Bytes are the script's input, and stay as they are.

    Only as much of `summary_sentences` is done to a text as could change its score.
    """
    splits, language = settings.split_sentences, settings.language
    spaces_matter = settings.max_words or settings.max_bytes
    breaks_matter = splits and any(
        isinstance(each, Subsequences) and not each.whole for each in settings.metrics
    )
    for text in texts:
        if splits and (spaces_matter or has_marks(text)):
            text = "\n".join(summary_sentences(text, language))
        elif breaks_matter and "\n" not in (line := text.strip()):
            text = "\n".join(cut_at_sentences(line, language))
        # Two capitals outside ASCII have their lower case inside it.
        if settings.as_package and ("\u0130" in text or "\u212a" in text):
            text = text.replace("\u0130", "i\u0307").replace("\u212a", "k")
        yield text.encode("utf-8", "replace") if isinstance(text, str) else text


def tokenize(texts: Packed, settings: Settings) -> tuple[Texts, bytes]:
    """The texts as token numbers, and the spelling of each number on a line."""
    numbered, spellings = split(texts, LOWEST[settings.tokens])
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
    renumbered, spellings = split(Packed([terms]), ALL_BUT_SPACES)
    return substitute(numbered, renumbered, len(texts.data)), spellings


def _split_further(lines: bytes) -> bytes:
    """Each line may hold any character outside ASCII, and becomes the words in it."""
    data = np.frombuffer(b"\n" + lines, np.uint8)
    starts = (data == NEWLINE).nonzero()[0]
    nexts = np.bincount(starts.searchsorted((data > 127).nonzero()[0])).nonzero()[0]
    cuts = np.column_stack([starts[nexts - 1], starts[nexts] - 1]).ravel().tolist()
    pieces = [lines[start:end] for start, end in pairwise([0, *cuts, len(lines)])]
    pieces[1::2] = unicode_words(pieces[1::2])
    return b"".join(pieces)


@cache
def _stop_words() -> frozenset[bytes]:
    return frozenset((porter.DATA / "stop_words.txt").read_bytes().split())
