"""Running systems on one shard. This is all that a worker process does."""

import copy
import math
import time
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tacbench.errors import TacbenchError, one_line_error
from tacbench.model import (
    DependsOnTask,
    HasTopicTables,
    Judgement,
    KeepsTallies,
    Label,
    Pair,
    Retriever,
    SummarizesMany,
    Summary,
    Task,
    Topic,
)
from tacbench.running import plugins
from tacbench.running.output import Output
from tacbench.running.recipe import Recipe
from tacbench.running.shards import Shard
from tacbench.support.progress import progress

_FORCED = {label: label for label in (None, *Label)}  # a plain string finds its label too


def work(
    systems: Sequence[Recipe], shard: Shard, task: Task, plugin_folders: Sequence[str]
) -> list[Output | TacbenchError]:
    """All the variants run in one call, so that they share the shard's parses. One may fail alone."""
    plugins.look_in(plugin_folders)
    outputs: list[Output | TacbenchError] = []
    retrieved: dict[str, tuple[list[Pair], Output]] = {}
    for recipe in systems:
        started = time.process_time()
        try:
            system = fitted(recipe, shard, task)
            if task is Task.SUMMARIZATION:
                output = _summarize(system, recipe.name, shard.topics)
            else:
                if (retrieval := repr(recipe.retrieval)) not in retrieved:
                    pairs = candidates(recipe, shard.topics, task)
                    retrieved[retrieval] = pairs, Output.of(pairs)
                output = _judge(system, *retrieved[retrieval])
            output.tallies = dict(system.take_tallies()) if isinstance(system, KeepsTallies) else {}
            output.seconds = time.process_time() - started
            outputs.append(output)
        except Exception as error:
            outputs.append(one_line_error(error))
    return outputs


def built_for(recipe: Recipe, task: Task) -> Any:
    system = recipe.build()
    return system.for_task(task) if isinstance(system, DependsOnTask) else system


def fitted(recipe: Recipe, shard: Shard, task: Task) -> Any:
    system = built_for(recipe, task)
    if isinstance(system, KeepsTallies):
        system.take_tallies()  # a user's object may hold those of earlier work
    if training := shard.training:
        if not recipe.is_storable:  # a user's object stays as it was, so no fold learns from another
            system = copy.deepcopy(system)
        items = training.topics if task is Task.SUMMARIZATION else candidates(recipe, training.topics, task)
        system.fit(items, training.gold)
    return system


def candidates(recipe: Recipe, topics: Sequence[Topic], task: Task) -> list[Pair]:
    if not (recipe.retrieval and retrieves(recipe, task)):
        return [pair for topic in topics for pair in topic.pairs()]
    retriever: Retriever = recipe.retrieval.build()
    return [pair for topic in topics for pair in retriever.retrieve(topic)]


def retrieves(recipe: Recipe, task: Task) -> bool:
    return recipe.retrieval is not None and task in (Task.SEARCH, Task.NOVELTY)


def _judge(system: Any, pairs: list[Pair], ids: Output) -> Output:
    judgements: list[Any] = list(system.judge(pairs)) if pairs else []
    if len(judgements) != len(pairs):
        raise TacbenchError(
            f"judge returned {len(judgements)} judgements for {len(pairs)} pairs; return one each"
        )
    kinds = set(map(type, judgements))
    if strangers := [kind for kind in kinds if not issubclass(kind, Judgement | None)]:
        raise TacbenchError(
            f"judge returned a {strangers[0].__name__}; return Judgement(score) for each pair"
        )
    if type(None) in kinds:
        ids = Output.of([pair for pair, judgement in zip(pairs, judgements, strict=True) if judgement])
        judgements = list(filter(None, judgements))
    scores = [float(judgement.score) for judgement in judgements]
    if not all(map(math.isfinite, scores)):
        raise TacbenchError("judge returned a score that is not a finite number; force a label instead")
    forced = [judgement.label for judgement in judgements]
    if strange := set(forced) - _FORCED.keys():
        raise TacbenchError(f"judge forced the label {strange.pop()!r}; use a tacbench.model.Label or None")
    return replace(ids, scores=scores, forced=[*map(_FORCED.get, forced)])


def _summarize(system: Any, name: str, topics: Sequence[Topic]) -> Output:
    output = Output()
    summaries = (
        system.summarize_all(topics) if isinstance(system, SummarizesMany) else map(system.summarize, topics)
    )
    for topic, summary in zip(progress(topics, name, "topic"), summaries, strict=True):
        if not isinstance(summary, Summary):
            raise TacbenchError(
                f"summarize returned a {type(summary).__name__}; return Summary.of_text(text)"
            )
        output.summaries[topic.id] = summary
        if isinstance(system, HasTopicTables):
            tables = system.tables(topic).items()
            output.add_tables({name: [{"topic": topic.id, **row} for row in rows] for name, rows in tables})
    return output
