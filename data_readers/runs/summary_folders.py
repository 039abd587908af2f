"""Runs with a file for each summary, whose name has the topic's id in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations_with_replacement
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from data_readers.files.archives import FileTree
from data_readers.files.folders import RECORD_SUFFIXES
from data_readers.files.plain_text import marked_text
from data_readers.files.table import Table, base_name
from data_readers.formats.checks import counted
from data_readers.formats.columns import is_among, is_file_kind
from data_readers.formats.references import WORDS_AND_NUMBERS, language_of, plain_name
from data_readers.formats.topics import aligned_lines
from data_readers.multiling import LANGUAGES
from data_readers.nist import summaries as nist
from data_readers.nist.names import parse_name, topic_key
from data_readers.runs.columns import BARE
from data_readers.runs.findings import Findings, broken
from data_readers.runs.items import NUMBER, Finder, Items
from data_readers.runs.summaries import run_by_id
from tacbench.errors import TacbenchError, bad_input

WORDS = re.compile(r"[^\W_]+")
MOST_PARTS = 8  # a name with more, such as a hash, is cut only at its punctuation
SAMPLE = 20  # files whose lines are counted
SHORT_ID = 3  # characters: a run's file may be called so by chance
MOST_SENTENCES = 20  # with more topics, a file with a line for each is no one summary


class Reading(NamedTuple):
    """A file's name, cut around a topic's id."""

    before: str
    id: str
    after: str

    @property
    def pattern(self) -> tuple[str, str]:
        return self.before, self.after

    @property
    def is_plain(self) -> bool:
        """TOPIC or TOPIC.RUN"""
        return not self.before and self.after[:1] in ("", ".")


def folder_runs(tree: FileTree, items: Items) -> tuple[list[Findings], list[Path]]:
    """The runs that have a file for each topic, and the other files, each of which is a whole run."""
    named = nist.named_files(tree)
    runs = list(_nist_runs(tree, named, items))
    language = items.topics[0].language
    rest = [f for f in tree.files if not parse_name(f.name) and language_of(f, tree) in (None, language)]
    if rest and any(own.name.human for own in named):  # NIST's own results, with its tables and scripts
        for findings in runs:
            findings.read.append(f"{counted(len(rest), 'file')} without NIST's names not read")
        return runs, []
    folders, whole = defaultdict(list), []
    for file in rest:
        if file.name.lower().removesuffix(".gz").endswith((*RECORD_SUFFIXES, ".xml")):
            whole.append(file)
        else:
            folders[file.parent].append(file)
    by_run: dict[tuple[Path, str], dict[Path, str]] = defaultdict(dict)
    for folder, files in folders.items():
        readings = _readings(files, items.finder)
        try:
            if not _has_a_file_a_topic(tree, files, readings, items):
                whole += files
                continue
        except TacbenchError as error:
            runs.append(broken(base_name(folder), folder, error))
            continue
        for home, name, file, id in _authors(folder, files, readings, tree):
            by_run[home, name][file] = id
    return runs + [_run(tree, *author, ids, items) for author, ids in by_run.items()], whole


def _nist_runs(tree: FileTree, named: Sequence[nist.Named], items: Items) -> Iterator[Findings]:
    """People's summaries are runs only if they are not among the references."""
    finder, authors = Finder(items.ids, topic_key), defaultdict(list)
    for own in named:
        authors[own.name.author].append(own)
    writers = (
        {name for own in items.split.gold.references.values() for name in own} if items.split.gold else ()
    )
    for author, files in authors.items():
        findings = Findings(unquote(author), files[0].file.parent, read=["matched by NIST's file names"])
        with findings.catching():
            texts, places = nist.texts(tree, files), {own.name: own.file.name for own in files}
            columns = {"id": [name.topic for name in texts], BARE: list(texts.values())}
            run_by_id(
                Table(findings.source, columns, [places[n] for n in texts], "file"), finder, items, findings
            )
        if not (files[0].name.human and author in writers):
            yield findings


