"""One run on one split, once its thresholds and settings are chosen and its answers counted."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any

from tacbench.evaluation.scorer_set import ScorerSet
from tacbench.model import Counts, Predictions, Tables
from tacbench.running.shards import Learning
from tacbench.running.store import Run
from tacbench.scoring import ranking
from tacbench.scoring.figure import Figure, jackknife
from tacbench.scoring.measure import Measure
from tacbench.scoring.ranking import Ranking
from tacbench.scoring.significance import overall
from tacbench.tuning.scores import Indexes, Items, Scores, Thresholds
from tacbench.tuning.search import Tuned


class Decided(Enum):
    """How a run's scores became labels."""

    AS_GIVEN = auto()  # it came with its labels, or is a summarizer's
    BY_GIVEN_THRESHOLD = auto()
    ON_DEV = auto()
    BY_OTHER_FOLDS = auto()


TUNED = Decided.ON_DEV, Decided.BY_OTHER_FOLDS


@dataclass(frozen=True)
class Outcome:
    """An unlabelled split has predictions, but no counts."""

    run: Run
    split: str
    items: Items
    scorer: ScorerSet
    counts: Counts
    ranking: Ranking | None = None
    decided: Decided = Decided.AS_GIVEN
    by_fold: Sequence[Thresholds] = ((),)  # one stands for the whole split
    tuned: Tuned | None = None
    chosen: Mapping[str, Any] = field(default_factory=dict)  # from a grid
    trials: Sequence["Outcome"] = ()  # each point of that grid, where it was chosen from
    learning: Learning = Learning.NONE
    tables: Tables = field(default_factory=dict)
    notes: Sequence[str] = ()  # what was read, cut, missing or used
    seconds: float | None = None
    words: float | None = None  # the mean length of its summaries

    @property
    def thresholds(self) -> Thresholds:
        """Empty if it came with its labels, or each fold has its own."""
        return () if self.by_fold[1:] else self.by_fold[0]

    def predictions(self) -> Predictions:
        return Scores(self.items, self.run.output(self.split)).predictions(self.by_fold, self.run.system)

    @cached_property
    def measures(self) -> dict[str, Measure]:
        counted = self.scorer.described(self.counts)
        return counted | {name: ranking.MEASURES[name] for name in self._ranked if name not in counted}

    def figures(self, within: Indexes | None = None, only: Collection[str] = ()) -> dict[str, Figure]:
        """On the whole split, or on the topics that are marked true. `only` saves time."""
        groups, sample = self.items.units, self.items.sample
        counts, ranked = (self.counts, self._ranked) if within is None else self._part(within)
        needed = counts and (not only or any(self.measures[name].needs_threshold for name in only))
        counted = jackknife(counts, self.scorer.measures, groups, sample, only) if needed else {}
        return counted | {name: figure for name, figure in ranked.items() if name not in counted}

    def values(self, within: Indexes) -> dict[str, float]:
        """On the topics that are marked true, without the work that an interval needs."""
        counts, ranked = self._part(within)
        return {name: figure.value for name, figure in ranked.items()} | overall(counts, self.scorer.measures)

    def _part(self, within: Indexes) -> tuple[Counts, dict[str, Figure]]:
        """The counts, and the figures of the ranking, on the topics that are marked true."""
        counts, items = {key: column * within for key, column in self.counts.items()}, self.items
        return counts, self.ranking.within(within).figures(items.units, items.sample) if self.ranking else {}

    @cached_property
    def _ranked(self) -> dict[str, Figure]:
        return self.ranking.figures(self.items.units, self.items.sample) if self.ranking else {}
