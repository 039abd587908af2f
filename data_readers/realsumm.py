"""REALSumm's layout: systems' summaries, each with the reference's content units that it was found to hold.

Line i of every file is about article i. The first half of the articles is dev and the rest test.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate
from data_readers.formats.checks import Expected, check_counts, check_unique, tidy
from data_readers.formats.summaries import NO_LIMIT
from tacbench.errors import bad_input
from tacbench.model import (
    ContentUnit,
    Corpus,
    Document,
    Gold,
    Hypothesis,
    Label,
    PairId,
    PyramidMatches,
    Split,
    Submission,
    Task,
    Topic,
)

EXPECTED = {
    "novelty": {"dev": {"topics": 1250}, "test": {"topics": 1250}},
    "summarization": {"dev": {"topics": 50}, "test": {"topics": 50}},
}
MARKUP = re.compile(r"</?t>")
# The summaries are mostly tokenized, so a stop that stands alone ends a sentence, with any closing quote.
# One that is attached does so between a whole word and a capital.
SENTENCE_END = re.compile(
    r"""(?<=\s) [.!?] (?: \s (?: '' | ['"”’)] (?=\s[A-Z]|$) ) )* (?=\s[^.!?]|$)
    | (?<=[a-z]{2}[a-z\d)%]) (?<!Prof) [.!?] ['"”’]? (?=\s["“]?[A-Z])""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Judged:
    sentences: tuple[str, ...]
    found: frozenset[int]  # indexes of content units


@dataclass(frozen=True)
class Article:
    id: str
    reference: str
    units: tuple[ContentUnit, ...]
    summaries: Mapping[str, Judged]


def read(
    path: str | None = None,
    task: Literal["novelty", "summarization"] = "novelty",
    expected: Mapping[str, Expected] | None = EXPECTED,
    encoding: str | None = None,
) -> Corpus:
    """`path` is any folder in this layout; by default REALSumm is downloaded.

    As a novelty task, the content units are hypotheses and each summary is a topic's text. As summarization,
    the summaries are submitted runs with their human scores. `expected` gives the download's size for each.
    `encoding` is that of the files that are not UTF-8.
    """
    folder = locate(path, "realsumm")
    articles = _articles(FileTree(folder, encoding=encoding))
    half = len(articles) // 2
    parts = {name: part for name, part in (("dev", articles[:half]), ("test", articles[half:])) if part}
    corpus = Corpus(Task(task), {name: VIEWS[task](part) for name, part in parts.items()})
    # A user's folder may be any size.
    return check_counts(corpus, expected[task] if expected and path is None else None, folder)


def sentences(line: str) -> tuple[str, ...]:
    text = tidy(line)
    parts = MARKUP.split(text) if MARKUP.search(text) else SENTENCE_END.sub("\\g<0>\n", text).split("\n")
    return tuple(filter(None, map(str.strip, parts)))


def _novelty(articles: Sequence[Article]) -> Split:
    """The labels do not say which sentence holds a unit, so each sentence stands as its evidence."""
    topics, labels = [], {}
    for article in articles:
        hypotheses = tuple(Hypothesis(str(n), unit.text) for n, unit in enumerate(article.units, 1))
        for system, summary in article.summaries.items():
            document = Document(system, summary.sentences or ("",))
            id = f"{article.id}/{system}"
            topics.append(Topic(id, (document,), hypotheses, group=article.id, tags={"system": system}))
            for unit in sorted(summary.found):
                for index in range(len(document.passages)):
                    pair = PairId(id, hypotheses[unit].id, system, document.passage_id(index))
                    labels[pair] = Label.ENTAILMENT
    return Split(tuple(topics), Gold(labels))


def _summarization(articles: Sequence[Article]) -> Split:
    submissions = tuple(
        Submission(
            system,
            {a.id: "\n".join(a.summaries[system].sentences) for a in articles},
            {a.id: {"pyramid": len(a.summaries[system].found) / len(a.units)} for a in articles},
            {a.id: PyramidMatches(a.units, a.summaries[system].found) for a in articles},
        )
        for system in articles[0].summaries
    )
    references = {article.id: {"A": article.reference} for article in articles}
    gold = Gold({}, references, {article.id: article.units for article in articles}, submissions)
    return Split(tuple(Topic(article.id, (), limit=NO_LIMIT) for article in articles), gold)


VIEWS: dict[str, Callable[[Sequence[Article]], Split]] = {
    "novelty": _novelty,
    "summarization": _summarization,
}


def _articles(tree: FileTree) -> list[Article]:
    units_file, references_file = tree.only("SCUs.txt"), tree.only("references.txt")
    unit_lines = tree.text(units_file, has_rows=True).rstrip().split("\n")
    pyramids = [tuple(ContentUnit(tidy(u)) for u in line.split("\t") if u.strip()) for line in unit_lines]
    references = ["\n".join(sentences(line)) for line in _lines(tree, references_file, len(pyramids))]
    ids = [str(number) for number in range(1, len(pyramids) + 1)]
    for file in tree.named("ids.txt"):
        ids = [tidy(line) for line in _lines(tree, file, len(pyramids))]
        _check_filled(ids, file, "id")
        check_unique(((id, line) for line, id in enumerate(ids, 1)), file, "article")
    _check_filled(pyramids, units_file, "content units")
    _check_filled(references, references_file, "reference")

    systems = sorted({file.stem for kind in ("*.summary", "*.label") for file in tree.named(kind)})
    if not systems:
        raise bad_input(
            tree.root, None, "holds no summaries; add summaries/NAME.summary and labels/NAME.label"
        )
    judged = {system: _judged(tree, system, pyramids) for system in systems}
    return [
        Article(id, references[n], pyramids[n], {system: judged[system][n] for system in systems})
        for n, id in enumerate(ids)
    ]


def _judged(tree: FileTree, system: str, pyramids: Sequence[Sequence[object]]) -> list[Judged]:
    summaries, labels = (tree.only(f"{system}.{kind}") for kind in ("summary", "label"))
    judged = []
    rows = zip(*(_lines(tree, file, len(pyramids)) for file in (summaries, labels)), pyramids, strict=True)
    for line, (summary, row, units) in enumerate(rows, 1):
        marks = re.findall(r"[^\s,;]+", row)
        if len(marks) != len(units):
            problem = f"has {len(marks)} labels for {len(units)} content units; give each unit one"
            raise bad_input(labels, line, problem)
        if odd := [mark for mark in marks if mark not in ("0", "1")]:
            raise bad_input(labels, line, f"unknown label '{odd[0]}'; write 1 for present and 0 for absent")
        judged.append(Judged(sentences(summary), frozenset(n for n, mark in enumerate(marks) if mark == "1")))
    return judged


def _lines(tree: FileTree, path: Path, count: int) -> list[str]:
    lines = tree.text(path, has_rows=True).removesuffix("\n").split("\n")
    if len(lines) < count or any(line.strip() for line in lines[count:]):
        problem = f"has {len(lines)} lines, but SCUs.txt has {count}; give each article one line in each file"
        raise bad_input(path, None, problem)
    return lines[:count]


def _check_filled(values: Sequence[object], path: Path, what: str) -> None:
    for line, value in enumerate(values, 1):
        if not value:
            raise bad_input(path, line, f"this article has no {what}; mend the line")
