"""nli beside sentence-transformers' CrossEncoder, and bertscore beside bert-score, on one core."""

import os
import tempfile
from collections.abc import Callable, Sequence
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from bert_score import BERTScorer
from sentence_transformers import CrossEncoder

import tacbench
from benchmarks.timing import cpu_seconds
from tacbench.model import Split, Topic
from tacbench.neural.hardware import has_bfloat16
from tacbench.reporting.tables.table import Column, Table
from tacbench.scorers import BertScore
from tacbench.systems import Nli

PAIRS = 200
SYSTEMS, TOPICS = 4, 10
EDITS = 100
PRECISIONS = ["float32", "bfloat16", "int8"] if has_bfloat16() else ["float32"]
WARM_UP = ["The model is loaded."], ["It is ready."]


def measure() -> list[Table]:
    torch.set_num_threads(1)
    pairs = tacbench.load_corpus("rte3").splits["dev"]
    summaries = tacbench.load_corpus("realsumm", task="summarization").splits["dev"]
    edits = tacbench.load_corpus("summedits").splits["dev"]
    with tempfile.TemporaryDirectory() as empty, patch.dict(os.environ, TACBENCH_CACHE=empty):
        return [nli(pairs.topics), faithfulness(edits.topics), bertscore(summaries)]


def nli(topics: Sequence[Topic]) -> Table:
    pairs = [
        (pair.text, pair.hypothesis.text)
        for topic in topics[:: len(topics) // PAIRS]
        for pair in topic.pairs()
    ]
    peer = CrossEncoder(Nli().model, device="cpu", model_kwargs={"dtype": torch.float32})
    peer.predict(list(zip(*WARM_UP, strict=True)))
    theirs, their_seconds = timed(peer.predict, pairs, apply_softmax=True)
    columns = [peer.model.config.label2id[name] for name in ("entailment", "contradiction", "neutral")]
    rows = [{"what": "CrossEncoder, float32", "rate": len(pairs) / their_seconds}]
    for precision in PRECISIONS:
        system = Nli(precision=precision, device="cpu")
        system.beliefs(*WARM_UP)
        beliefs, seconds = timed(system.beliefs, *zip(*pairs, strict=True))
        ours, expected = np.array([[*belief, 1 - sum(belief)] for belief in beliefs]), theirs[:, columns]
        same = np.mean(ours.argmax(1) == expected.argmax(1))
        rows.append(
            compared(f"nli, {precision}", len(pairs), seconds, their_seconds, ours - expected)
            | {"same": f"{same:.1%}"}
        )
    note = f"{len(pairs)} pairs of RTE-3 dev with {Nli().model}. CPU time, after the model is loaded."
    return Table(
        "nli",
        "nli beside CrossEncoder",
        [*columns_for("Pairs/s"), Column("same", "Same decisions")],
        rows,
        [note],
    )


def faithfulness(topics: Sequence[Topic]) -> Table:
    pairs = [pair for topic in topics[:: len(topics) // EDITS] for pair in topic.pairs()]
    texts = [pair.hypothesis.text for pair in pairs], [pair.text for pair in pairs]
    rows, first = [], None
    for precision in PRECISIONS[-2:]:
        system = Nli(precision=precision, device="cpu")
        tacbench.faithfulness(*WARM_UP, system)
        found, seconds = timed(tacbench.faithfulness, *texts, system)
        first = first or (found["faithfulness"], seconds)
        rows.append(compared(precision, len(pairs), seconds, first[1], found["faithfulness"] - first[0]))
    note = f"{len(pairs)} summaries of SummEdits dev. CPU time, after the model is loaded."
    return Table("faithfulness", "faithfulness with nli", columns_for("Summaries/s"), rows, [note])


def bertscore(split: Split) -> Table:
    ids = [topic.id for topic in split.topics[:TOPICS]]
    runs = [[" ".join(run.summaries[id].split()) for id in ids] for run in split.gold.submissions[:SYSTEMS]]
    references = [[" ".join(text.split()) for text in split.gold.references[id].values()] for id in ids]
    scorer = BertScore(device="cpu")
    peer = BERTScorer("FacebookAI/roberta-large", num_layers=17, device="cpu")
    peer.score(*WARM_UP)
    scorer.scores(*WARM_UP)
    # One call for all the systems, so that bert-score too encodes each reference once
    theirs, their_seconds = timed(
        peer.score, [summary for run in runs for summary in run], references * SYSTEMS
    )
    ours, seconds = timed(lambda: np.vstack([scorer.scores(run, references) for run in runs]))
    rows = [
        {"what": "bert-score", "rate": len(ours) / their_seconds},
        compared("bertscore", len(ours), seconds, their_seconds, ours - np.column_stack(theirs)),
    ]
    note = (
        f"{SYSTEMS} systems on {TOPICS} topics of REALSumm, with roberta-large. bert-score is given all the "
        "systems in one call, which is its quickest use. CPU time, after the model is loaded."
    )
    return Table("bertscore", "bertscore beside bert-score", columns_for("Summaries/s"), rows, [note])


def compared(what: str, size: int, seconds: float, their_seconds: float, differences: Any) -> dict[str, Any]:
    ratio, difference = f"{their_seconds / seconds:.1f}x", f"{np.abs(differences).max():.0e}"
    return {"what": what, "rate": size / seconds, "ratio": ratio, "difference": difference}


def columns_for(rate: str) -> list[Column]:
    last = Column("ratio", "Speed-up"), Column("difference", "Greatest difference")
    return [Column("what", "Tool"), Column("rate", rate, "decimal"), *last]


def timed(work: Callable[..., Any], *arguments: Any, **keywords: Any) -> tuple[Any, float]:
    results = []
    seconds = cpu_seconds(lambda: results.append(work(*arguments, **keywords)))
    return results[0], seconds
