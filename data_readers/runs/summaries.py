"""Reading anyone's summarization runs and references, and writing ours under NIST's file names."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote

from data_readers.files.archives import FileTree
from data_readers.files.folders import PAPERWORK, existing, natural
from data_readers.files.plain_text import marked_text
from data_readers.formats.references import references_in
from data_readers.formats.summaries import NO_LIMIT
from data_readers.multiling import LANGUAGES
from data_readers.nist import summaries as nist
from data_readers.nist.names import TOPIC, author_id, file_name, parse_name
from data_readers.runs.summary_forms import (
    TopicIds,
    aligned_lines,
    holds_records,
    language_of,
    plain_name,
    runs_in,
)
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Gold, Split, Summary, Topic
from tacbench.support.files import write_atomically

Runs: TypeAlias = dict[str, dict[str, str]]

UNSAFE = re.compile(r'[\x00-\x1f%/\\:*?"<>|~]|^\.|[. ]$|^(?=readme|licen).', re.IGNORECASE)  # or paperwork
MAX_NAME_BYTES = 250

log = logging.getLogger("tacbench")


def read_runs(path: Path, split: Split) -> dict[str, dict[str, Summary]]:
    """The runs in a file, a folder or an archive, by name."""
    tree, topics = FileTree(existing(path), PAPERWORK), TopicIds([topic.id for topic in split.topics])
    language = split.topics[0].language
    files = [file for file in tree.files if language_of(file, tree) in (None, language)]
    runs = (
        _nist_runs(tree, topics, split)
        or _file_a_topic(tree, files, topics)
        or _file_a_run(tree, files, topics)
    )
    if not runs:
        raise bad_input(path, None, f"holds no runs in {language.title()}; check the path")
    for name, run in runs.items():
        if missing := len(topics.ids) - len(run):
            source = path if len(runs) == 1 else f"run {name} in {path}"
            log.warning(
                f"{source} omits {missing} of {len(topics.ids)} topics, which count as empty summaries"
            )
    return {
        name: {id: Summary.of_text(text) for id, text in runs[name].items()}
        for name in sorted(runs, key=natural)
    }


def read_references(paths: Sequence[Path]) -> Split:
    """Each path adds references to the same topics. Topics without ids are numbered from 1."""
    if not paths:
        raise TacbenchError("there are no references to score against; name a file or folder of them")
    parts = [references_in(existing(path)) for path in paths]
    ids = list(dict.fromkeys(id for part in parts for id in part.references))
    aligned = all(map(str.isdecimal, ids))
    references: dict[str, dict[str, str]] = {id: {} for id in ids}
    for number, (path, part) in enumerate(zip(paths, parts, strict=True), 1):
        if not part.references or (aligned and len(part.references) != len(ids)):
            problem = f"has references for {len(part.references)} topics"
            raise bad_input(path, None, f"{problem}; write one a line, for the same topics in each file")
        for id, written in part.references.items():
            prefix = f"{number}." if len(parts) > 1 else ""
            references[id] |= {prefix + author: text for author, text in written.items() if text}
    if bare := [id for id in ids if not references[id]]:
        raise bad_input(paths[0], f"topic {bare[0]}", "has no reference; add one, or remove the topic")
    pyramids = {id: units for part in parts for id, units in part.pyramids.items()}
    folder = paths[0].absolute().name.casefold()
    topics = tuple(_topic(id, folder if folder in LANGUAGES else "english") for id in ids)
    return Split(topics, Gold(references=references, pyramids=pyramids))


def write_run(summaries: Mapping[str, Summary], split: Split, name: str, folder: Path) -> Path:
    """Writes a file a topic, a sentence a line, in the folder that it returns, in place of an earlier run."""
    folder /= _escaped(name)
    author = _escaped(name).replace(".", "%2E")
    official = {t.id: file for t in split.topics if (file := file_name(t.id, t.limit, author))}
    files = {
        id: official[id] if len(official) == len(split.topics) else f"{_escaped(id)}.txt" for id in summaries
    }
    for file in files.values():
        if max(len(file.encode()), len(folder.name.encode())) > MAX_NAME_BYTES:
            raise TacbenchError(f"'{file[:40]}...' is too long for a file's name; shorten the id")
    for stale in set(_written_in(folder, author)) - {folder / file for file in files.values()}:
        stale.unlink()
    for id, file in files.items():
        write_atomically(folder / file, summaries[id].text + "\n")
    return folder


def _written_in(folder: Path, author: str) -> Iterator[Path]:
    """The files whose names `write_run` could have given."""
    for file in filter(Path.is_file, folder.glob("*")):
        official = parse_name(file.name)
        if file.name == f"{_escaped(unquote(file.stem))}.txt" or (
            official and official.author == author_id(author)
        ):
            yield file


def _topic(id: str, language: str) -> Topic:
    if (parts := TOPIC.fullmatch(id)) and parts["set"]:
        tags = {"set": parts["set"]}
        return Topic(id, (), limit=NO_LIMIT, language=language, group=parts["number"], tags=tags)
    return Topic(id, (), limit=NO_LIMIT, language=language)


def _escaped(name: str) -> str:
    return UNSAFE.sub(lambda character: f"%{ord(character[0]):02X}", name)


def _nist_runs(tree: FileTree, topics: TopicIds, split: Split) -> Runs:
    """People's summaries are runs only if they are not among the references."""
    references = split.gold.references if split.gold else {}
    files = nist.named_files(tree)
    if strays := [named for named in files if not topics.find(named.name.topic)]:
        raise topics.unknown(strays[0].name.topic, strays[0].file)
    if files and (others := [file for file in tree.files if not parse_name(file.name)]):
        problem = f"{len(others)} files, such as {others[0]}, lack NIST's names and are not read"
        log.warning(f"{problem}; name any run among them by itself")
    runs: Runs = defaultdict(dict)
    for (topic, author), text in nist.texts(tree, files).items():
        runs[unquote(author)][str(topics.find(topic))] = text
    return {name: run for name, run in runs.items() if not any(name in references.get(id, ()) for id in run)}


