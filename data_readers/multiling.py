"""The TAC 2011 MultiLing pilot: Wikinews articles in seven languages, with references and graded runs."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import regex
from msgspec import Meta, Struct

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate, matching
from data_readers.files.plain_text import as_passages, summary_text
from data_readers.files.records import convert, parse_records
from data_readers.formats.checks import Expected, check_counts, check_unique
from data_readers.formats.summaries import Grade, check_references, labelled, submissions, word_limit
from tacbench.errors import bad_input, unknown
from tacbench.model import Corpus, Document, Gold, Limit, Split, Task, Topic
from tacbench.support.languages import language_named

LANGUAGES = ("arabic", "czech", "english", "french", "greek", "hebrew", "hindi")
ENCODING = "windows-1250"  # of M0069.czech, the one file that is not UTF-8
NOTES = {"ID9": "baseline", "ID10": "saw the references"}
FEWEST_REFERENCES = {"arabic": 3, "english": 3, "french": 2, "hindi": 3}
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

# A weekday, a day, a month and a year, in any language and with any digits
DATE = regex.compile(r"(?:\W*+[^\W\d]++){0,3}\W*+\d{1,2}(?!\d)(?:\W*+[^\W\d]++){0,3}\W*+\d{4}(?!\d)[\s.,،]*")
ENGLISH_DATE = regex.compile(rf"(?i)({'|'.join(MONTHS)})\w* (\d\d?), (\d{{4}})")


class GradeRow(Struct):
    topic: str
    peer: str
    grade: Annotated[float, Meta(ge=0, le=5)]
    length_aware_grade: Annotated[float, Meta(ge=0, le=5)]


def read(path: str | None, language: str, max_words: int, expected: Expected) -> Corpus:
    language, tree = _known(language), FileTree(locate(path, "multiling2011"), encoding=ENCODING)
    topics = _topics(tree, language, word_limit(max_words))
    own = [file for file in tree.files if file.parent.name.casefold() == language]
    references: dict[str, dict[str, str]] = defaultdict(dict)
    for file in matching(own, "M???.?.250", "M???.?.250.txt"):
        topic, author = file.name.upper().split(".")[:2]
        references[topic][author] = summary_text(tree.text(file))
    runs: dict[str, dict[str, str]] = defaultdict(dict)
    for file in matching(own, "M???", "M???.txt"):
        runs[file.parent.parent.name.upper()][file.stem.upper()] = summary_text(tree.text(file))
    grades = (grade for file in tree.named(f"{language}Grades.csv")[:1] for grade in _grades(tree, file))
    gold = Gold(references=dict(references), submissions=submissions(runs, grades, {}, NOTES))
    split = labelled(topics, gold, tree.root)
    check_references(split, FEWEST_REFERENCES.get(language, 1) if expected else 1, tree.root)
    return check_counts(Corpus(Task.SUMMARIZATION, {"test": split}), expected, tree.root)


def read_as_updates(path: str | None, language: str, max_words: int, expected: Expected) -> Corpus:
    """Each topic's earlier articles are set A and its later ones set B. Nobody wrote references for these."""
    folder = locate(path, "multiling2011")
    topics = _topics(FileTree(folder, encoding=ENCODING), _known(language), word_limit(max_words))
    sets = tuple(part for topic in topics for part in _halves(topic, folder))
    return check_counts(Corpus(Task.SUMMARIZATION, {"test": Split(sets, Gold())}), expected, folder)


def _known(spelling: str) -> str:
    if (language := language_named(spelling)) not in LANGUAGES:
        raise unknown("corpus.language", language, LANGUAGES)
    return language


def _topics(tree: FileTree, language: str, limit: Limit) -> list[Topic]:
    articles = _articles(tree, language)
    if not articles:
        problem = f"holds no {language} articles, named like M0000.{language}"
        raise bad_input(tree.root, None, f"{problem}; add them, or choose another corpus.language")
    # Some translators dropped or mistyped the date, so every language takes the original's.
    originals = articles if language == "english" else _articles(tree, "english")
    documents = defaultdict(list)
    for id, (headline, _, body) in articles.items():
        date = _english_date(originals[id][1]) if id in originals else None
        documents[id[:4]].append(Document(id, body, headline=headline, date=date))
    return [Topic(id, tuple(found), limit=limit, language=language) for id, found in documents.items()]


def _articles(tree: FileTree, language: str) -> dict[str, tuple[str, str, tuple[str, ...]]]:
    found = [(f.name[:5].upper(), f) for f in tree.named(f"M????.{language}", f"M????.{language}.txt")]
    check_unique(((id, tree.below_root(file)[1:]) for id, file in found), tree.root, "article")
    return {id: _article(tree.text(file), file) for id, file in found}


def _article(text: str, file: Path) -> tuple[str, str, tuple[str, ...]]:
    """The title, the date and the body. A picture's caption may stand between the first two."""
    lines = as_passages(text.split("\n"))
    if len(lines) < 2:
        raise bad_input(file, None, "has no text below its title; get a whole copy")
    if DATE.fullmatch(lines[0]):
        lines = ("", *lines)
    for number, line in enumerate(lines[1:3], 1):
        if date := DATE.match(line):
            return lines[0], date[0], as_passages((line[date.end() :], *lines[number + 1 :]))
    return lines[0], "", lines[1:]


def _english_date(text: str) -> datetime.date | None:
    if not (found := ENGLISH_DATE.search(text)):
        return None
    try:
        return datetime.date(int(found[3]), MONTHS.index(found[1].lower()) + 1, int(found[2]))
    except ValueError:
        return None


def _grades(tree: FileTree, file: Path) -> Iterator[Grade]:
    columns = {name: [name] for name in GradeRow.__struct_fields__}
    if not (records := parse_records(tree.text(file), file, columns, required=columns)):
        raise bad_input(file, None, "holds no grades; get a whole copy")
    for record in records:
        row = convert(record, GradeRow, file)
        yield Grade(row.peer.upper(), row.topic.upper(), "grade", row.grade)
        yield Grade(row.peer.upper(), row.topic.upper(), "length_aware_grade", row.length_aware_grade)


def _halves(topic: Topic, folder: Path) -> tuple[Topic, Topic]:
    if undated := [document.id for document in topic.documents if not document.date]:
        problem = "has no date, which the English article gives; get a whole copy"
        raise bad_input(folder, f"article {undated[0]}", problem)
    ordered = tuple(sorted(topic.documents, key=lambda document: (document.date, document.id)))
    middle = (len(ordered) + 1) // 2
    first = replace(topic, id=f"{topic.id}-A", documents=ordered[:middle], group=topic.id, tags={"set": "A"})
    second = replace(first, id=f"{topic.id}-B", documents=ordered[middle:], previous=first, tags={"set": "B"})
    return first, second
