"""DucView's pyramids (.pyr) and peer annotations (.pan), and plain lists of content units."""

import html
import re
from bisect import bisect_right
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import regex

from data_readers.files.xml import Element, attribute, parse_xml
from data_readers.formats.checks import tidy
from tacbench.errors import bad_input
from tacbench.model import ContentUnit, PyramidMatches

BANNER = re.compile(r"D?\d{3,5}(?:-[A-C]+)?\.M\.\d+\.[A-Z]\.([A-Z])\b")
WEIGHT_MARKS = re.compile(r"^\(\d+\) |\s*\(\d+\.\d+\)$")
NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#(?:[0-8]|1[124-9]|2\d|3[01]);")
DRIFT = 300  # how many characters a contributor may lie from its stated offset


class Pyramid(NamedTuple):
    units: tuple[ContentUnit, ...]
    by_uid: dict[str, int | None]  # indexes into `units`; None for a unit that no model expresses
    by_label: dict[str, int]


class PyramidReader:
    """Every annotation of a topic embeds the same pyramid, which is parsed once."""

    def __init__(self) -> None:
        self._parsed: dict[str, Pyramid] = {}

    def pyramid(self, text: str, file: Path) -> Pyramid:
        line, markup = _element(text, "pyramid", file)
        if markup not in self._parsed:
            self._parsed[markup] = _pyramid(_parse(markup, line, file), file)
        return self._parsed[markup]

    def annotation(self, text: str, file: Path) -> tuple[str, PyramidMatches]:
        """The peer's text, and what was found in it. Its own pyramid counts: a .pyr's uids may differ."""
        pyramid = self.pyramid(text, file)
        line, markup = _element(text, "annotation", file)
        annotation = _parse(markup, line, file)
        found, unmatched = set(), 0
        for unit in annotation.iterfind("peerscu[contributor]"):
            if (index := _index(unit, pyramid, file)) is None:
                unmatched += len(unit.findall("contributor"))
            else:
                found.add(index)
        return _text(annotation), PyramidMatches(pyramid.units, frozenset(found), unmatched)


def unit_list(text: str, file: Path) -> tuple[ContentUnit, ...]:
    """One content unit a line, all of one weight."""
    if not (units := tuple(ContentUnit(unit) for line in text.split("\n") if (unit := tidy(line)))):
        raise bad_input(file, None, "holds no content units; write one a line")
    return units


def _element(text: str, name: str, file: Path) -> tuple[int, str]:
    start, end = re.search(rf"<{name}[\s>]", text), text.rfind(f"</{name}>")
    if not start or end < start.start():
        raise bad_input(file, None, f"is cut off, or has no <{name}>; get a whole copy")
    return text.count("\n", 0, start.start()), f"{text[start.start() : end]}</{name}>"


def _parse(markup: str, lines_before: int, file: Path) -> Element:
    return parse_xml("\n" * lines_before + NOT_XML.sub(" ", markup), file)


def _pyramid(root: Element, file: Path) -> Pyramid:
    text = _text(root)
    starts, authors = zip(*_models(text, root.findtext("startdocumentregex") or "", file), strict=True)
    units: list[ContentUnit] = []
    by_uid: dict[str, int | None] = {}
    for unit in root.iter("scu"):
        offsets = [_offset(part, text, file) for part in unit.iterfind("contributor/part[1]")]
        models = frozenset(authors[max(bisect_right(starts, offset) - 1, 0)] for offset in offsets)
        by_uid[attribute(unit, file, "uid")] = len(units) if models else None
        if models:
            units.append(ContentUnit(_label(unit), models))
    if not units:
        raise bad_input(file, None, "the pyramid has no content units; get a whole copy")
    return Pyramid(tuple(units), by_uid, {unit.text: index for index, unit in enumerate(units)})


def _models(text: str, own_pattern: str, file: Path) -> list[tuple[int, str]]:
    """Where each model starts, and its author. Some of NIST's files lack the pattern for their banners."""
    found = [(banner.start(), banner[1]) for banner in BANNER.finditer(text)]
    if not found and own_pattern.strip():
        with suppress(regex.error, TimeoutError, RecursionError):
            banners = (banner for banner in regex.finditer(own_pattern, text, timeout=1) if banner[0])
            found = [(banner.start(), str(number)) for number, banner in enumerate(banners, 1)]
    if not found:
        raise bad_input(file, None, "<startDocumentRegEx> finds no model summary in the text; mend it")
    return found


def _offset(part: Element, text: str, file: Path) -> int:
    """Offsets drift where an editor changed spaces or quotes, so the words nearby overrule them."""
    stated = attribute(part, file, "start")
    if not stated.isdecimal() or len(stated) > 9 or (start := int(stated)) > len(text) + DRIFT:
        raise bad_input(file, part.sourceline, f"offset {stated} lies outside the pyramid's text; mend it")
    label = part.get("label", "")
    if text.startswith(label, start):
        return start
    words = re.compile(r"\s+".join(map(re.escape, html.unescape(label).split()[:20])))
    nearby = words.finditer(text, max(start - DRIFT, 0), start + len(label) + DRIFT)
    return min((found.start() for found in nearby), key=lambda at: abs(at - start), default=start)


def _index(unit: Element, pyramid: Pyramid, file: Path) -> int | None:
    uid, label = attribute(unit, file, "uid"), _label(unit)
    index = pyramid.by_uid.get(uid)
    if index is not None and pyramid.units[index].text == label:
        return index
    if uid != "0" and uid not in pyramid.by_uid and label not in pyramid.by_label:
        raise bad_input(file, unit.sourceline, f"content unit {uid} is not in the pyramid; mend its uid")
    return pyramid.by_label.get(label, index)


def _text(element: Element) -> str:
    return "\n".join(line.text or "" for line in element.iterfind("text/line"))


def _label(unit: Element) -> str:
    return WEIGHT_MARKS.sub("", tidy(html.unescape(unit.get("label", ""))))
