"""Reference summaries alone: enough to score summaries, though not to write them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from data_readers.files.archives import ARCHIVE, FileTree
from data_readers.files.folders import PAPERWORK, existing, is_path
from data_readers.files.sources import Opener, Source
from data_readers.files.table import Table, base_name
from data_readers.formats.cells import as_list, whole_characters
from data_readers.formats.columns import NONE, Layout, Named, described, listed, roles_of
from data_readers.formats.references import folder_references
from data_readers.formats.splits import split_tables
from data_readers.formats.summaries import NO_LIMIT
from data_readers.formats.topics import lines_or_table, topic_rows
from data_readers.multiling import LANGUAGES
from data_readers.nist.names import TOPIC
from data_readers.runs.items import Items, name_cores
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Corpus, Document, Gold, Origin, Split, Task, Topic
from tacbench.support.collector import collector_paused
from tacbench.support.languages import language_named
from tacbench.support.wording import counted


class ReferenceSet(NamedTuple):
    source: object
    topics: Sequence[Topic]
    gold: Gold
    origin: Origin
    form: str  # how it was read


def read(
    paths: Sequence[Source] = (),
    columns: Named = None,
    encoding: str | None = None,
    language: str | None = None,
) -> Corpus:
    """No summary is cut, since no limit is stated.

    paths: files with a reference a line, tables or folders. Each adds references to the same topics.
    columns: the column of the id or the references, where it has no usual name.
    encoding: that of the files which are not UTF-8.
    language: a name or an ISO 639 code. None: English, or that of a folder named as MultiLing's are.
    """
    sources = list(paths) if isinstance(paths, list | tuple) else [paths]
    if not sources:
        raise TacbenchError("there are no references to score against; name a file or folder of them")
    layout = Layout.of(roles_of("topics"), columns)
    with collector_paused():
        parts = [_part(source, layout, encoding) for source in sources]
    folder = base_name(parts[0].source).casefold()
    language = language_named(language or (folder if folder in LANGUAGES else "english"))
    split = _joined(parts)
    split = replace(split, topics=tuple(replace(topic, language=language) for topic in split.topics))
    read = " and ".join(f"{base_name(part.source)} ({part.form})" for part in parts)
    note = f"References for {counted(len(split.topics), 'topic')} from {read}."
    return Corpus(Task.SUMMARIZATION, {"test": split}, (note,))


def _part(source: Source, layout: Layout, encoding: str | None) -> ReferenceSet:
    if is_path(source) and ((path := existing(source)).is_dir() or ARCHIVE.fullmatch(path.name)):
        if not (references := folder_references(FileTree(path, PAPERWORK, encoding))):
            raise bad_input(path, None, "holds no references; check the path")
        topics = list(map(_topic, references))
        return ReferenceSet(path, topics, Gold(references=references), Origin("files"), "a file each")
    opened = Opener(layout.knows, encoding, "references").open(source)
    table = lines_or_table(opened, layout, "references", 0)
    if "test" not in (tables := split_tables({"test": table}, layout)):
        raise table.fault(None, f"has no test rows; score all with {layout.option('split', NONE)}")
    rows = topic_rows(tables["test"], layout)
    if not rows.read["references"]:
        raise layout.unclear(rows.table, "references", f"has no references column, only {listed(rows.table)}")
    groups, sources = rows.texts(layout, "group"), _sources(rows.table, layout)
    topics = [
        replace(topic := _topic(id), documents=documents, group=group or topic.group, columns=rest)
        for id, documents, group, rest in zip(
            rows.ids, sources, groups, rows.other_columns(layout), strict=True
        )
    ]
    form = "in order" if list(rows.table.columns) == ["references"] else f"columns {described(rows.read)}"
    form = f"its test rows; {form}" if len(tables) > 1 else form
    return ReferenceSet(rows.table.source, topics, rows.gold, rows.origin, form)


def _sources(table: Table, layout: Layout) -> Iterator[tuple[Document, ...]]:
    """Each row's documents, a line a passage. Most scorers need none, so no more is spent on them."""
    columns = layout.every(table, "documents")
    for cell in columns[0].cells if columns else [None] * len(table):
        texts = [whole_characters(text) for text in as_list(cell) if isinstance(text, str) and text.strip()]
        lines = (tuple(filter(None, map(str.strip, text.splitlines()))) for text in texts)
        yield tuple(Document(str(number), passages) for number, passages in enumerate(lines, 1))


def _joined(parts: Sequence[ReferenceSet]) -> Split:
    """Parts that have ids are joined by them, and the others in order."""
    main = next((part for part in parts if part.origin.ids != "rows"), parts[0])
    topics, gold = {topic.id: topic for topic in main.topics}, defaultdict[str, dict[str, str]](dict)
    pyramids = {}
    for number, part in enumerate(parts, 1):
        prefix = f"{number}." if len(parts) > 1 else ""
        for topic, id in zip(part.topics, _ids_in(main, part), strict=True):
            topics.setdefault(id, topic)
            gold[id] |= {prefix + name: text for name, text in part.gold.references[topic.id].items() if text}
            if topic.id in part.gold.pyramids:
                pyramids[id] = part.gold.pyramids[topic.id]
    if bare := [id for id, written in gold.items() if not written]:
        raise bad_input(main.source, f"topic {bare[0]}", "has no reference; add one, or remove the topic")
    return Split(tuple(topics.values()), Gold(references=dict(gold), pyramids=pyramids), main.origin)


def _ids_in(main: ReferenceSet, part: ReferenceSet) -> list[str]:
    """The main part's ids for the topics of another, which may also add topics."""
    items, ids = Items(Split(tuple(main.topics), None, main.origin), "topic"), [t.id for t in part.topics]
    if part is main:
        return ids
    if part.origin.ids != "rows":
        found = items.finder.find_all(name_cores(ids) if part.origin.ids == "files" else ids)
        exact = items.finder.find_all(ids)
        positions = exact if exact.count(None) <= found.count(None) else found
        return [id if at is None else items.ids[at] for id, at in zip(ids, positions, strict=True)]
    if len(ids) != len(items.ids):
        problem = f"has references for {counted(len(ids), 'topic')}, and {main.source} for {len(items.ids)}"
        raise bad_input(part.source, None, f"{problem}; write one a line, for the same topics in each file")
    return items.ids


def _topic(id: str) -> Topic:
    if (parts := TOPIC.fullmatch(id)) and parts["set"]:
        return Topic(id, (), limit=NO_LIMIT, group=parts["number"], tags={"set": parts["set"]})
    return Topic(id, (), limit=NO_LIMIT)
