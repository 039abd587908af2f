"""One table of text-hypothesis pairs, or the XML of RTE-1 to RTE-5."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from data_readers.files.delimited import HEADER_CHARACTERS, Header, delimited_table
from data_readers.files.records import Record, records_table
from data_readers.files.sources import Opener, Source, Text
from data_readers.files.table import INDEX, Table, as_texts
from data_readers.files.xml import attribute, looks_like_xml, parse_xml, text_of
from data_readers.formats.cells import as_list, whole_characters
from data_readers.formats.checks import tidy
from data_readers.formats.columns import LAYOUTS, Field, Layout, described, is_among, other_columns, roles_of
from data_readers.formats.ids import id_texts, row_ids
from data_readers.formats.labels import NO_GOLD, THREE_WAY, Meanings, read_labels, spelling
from tacbench.errors import bad_input
from tacbench.model import Document, Gold, Hypothesis, PairId, Split, Topic
from tacbench.support.wording import counted

TAGS = ("task", "length", "genre")
XML_COLUMNS = {name: [name] for name in ("id", "text", "hypothesis", "label")}


class Pairs(NamedTuple):
    split: Split
    note: str  # what was read, and what was left out
    learnt: Meanings  # what the table shows its labels to mean


def pair_table(source: Source, layout: Layout, encoding: str | None) -> Table:
    return _table(Opener(layout.knows, encoding).open(source), layout)


def parse_pairs(text: str, path: Path) -> Split:
    """For the files of a named corpus."""
    layout = Layout.of(roles_of("pairs"))
    opened = Text(path, text) if looks_like_xml(text) else Opener(layout.knows).parse(text.encode(), path)
    return read_pairs(_table(opened, layout), layout, {}, two_way=False).split


def with_gold(pairs: Pairs, table: Table, column: Field, declared: Meanings, two_way: bool) -> Pairs:
    """The column has a row for each pair. Pairs without a label are left out, unless none has one."""
    labels, learnt, faults = read_labels(table, column, {**NO_GOLD, **declared}, two_way)
    if faults:
        raise faults[0]
    if not any(labels):
        if any(spelling(text) not in NO_GOLD for text in set(as_texts(column.cells))):
            raise table.fault(None, "corpus.labels skips every pair; give some label a meaning")
        return pairs
    topics, note = pairs.split.topics, pairs.note
    if left_out := {row: topics[row] for row, label in enumerate(labels) if not label}:
        topics = tuple(topic for topic, label in zip(topics, labels, strict=True) if label)
        note += f"; {counted(len(left_out), 'pair')} without a gold label left out"
    gold = dict(zip(pair_ids([topic.id for topic in topics]), filter(None, labels), strict=True))
    return Pairs(Split(topics, Gold(gold), replace(pairs.split.origin, left_out=left_out)), note, learnt)


def pair_ids(ids: Sequence[str]) -> Iterator[PairId]:
    """`PairId.of_pair` of each, three times as fast."""
    return map(partial(tuple.__new__, PairId), zip(ids, ids, ids, repeat("1")))


def label_count(split: Split) -> int:
    """3 or 2 by the kind of labels, or 0 without any."""
    return 0 if split.gold is None else 2 if THREE_WAY.isdisjoint(split.gold.labels.values()) else 3


def _table(opened: Table | Text, layout: Layout) -> Table:
    if isinstance(opened, Text) and looks_like_xml(opened.text):
        return replace(records_table(_xml_records(*opened), opened.file, layout.knows), roles=XML_COLUMNS)
    if isinstance(opened, Text) and (header := _implied_header(opened.text)):
        return delimited_table(opened.text, opened.file, header, layout.knows)
    return Opener(layout.knows).table(opened)


def _implied_header(text: str) -> Header | None:
    names, labels = LAYOUTS["headless"]["columns"], LAYOUTS["headless"]["labels"]
    cells = text[:HEADER_CHARACTERS].lstrip("\n").partition("\n")[0].split("\t")
    if 3 <= len(cells) <= len(names) and cells[2] in labels and " " in cells[0]:
        return Header(0, names[: len(cells)])
    return None


def _xml_records(path: Path, text: str) -> Iterator[Record]:
    for pair in parse_xml(text, path).iter("pair"):
        fields: dict[str, Any] = {str(name): value for name, value in pair.items()}
        fields["id"] = attribute(pair, path, "id")
        labels = [fields.pop(name, None) for name in ("entailment", "value", "label")]
        fields["label"] = next(filter(None, labels), None)
        for name, tag in (("text", "t"), ("hypothesis", "h")):
            parts = [child for child in pair if child.tag in (tag, name)]
            if len(parts) > 1:
                raise bad_input(path, parts[1].sourceline, f"a pair has a second <{tag}>; keep one")
            fields[name] = text_of(parts[0]) if parts else ""
        yield Record(pair.sourceline or 0, fields)  # type: ignore[arg-type]


def read_pairs(table: Table, layout: Layout, declared: Meanings, two_way: bool) -> Pairs:
    if not table:
        raise table.fault(None, "holds no pairs; check that it is a file of texts and hypotheses")
    text, hypothesis = layout.require(table, "text"), layout.require(table, "hypothesis")
    label, group = layout.find(table, "label"), layout.find(table, "group")
    ids, id_column, origin = row_ids(table, layout, "pair")
    # Systems see the other columns, so no column of labels is among them.
    used = [id_column, text, hypothesis, *layout.every(table, "label")]
    texts, hypotheses = _written(table, text), _written(table, hypothesis)
    tidy_columns = _tidied(table, text, texts, "text"), _tidied(table, hypothesis, hypotheses, "hypothesis")
    rows = zip(
        ids,
        zip(texts, hypotheses, strict=True),
        zip(*tidy_columns, strict=True),
        id_texts(group.cells) if group else repeat(""),
        _tags(table, layout),
        other_columns(table, {column.name for column in used if column} - {INDEX}),
        strict=False,
    )
    topics = tuple(
        Topic(
            id,
            (Document(id, (tidied[0],)),),
            (Hypothesis(id, tidied[1]),),
            group=own_group,
            tags=tags,
            columns=rest,
            written=() if written == tidied else (whole_characters(written[0]), whole_characters(written[1])),
        )
        for id, written, tidied, own_group, tags, rest in rows
    )
    read = described(
        {"id": id_column, "text": text, "hypothesis": hypothesis, "label": label, "group": group}
    )
    note = f"{counted(len(topics), 'pair')} from {table.name} (columns {read})"
    pairs = Pairs(Split(topics, None, origin), note if id_column else f"{note}, numbered by row", {})
    return with_gold(pairs, table, label or Field("", [None] * len(table)), declared, two_way)


def _written(table: Table, column: Field) -> list[str]:
    if is_among(column.name, "evidence") or not {list, dict}.isdisjoint(map(type, column.cells)):
        return [
            " ".join(_sentences(as_list(cell), table, column, row)) for row, cell in enumerate(column.cells)
        ]
    return as_texts(column.cells)


def _tidied(table: Table, column: Field, written: list[str], role: str) -> list[str]:
    tidied = {text: tidy(text) for text in dict.fromkeys(written)}  # repeats share their memory
    texts = list(map(tidied.__getitem__, written))
    if "" in texts and not is_among(column.name, "evidence"):
        raise table.fault(texts.index(""), f"a pair has no {role}; add it, or remove the pair")
    return texts


def _sentences(items: list[Any], table: Table, column: Field, row: int) -> Iterator[str]:
    """Evidence is sentences, lists of them, or a [page, number, sentence] for each."""
    is_cited = len(items) == 3 and items is not column.cells[row] and str(items[1]).lstrip("-").isdecimal()
    for item in items[2:] if is_cited else items:
        if isinstance(item, list):
            yield from _sentences(item, table, column, row)
        elif isinstance(item, str):
            yield item
        elif item is not None:
            problem = f"'{column.name}' holds pointers or objects, not sentences"
            raise table.fault(row, f"{problem}; use a copy of the data that gives their text")


def _tags(table: Table, layout: Layout) -> Iterator[dict[str, str]]:
    found = {name: as_texts(column.cells) for name in TAGS if (column := layout.find(table, name))}
    rows = list(zip(*found.values(), strict=True)) or [()] * len(table)
    shared = {row: {n: tidy(v) for n, v in zip(found, row, strict=True) if tidy(v)} for row in set(rows)}
    return map(shared.__getitem__, rows)
