"""BM25 retrieval beside bm25s, from raw text to each hypothesis's top ten, on one core."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import bm25s
import Stemmer

from benchmarks.timing import race
from tacbench.config.compose import load
from tacbench.entailment.bm25 import rankings
from tacbench.model import Topic
from tacbench.reporting.tables.table import Column, Table
from tacbench.text.words import STOP_WORDS, stem

DEPTH = 10


def measure() -> list[Table]:
    logging.getLogger("bm25s").setLevel(logging.WARNING)  # or it logs every call
    contracts = load("corpus", "contractnli").splits["test"].topics
    pooled = replace(contracts[0], documents=tuple(topic.documents[0] for topic in contracts))
    jobs = {
        "ContractNLI test, a topic a contract": contracts,
        "The same as one topic": [pooled],
        "That topic ten times as large": [replace(pooled, documents=pooled.documents * 10)],
    }
    rows = []
    for job, topics in jobs.items():
        ours, theirs = race(partial(by_tacbench, topics), partial(by_bm25s, topics), repeats=3)
        passages = sum(len(document.passages) for topic in topics for document in topic.documents)
        rates = {"ours": round(passages / ours), "theirs": round(passages / theirs)}
        rows.append({"job": job, "passages": passages, **rates, "ratio": f"{theirs / ours:.1f}x"})
    columns = [Column("job", "Job"), Column("passages", "Passages", "count")]
    columns += [
        Column("ours", "tacbench (passages/s)", "count"),
        Column("theirs", "bm25s (passages/s)", "count"),
    ]
    note = "CPU time to tokenise, index and search for 17 hypotheses, with the same stemmer and stop list."
    return [Table("retrieval", "BM25 beside bm25s", [*columns, Column("ratio", "Speed-up")], rows, [note])]


def by_tacbench(topics: Sequence[Topic]) -> None:
    stem.cache_clear()
    for topic in topics:
        list(rankings(topic, depth=DEPTH))


def by_bm25s(topics: Sequence[Topic]) -> None:
    stemmer, stop_words = Stemmer.Stemmer("english"), list(STOP_WORDS)
    tokenize = partial(bm25s.tokenize, stopwords=stop_words, stemmer=stemmer, show_progress=False)
    for topic in topics:
        index = bm25s.BM25(k1=1.2)
        index.index(tokenize([text for doc in topic.documents for text in doc.passages]), show_progress=False)
        index.retrieve(tokenize([h.text for h in topic.hypotheses]), k=DEPTH, show_progress=False)
