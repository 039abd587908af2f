"""SummEval: systems' summaries of news articles, each rated by three experts on four dimensions."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated

from msgspec import Meta, Struct

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate
from data_readers.files.plain_text import as_passages
from data_readers.files.records import convert, json_records
from data_readers.formats.checks import INCOMPLETE, Expected, check_counts, check_unique, tidy
from data_readers.formats.summaries import Grade, submissions
from tacbench.errors import bad_input
from tacbench.model import Corpus, Document, Gold, Limit, Split, Task, Topic
from tacbench.support.sentences import split_sentences

EXPECTED: Mapping[str, Mapping[str, int]] = {"dev": {"topics": 50}, "test": {"topics": 50}}
SYSTEMS = 12
FILES = "*_outputs_annotations.jsonl"


class Rating(Struct):
    coherence: float
    consistency: float
    fluency: float
    relevance: float


class Rated(Struct):
    id: str
    model_id: str
    text: str
    decoded: str
    references: Annotated[list[str], Meta(min_length=1)]
    expert_annotations: Annotated[list[Rating], Meta(min_length=1)]


def read(path: str | None = None, expected: Expected = EXPECTED) -> Corpus:
    """`path` is a folder or archive; by default it is downloaded. `expected=None` accepts any size.

    The first half of the sorted article ids is dev. A summary's human scores are its experts' mean ratings.
    """
    tree = FileTree(locate(path, "summeval"))
    rows = [row for file in tree.named(FILES) for row in _rows(tree, file)]
    if not rows:
        raise bad_input(tree.root, None, f"holds no ratings in files named {FILES}; get a whole copy")
    check_unique(((f"{row.model_id}/{row.id}", None) for row in rows), tree.root, "summary")
    ids = sorted({row.id for row in rows})
    if expected and len(rows) != SYSTEMS * len(ids):
        raise bad_input(tree.root, None, f"has {len(rows)} summaries, not {SYSTEMS} an article; {INCOMPLETE}")
    halves = {"dev": set(ids[: len(ids) // 2]), "test": set(ids[len(ids) // 2 :])}
    splits = {name: _split([row for row in rows if row.id in half]) for name, half in halves.items() if half}
    return check_counts(Corpus(Task.SUMMARIZATION, splits), expected, tree.root)


def _rows(tree: FileTree, file: Path) -> list[Rated]:
    return [convert(record, Rated, file) for record in json_records(tree.text(file), file)]


def _split(rows: Sequence[Rated]) -> Split:
    articles = {row.id: row for row in sorted(rows, key=lambda row: row.id)}
    topics = tuple(
        Topic(id, (Document(id, as_passages([row.text])),), limit=Limit(60, stated=False))
        for id, row in articles.items()
    )
    references = {
        id: {str(number): _lines(text) for number, text in enumerate(row.references, 1)}
        for id, row in articles.items()
    }
    summaries: dict[str, dict[str, str]] = {}
    for row in rows:
        summaries.setdefault(row.model_id, {})[row.id] = _lines(row.decoded)
    ratings = {
        (row.model_id, row.id, name): [getattr(rating, name) for rating in row.expert_annotations]
        for row in rows
        for name in Rating.__struct_fields__
    }
    submitted = submissions(summaries, (Grade(*key, fmean(own)) for key, own in ratings.items()), {}, {})
    return Split(topics, Gold(references=references, submissions=submitted, ratings=ratings))


def _lines(text: str) -> str:
    return "\n".join(split_sentences(tidy(text)))
