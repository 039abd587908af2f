"""Running systems on one shard. This is all that a worker process does."""

import math
import time
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tacbench.errors import TacbenchError
from tacbench.evaluation.variants import Node
from tacbench.model import Judgement, Label, Pair, Retriever, Summary, Task, Topic
from tacbench.running.output import Output
from tacbench.running.recipe import allow_imports_from, build
from tacbench.running.shards import Shard


def work(
    systems: Sequence[Node], shard: Shard, task: Task, import_paths: Sequence[str]
) -> list[Output | TacbenchError]:
    """All the variants run in one call, so that they share the shard's parses. One may fail alone."""
    allow_imports_from(import_paths)
    outputs: list[Output | TacbenchError] = []
    known: dict[str, tuple[list[Pair], Output]] = {}
    for node in systems:
        started = time.process_time()
        try:
            system = fitted(node, shard, task)
            if task is Task.SUMMARIZATION:
                output = _summarize(system, shard.topics)
            else:
                if (retrieval := repr(node["retrieval"])) not in known:
                    pairs = candidates(node, shard.topics, task)
                    known[retrieval] = pairs, Output.of(pairs)
                output = _judge(system, *known[retrieval])
            output.seconds = time.process_time() - started
            outputs.append(output)
        except Exception as error:
            outputs.append(failure(error))
    return outputs


def fitted(node: Node, shard: Shard, task: Task) -> Any:
    system = build(node)
    if training := shard.training:
        items = training.topics if task is Task.SUMMARIZATION else candidates(node, training.topics, task)
        system.fit(items, training.gold)
    return system


def candidates(node: Node, topics: Sequence[Topic], task: Task) -> list[Pair]:
    retriever: Retriever | None = build(node["retrieval"]) if retrieves(node, task) else None
    retrieve = retriever.retrieve if retriever is not None else Topic.pairs
    return [pair for topic in topics for pair in retrieve(topic)]


def retrieves(node: Node, task: Task) -> bool:
    return bool(node.get("retrieval")) and task in (Task.SEARCH, Task.NOVELTY)


def failure(error: Exception) -> TacbenchError:
    """A bug, in a plug-in or here, becomes one line that says where it is."""
    if isinstance(error, TacbenchError):
        return error
    if isinstance(error, OSError):
        return TacbenchError(str(error))
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return TacbenchError(
        f"{type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}: {error}"
    )


def _judge(system: Any, pairs: list[Pair], ids: Output) -> Output:
    judgements: list[Judgement] = list(system.judge(pairs)) if pairs else []
    if len(judgements) != len(pairs):
        raise TacbenchError(
            f"judge returned {len(judgements)} judgements for {len(pairs)} pairs; return one each"
        )
    if strangers := [kind for kind in set(map(type, judgements)) if not issubclass(kind, Judgement)]:
        raise TacbenchError(
            f"judge returned a {strangers.pop().__name__}; return Judgement(score) for each pair"
        )
    scores = [float(judgement.score) for judgement in judgements]
    if not all(map(math.isfinite, scores)):
        raise TacbenchError("judge returned a score that is not a finite number; force a label instead")
    forced = [judgement.label for judgement in judgements]
    if strange := set(forced) - {None, *Label}:
        raise TacbenchError(f"judge forced the label {strange.pop()!r}; use a tacbench.model.Label or None")
    return replace(ids, scores=scores, forced=forced)


def _summarize(system: Any, topics: Sequence[Topic]) -> Output:
    output = Output()
    for topic in topics:
        summary = system.summarize(topic)
        if not isinstance(summary, Summary):
            raise TacbenchError(
                f"summarize returned a {type(summary).__name__}; return Summary.of_text(text)"
            )
        output.summaries[topic.id] = summary
        if hasattr(system, "tables"):
            tables = system.tables(topic).items()
            output.add_tables({name: [{"topic": topic.id, **row} for row in rows] for name, rows in tables})
    return output
