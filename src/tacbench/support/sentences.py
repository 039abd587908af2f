"""Sentences without a parse, in any language."""

import re
from itertools import accumulate, pairwise

import sentencex

from tacbench.support.languages import language_code

# What the common summarization toolkits put between or around sentences
_MARK = re.compile(r"</?[tsS]>|<n>|<q>|<S_SEP>|\[X_SEP\]")
# sentencex panics at some spaces outside ASCII, and cannot be given half of a surrogate pair.
_UNSAFE = re.compile(r"[^\S\0-\x7f]|[\ud800-\udfff]")
_FRENCH_TITLE_STOP = re.compile(r"(?:(?<=\bM)|(?<=\bMme)|(?<=\bMlle))\.")  # which its list lacks
_STOP_AND_LETTER = re.compile(r"(?<=\w)\.(?= (\w))")


def split_sentences(text: str, language: str = "english") -> list[str]:
    """The sentences of running text. A blank line ends one; a single line break or a quoted stop does not."""
    shown = text if text.isascii() else _UNSAFE.sub(" ", text)
    if language == "french":
        shown = _FRENCH_TITLE_STOP.sub("_", shown)
    if language != "english" and not text.islower():  # its other lists of abbreviations are short
        shown = _STOP_AND_LETTER.sub(lambda stop: "_" if stop[1].islower() else ".", shown)
    pieces = sentencex.segment(language_code(language), shown)
    if shown is not text:
        pieces = [text[start:end] for start, end in pairwise(accumulate(map(len, pieces), initial=0))]
    return [*filter(None, map(str.strip, pieces))]


def summary_sentences(text: str, language: str = "english") -> list[str]:
    """A summary's lines, or what its sentence marks part. One with no such break is split into sentences."""
    if "<" in text or "[" in text:
        text = _MARK.sub("\n", text)
    lines = [*filter(None, map(str.strip, text.split("\n")))]
    return split_sentences(lines[0], language) if len(lines) == 1 else lines


def has_only_line_breaks(text: str) -> bool:
    """A quick test that a summary's lines are its sentences, as they stand. It may say no where they are."""
    return "\n" in text.strip() and "<" not in text and "[" not in text
