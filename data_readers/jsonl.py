"""A user's own summarization corpus: a topic a line."""

import ast
import json
import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from data_readers.files.folders import split_files
from data_readers.files.frames import text_and_name
from data_readers.files.plain_text import document, marked_text
from data_readers.files.records import Record, by_column, fold, parse_records
from data_readers.formats.checks import HALF_CHARACTER, check_unique, tidy, warn_unless_latin
from data_readers.formats.summaries import labelled, word_limit
from data_readers.runs.columns import is_among
from tacbench.errors import bad_input
from tacbench.model import ContentUnit, Corpus, Document, Gold, Limit, Split, Task, Topic
from tacbench.support.languages import language_named

ID = ("id", "topic_id", "topic", "idx", "uid")
NUMBERED = {f"reference {n}": (f"reference{n}", f"ref{n}") for n in range(100)}  # a column each
REFERENCES = (
    *("references", "reference", "refs", "ref", "targets", "target", "gold", "highlights"),
    *("reference_summary", "gold_summary", *NUMBERED["reference 1"]),
)
UNITS = ("units", "content_units", "scus")
COLUMNS = {
    "id": ID,
    "documents": ("documents", "document", "docs", "articles", "article", "texts", "text", "source"),
    "references": (*REFERENCES, "summaries", "summary", "abstract"),
    "query": ("query", "question", "narrative"),
    "title": ("title",),
    "history": ("history",),
    "group": ("group",),
    "units": UNITS,
    **NUMBERED,
}
LITERAL = re.compile(r"""'(?:[^'\\\n]++|\\.)*+'|"(?:[^"\\\n]++|\\.)*+\"""")
LIST_IN_A_CELL = re.compile(rf"\[\s*+(?:(?:{LITERAL.pattern})[\s,]*+)*+\]")


def read(
    path: Any = None,
    train: Any = None,
    dev: Any = None,
    test: Any = None,
    max_words: int | None = None,
    language: str = "english",
    columns: Mapping[str, str | None] | None = None,
    encoding: str | None = None,
) -> Corpus:
    limit = Limit(100, stated=False) if max_words is None else word_limit(max_words)
    language, files = language_named(language), split_files(path, train, dev, test)
    splits = {name: _split(*text_and_name(file, encoding), limit, language) for name, file in files.items()}
    return Corpus(Task.SUMMARIZATION, splits)


def _split(text: str, path: Path, limit: Limit, language: str) -> Split:
    rows = by_id(parse_records(text, path, COLUMNS, ["documents"]), path)
    topics = []
    for id, record in rows.items():
        documents = tuple(_documents(record, "documents", id, path))
        history = tuple(_documents(record, "history", f"{id}-history", path))
        if not documents and not history:
            raise bad_input(path, record.line, f"topic {id} has no documents; add one, or remove the topic")
        title, query, group = (tidy(" ".join(texts(record, n, path))) for n in ("title", "query", "group"))
        previous = (
            Topic(f"{id}-history", history, (), title, query, limit, None, language) if history else None
        )
        topics.append(Topic(id, documents, (), title, query, limit, previous, language, group))
    warn_unless_latin(topics, path, "name its language with corpus.language=")
    lines = {id: record.line for id, record in rows.items()}
    split = labelled(topics, gold_in(rows, path), path, lines)
    if split.gold is None:
        _report_no_references(by_column(text, path, COLUMNS), path, lines[topics[0].id])
    return split


def _report_no_references(names: Iterable[str], file: Path, line: int) -> None:
    """A misspelt field is an error. Without any, the scorers that need no references still work."""
    for name in names:
        if not is_among(name, REFERENCES) and get_close_matches(fold(name), ["references"], cutoff=0.8):
            raise bad_input(file, line, f"has no references, but a field '{name}'; rename it to 'references'")
    problem = "no topic has references, which ROUGE needs; add a field 'references' to each"
    logging.getLogger("tacbench").warning(bad_input(file, line, problem))


def by_id(records: list[Record], file: Path) -> dict[str, Record]:
    """In a file without ids, the records are numbered from 1."""
    ids = [tidy(" ".join(texts(record, "id", file))) for record in records]
    if not any(ids):
        return {str(number): record for number, record in enumerate(records, 1)}
    if not all(ids):
        raise bad_input(file, records[ids.index("")].line, "has no id, but other records have; add one")
    check_unique(((id, record.line) for id, record in zip(ids, records, strict=True)), file, "topic")
    return dict(zip(ids, records, strict=True))


def gold_in(rows: dict[str, Record], file: Path) -> Gold:
    references = {
        id: {str(n): marked_text(text) for n, text in enumerate(reference_texts(record, file), 1)}
        for id, record in rows.items()
    }
    units = {id: texts(record, "units", file) for id, record in rows.items()}
    pyramids = {id: tuple(ContentUnit(tidy(unit)) for unit in found) for id, found in units.items() if found}
    return Gold(references=references, pyramids=pyramids)


def reference_texts(record: Record, file: Path) -> list[str]:
    """Those of `references`, and of `reference1`, `reference2` and so on. The first may go by both names."""
    numbered = [text for name in record.fields if name in NUMBERED for text in texts(record, name, file)]
    listed = texts(record, "references", file)
    return numbered if listed == texts(record, "reference 1", file) else listed + numbered


def texts(record: Record, name: str, file: Path) -> list[str]:
    """A field that holds a text or a list of texts, without the blank ones."""
    value = record.fields.get(name)
    if isinstance(value, str) and LIST_IN_A_CELL.fullmatch(value):
        with suppress(ValueError, SyntaxError):
            value = [_unquoted(literal) for literal in LITERAL.findall(value)]
    items = value if isinstance(value, list) else [value]
    if any(isinstance(item, list | dict) for item in items):
        raise bad_input(file, record.line, f"'{name}' must be a text or a list of texts; flatten it")
    found = (str(item) for item in items if item is not None)
    return [HALF_CHARACTER.sub("\ufffd", text) for text in found if text.strip()]


def _unquoted(literal: str) -> str:
    """An item of a list that a table's cell holds as JSON, Python or NumPy print one."""
    try:
        return json.loads(literal)
    except ValueError:
        return ast.literal_eval(literal)


def _documents(record: Record, name: str, prefix: str, file: Path) -> Iterator[Document]:
    for number, text in enumerate(texts(record, name, file), 1):
        yield document(f"{prefix}.{number}", text)