def _file_a_topic(tree: FileTree, files: list[Path], topics: TopicIds) -> Runs:
    """RUN/TOPIC, RUN/LANGUAGE/TOPIC or TOPIC.RUN, with or without .txt."""
    readings = {file: next(_readings(file, topics), None) for file in files}
    if not any(readings.values()) or _numbered_runs(tree, files, topics):
        return {}
    runs: Runs = defaultdict(dict)
    for file, reading in readings.items():
        if reading is None:
            raise topics.unknown(plain_name(file), file)
        run, id = reading
        if id in runs[run]:
            raise bad_input(file, None, f"is a second summary of topic {id} in run {run}; keep one")
        runs[run][id] = marked_text(tree.text(file))
    return runs


def _readings(file: Path, topics: TopicIds) -> Iterator[tuple[str, str]]:
    name, folder = plain_name(file), file.absolute().parent
    if folder.name.casefold() in LANGUAGES:
        folder = folder.parent
    if id := topics.find(name):
        yield unquote(folder.name), id
    for dot in reversed(list(re.finditer(r"\.", name))):
        if id := topics.find(name[: dot.start()]):
            yield name[dot.end() :], id


def _numbered_runs(tree: FileTree, files: list[Path], topics: TopicIds) -> bool:
    """Whether 1.txt and 2.txt are whole runs, and not the summaries of topics 1 and 2."""
    count = len(topics.ids)
    texts = ((tree.text(file), file) for file in files)
    return len(files) != count > 1 and all(
        holds_records(text, file) or len(aligned_lines(text, count)) == count for text, file in texts
    )


def _file_a_run(tree: FileTree, files: list[Path], topics: TopicIds) -> Runs:
    return tree.by_name(
        (file, *run) for file in files for run in runs_in(tree.text(file), file, topics).items()
    )