def _readings(files: Sequence[Path], finder: Finder) -> dict[Path, Reading]:
    """Where a name has several ids in it, as bart2_007 has, the pattern that most files share decides."""
    possible = {file: list(_cuts(plain_name(file), finder)) for file in files}
    votes = Counter(reading.pattern for readings in possible.values() for reading in readings)
    chosen = {
        file: max(readings, key=lambda own: (not NUMBER.fullmatch(own.id), votes[own.pattern], len(own.id)))
        for file, readings in possible.items()
        if readings
    }
    least = min(2, max(votes.values(), default=0))
    return {file: own for file, own in chosen.items() if own.is_plain or votes[own.pattern] >= least}


def _cuts(name: str, finder: Finder) -> Iterator[Reading]:
    for end in (len(name), *(dot.start() for dot in reversed(list(re.finditer(r"\.", name))))):
        if finder.find(name[:end]) is not None:
            yield Reading("", name[:end], name[end:])
            return
    parts = list(WORDS_AND_NUMBERS.finditer(name))
    parts = parts if len(parts) <= MOST_PARTS else list(WORDS.finditer(name))
    for first, last in combinations_with_replacement(parts, 2):
        if finder.find(id := name[first.start() : last.end()]) is not None:
            yield Reading(name[: first.start()], id, name[last.end() :])


def _has_a_file_a_topic(
    tree: FileTree, files: Sequence[Path], readings: dict[Path, Reading], items: Items
) -> bool:
    """False if the files are whole runs with a summary a line, as 1.txt and run_2.txt may be."""
    plain = [own.id for own in readings.values() if own.is_plain]
    if any(len(id) > SHORT_ID and not id.isdecimal() for id in plain):
        return True
    count, from_files = len(items.ids), items.origin.ids == "files"
    if tree.files == [tree.root] or not (readings or from_files):
        return False
    share = len({items.finder.find(own.id) for own in readings.values()}) / count
    fit = [count > 1 and _line_count(tree, file, count) == count for file in files[:SAMPLE]]
    if any(fit) and count > MOST_SENTENCES:
        return 2 * sum(fit) < len(fit) and share > 0.5
    if (from_files and share >= 0.5) or (plain and share == 1):
        return True
    if from_files and not plain and len(files) > 1 and (len(files) == count or not any(fit)):
        problem = f"its files, such as {files[0].name}, are not named like the references ({items.ids[0]})"
        raise bad_input(files[0].parent, None, f"{problem}; rename them or, if each is a run, name the files")
    is_decoded = any(is_among(word, "decoded_files") for word in WORDS.findall(files[0].name))
    if is_decoded and any(fit) and share < 1 and len(files) == count:
        problem = f"each file, such as {files[0].name}, could be a run or one topic's summary"
        raise bad_input(files[0].parent, None, f"{problem}; name the files if they are runs, or use ID.txt")
    return (is_decoded and share == 1) if any(fit) else bool(plain) or share > 0.5


def _line_count(tree: FileTree, file: Path, expected: int) -> int:
    with suppress(TacbenchError):  # the fault is told when the run is read
        return len(aligned_lines(tree.text(file), expected))
    return 0


def _authors(
    folder: Path, files: Sequence[Path], readings: dict[Path, Reading], tree: FileTree
) -> Iterator[tuple[Path, str, Path, str]]:
    """Each file with its run's folder and name, and its id. A file with no id goes to the first run."""
    home = folder.parent if folder.absolute().name.casefold() in LANGUAGES else folder
    several = len({own.pattern for own in readings.values()}) > 1
    first = next(iter(readings.values()))
    for file in files:
        reading = readings.get(file, first._replace(id=plain_name(file)))
        rest = (reading.before + reading.after).strip("._- ")
        if rest and (several or (reading.is_plain and not is_file_kind(rest))):
            yield tree.root if reading.is_plain else home, rest, file, reading.id
        else:
            yield home, unquote(base_name(home)), file, reading.id


def _run(tree: FileTree, home: Path, name: str, ids: dict[Path, str], items: Items) -> Findings:
    findings, texts = Findings(name, home), []
    for file in ids:
        texts.append("?")  # what a file that cannot be read holds: it is neither missing nor empty
        with findings.catching():
            texts[-1] = marked_text(tree.text(file))
    file, id = next(iter(ids.items()))
    if (position := items.finder.find(id)) is not None:
        findings.read.append(f"a file for each topic, such as {file.name} for {items.ids[position]}")
    table = Table(home, {"id": list(ids.values()), BARE: texts}, [file.name for file in ids], "file")
    return run_by_id(table, items.finder, items, findings)
