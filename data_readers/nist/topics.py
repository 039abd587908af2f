"""Topic files: DUC's SGML, TAC's XML, and the list of questions of DUC 2004."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from data_readers.files.xml import attribute, parse_xml, text_of
from data_readers.formats.checks import check_unique, tidy
from data_readers.nist import sgml
from data_readers.nist.newswire import document_id
from tacbench.errors import bad_input

SETS = "ABC"
CATEGORIES = {
    "1": "accidents and disasters",
    "2": "attacks",
    "3": "health and safety",
    "4": "endangered resources",
    "5": "investigations and trials",
}
QUESTION = re.compile(r"\s*(d\d{3,5}[a-z]?)\s+(\S.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Statement:
    """What a topic file says of one topic."""

    id: str
    line: int | None = None
    title: str = ""
    query: str = ""
    tags: Mapping[str, str] = field(default_factory=dict)
    # Document ids for each set, or under "" for a topic without sets. Empty: the folders say.
    sets: Mapping[str, list[str]] = field(default_factory=dict)


def read_statements(text: str, file: Path) -> list[Statement]:
    has_attributes = re.search(r"<topic\s+\w", text, re.IGNORECASE)
    parse = _tac if has_attributes else _duc if "<topic" in text.lower() else _questions
    statements = list(parse(text, file))
    if not statements:
        raise bad_input(file, None, "holds no topics; get a whole copy of NIST's topic file")
    check_unique(((statement.id, statement.line) for statement in statements), file, "topic")
    for statement in statements:
        for ids in statement.sets.values():
            check_unique(((id, statement.line) for id in ids), file, "document")
    return statements


def _tac(text: str, file: Path) -> Iterator[Statement]:
    for topic in parse_xml(text, file).iter("topic"):
        sets = {
            name: [document_id(attribute(document, file, "id")) for document in docset.iter("doc")]
            for name in SETS
            if (docset := topic.find(f"docset{name.lower()}")) is not None
        }
        category = topic.get("category", "").strip()
        yield Statement(
            attribute(topic, file, "id").upper(),
            topic.sourceline,  # type: ignore[arg-type]
            text_of(topic.find("title")),
            text_of(topic.find("narrative")),
            {"category": CATEGORIES.get(category, category)} if category else {},
            sets,
        )


def _duc(text: str, file: Path) -> Iterator[Statement]:
    for topic in sgml.records(text, "topic", file):
        if not topic.field("num"):
            raise bad_input(file, topic.line, "a topic has no <num>; add it")
        tags = {"": "docs"} | {name: f"docs-{name}" for name in SETS}
        sets = {name: list(map(document_id, topic.field(tag).split())) for name, tag in tags.items()}
        granularity = topic.field("granularity").casefold()
        yield Statement(
            topic.field("num").upper(),
            topic.line,
            tidy(topic.field("title")),
            tidy(topic.field("narr")),
            {"granularity": granularity} if granularity else {},
            {name: ids for name, ids in sets.items() if ids},
        )


def _questions(text: str, file: Path) -> Iterator[Statement]:
    for line, row in enumerate(text.split("\n"), 1):
        if found := QUESTION.fullmatch(row):
            yield Statement(found[1].upper(), line, query=tidy(found[2]))
