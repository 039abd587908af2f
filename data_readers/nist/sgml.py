"""A tolerant reader of newswire SGML, which has bare ampersands, private entities and no root."""

import html
import re
from collections.abc import Iterator
from functools import cache
from html.entities import html5
from typing import NamedTuple

from tacbench.errors import bad_input

# Attributes must have values, so that "a <b and c> d" stays text.
ATTRIBUTES = r"""(?:\s++[\w:-]++\s*+=\s*+(?:"[^"<>]*+"|'[^'<>]*+'|[^\s<>]++))*+\s*+"""
MARKUP = re.compile(rf"</?[A-Za-z][\w-]*+{ATTRIBUTES}/?>|<!--[^<>]*+>")
ENTITY = re.compile(r"&(#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z]\w{1,15});")  # not the "&T;" of "AT&T;"
ENTITIES = html5 | {"MD;": "--"}


class Record(NamedTuple):
    """A top-level element, such as a DOC or a topic."""

    line: int
    start_tag: str
    content: str

    def attribute(self, name: str) -> str:
        found = re.search(rf"""\s{name}\s*+=\s*+["']?([^\s"'>]+)""", self.start_tag, re.IGNORECASE)
        return found[1] if found else ""

    def sections(self, name: str) -> list[str]:
        """The markup inside each such element. One that is never closed runs on to the next, or the end."""
        pieces = _tag(name).split(self.content)
        return [content for slash, content in zip(pieces[1::2], pieces[2::2], strict=True) if not slash]

    def field(self, name: str) -> str:
        """The text of the first such element. One that is never closed ends at the next tag."""
        tags = _tag(name).finditer(self.content)
        start = next((tag for tag in tags if not tag[1]), None)
        if start is None:
            return ""
        end = next(tags, None) or MARKUP.search(self.content, start.end())
        return " ".join(plain(self.content[start.end() : end.start() if end else None]).split())


def records(text: str, name: str, file: object) -> Iterator[Record]:
    """Each element of that name. An unpaired tag means lost text, so it is an error."""
    start, line, counted = None, 1, 0
    for tag in _tag(name).finditer(text):
        if start and not tag[1]:
            break
        if start:
            yield Record(line, start[0], text[start.end() : tag.start()])
            start = None
            continue
        start, line, counted = tag, line + text.count("\n", counted, tag.start()), tag.start()
        if tag[1]:
            break
    if start:
        raise bad_input(file, line, f"this <{name}> is cut off; get a whole copy")


def split_at(markup: str, name: str) -> list[str]:
    """The stretches between the start and end tags of that name."""
    return _tag(name).split(markup)[::2]


def plain(markup: str) -> str:
    """The text without tags. Standard entities become characters, and typesetting codes go."""
    return ENTITY.sub(_character, MARKUP.sub("", markup))


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]) if entity[1][0] == "#" else ENTITIES.get(f"{entity[1]};", "")


@cache
def _tag(name: str) -> re.Pattern[str]:
    return re.compile(rf"<(/?){re.escape(name)}{ATTRIBUTES}>", re.IGNORECASE)
