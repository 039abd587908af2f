"""From stored scores to labels: thresholds are applied here, never in a system."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Answers, Floats, Label, PairId, Predictions, Split, Task
from tacbench.running.output import Output
from tacbench.running.recipe import BLANK, Recipe
from tacbench.running.workers import retrieves
from tacbench.scoring.answers import check_ids
from tacbench.scoring.groups import group_numbers
from tacbench.scoring.ranking import Ranking

Indexes: TypeAlias = NDArray[Any]
Thresholds: TypeAlias = Sequence[float]  # the last admits entailment; one before it sets contradiction apart

LADDER = (Label.CONTRADICTION, Label.UNKNOWN, Label.ENTAILMENT, Label.NO_ENTAILMENT)
RUNGS: dict[Label | None, int] = {label: rung for rung, label in enumerate((None, *LADDER), -1)}
ENTAILED = RUNGS[Label.ENTAILMENT]


class Items:
    """A split, with what all the runs on it share."""

    def __init__(self, split: Split, task: Task) -> None:
        self.split, self.task = split, task
        self.are_pairs, self.summarizes = task.is_of_pairs, task is Task.SUMMARIZATION
        self.places = {topic.id: place for place, topic in enumerate(split.topics)}

    @cached_property
    def groups(self) -> Indexes:
        return np.array(group_numbers(self.split.topics), int)

    @cached_property
    def units(self) -> Indexes:
        """The groups, numbered in the topics' order if each topic is one, so that nothing is added up."""
        return (
            np.arange(len(self.groups)) if self.groups.max(initial=0) + 1 == len(self.groups) else self.groups
        )

    @cached_property
    def sample(self) -> int:
        """Equal for two corpora that are the same items, as under two sets of labels."""
        texts = tuple(
            document.passages[:1] for topic in self.split.topics for document in topic.documents[:1]
        )
        return hash((texts, *self.places, self.groups.tobytes()))

    @cached_property
    def ids(self) -> list[PairId]:
        """Every pair that a run may be asked about, and every one that entails."""
        gold = self.split.gold.labels if self.split.gold else {}
        if self.are_pairs and [id.topic for id in gold] == list(self.places):
            return list(gold)
        return list(
            dict.fromkeys([*(pair.id for topic in self.split.topics for pair in topic.pairs()), *gold])
        )

    @cached_property
    def is_entailed(self) -> Indexes:
        gold = self.split.gold.labels if self.split.gold else {}
        return np.array([gold.get(id) is Label.ENTAILMENT for id in self.ids], bool)

    @cached_property
    def shuffled(self) -> Indexes:
        """Ids often follow the labels, so in a run file they must not settle ties."""
        return np.array([crc32(id.encode(errors="replace")) for id in self.places])

    def folds(self, count: int) -> Indexes:
        """The fold of each topic."""
        return self.groups % count

    def outside_folds(self, count: int) -> list[Indexes]:
        """For each fold, the topics that choose for it. A single fold chooses for itself."""
        return [(self.folds(count) != fold) | (count == 1) for fold in range(count)]


class Scores:
    """A run on one split. Its arrays have an entry for each pair that the run answers."""

    def __init__(self, items: Items, output: Output) -> None:
        self.items, self.output = items, output
        try:
            self.topic_of = np.fromiter(map(items.places.__getitem__, output.topics), int, len(output.topics))
        except KeyError:
            check_ids(items.split, map(PairId._make, output.ids()))
            raise
        self.values = np.array(output.scores, float)
        self.forced = np.fromiter(map(RUNGS.__getitem__, output.forced), int, len(output.forced))
        if not output.is_outside:  # a system's "no" counts as unknown
            self.forced[self.forced == RUNGS[Label.NO_ENTAILMENT]] = RUNGS[Label.UNKNOWN]

    def predictions(self, by_fold: Sequence[Thresholds], system: Recipe = BLANK) -> Predictions:
        """Summaries, or labels and in a pair task the ranking. One fold stands for the whole split."""
        if self.items.summarizes:
            return self.output.summaries
        cuts = np.array([[-np.inf, *(own or [np.inf])][-2:] for own in by_fold])
        labels = self.labels_at(*cuts[self.items.folds(len(cuts))[self.topic_of]].T)
        if not self.items.are_pairs:
            shown = set(map(PairId._make, self.output.ids())) if retrieves(system, self.items.task) else None
            return Answers(labels, retrieved=shown)
        ranked = np.flatnonzero(~np.isnan(self.sureness))
        order = ranked[np.lexsort((self.items.shuffled[self.topic_of[ranked]], -self.sureness[ranked]))]
        ranking = [*map(self.items.ids.__getitem__, self.topic_of[order].tolist())]
        return Answers(labels, ranking, sureness=self.sureness[order].tolist())

    def labels_at(self, lower: "float | Floats", upper: "float | Floats") -> dict[PairId, Label]:
        """A search task lists only the pairs that entail."""
        rungs = np.where(self.values >= upper, ENTAILED, self.values >= lower)
        rungs = np.where(self.forced < 0, rungs, self.forced)
        if not self.items.are_pairs:
            return dict.fromkeys(
                map(self.output.id, np.flatnonzero(rungs == ENTAILED).tolist()), Label.ENTAILMENT
            )
        names = LADDER if self.items.task is Task.THREE_WAY else [label.two_way for label in LADDER]
        ids, order = self._in_order
        return dict(zip(ids, map(names.__getitem__, rungs[order].tolist()), strict=True))

    @cached_property
    def free(self) -> Indexes:
        """The pairs that a threshold decides, the highest first."""
        free = np.flatnonzero(self.forced < 0)
        return free[np.argsort(-self.values[free], kind="stable")]

    @cached_property
    def sureness(self) -> Floats:
        """Ranks by score. A system's forced entailments stand above all, and its other labels below."""
        if self.output.is_outside or (self.forced < 0).all():
            return self.values
        ranks = np.unique(self.values, return_inverse=True)[1]
        return ranks + len(ranks) * np.select([self.forced < 0, self.forced == ENTAILED], [0.0, 1.0], -1.0)

    def ranking(self) -> Ranking | None:
        """Of the pairs or, in a novelty task, of the hypotheses. None without scores or gold."""
        items = self.items
        if items.split.gold is None or np.isnan(self.sureness).all():
            return None
        if items.are_pairs:
            sureness = np.full(len(items.places), np.nan)
            sureness[self.topic_of] = self.sureness
            return Ranking(np.arange(len(sureness)), sureness, items.is_entailed)
        given = dict(zip(self.output.ids(), self.sureness.tolist(), strict=True))
        sureness = np.array([given.get(id, -np.inf) for id in items.ids])  # what is not returned comes last
        topics = np.array([items.places[id.topic] for id in items.ids])
        if items.task is Task.SEARCH:
            return Ranking(topics, sureness, items.is_entailed)
        _, firsts, owners = np.unique(
            [repr(id[:2]) for id in items.ids], return_index=True, return_inverse=True
        )
        np.maximum.at(best := np.full(len(firsts), -np.inf), owners, sureness)
        return Ranking(topics[firsts], -best, np.bincount(owners, items.is_entailed) == 0)

    @cached_property
    def _in_order(self) -> tuple[list[PairId], Indexes]:
        """The ids of a pair task's answers in the split's order, and their places in the output."""
        order = np.argsort(self.topic_of)
        return [*map(self.items.ids.__getitem__, self.topic_of[order].tolist())], order
