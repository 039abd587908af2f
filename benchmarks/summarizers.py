"""Every summarizer beside sumy's LexRank on the same sentences, and on topics of up to 10,000 sentences."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from typing import Any
from uuid import uuid4

from benchmarks.timing import ONE_THREAD, cpu_seconds, run
from tacbench import load_corpus, load_system
from tacbench.model import Document, Topic
from tacbench.reporting.tables.table import Column, Table
from tacbench.summarization.common.sentences import sentences_of, split
from tacbench.summarization.readable.system import Readable
from tacbench.text.words import STOP_WORDS, stem, words

SYSTEMS = (
    "lead",
    "first_sentences",
    "query_match",
    "lexrank",
    "pkutm_summ",
    "ictgrasper",
    "kms",
    "nii",
    "coverage",
    "summarize's default",
)
LARGE_TOPICS = (("sentences", 1_000), ("sentences", 10_000), ("copies", 10_000))


def measure() -> list[Table]:
    return [beside_sumy(), scaling()]


def system_named(name: str) -> Any:
    return Readable(load_system("coverage")) if name == SYSTEMS[-1] else load_system(name)


def beside_sumy() -> Table:
    corpora = {
        "multiling2011": load_corpus("multiling2011").splits["test"].topics,
        "squality": load_corpus("squality").splits["dev"].topics[:50:5],  # a question on each of ten stories
    }
    rows: dict[str, dict[str, Any]] = {name: {"system": name} for name in ("sumy's LexRank", *SYSTEMS)}
    columns = [Column("system", "System")]
    for corpus, topics in corpora.items():
        theirs = sum(cpu_seconds(sumy_job(topic)) for topic in topics)
        rows["sumy's LexRank"][corpus] = round(1000 * theirs / len(topics))
        for name in SYSTEMS:
            ours = min(afresh(system_named(name), topics) for _ in range(3))
            rows[name] |= {
                corpus: round(1000 * ours / len(topics)),
                f"{corpus} ratio": f"{theirs / ours:.1f}x",
            }
        columns += [Column(corpus, f"{corpus} (ms a topic)", "count"), Column(f"{corpus} ratio", "Speed-up")]
    note = "CPU time once the texts are annotated. sumy is given the words ready-made, and our stemmer."
    return Table("summarizers", "Summarizers beside sumy", columns, list(rows.values()), [note])


def sumy_job(topic: Topic) -> partial[Any]:
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.summarizers.lex_rank import LexRankSummarizer

    tokenizer = SimpleNamespace(to_words=words)
    sentences = [Sentence(sentence.text, tokenizer) for sentence in sentences_of(topic)]
    assert all(sentence.words for sentence in sentences)  # which it then remembers
    summarizer = LexRankSummarizer(stem)
    summarizer.stop_words = STOP_WORDS
    return partial(summarizer, ObjectDocumentModel([Paragraph(sentences)]), 10)


def afresh(system: Any, topics: Sequence[Topic]) -> float:
    """Under new document ids, so that nothing but the annotations is remembered from an earlier turn."""
    renamed = [replace(t, documents=tuple(replace(d, id=uuid4().hex) for d in t.documents)) for t in topics]
    return cpu_seconds(lambda: [system.summarize(topic) for topic in renamed])


def scaling() -> Table:
    rows: list[dict[str, Any]] = [{"system": name} for name in SYSTEMS]
    columns = [Column("system", "System")]
    for kind, size in LARGE_TOPICS:
        system_named(SYSTEMS[-1]).summarize(large_topic(kind, size))  # which annotates it
        title = f"{size:,} {kind}"
        for row in rows:
            process = run([sys.executable, "-m", __name__, row["system"], kind, size], None, **ONE_THREAD)
            row |= {title: round(1000 * float(process.output)), f"{title} MB": process.megabytes}
        columns += [Column(title, f"{title} (ms)", "count"), Column(f"{title} MB", "Peak MB", "count")]
    note = (
        "SQuALITY's stories, or one sentence's copies, annotated before. The memory is the whole process's."
    )
    return Table("summarizer_scaling", "Summarizers on large topics", columns, rows, [note])


def large_topic(kind: str, size: int) -> Topic:
    """With at least so many sentences."""
    if kind == "copies":
        return Topic("t", (Document("d", ("The river flooded the old town on Monday night.",) * size),))
    topics = load_corpus("squality").splits["train"].topics
    documents: list[Document] = []
    for story in dict.fromkeys(topic.documents for topic in topics):
        documents += story
        if (size := size - len(split(story))) <= 0:
            break
    return replace(topics[1], documents=tuple(documents))


if __name__ == "__main__":
    print(afresh(system_named(sys.argv[1]), [large_topic(sys.argv[2], int(sys.argv[3]))]))
