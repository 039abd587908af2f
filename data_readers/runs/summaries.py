"""Runs of summaries in one file: a table, a summary a line, or DUC 2007's XML."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from data_readers.files.plain_text import marked_text, summary_text
from data_readers.files.sources import Text
from data_readers.files.table import Table
from data_readers.files.xml import Element, parse_xml, text_of
from data_readers.formats.cells import text_lists
from data_readers.formats.columns import Field
from data_readers.formats.topics import lines_or_table
from data_readers.runs.columns import BARE, Against, run_rows
from data_readers.runs.findings import RunFindings
from data_readers.runs.items import Finder, Items
from data_readers.runs.matching import answered, match
from tacbench.errors import bad_input
from tacbench.model import Summary
from tacbench.support.model_text import cleaned
from tacbench.support.sentences import length_in, marked_lines
from tacbench.support.wording import counted

PRINTED_OBJECT = re.compile(r"""\[*\{'\w+': .*\}\]*|b'.*'|b".*\"""")  # as Python prints a dict or bytes


def summary_runs(opened: Table | Text, name: str, against: Against) -> Iterator[RunFindings]:
    layout, items = against.layout, against.items
    if isinstance(opened, Text) and (opened.suffix == ".xml" or opened.text.lstrip().startswith("<?xml")):
        yield run_by_id(_xml_table(opened, items), items.finder, items, RunFindings(name, opened.file))
        return
    table = lines_or_table(opened, layout, BARE, len(items.ids))
    if not table:
        raise table.fault(None, "holds no summaries; check that it is the right file")
    for own, prediction, _, _, findings in run_rows(table, name, against):
        with findings.catching():
            rows = match(own, [prediction], layout, items, findings)
            column = Field(prediction, own.columns[prediction])
            texts = [marked_text("\n".join(sentences)) for sentences in text_lists(own, column)]
            if texts[0] and all(map(PRINTED_OBJECT.fullmatch, filter(None, texts))):
                raise own.fault(0, "holds printed Python objects, not summaries; write only their text")
            _take(texts, rows, items, findings)
        yield findings


def run_by_id(table: Table, finder: Finder, items: Items, findings: RunFindings) -> RunFindings:
    """From a table of ids and finished summaries."""
    ids = table.columns["id"]
    findings.read = findings.read or ["matched by id"]
    _take(table.columns[BARE], answered(table, ids, finder.find_all(ids), items, findings), items, findings)
    return findings


def note_overlong(findings: RunFindings, items: Items) -> None:
    summaries = findings.predictions if isinstance(findings.predictions, Mapping) else {}
    limits = {t.id: t.limit for t in items.topics if t.limit.stated and t.limit.size and t.id in summaries}
    texts = {id: "\n".join(marked_lines(cleaned(summaries[id].text).text)) for id in limits}
    lengths = {id: length_in(limits[id].unit, text) for id, text in texts.items()}
    if over := [id for id, length in lengths.items() if length > limits[id].size]:
        limit, longest = limits[over[0]], max(lengths[id] for id in over)
        problem = f"has {counted(len(over), 'summary')} over the limit of {limit.size} {limit.unit}"
        findings.lapse(over, f"{problem}, the longest with {longest}", "shorten them")


def _take(texts: Sequence[str], rows: Mapping[int, int], items: Items, findings: RunFindings) -> None:
    summaries = {items.ids[position]: texts[row] for position, row in rows.items()}
    findings.predictions = {id: Summary.of_text(text) for id, text in summaries.items()}
    absent = [id for id in items.ids if id not in summaries]
    findings.omits(absent, len(items.ids), "topic", "empty summaries")
    empty = [id for id, text in summaries.items() if not text]
    findings.lapse(empty, f"has {counted(len(empty), 'empty summary')}", "write them")


def _xml_table(opened: Text, items: Items) -> Table:
    """A summary is any element that names a topic, in an attribute or in its first child."""
    root, finder = parse_xml(opened.text, opened.file), items.finder
    found = {element: id for element in root.iter("*") for id in _named_by(element, finder)}
    if not found:
        example = f'<summary topic="{items.ids[0]}">...</summary>'
        raise bad_input(opened.file, None, f"names no topic; write {example}")
    elements = list(root.iter(next(iter(found)).tag))
    ids = [found.get(element) or " ".join(map(str, element.values())) for element in elements]
    pieces = ([piece for piece in map(str, own.itertext()) if finder.find(piece) is None] for own in elements)
    texts = [summary_text("\n".join(own)) for own in pieces]
    return Table(opened.file, {"id": ids, BARE: texts}, [element.sourceline for element in elements])


def _named_by(element: Element, finder: Finder) -> Iterator[str]:
    children = (text_of(child) for child in islice(element, 1) if not len(child))
    spellings = [*map(str, element.values()), *children]
    return (spelling for spelling in reversed(spellings) if finder.find(spelling) is not None)
