"""XML as users save it, parsed without fetching anything or expanding entities without bound."""

import re
from typing import TypeAlias

from lxml import etree

from data_readers.formats.checks import tidy
from tacbench.errors import bad_input

Element: TypeAlias = etree._Element

# The text is already decoded, and editors leave a stale encoding or blank lines here.
DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*\?>", re.IGNORECASE)

# libxml2 enforces the limits; the first entry whose pattern is in its message explains it.
EXPLANATIONS = {
    "Excessive depth": "elements nest deeper than the limit of 256; flatten them",
    "amplification|entity reference loop|entity nesting": "entities expand too far; write their text out",
    "too long|huge text|Buffer size limit": "a text is longer than the limit of 10 MB; split it",
    "Premature end|Couldn't find end|not finished|' expected|expected '>'": (
        "the file is cut off, or a tag is left open; mend it"
    ),
    "Document is empty|Start tag expected": "is not XML; check that it is the right file",
    "Entity '.*' not defined": "{}; external entities are never read, so write the character itself",
    "EntityRef|ParseEntityRef|invalid element name": "a bare & or < is not XML; write &amp; or &lt;",
    "": "is not well-formed XML ({}); mend it there",
}


def looks_like_xml(text: str) -> bool:
    return re.match(r"\s*<", text) is not None


def parse_xml(text: str, file: object) -> Element:
    """The root, with every tag and attribute name in lower case and without its namespace."""
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities="internal",  # type: ignore[arg-type]
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    body = DECLARATION.sub(lambda declaration: "\n" * declaration[0].count("\n"), text)
    try:
        root = etree.fromstring(body.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        message = re.sub(r",? line \d+(, column \d+)?", "", error.msg).strip()
        explanation = next(words for sign, words in EXPLANATIONS.items() if re.search(sign, message))
        raise bad_input(file, error.lineno, explanation.format(tidy(message))) from None
    for element in root.iter(etree.Element):
        _fold_names(element)
    return root


def text_of(element: Element | None) -> str:
    if element is None:
        return ""
    return tidy("".join(map(str, element.itertext())) if len(element) else element.text or "")


def attribute(element: Element, file: object, *names: str) -> str:
    """The value of the first of these attributes that the element has."""
    for name in names:
        if value := element.get(name, "").strip():
            return value
    raise bad_input(file, element.sourceline, f"<{element.tag}> has no {names[0]}; add it")


def _fold_names(element: Element) -> None:
    if element.tag != (tag := element.tag.rpartition("}")[2].lower()):
        element.tag = tag
    for name in map(str, element.keys()):
        if not name.islower() and not name.startswith("{"):
            element.set(name.lower(), element.attrib.pop(name, ""))
