"""The script's summary formats. Where it would skip text unseen, reading stops."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from tacbench.errors import bad_input, unknown
from tacbench.support.files import decode, read_bytes


class Markup(NamedTuple):
    start: re.Pattern[bytes]  # of a line that holds a sentence, which runs to the next `<`
    end: re.Pattern[bytes]  # what may follow the sentence
    example: str


_CLOSING_TAGS = rb"(?:\s|</\w+>|<(?i:br|p) ?/?>)*"
MARKUP = {
    "SEE": Markup(
        re.compile(rb'<a (?:size="\d+" )?name="\d+">\[\d+\]</a>\s+<a href="#\d+" id=\d+>([^<]*)'),
        re.compile(_CLOSING_TAGS),
        '<a name="1">[1]</a> <a href="#1" id=1>text</a>',
    ),
    "ISI": Markup(
        re.compile(rb'<S SNTNO="[0-9a-z,]+">([^<]*)'),
        re.compile(rb"</S>" + _CLOSING_TAGS),
        '<S SNTNO="1">text</S>',
    ),
}
FORMATS = ("SPL", *MARKUP)

_TITLE = re.compile(rb"<title>[^<]*</title>", re.IGNORECASE)
_TAG = re.compile(rb"<[^<>]*>")
_WORD = re.compile(rb"[0-9A-Za-z\x80-\xff]")


def read_summary(file: str, format: str, unicode: bool) -> bytes:
    """A sentence a line. Byte tokens take the bytes as they are, as the script does, but for UTF-16."""
    if format.upper() not in FORMATS:
        raise unknown("summary format", format, FORMATS)
    data = read_bytes(Path(file))
    if b"\0" in data or data.startswith(codecs.BOM_UTF16) or (unicode and not data.isascii()):
        data = decode(data, file).encode()
    markup = MARKUP.get(format.upper())
    return _sentences(data.removeprefix(codecs.BOM_UTF8), markup, file) if markup else data


def _sentences(data: bytes, markup: Markup, file: str) -> bytes:
    lines = data.split(b"\n")
    untitled = _TITLE.sub(lambda title: b"\n" * title[0].count(b"\n"), data).split(b"\n")
    sentences = []
    for number, (line, visible) in enumerate(zip(lines, untitled, strict=True), 1):
        # A sentence left open takes in its line end, which counts as a byte under -b.
        match = markup.start.match(line + b" " * (number < len(lines)))
        if match and markup.end.fullmatch(match.string, match.end()):
            sentences.append(match[1])
        elif match or _WORD.search(_TAG.sub(b"", visible)):
            raise bad_input(
                file,
                number,
                f"ROUGE-1.5.5 would drop text here; write each sentence as {markup.example}, "
                "unindented and with no `<` in its text, or use the format SPL",
            )
    return b"\n".join(sentences)
