"""Sentences without a parse, in any language."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import sentencex

from tacbench.support.languages import language_code
from tacbench.support.unspaced import joins_words, token_count, word_count

WINDOW = 10_000  # characters; sentencex takes quadratic time over some quotation marks

# What the common summarization toolkits put between or around sentences
_TAG = re.compile(r"<(?:/?[tsS]|n|q|pad|eos|S_SEP)>")
_MARK = re.compile(rf"{_TAG.pattern}|\[X_SEP\]")
# sentencex panics at some spaces outside ASCII, and cannot be given half of a surrogate pair.
_UNSAFE = re.compile(r"[\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ud800-\udfff]")
_FALSE_STOP = re.compile(
    r"""(?<=\d) [.．] (?=\d)
    | \.(?=-\w\.) | (?<=\.-\w)\.  # initials, as in J.-C.
    | 。(?=[」』]+[とっ])  # in a Japanese quotation that the sentence goes on from""",
    re.VERBOSE,
)
_FRENCH_TITLE_STOP = re.compile(r"(?:(?<=\bM)|(?<=\bMme)|(?<=\bMlle))\.")
_INDIC_STOP = re.compile(r"(?<=[\u0900-\u0b7f])\.")
_STOP_AND_LETTER = re.compile(r"(?<=\w)\.(?= (\w))")


def split_sentences(text: str, language: str = "english") -> list[str]:
    """The sentences of running text. A blank line ends one; a single line break or a quoted stop does not."""
    return [*filter(None, map(str.strip, cut_at_sentences(text, language)))]


def cut_at_sentences(text: str, language: str) -> list[str]:
    """The same with the space around them, some of which may stand alone."""
    shown = text if text.isascii() or text.isprintable() else _UNSAFE.sub(" ", text)
    if language != "english":
        shown = _with_true_stops(shown, language)
    if shown is text and len(text) <= WINDOW:
        return sentencex.segment(language_code(language), text)
    return [text[start:end] for start, end in pairwise([0, *_ends(shown, language), len(text)])]


def summary_sentences(text: str, language: str = "english") -> list[str]:
    """A summary's lines, or what its sentence marks part. One with no such break is split into sentences."""
    lines = marked_lines(text) if "\n" in text or has_marks(text) else [text.strip()]
    return split_sentences(lines[0], language) if len(lines) == 1 else lines


def marked_lines(text: str) -> list[str]:
    """What line breaks and sentence marks part."""
    if has_marks(text):
        text = _MARK.sub("\n", text)
    return [*filter(None, map(str.strip, text.split("\n")))]


def mean_word_count(texts: Sequence[str]) -> float | None:
    """Sentence marks are no words."""
    unmarked = (_MARK.sub(" ", text) if has_marks(text) else text for text in texts)
    return sum(map(word_count, unmarked)) / len(texts) if texts else None


def length_in(unit: str, text: str) -> int:
    """Of a summary with a sentence a line. As in ROUGE, line breaks count as no bytes."""
    if unit == "bytes":
        return len(text.encode(errors="replace")) - text.count("\n")
    if unit == "sentences":
        return sum(1 for line in text.split("\n") if line.strip())
    return token_count(text) if joins_words(text) else word_count(text)


def has_marks(text: str) -> bool:
    """Single characters are the quickest to look for."""
    return ("<" in text and _TAG.search(text) is not None) or ("[" in text and "[X_SEP]" in text)


def _with_true_stops(text: str, language: str) -> str:
    """Hides the stops that mislead sentencex outside English, and shows it Khmer's. The length stays."""
    text = _FALSE_STOP.sub("_", text).replace("។", "。")
    if language == "french":
        text = _FRENCH_TITLE_STOP.sub("_", text)
    if "।" in text:  # where the danda ends sentences, a full stop marks an abbreviation
        text = _INDIC_STOP.sub("_", text)
    if not text.islower():  # so a sentence would start with a capital
        text = _STOP_AND_LETTER.sub(lambda stop: "_" if stop[1].islower() else ".", text)
    return text


def _ends(text: str, language: str) -> Iterator[int]:
    """Where sentences end. Of each window only the first half counts, as the rest may lack its context."""
    start = 0
    while start < len(text):
        pieces = sentencex.segment(language_code(language), text[start : start + WINDOW])
        trusted = len(text) if start + WINDOW >= len(text) else start + WINDOW // 2
        ends = [start + size for size in accumulate(map(len, pieces)) if start + size <= trusted]
        yield from ends
        start = ends[-1] if ends else trusted
