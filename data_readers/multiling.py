"""The TAC 2011 MultiLing pilot: Wikinews articles in seven languages, with references and graded runs."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import regex
from msgspec import Meta, Struct

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate, matching
from data_readers.files.plain_text import as_passages, summary_text
from data_readers.files.records import Record, convert, fold
from data_readers.files.sources import Opener, Text
from data_readers.formats.checks import Expected, check_counts, check_unique
from data_readers.formats.columns import Layout
from data_readers.formats.faults import Faults, Unreadable
from data_readers.formats.summaries import Grade, check_references, labelled, submissions, word_limit
from tacbench.errors import TacbenchError, bad_input, unknown
from tacbench.model import Corpus, Document, Gold, Limit, Split, Task, Topic
from tacbench.support.languages import language_named

LANGUAGES = ("arabic", "czech", "english", "french", "greek", "hebrew", "hindi")
ENCODING = "windows-1250"  # of M0069.czech, the one file that is not UTF-8
NOTES = {"ID9": "baseline", "ID10": "saw the references"}
FEWEST_REFERENCES = {"arabic": 3, "english": 3, "french": 2, "hindi": 3}
GRADES = ("grade", "length_aware_grade")
EXPECTED = {"test": {"topics": 10, "documents": 100}}
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

# A weekday, a day, a month and a year, in any language and with any digits
DATE = regex.compile(r"(?:\W*+[^\W\d]++){0,3}\W*+\d{1,2}(?!\d)(?:\W*+[^\W\d]++){0,3}\W*+\d{4}(?!\d)[\s.,،]*")
ENGLISH_DATE = regex.compile(rf"(?i)({'|'.join(MONTHS)})\w* (\d\d?), (\d{{4}})")


class GradeRow(Struct):
    topic: str
    peer: str
    grade: Annotated[float, Meta(ge=0, le=5)]
    length_aware_grade: Annotated[float, Meta(ge=0, le=5)]


def read(
    path: str | None = None, language: str = "english", max_words: int = 250, expected: Expected = EXPECTED
) -> Corpus:
    """Ten topics of ten articles, in one of `LANGUAGES`.

    `path` is a folder or archive; by default the corpus is downloaded. `max_words` is the summaries' limit.
    `expected=None` accepts a copy with fewer topics, articles or references.
    """
    language, tree = _known(language), FileTree(locate(path, "multiling2011"), encoding=ENCODING)
    faults = Faults()
    topics = _topics(tree, language, word_limit(max_words), faults)
    split = Split(tuple(topics), gold := _gold(tree, language, faults))
    with faults.gathering():
        check_references(split, FEWEST_REFERENCES.get(language, 1) if expected else 1, tree.root)
    with faults.gathering():
        split = labelled(topics, gold, tree.root)
    corpus = Corpus(Task.SUMMARIZATION, {"test": split}, faults.notes)
    with faults.gathering():
        check_counts(corpus, expected, tree.root)
    faults.refuse_if_any()
    return corpus


def _gold(tree: FileTree, language: str, faults: Faults) -> Gold:
    def summary(file: Path) -> str:
        return summary_text(tree.text(file))

    own = [file for file in tree.files if file.parent.name.casefold() == language]
    references: dict[str, dict[str, str]] = defaultdict(dict)
    for file in matching(own, "M???.?.250", "M???.?.250.txt"):
        topic, author = file.name.upper().split(".")[:2]
        with faults.gathering():
            references[topic][author] = summary(file)
    runs: dict[str, dict[str, str | Unreadable]] = defaultdict(dict)
    for file in matching(own, "M???", "M???.txt"):
        runs[file.parent.parent.name.upper()][file.stem.upper()] = faults.attempt(summary, file)
    try:
        grades = [grade for file in tree.named(f"{language}Grades.csv")[:1] for grade in _grades(tree, file)]
    except TacbenchError as error:
        lost = faults.postpone(error)
        grades = [Grade(run, topic, name, lost) for run in runs for topic in runs[run] for name in GRADES]
    submitted, ratings = submissions(runs, grades, {}, NOTES), defaultdict(list)
    for run, topic, name, value in grades:
        if isinstance(value, float):
            ratings[run, topic, name].append(value)
    postponed = tuple(faults.postponed)
    return Gold(references=dict(references), submissions=submitted, faults=postponed, ratings=dict(ratings))


def _known(spelling: str) -> str:
    if (language := language_named(spelling)) not in LANGUAGES:
        raise unknown("corpus.language", language, LANGUAGES)
    return language


def _topics(tree: FileTree, language: str, limit: Limit, faults: Faults) -> list[Topic]:
    articles = _articles(tree, language, faults)
    if not articles:
        problem = f"holds no {language} articles, named like M0000.{language}"
        raise bad_input(tree.root, None, f"{problem}; add them, or choose another corpus.language")
    # Some translators dropped or mistyped the date, so every language takes the original's.
    originals = articles if language == "english" else _articles(tree, "english", faults)
    documents = defaultdict(list)
    for id, (headline, _, body) in articles.items():
        date = _english_date(originals[id][1]) if id in originals else None
        documents[id[:4]].append(Document(id, body, headline=headline, date=date))
    return [Topic(id, tuple(found), limit=limit, language=language) for id, found in documents.items()]


def _articles(tree: FileTree, language: str, faults: Faults) -> dict[str, tuple[str, str, tuple[str, ...]]]:
    found = [(f.name[:5].upper(), f) for f in tree.named(f"M????.{language}", f"M????.{language}.txt")]
    check_unique(((id, tree.below_root(file)[1:]) for id, file in found), tree.root, "article")
    articles: dict[str, tuple[str, str, tuple[str, ...]]] = {id: ("", "", ()) for id, _ in found}
    for id, file in found:
        with faults.gathering():
            articles[id] = _article(tree.text(file), file)
    return articles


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
    layout = Layout.of({name: [[fold(name)]] for name in GradeRow.__struct_fields__})
    if not (table := Opener(layout.knows).table(Text(file, tree.text(file)))):
        raise bad_input(file, None, "holds no grades; get a whole copy")
    columns = [layout.require(table, name).cells for name in layout.roles]
    faults = Faults()
    for line, *cells in zip(table.places, *columns, strict=True):
        with faults.gathering():
            row = convert(Record(line, dict(zip(layout.roles, cells, strict=True))), GradeRow, file)
            yield from (
                Grade(row.peer.upper(), row.topic.upper(), name, getattr(row, name)) for name in GRADES
            )
    faults.refuse_if_any()
