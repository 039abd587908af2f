"""Runs with a file for each summary, whose name has the topic's id in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations_with_replacement, islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from data_readers.files.archives import FileTree
from data_readers.files.folders import RECORD_SUFFIXES
from data_readers.files.plain_text import marked_text
from data_readers.files.table import Table, base_name
from data_readers.formats.columns import is_among, is_file_kind
from data_readers.formats.references import WORDS_AND_NUMBERS, language_of, plain_name
from data_readers.formats.topics import aligned_lines
from data_readers.multiling import LANGUAGES
from data_readers.nist import summaries as nist
from data_readers.nist.names import parse_name, topic_key
from data_readers.runs.columns import BARE
from data_readers.runs.findings import RunFindings, broken
from data_readers.runs.items import NUMBER, Finder, Items
from data_readers.runs.summaries import run_by_id
from tacbench.errors import TacbenchError, bad_input
from tacbench.support.wording import counted

WORDS = re.compile(r"[^\W_]+")
NIST_RESULTS = re.compile(r"(?i).*?/(?=((ROUGE|manual)/)?models?/)")  # the folder that holds them
MOST_PARTS = 8  # a name with more, such as a hash, is cut only at its punctuation
SAMPLE = 20  # files whose lines are counted
SHORT_ID = 3  # characters: a run's file may be called so by chance
MOST_SENTENCES = 20  # with more topics, a file with a line for each is no one summary


class Pattern(NamedTuple):
    """What stands around a topic's id in a file's name."""

    before: str
    after: str

    @property
    def is_plain(self) -> bool:
        """TOPIC or TOPIC.RUN"""
        return not self.before and self.after[:1] in ("", ".")


def folder_runs(tree: FileTree, items: Items) -> tuple[list[RunFindings], list[Path]]:
    """The runs that have a file for each topic, and the other files, each of which is a whole run."""
    named = nist.named_files(tree)
    runs = list(_nist_runs(tree, named, items))
    language = items.topics[0].language
    # A folder of NIST's own results also has its tables and scripts.
    models = (NIST_RESULTS.match(own.place) for own in named if own.name.human)
    results = tuple({found[0] for found in models if found})
    folders, whole, unread = defaultdict(list), [], 0
    for file in tree.files:
        if parse_name(file.name) or language_of(file, tree) not in (None, language):
            continue
        if results and tree.below_root(file).startswith(results):
            unread += 1
        elif file.name.lower().removesuffix(".gz").endswith((*RECORD_SUFFIXES, ".xml")):
            whole.append(file)
        else:
            folders[file.parent].append(file)
    for findings in runs if unread else ():
        findings.read.append(f"{counted(unread, 'file')} without NIST's names not read")
    by_run: dict[tuple[Path, str], dict[Path, str]] = defaultdict(dict)
    for folder, files in folders.items():
        groups = _by_pattern(tree, files, items)
        readings = Counter(file for ids in groups.values() for file in ids)
        for pattern, ids in groups.items():
            if all(readings[file] == 1 for file in ids):
                by_run[_author(folder, pattern, len(groups) > 1, tree)] |= ids
        for file in files:
            if problem := _doubt(tree, file, readings[file], items):
                runs.append(broken(plain_name(file), file, bad_input(file, None, problem)))
            elif not readings[file]:
                whole.append(file)
    return runs + [_run(tree, *author, ids, items) for author, ids in by_run.items()], whole


def _nist_runs(tree: FileTree, named: Sequence[nist.Named], items: Items) -> Iterator[RunFindings]:
    """People's summaries are runs only if they are not among the references."""
    finder, authors = Finder(items.ids, topic_key), defaultdict(list)
    for own in named:
        authors[own.name.author].append(own)
    writers = (
        {name for own in items.split.gold.references.values() for name in own} if items.split.gold else ()
    )
    for author, files in authors.items():
        findings = RunFindings(unquote(author), files[0].file.parent, read=["matched by NIST's file names"])
        with findings.catching():
            texts, places = nist.texts(tree, files), {own.name: own.file.name for own in files}
            columns = {"id": [name.topic for name in texts], BARE: list(texts.values())}
            run_by_id(
                Table(findings.source, columns, [places[n] for n in texts], "file"), finder, items, findings
            )
        if not (files[0].name.human and author in writers):
            yield findings


