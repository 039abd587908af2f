"""SQuALITY: questions on short stories, each answered by four writers. A topic is one question."""

import re
from pathlib import Path

from msgspec import Struct

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate
from data_readers.files.plain_text import as_passages, split_at_blank_lines, summary_text
from data_readers.files.records import convert, json_records
from data_readers.formats.checks import Expected, check_counts, check_unique, tidy
from data_readers.formats.summaries import labelled, word_limit
from tacbench.model import Corpus, Document, Gold, Limit, Split, Task, Topic

EXPECTED = {"train": {"topics": 250}, "dev": {"topics": 125}, "test": {"topics": 260}}
# Project Gutenberg's credits and notes are no part of a story.
FRONT_MATTER = re.compile(
    r"\*\*\* ?START OF TH.{0,200}?\*\*\*|Produced by .{0,300}?pgdp\.net|\[Transcriber.s Note[^\]]{0,999}\]",
    re.DOTALL,
)


class Response(Struct):
    worker_id: str | int
    response_text: str


class Question(Struct):
    question_number: int
    question_text: str
    responses: list[Response]


class Metadata(Struct):
    passage_id: str | int


class Story(Struct):
    metadata: Metadata
    document: str
    questions: list[Question]


def read(path: str | None = None, max_words: int = 250, expected: Expected = EXPECTED) -> Corpus:
    """`path` is a folder or archive; by default it is downloaded.

    `max_words` is the summaries' limit. `expected=None` accepts a copy of any size.
    """
    tree, limit = FileTree(locate(path, "squality")), word_limit(max_words)
    splits = {name: _split(tree, tree.only(f"{name}.jsonl"), limit) for name in ("train", "dev", "test")}
    return check_counts(Corpus(Task.SUMMARIZATION, splits), expected, tree.root)


def _split(tree: FileTree, path: Path, limit: Limit) -> Split:
    topics, lines, references = [], [], {}
    for record in json_records(tree.text(path), path):
        story = convert(record, Story, path)
        text = FRONT_MATTER.sub("\n\n", story.document)
        document = Document(str(story.metadata.passage_id), as_passages(split_at_blank_lines(text)))
        for question in story.questions:
            id = f"{document.id}-{question.question_number}"
            topics.append(
                Topic(id, (document,), query=tidy(question.question_text), limit=limit, group=document.id)
            )
            lines.append((id, record.line))
            check_unique(((str(r.worker_id), record.line) for r in question.responses), path, "writer")
            references[id] = {str(r.worker_id): summary_text(r.response_text) for r in question.responses}
    check_unique(lines, path, "question")
    return labelled(topics, Gold(references=references), path)
