"""The forms that files of summaries take: one a topic, one a line, records, or DUC 2007's XML."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from data_readers.files.archives import FileTree
from data_readers.files.folders import RECORD_SUFFIXES
from data_readers.files.plain_text import marked_text, summary_text
from data_readers.files.records import Record, by_column, parse_records
from data_readers.files.xml import Element, parse_xml, text_of
from data_readers.formats.checks import check_unique, tidy
from data_readers.jsonl import COLUMNS, ID, REFERENCES, texts
from data_readers.multiling import LANGUAGES
from data_readers.nist.names import topic_key
from data_readers.runs.columns import PREDICTION, check_unambiguous, is_among
from tacbench.errors import TacbenchError, bad_input
from tacbench.support.unspaced import word_count

RUN = ("system", "run", "run_id", "peer")
PREDICTED = (
    *PREDICTION,
    *("generated_summary", "predicted_summary", "pred_summary", "model_summary", "system_summary"),
    *("candidate", "hypothesis", "decoded"),
)
MAYBE_GOLD = ("summary", "text")
RUN_COLUMNS = {"id": ID, "run": RUN, "summary": (*PREDICTED, *MAYBE_GOLD)}


class TopicIds:
    """A split's topic ids, to be found however a file spells them."""

    def __init__(self, ids: list[str]) -> None:
        self.ids = ids
        self.numbered = ids == [str(number) for number in range(1, len(ids) + 1)]
        self._exact = set(ids)
        self._loose: dict[str, list[str]] = defaultdict(list)
        for id in () if self.numbered else ids:
            self._loose[topic_key(id)].append(id)

    def find(self, spelling: str) -> str | None:
        if (spelling := tidy(spelling)) in self._exact:
            return spelling
        alike = self._loose.get(topic_key(spelling), ())
        return alike[0] if len(alike) == 1 else None

    def unknown(self, spelling: str, file: object, line: int | None = None) -> TacbenchError:
        problem = f"'{spelling}' is no topic of this split, whose ids are like {self.ids[0]}"
        return bad_input(file, line, f"{problem}; check the corpus and the split")

    def in_order(self, summaries: list[str], file: Path) -> dict[str, str]:
        if len(summaries) != len(self.ids):
            problem = f"has {len(summaries)} summaries for {len(self.ids)} topics"
            raise bad_input(file, None, f"{problem}; write one a line, with an empty line for an empty one")
        return dict(zip(self.ids, summaries, strict=True))


def runs_in(text: str, file: Path, topics: TopicIds) -> dict[str, dict[str, str]]:
    """A run is named after its file, unless the records name it."""
    if holds_records(text, file):
        return _record_runs(text, file, topics)
    if file.suffix.lower() == ".xml" or text.lstrip().startswith("<?xml"):
        return {file.stem: _xml_run(parse_xml(text, file), file, topics)}
    return {file.stem: topics.in_order(aligned_lines(text, len(topics.ids)), file)}


def holds_records(text: str, file: Path) -> bool:
    name = file.name.lower().removesuffix(".gz")
    return name.endswith(RECORD_SUFFIXES) or re.match(r'\s*(\[\s*)?\{\s*"', text) is not None


def aligned_lines(text: str, count: int) -> list[str]:
    """An empty line is an empty summary, but for spare ones after the first `count`."""
    lines = [marked_text(line) for line in text.removesuffix("\n").split("\n")] if text else []
    while len(lines) > count and not lines[-1]:
        lines.pop()
    return lines


def language_of(file: Path, tree: FileTree) -> str | None:
    """MultiLing keeps each language in a folder of its own."""
    name = file.parent.name.casefold()
    return name if name in LANGUAGES and file.parent != tree.root else None


def plain_name(file: Path) -> str:
    return unquote(re.sub(r"(?i)\.txt$", "", file.name))


def _record_runs(text: str, file: Path, topics: TopicIds) -> dict[str, dict[str, str]]:
    runs: dict[str, list[Record]] = defaultdict(list)
    for record in parse_records(text, file, RUN_COLUMNS, ["summary"], bare="prediction"):
        runs[tidy(" ".join(texts(record, "run", file))) or file.stem].append(record)
    if not runs:
        raise bad_input(file, None, "holds no summaries; check that it is the right file")
    found = by_column(text, file, RUN_COLUMNS, bare="prediction")
    if not any(
        is_among(name, (*PREDICTED, *REFERENCES)) for name in found
    ):  # beside references, `summary` is no gold
        check_unambiguous(found, MAYBE_GOLD, _holds_summaries, file)
    return {name: _record_run(records, file, topics) for name, records in runs.items()}


def _holds_summaries(name: str, values: Sequence[Any]) -> bool:
    """Whether a column has no known use, and holds phrases."""
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    phrases = (item for item in items if isinstance(item, str) and any(map(str.isalpha, item)))
    return not is_among(name, chain(RUN, *COLUMNS.values())) and any(word_count(text) > 1 for text in phrases)


def _record_run(records: list[Record], file: Path, topics: TopicIds) -> dict[str, str]:
    summaries = [marked_text("\n".join(texts(record, "summary", file))) for record in records]
    spellings = [" ".join(texts(record, "id", file)) for record in records]
    ids = [topics.find(spelling) for spelling in spellings]
    if not any(spellings) or (topics.numbered and None in ids and len(ids) == len(topics.ids)):
        return topics.in_order(summaries, file)  # one side has no ids of its own
    if None in ids:
        raise topics.unknown(spellings[ids.index(None)], file, records[ids.index(None)].line)
    check_unique(((id, record.line) for id, record in zip(ids, records, strict=True)), file, "topic")
    return {str(id): summary for id, summary in zip(ids, summaries, strict=True)}


def _xml_run(root: Element, file: Path, topics: TopicIds) -> dict[str, str]:
    """A summary is any element that names a topic, in an attribute or in its first child."""
    found = {element: id for element in root.iter("*") for id in _named_by(element, topics)}
    if not found:
        raise bad_input(file, None, f'names no topic; write <summary topic="{topics.ids[0]}">...</summary>')
    tag = next(iter(found)).tag
    elements = list(root.iter(tag))
    if strays := [element for element in elements if element not in found]:
        raise topics.unknown(" ".join(map(str, strays[0].values())), file, strays[0].sourceline)  # type: ignore[arg-type]
    check_unique(((found[element], element.sourceline) for element in elements), file, "topic")
    return {found[element]: _xml_text(element, topics) for element in elements}


def _named_by(element: Element, topics: TopicIds) -> Iterator[str]:
    spellings = [
        *map(str, element.values()),
        *(text_of(child) for child in islice(element, 1) if not len(child)),
    ]
    return filter(None, map(topics.find, reversed(spellings)))


def _xml_text(element: Element, topics: TopicIds) -> str:
    return summary_text("\n".join(piece for piece in map(str, element.itertext()) if not topics.find(piece)))
