"""One reader for every year: a folder with NIST's archives, as delivered or unpacked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from data_readers.files.archives import FileTree
from data_readers.files.folders import PAPERWORK, existing, locate, natural
from data_readers.formats.checks import check_counts
from data_readers.formats.faults import Faults
from data_readers.formats.summaries import check_references, labelled, word_limit
from data_readers.nist.editions import Edition, edition_named
from data_readers.nist.evaluation import Evaluation
from data_readers.nist.library import Library
from data_readers.nist.summaries import NOT_SUMMARIES
from data_readers.nist.topics import Statement, read_statements
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Corpus, Limit, Split, Task, Topic

ENCODINGS = ("windows-1252", "latin-1")  # of the summaries and stories that are not UTF-8


def read(
    edition: str,
    path: str | None = None,
    dev: str | None = None,
    dev_path: str | None = None,
    source: str | None = None,
    max_words: int | None = None,
    humans: bool = False,
    assessments: bool = True,
    expected: bool | None = True,
) -> Corpus:
    """One year of DUC or TAC.

    edition: the year and task, such as "tac2010" or "duc2007_update"
    path: a folder with NIST's archives, as delivered or unpacked; by default, in the data folder
    dev: the edition to tune on, and `dev_path` its folder
    source: an LDC corpus that holds the documents, such as Gigaword
    max_words: replaces the task's own limit
    humans: people's summaries, with their manual scores, are among the submitted runs
    assessments: read the manual scores and the pyramids
    expected: None accepts a copy with other topics, or fewer documents or references

    A faulty peer, pyramid or table of scores is an error only for whoever uses it. `Gold.faults` lists them.
    """
    years = {"test": (edition_named(edition), path)}
    if dev or dev_path:
        years = {"dev": (edition_named(dev or edition), dev_path), **years}
    folders = {name: locate(given, year.folder, year.access) for name, (year, given) in years.items()}
    if "dev" in folders and folders["dev"].samefile(folders["test"]):
        raise TacbenchError("corpus.dev would tune on the test documents; name another year")
    sources = [FileTree(existing(source), encoding=ENCODINGS)] if source else []
    splits, everywhere = {}, Faults()
    for name, (year, _) in years.items():
        limit = Limit(*year.limit) if max_words is None else word_limit(max_words)
        ignored = "|".join(filter(None, (PAPERWORK, NOT_SUMMARIES, year.ignore)))
        tree, faults = FileTree(folders[name], ignored, ENCODINGS, tolerant=True), Faults()
        evaluation = Evaluation(tree, year, faults)
        with faults.gathering():
            topics = _topics(tree, Library([tree, *sources], faults), year, limit, strict=bool(expected))
            gold = evaluation.gold(topics, humans, assessments)
            if expected:
                _check_whole(name, Split(tuple(topics), gold), year, tree.root, faults)
            splits[name] = labelled(topics, gold, tree.root)
        everywhere.take(faults)
    everywhere.refuse_if_any()
    return Corpus(Task.SUMMARIZATION, splits, everywhere.notes)


def _check_whole(name: str, split: Split, year: Edition, folder: Path, faults: Faults) -> None:
    with faults.gathering():
        check_counts(Corpus(Task.SUMMARIZATION, {name: split}), {name: year.expected}, folder)
    with faults.gathering():
        check_references(split, year.references, folder)


def _topics(tree: FileTree, library: Library, year: Edition, limit: Limit, strict: bool) -> list[Topic]:
    statements = _statements(tree, library, year)
    if strict and (foreign := [s.id for s in statements if not re.fullmatch(year.topic_ids, s.id)]):
        remedy = "choose that year's corpus, or accept it with corpus.expected=null"
        raise bad_input(tree.root, f"topic {foreign[0]}", f"is not one of {year.folder}; {remedy}")
    library.extract(id for statement in statements for ids in statement.sets.values() for id in ids)
    topics = [topic for statement in statements for topic in _sets(statement, year, library, limit)]
    library.check_none_missing()
    if not year.per_document:
        return topics
    return [
        replace(topic, id=f"{topic.id}.{document.id}", documents=(document,))
        for topic in topics
        for document in topic.documents
    ]


def _statements(tree: FileTree, library: Library, year: Edition) -> list[Statement]:
    if not year.topic_file:
        folders = sorted(
            (name for name in library.folders if re.fullmatch(year.topic_ids, name)), key=natural
        )
        return [Statement(name) for name in folders]
    files = tree.named(*year.topic_file)
    if not files:
        raise bad_input(tree.root, None, f"holds no topic file, named like {year.topic_file[0]}; add NIST's")
    first, *copies = map(tree.text, files)
    for file, copy in zip(files[1:], copies, strict=True):
        if copy.split() != first.split():
            raise bad_input(file, None, f"is a second topic file, unlike {files[0]}; keep one")
    return read_statements(first, files[0])


def _sets(statement: Statement, year: Edition, library: Library, limit: Limit) -> Iterator[Topic]:
    previous = None
    for name in year.sets or [""]:
        id = f"{statement.id}-{name}" if name else statement.id
        documents = library.documents(id, statement.sets.get(name))
        if name in statement.sets and not documents and not previous:
            problem = "lists no documents; get a whole topic file"
            library.faults.add(bad_input(library.root, f"topic {id}", problem))
        previous = Topic(
            id,
            documents,
            title=statement.title,
            query=statement.query,
            limit=limit,
            previous=previous,
            group=statement.id,
            tags={"set": name, **statement.tags} if name else statement.tags,
        )
        yield previous
