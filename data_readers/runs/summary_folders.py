"""Runs with a file for each summary, whose name has the topic's id in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import combinations_with_replacement, islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from data_readers.files.archives import FileTree
from data_readers.files.folders import RECORD_SUFFIXES
from data_readers.files.plain_text import marked_text
from data_readers.files.table import Table, base_name
from data_readers.formats.columns import NONE, is_among, is_file_kind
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
FILE = "file"  # as the column of ids: a file's name gives its topic
TWO_NUMBERS = "either of two numbers in its name could be the topic; call it RUN/TOPIC.txt"
TWO_READINGS = (
    f"could be a run or one topic's summary; pass columns.id={NONE} for a run, or columns.id={FILE}"
)


class Pattern(NamedTuple):
    """What stands around a topic's id in a file's name."""

    before: str
    after: str

    @property
    def is_plain(self) -> bool:
        """TOPIC or TOPIC.RUN"""
        return not self.before and self.after[:1] in ("", ".")


def folder_runs(tree: FileTree, items: Items, matched_by: str) -> tuple[list[RunFindings], list[Path]]:
    """The runs that have a file for each topic, and the other files, each of which is a whole run."""
    named = nist.named_files(tree)
    # A folder of NIST's own results has several copies of each run, and also tables and scripts.
    models = (NIST_RESULTS.match(own.place) for own in named if own.name.human)
    results = tuple(sorted({found[0] for found in models if found}))
    runs, language = list(_nist_runs(tree, named, results, items)), items.topics[0].language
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
        groups, doubts = _by_pattern(tree, files, items, matched_by)
        for pattern, ids in groups.items():
            if doubts.keys().isdisjoint(ids):
                by_run[_author(folder, pattern, ids.values(), len(groups) > 1)] |= ids
        runs += [broken(plain_name(file), file, bad_input(file, None, why)) for file, why in doubts.items()]
        whole += sorted({*files}.difference(doubts, *groups.values()))
    return runs + [_run(tree, *author, ids, items) for author, ids in by_run.items()], whole


def _nist_runs(
    tree: FileTree, named: Sequence[nist.Named], results: Sequence[str], items: Items
) -> Iterator[RunFindings]:
    """People's summaries are runs only if they are not among the references."""
    finder, gold = Finder(items.ids, topic_key), items.split.gold
    writers = {name for own in gold.references.values() for name in own} if gold else ()
    topics, runs = defaultdict(set), defaultdict(list)
    for own in named:
        topics[own.file.parent].add(own.name.topic)
    homes = {folder: _home(folder, ids) for folder, ids in topics.items()}
    for own in named:
        copies = (tree.root / place[1:] for place in results if own.place.startswith(place))
        if not (own.name.human and own.name.author in writers):
            runs[next(copies, homes[own.file.parent]), own.name.author].append(own)
    for (home, author), files in runs.items():
        findings = RunFindings(unquote(author), home, read=["matched by NIST's file names"])
        with findings.catching():
            texts, places = nist.texts(tree, files), {own.name: own.file.name for own in files}
            columns = {"id": [name.topic for name in texts], BARE: list(texts.values())}
            run_by_id(Table(home, columns, [places[name] for name in texts], "file"), finder, items, findings)
        yield findings


def _by_pattern(
    tree: FileTree, files: Sequence[Path], items: Items, matched_by: str
) -> tuple[dict[Pattern, dict[Path, str]], dict[Path, str]]:
    """The runs among a folder's files, each with its files' ids, and the files that have two readings."""

    def is_aligned(file: Path) -> bool:
        with suppress(TacbenchError):  # the fault is told when the run is read
            return 1 < len(items.ids) == len(aligned_lines(tree.text(file, has_rows=True), len(items.ids)))
        return False

    found: dict[Pattern, dict[Path, str]] = defaultdict(dict)
    for file in files:
        for pattern, id in _cuts(plain_name(file), items.finder):
            found[pattern][file] = id
    groups, doubts = {}, dict[Path, str]()
    for pattern, ids in found.items():
        is_sure = pattern.is_plain and any(len(id) > SHORT_ID and not id.isdecimal() for id in ids.values())
        if is_sure or tree.root not in ids:
            aligned = [] if is_sure else [is_aligned(file) for file in islice(ids, SAMPLE)]
            if is_one_run := _is_one_run(pattern, len(ids), aligned, items, matched_by):
                groups[pattern] = ids
            elif is_one_run is None:
                doubts |= dict.fromkeys(ids, TWO_READINGS)
    readings = Counter(file for ids in groups.values() for file in ids)
    doubts |= {file: TWO_NUMBERS for file, count in readings.items() if count > 1}
    for file in (file for file in files if file not in readings and file not in doubts):
        for pattern, ids in groups.items():  # it may have an unknown id
            fitting = re.fullmatch("(.+)".join(map(re.escape, pattern)), plain_name(file))
            is_alike = fitting and fitting[1].isdecimal() == next(iter(ids.values())).isdecimal()
            if fitting and (any(pattern) or (is_alike and not is_aligned(file))):
                ids[file] = fitting[1]
                break
        else:
            is_unordered = file != tree.root and (items.origin.ids == "files" or _is_decoded(file.name))
            if is_unordered and matched_by != NONE and is_aligned(file):
                doubts[file] = TWO_READINGS
    return groups, doubts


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


def _is_one_run(
    pattern: Pattern, size: int, aligned: list[bool], items: Items, matched_by: str
) -> bool | None:
    """1.txt and run_2.txt may be whole runs, if they have a line for each topic. None: they may be either."""
    count, from_files = len(items.ids), items.origin.ids == "files"
    has_most = 2 * size + from_files > count and (size > 1 or count == 1)
    if not any(aligned) or matched_by == FILE:
        return has_most or pattern.is_plain
    is_whole = size == count and (pattern.is_plain or _is_decoded("".join(pattern)))
    if matched_by == NONE or not (has_most if from_files else is_whole):
        return False
    pairs_with_references = from_files and size == count and any(pattern) and sum(aligned) < SAMPLE
    return pairs_with_references or 2 * sum(aligned) <= len(aligned) or None


def _is_decoded(name: str) -> bool:
    return any(is_among(word, "decoded_files") for word in WORDS.findall(name))


def _author(
    folder: Path, pattern: Pattern, ids: Collection[str], is_one_of_several: bool
) -> tuple[Path, str]:
    """A run's folder and name."""
    home = folder.parent if folder.absolute().name.casefold() in LANGUAGES else folder
    rest = "".join(pattern).strip("._- ")
    if rest and (is_one_of_several or (pattern.is_plain and not is_file_kind(rest))):
        return _home(home, ids), rest
    return home, unquote(base_name(home))


def _home(folder: Path, ids: Collection[str]) -> Path:
    """A folder may be a participant's, so its runs are its own, unless it is named for a topic or set."""
    key = topic_key(folder.name)
    return folder.parent if all(key in map(topic_key, [id, *id.split("-")]) for id in ids) else folder


def _run(tree: FileTree, home: Path, name: str, ids: dict[Path, str], items: Items) -> RunFindings:
    home = home if home.is_relative_to(tree.root) else tree.root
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
