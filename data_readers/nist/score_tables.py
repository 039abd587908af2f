"""NIST's tables of manual scores: columns of words and numbers below a header in prose."""

import logging
import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from data_readers.files.archives import FileTree
from data_readers.formats.faults import Faults, Unreadable
from data_readers.formats.summaries import Grade
from data_readers.nist.editions import ScoreTable
from data_readers.nist.names import author_id, topic_key
from tacbench.errors import bad_input

CELL = re.compile(r'[^\s"]+')
EVERY_RUN = "*"  # a faulty row cannot be trusted to say whose it is


def read_grades(
    tree: FileTree, table: ScoreTable, topics: Mapping[str, str], faults: Faults, lost: Unreadable | None
) -> Iterator[Grade]:
    """`topics` maps each topic's key to its id. `lost` is a damaged archive that may have held the table."""
    files = tree.named(table.file, f"{table.file}.txt")
    if lost is not None and not files:
        yield from (grade for topic in topics.values() for grade in _unreadable(table, topic, lost))
    for file in files:
        if isinstance(text := faults.attempt(tree.text, file), Unreadable):
            yield from (grade for topic in topics.values() for grade in _unreadable(table, topic, text))
        elif grades := list(_grades(text, file, table, topics, faults)):
            yield from grades
        else:
            logging.getLogger("tacbench").warning("%s has no row for any topic of this corpus", file)


def _grades(
    text: str, file: Path, table: ScoreTable, topics: Mapping[str, str], faults: Faults
) -> Iterator[Grade]:
    for line, row in enumerate(text.split("\n"), 1):
        cells = ["", *CELL.findall(row)]  # NIST counts columns from 1
        if len(cells) == 1 or (topic := topics.get(topic_key(cells[1]))) is None:
            continue
        try:
            names = [_question(cells[table.question], table)] if table.question else list(table.scores)
            run, values = author_id(cells[table.peer]), [float(cells[table.scores[name]]) for name in names]
            if not all(map(math.isfinite, values)):
                raise ValueError
        except (LookupError, ValueError):
            columns = ", ".join(map(str, sorted({*table.scores.values(), table.question} - {0})))
            problem = f"needs a peer in column {table.peer} and numbers in columns {columns}"
            remedy = "mend the row, or pass corpus.assessments=false"
            yield from _unreadable(
                table, topic, faults.postpone(bad_input(file, line, f"{problem}; {remedy}"))
            )
        else:
            yield from (Grade(run, topic, name, value) for name, value in zip(names, values, strict=True))


def _unreadable(table: ScoreTable, topic: str, fault: Unreadable) -> list[Grade]:
    return [Grade(EVERY_RUN, topic, name, fault) for name in table.scores]


def _question(cell: str, table: ScoreTable) -> str:
    return dict(enumerate(table.scores, 1))[int(cell.lstrip("Qq"))]
