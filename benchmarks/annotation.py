"""Annotation beside spaCy's default `nlp.pipe`, on the same texts and one core."""

import os
import tempfile
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from benchmarks.timing import cpu_seconds
from benchmarks.workspace import cache_without_parses
from tacbench.config.compose import load
from tacbench.reporting.tables.table import Column, Table
from tacbench.text.annotation import annotate
from tacbench.text.spacy_model import model_folder

CORPORA = {"rte3": 800, "contractnli": 20, "multiling2011": 10}  # how many test topics


def measure() -> list[Table]:
    rows = []
    for corpus, size in CORPORA.items():
        topics = load("corpus", corpus).splits["test"].topics[:size]
        texts = list(dict.fromkeys(text for t in topics for doc in t.documents for text in doc.passages))
        with get_context("spawn").Pool(1) as pool:  # a new process, which has seen none of the words
            tokens, ours, theirs = pool.apply(side_by_side, (texts,))
        rates = {"ours": round(tokens / ours), "theirs": round(tokens / theirs)}
        rows.append({"corpus": corpus, "tokens": tokens, **rates, "ratio": f"{theirs / ours:.1f}x"})
    columns = [Column("corpus", "Texts"), Column("tokens", "Tokens", "count")]
    columns += [Column("ours", "tacbench (tokens/s)", "count"), Column("theirs", "spaCy (tokens/s)", "count")]
    note = "CPU time, with the models loaded. Ours starts with an empty cache, and includes writing it."
    return [
        Table("annotation", "Annotation beside spaCy", [*columns, Column("ratio", "Speed-up")], rows, [note])
    ]


def side_by_side(texts: list[str]) -> tuple[int, float, float]:
    import spacy

    pipeline = spacy.load(model_folder())
    pipeline("Warm up.")
    with tempfile.TemporaryDirectory() as empty:
        os.environ["TACBENCH_CACHE"] = cache_without_parses(Path(empty))
        annotate(["Warm up."])
        ours = cpu_seconds(partial(annotate, texts))
        tokens = sum(len(text.tokens) for text in annotate(texts))
    return tokens, ours, cpu_seconds(lambda: list(pipeline.pipe(texts)))
