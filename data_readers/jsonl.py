"""A user's own summarization corpus: a table with a topic in each row."""

import re
from dataclasses import replace
from difflib import get_close_matches
from typing import TypeAlias

from data_readers.files.folders import split_files
from data_readers.files.plain_text import as_passages, paragraphs
from data_readers.files.records import fold
from data_readers.files.sources import Opener, Source
from data_readers.files.table import Table
from data_readers.formats.cells import text_lists
from data_readers.formats.checks import warn_unless_latin
from data_readers.formats.columns import LAYOUTS, Field, Layout, Named, described, is_among, roles_of
from data_readers.formats.splits import split_tables
from data_readers.formats.summaries import labelled, word_limit
from data_readers.formats.topics import topic_rows
from tacbench.model import Corpus, Document, Limit, Split, Task, Topic
from tacbench.support.collector import collector_paused
from tacbench.support.files import reading_as_of
from tacbench.support.languages import language_named
from tacbench.support.wording import counted

Written: TypeAlias = tuple[str, tuple[str, ...]]  # a document as the file has it, and its passages

BETWEEN_DOCUMENTS = re.compile("|".join(map(re.escape, LAYOUTS["marks"]["between_documents"])))


def read(
    path: Source = None,
    train: Source = None,
    dev: Source = None,
    test: Source = None,
    max_words: int | None = None,
    language: str = "english",
    columns: Named = None,
    encoding: str | None = None,
    as_of: str | None = None,
) -> Corpus:
    """Each split is a table in a file, a DataFrame or a Hugging Face Dataset.

    path: one set, or a folder of files with train, dev and test in their names.
    max_words: where every summary is cut. None: no summary is cut, and our summarizers write 100 words.
    language: a name or an ISO 639 code.
    columns: the column of the id, documents, references, query and so on, where it has no usual name.
    encoding: that of the files which are not UTF-8.
    as_of: "0.2.0" reads texts and labels as that release did, for the runs that it stored.
    """
    limit = Limit(100, stated=False) if max_words is None else word_limit(max_words)
    blank = Topic("", (), limit=limit, language=language_named(language))
    layout = Layout.of(roles_of("topics"), columns)
    opener, splits, notes = Opener(layout.knows, encoding), {}, []
    with collector_paused(), reading_as_of(as_of):
        given = {
            name: opener.table(opener.open(own)) for name, own in split_files(path, train, dev, test).items()
        }
        for name, table in split_tables(given, layout).items():
            splits[name], note = _split(table, layout, blank)
            notes.append(f"{name.title()}: {note}.")
    return Corpus(Task.SUMMARIZATION, splits, tuple(notes))


def _split(whole: Table, layout: Layout, blank: Topic) -> tuple[Split, str]:
    rows = topic_rows(whole, layout)
    table = rows.table
    new, old = layout.require(table, "documents"), layout.find(table, "history")
    rows.read.update(documents=new, history=old)
    titles, queries, groups = (rows.texts(layout, role) for role in ("title", "query", "group"))
    documents, histories = _documents(table, new), _documents(table, old)
    topics = []
    for row, (id, rest) in enumerate(zip(rows.ids, rows.other_columns(layout), strict=True)):
        # XSum, SAMSum and Multi-News each have a few blank texts, whose references still count.
        if not documents[row] and not histories[row] and not isinstance(new.cells[row], str):
            raise table.fault(row, f"topic {id} has no documents; add one, or remove the topic")
        asked = replace(blank, title=titles[row], query=queries[row])
        previous = _with_documents(asked, f"{id}-history", histories[row]) if histories[row] else None
        topic = _with_documents(asked, id, documents[row])
        topics.append(replace(topic, previous=previous, group=groups[row], columns=rest))
    warn_unless_latin(topics, table.source, "name its language with corpus.language=")
    places = {id: table.place(row) for row, id in enumerate(rows.ids)}
    split = replace(labelled(topics, rows.gold, table.source, places), origin=rows.origin)

    note = f"{counted(len(topics), 'topic')} from {table.name} (columns {described(rows.read)})"
    if empty := sum(not topic.documents and not topic.previous for topic in topics):
        note += f"; {empty:,} with a blank document"
    if split.gold is None:
        _refuse_misspelt_references(table, layout)
        note += "; no references, which ROUGE needs"
    return split, note


def _documents(table: Table, column: Field | None) -> list[list[Written]]:
    """Of each row."""
    is_dialogue = column is not None and is_among(column.name, "dialogues")

    def written(part: str) -> Written:
        text = part.replace(LAYOUTS["marks"]["line_break"], "\n")
        return text, as_passages(text.splitlines()) if is_dialogue else paragraphs(text)

    return [
        [written(part) for text in texts for part in BETWEEN_DOCUMENTS.split(text) if part.strip()]
        for texts in text_lists(table, column)
    ]


def _with_documents(topic: Topic, id: str, found: list[Written]) -> Topic:
    documents = tuple(Document(f"{id}.{number}", passages) for number, (_, passages) in enumerate(found, 1))
    return replace(topic, id=id, documents=documents, written=tuple(text for text, _ in found))


def _refuse_misspelt_references(table: Table, layout: Layout) -> None:
    for name in table.columns:
        if not layout.knows(name) and get_close_matches(fold(name), ["references"], cutoff=0.8):
            raise table.fault(0, f"has no references, but a field '{name}'; rename it to 'references'")
