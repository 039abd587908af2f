"""Saying how much a server will be asked in all, before any of it is."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Protocol, runtime_checkable

from tacbench.model import Pair, Task, Topic
from tacbench.running.recipe import Recipe
from tacbench.running.shards import Shard
from tacbench.running.workers import built_for, candidates, fitted


@runtime_checkable
class PlansRequests(Protocol):
    def planned(self, items: Sequence[Pair | Topic]) -> Mapping[str, int]:
        """A name for each request that the items would need, and about how many tokens it holds."""


def announce_total(work: Iterable[tuple[Recipe, Shard]], task: Task) -> None:
    """A system announces each batch as it starts it, but cannot know of other splits, folds and rows."""
    plans = []
    for recipe, shard in work:
        with suppress(Exception):  # the run itself will report it
            if isinstance(built_for(recipe, task), PlansRequests):
                items = shard.topics if task is Task.SUMMARIZATION else candidates(recipe, shard.topics, task)
                plans.append(fitted(recipe, shard, task).planned(items))
    if sum(map(bool, plans)) > 1:
        tokens = {request: count for plan in plans for request, count in plan.items()}
        logging.getLogger("tacbench").warning(
            f"In all, {len(tokens):,} requests with about {sum(tokens.values()):,} input tokens will be made"
        )
