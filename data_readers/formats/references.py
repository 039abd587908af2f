"""Reference summaries without their documents: enough to score a run."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from data_readers.files.archives import ARCHIVE, FileTree, read_input
from data_readers.files.folders import PAPERWORK
from data_readers.files.plain_text import marked_text
from data_readers.files.records import Record, by_column, parse_records
from data_readers.formats.checks import tidy
from data_readers.jsonl import ID, NUMBERED, REFERENCES, UNITS, by_id, gold_in, reference_texts
from data_readers.nist import summaries as nist
from data_readers.runs.columns import is_among
from data_readers.runs.summary_forms import (
    PREDICTED,
    RUN,
    RUN_COLUMNS,
    aligned_lines,
    holds_records,
    language_of,
    plain_name,
)
from tacbench.errors import bad_input
from tacbench.model import Gold

WITH_AUTHOR = re.compile(r"(.+)\.([A-Z]|ref\d+)(?:\.250)?", re.IGNORECASE)  # M000.A.250, story.ref2


def references_in(path: Path) -> Gold:
    if path.is_dir() or ARCHIVE.fullmatch(path.name):
        references: dict[str, dict[str, str]] = defaultdict(dict)
        for id, author, text in _folder(FileTree(path, PAPERWORK)):
            references[id][author] = text
        return Gold(references=references)
    text = read_input(path)
    if holds_records(text, path):
        return _records(text, path)
    lines = aligned_lines(text, 0)
    return Gold(references={str(number): {"1": line} for number, line in enumerate(lines, 1)})


def _folder(tree: FileTree) -> Iterator[tuple[str, str, str]]:
    """NIST's names, or else TOPIC.A, TOPIC.ref1, AUTHOR/TOPIC or TOPIC, with or without .txt."""
    if named := nist.named_files(tree):
        yield from ((*name, text) for name, text in sorted(nist.texts(tree, nist.models(named)).items()))
        return
    for file in tree.files:
        if language_of(file, tree):
            raise bad_input(tree.root, None, f"holds a folder a language; name one, such as {file.parent}")
        found = WITH_AUTHOR.fullmatch(name := plain_name(file))
        author = "/".join([*file.relative_to(tree.root).parts[:-1], found[2] if found else "1"])
        yield tidy(found[1] if found else name), author, marked_text(tree.text(file))


def _records(text: str, file: Path) -> Gold:
    """A file of several runs repeats each topic's references."""
    spellings = [*REFERENCES, "summaries"]
    names = by_column(text, file, {**RUN_COLUMNS, "references": spellings})
    if any(is_among(name, PREDICTED) for name in names):
        spellings.append("summary")  # by itself, it is the run
    columns = {"id": ID, "run": RUN, "references": spellings, "units": UNITS, **NUMBERED}
    runs: dict[str, list[Record]] = defaultdict(list)
    for record in parse_records(text, file, columns, ["references"]):
        runs[str(record.fields.get("run"))].append(record)
    rows: dict[str, Record] = {}
    for id, record in (row for records in runs.values() for row in by_id(records, file).items()):
        first = rows.setdefault(id, record)
        if first is not record and reference_texts(first, file) != reference_texts(record, file):
            raise bad_input(
                file, record.line, f"the references differ from line {first.line}'s; make them agree"
            )
    return gold_in(rows, file)