def _by_pattern(tree: FileTree, files: Sequence[Path], items: Items) -> dict[Pattern, dict[Path, str]]:
    """The runs among a folder's files, each with its files' ids, of which some may be unknown."""
    found: dict[Pattern, dict[Path, str]] = defaultdict(dict)
    for file in files:
        for pattern, id in _cuts(plain_name(file), items.finder):
            found[pattern][file] = id
    groups = {pattern: ids for pattern, ids in found.items() if _is_one_run(tree, pattern, ids, items)}
    taken = {file for ids in groups.values() for file in ids}
    for file in (file for file in files if file not in taken):
        for pattern, ids in groups.items():
            fitting = re.fullmatch("(.+)".join(map(re.escape, pattern)), plain_name(file))
            if fitting and (any(pattern) or not _has_a_line_a_topic(tree, file, items)):
                ids[file] = fitting[1]
                break
    return groups


def _cuts(name: str, finder: Finder) -> list[tuple[Pattern, str]]:
    """The ways to read an id in a name. One that is no mere number wins, as task1 does in task1_syssum2."""
    for end in (len(name), *(dot.start() for dot in reversed(list(re.finditer(r"\.", name))))):
        if finder.find(name[:end]) is not None:
            return [(Pattern("", name[end:]), name[:end])]
    parts = list(WORDS_AND_NUMBERS.finditer(name))
    parts = parts if len(parts) <= MOST_PARTS else list(WORDS.finditer(name))
    spans = ((first.start(), last.end()) for first, last in combinations_with_replacement(parts, 2))
    cuts = [(Pattern(name[:a], name[b:]), name[a:b]) for a, b in spans if finder.find(name[a:b]) is not None]
    worded = [cut for cut in cuts if not NUMBER.fullmatch(cut[1])]
    return [max(worded, key=lambda cut: len(cut[1]))] if worded else cuts


def _is_one_run(tree: FileTree, pattern: Pattern, ids: dict[Path, str], items: Items) -> bool:
    """False if the files are whole runs with a summary a line, as 1.txt and run_2.txt may be."""
    if pattern.is_plain and any(len(id) > SHORT_ID and not id.isdecimal() for id in ids.values()):
        return True
    if tree.files == [tree.root]:
        return False
    count, from_files = len(items.ids), items.origin.ids == "files"
    has_most = 2 * len(ids) + from_files > count and (len(ids) > 1 or count == 1)
    fits = [_has_a_line_a_topic(tree, file, items) for file in islice(ids, SAMPLE)]
    if not any(fits):
        return has_most or pattern.is_plain
    if count > MOST_SENTENCES:
        return has_most and 2 * sum(fits) < len(fits)
    is_whole = len(ids) == count and (pattern.is_plain or _is_decoded("".join(pattern)))
    return has_most if from_files else is_whole


def _doubt(tree: FileTree, file: Path, readings: int, items: Items) -> str:
    """Why a file in a folder can be read neither as one topic's summary nor as a whole run."""
    if readings > 1:
        return "either of two numbers in its name could be the topic; call it RUN/TOPIC.txt"
    is_unordered = file != tree.root and (items.origin.ids == "files" or _is_decoded(file.name))
    is_short = is_unordered and not readings and len(items.ids) <= MOST_SENTENCES
    remedy = f"name the file if it is a run, or call it like {items.ids[0]}.txt"
    if is_short and _has_a_line_a_topic(tree, file, items):
        return f"could be a run or one topic's summary; {remedy}"
    return ""


def _is_decoded(name: str) -> bool:
    return any(is_among(word, "decoded_files") for word in WORDS.findall(name))


def _has_a_line_a_topic(tree: FileTree, file: Path, items: Items) -> bool:
    with suppress(TacbenchError):  # the fault is told when the run is read
        return 1 < len(items.ids) == len(aligned_lines(tree.text(file), len(items.ids)))
    return False


def _author(folder: Path, pattern: Pattern, is_one_of_several: bool, tree: FileTree) -> tuple[Path, str]:
    """A run's folder and name."""
    home = folder.parent if folder.absolute().name.casefold() in LANGUAGES else folder
    rest = "".join(pattern).strip("._- ")
    if rest and (is_one_of_several or (pattern.is_plain and not is_file_kind(rest))):
        return tree.root if pattern.is_plain else home, rest
    return home, unquote(base_name(home))


def _run(tree: FileTree, home: Path, name: str, ids: dict[Path, str], items: Items) -> RunFindings:
    folders = {file.parent for file in ids}
    home = folders.pop() if home == tree.root and len(folders) == 1 and tree.files != [home] else home
    findings, texts = RunFindings(name, home), []
    for file in ids:
        texts.append("?")  # what a file that cannot be read holds: it is neither missing nor empty
        with findings.catching():
            texts[-1] = marked_text(tree.text(file))
    file, id = next(iter(ids.items()))
    if (position := items.finder.find(id)) is not None:
        findings.read.append(f"a file for each topic, such as {file.name} for {items.ids[position]}")
    table = Table(home, {"id": list(ids.values()), BARE: texts}, [file.name for file in ids], "file")
    return run_by_id(table, items.finder, items, findings)
