"""Plain text, however it was wrapped, as a document's paragraphs."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import regex

from data_readers.formats.checks import tidy
from tacbench.model import Document
from tacbench.support.unspaced import word_count

MAX_PARAGRAPH = 100_000  # characters: the most that is annotated at once
WRAP_WIDTHS = range(30, 161)
FEW_LINES = 4  # too few to tell anything by
LONGEST_HEADLINE = 25  # words

_BLANK_LINES = regex.compile(r"\n(?:[^\S\n]*+\n)+")
_STOP = r"[\p{Sentence_Terminal}…][\p{Pe}\p{Pf}\"']{0,3}"
_ENDS_SENTENCE = regex.compile(rf"(?r){_STOP}\s*")
_LAST_SENTENCE_END = regex.compile(rf"(?r)(?<!\b\p{{Lu}}\w{{0,2}}){_STOP} (?!\p{{Ll}})|[。！？]")
_PUNCTUATED = regex.compile(r"(?r)[\p{Sentence_Terminal}…:;,][\p{Pe}\p{Pf}\"']{0,3}")
_LAST_SPACE = regex.compile(r"(?r) ")
_SENTENCE_MARKS = regex.compile(r"</?t>|<n>|<q>")
_SEE_SENTENCE = regex.compile(r'(?m)^<a [^<>]*>\[\d+\]</a>\s+<a href="#\d+" id=\d+>(.*)</a>')
_BULLET = regex.compile(r"\s*[*•#]+\s")
_DASH_OR_NUMBER = regex.compile(r"\s*(?:-|\d{1,2}[.)])\s")  # starts an item, unless wrapping put it first
# A line that ends in a hyphen, or in a script written without spaces, runs straight on.
_SEAMLESS = regex.compile(r"(?<=\p{L}-)\n|(?<=[\p{Han}\p{Hiragana}\p{Katakana}、。，])\n(?![ -~])")


def document(id: str, text: str) -> Document:
    return Document(id, paragraphs(text))


def titled_document(id: str, text: str) -> Document:
    """A short first paragraph without final punctuation is a title, if sentences follow it."""
    first, *rest = paragraphs(text)
    is_title = word_count(first) <= LONGEST_HEADLINE and not _PUNCTUATED.match(first)
    if is_title and any(map(_PUNCTUATED.match, rest)):
        return Document(id, tuple(rest), headline=first)
    return Document(id, (first, *rest))


def paragraphs(text: str) -> tuple[str, ...]:
    """Hard-wrapped lines are joined; a heading, a sentence a line or a paragraph a line stays apart."""
    blocks = [block.splitlines() for block in split_at_blank_lines(text)]
    width = _wrap_width(blocks)
    return as_passages(paragraph for lines in blocks for paragraph in _rejoin(lines, width))


def split_at_blank_lines(text: str) -> list[str]:
    return _BLANK_LINES.split(text)


def as_passages(texts: Iterable[str]) -> tuple[str, ...]:
    """Each known paragraph on one line, without the empty ones, and with overlong ones broken up."""
    return tuple(piece for text in texts for piece in _pieces(tidy(text)))


def summary_text(text: str) -> str:
    """A summary's own lines, which ROUGE-L takes as its sentences, with no character changed."""
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))


def marked_text(text: str) -> str:
    """A summary whose sentences may be marked as the CNN/Daily Mail tools do, or in pyrouge's HTML."""
    if "<" in text:
        text = _SENTENCE_MARKS.sub("\n", "\n".join(_SEE_SENTENCE.findall(text)) or text)
    return summary_text(text) if "\n" in text else text.strip()


def _wrap_width(blocks: list[list[str]]) -> int | None:
    """The column that the text was wrapped at, if most of its line breaks fall inside sentences.

    That must hold for the full lines too, since a web page's menus also have no full stops.
    """
    broken = [line for lines in blocks for line in lines[:-1]]
    if not _mostly_run_on(broken):
        return None
    lengths = sorted(len(line.rstrip()) for lines in blocks for line in lines)
    width = lengths[len(lengths) * 9 // 10]  # not the longest, which may be an address
    full = [line for line in broken if len(line.rstrip()) >= 0.8 * width]
    return width if width in WRAP_WIDTHS and (len(full) < FEW_LINES or _mostly_run_on(full)) else None


def _mostly_run_on(lines: list[str]) -> bool:
    return 2 * sum(not _ends_sentence(line) for line in lines) > len(lines)


def _rejoin(lines: list[str], width: int | None) -> Iterator[str]:
    breaks = [n for n, pair in enumerate(pairwise(lines), 1) if not _runs_on(*pair, width)]
    for start, end in pairwise([0, *breaks, len(lines)]):
        yield _SEAMLESS.sub("", "\n".join(line.strip() for line in lines[start:end]))


def _runs_on(line: str, following: str, width: int | None) -> bool:
    if not following.strip() or _BULLET.match(following):
        return False
    first_word = following.split(maxsplit=1)[0]
    is_full = width is not None and len(line.rstrip()) + len(first_word) >= 0.8 * width
    if _DASH_OR_NUMBER.match(following):
        return is_full and not _DASH_OR_NUMBER.match(line) and not line.rstrip().endswith(":")
    if _ends_sentence(line):
        if _indent(following) > _indent(line):
            return False
    elif first_word[0].islower():
        return True
    return is_full


def _ends_sentence(line: str) -> bool:
    return _ENDS_SENTENCE.match(line) is not None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while len(text) - start > MAX_PARAGRAPH:
        window = (text, start + MAX_PARAGRAPH // 2, start + MAX_PARAGRAPH)
        cut = _LAST_SENTENCE_END.search(*window) or _LAST_SPACE.search(*window)
        end = cut.end() if cut else start + MAX_PARAGRAPH
        yield text[start:end].strip()
        start = end
    if rest := text[start:].strip():
        yield rest
