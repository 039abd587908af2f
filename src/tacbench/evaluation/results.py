"""What a comparison finds: a `Result` for each row and split. Every table is a view of these."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tacbench.evaluation.outcome import Outcome
from tacbench.evaluation.variants import Role, Variant
from tacbench.model import Floats
from tacbench.running.shards import Learning
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.figure import SHARE, Figure, mean, over_repeats
from tacbench.scoring.intervals import interval
from tacbench.scoring.measure import Measure
from tacbench.tuning.scores import Indexes, Thresholds

KINDS = {Role.BASELINE: "baseline", Role.HUMAN: "human"}


class Score(NamedTuple):
    estimate: Estimate
    sd: float  # over the repeats; NaN for a single run
    is_share: bool  # it cannot pass 0 or 1


class Changes(NamedTuple):
    """How many items an ablation row treats otherwise than the row that it is measured against."""

    outputs: int  # scores, forced labels or summaries
    answers: int  # labels, after the thresholds; or summaries

    @classmethod
    def total(cls, parts: Iterable[tuple[int, int]]) -> "Changes":
        return cls(*map(sum, zip(*parts, strict=True)))


@dataclass(frozen=True)
class Result:
    """One row on one split of a corpus, or its mean over several corpora."""

    variant: Variant
    split: str
    measures: Mapping[str, Measure]  # none on an unlabelled split
    outcomes: Sequence[Outcome] = ()  # one for each repeat
    parts: Sequence["Result"] = ()  # of a mean, in their place: one for each corpus
    changes: Changes | None = None  # of an ablation row
    other_way: "Result | None" = None  # of an ablation row: with `retune` set the other way
    team: str = ""
    declared_kind: str = ""  # what its corpus or the organiser says of it

    @classmethod
    def of(cls, variant: Variant, outcomes: Sequence[Outcome]) -> "Result":
        first, *others = outcomes
        shared = {
            name: own for name, own in first.measures.items() if all(name in o.measures for o in others)
        }
        kind = "oracle" if first.learning is Learning.ORACLE else ""
        return cls(variant, first.split, shared, outcomes, team=first.run.team, declared_kind=kind)

    @property
    def name(self) -> str:
        return self.variant.name

    @property
    def kind(self) -> str:
        """Such as "baseline", "human" or "oracle". An ordinary entry has none."""
        return self.declared_kind or KINDS.get(self.variant.role, "")

    @property
    def title(self) -> str:
        """Its name, with its kind where no column gives that."""
        return self.name if self.kind in self.name else f"{self.name} ({self.kind})"

    @property
    def competes(self) -> bool:
        """People, and runs that saw the gold, cannot be the best system."""
        return self.kind in ("", "baseline")

    @property
    def thresholds(self) -> Thresholds:
        """Those that all its answers share, if any."""
        distinct = {tuple(outcome.thresholds) for outcome in self.outcomes}
        return distinct.pop() if len(distinct) == 1 else ()

    @property
    def notes(self) -> list[str]:
        return list(dict.fromkeys(note for outcome in self.outcomes for note in outcome.notes))

    @property
    def trials(self) -> list["Result"]:
        """Each point of its grid, if this is the split that it was chosen on."""
        return [
            Result.of(self.variant, own) for own in zip(*(each.trials for each in self.outcomes), strict=True)
        ]

    @property
    def words(self) -> float | None:
        return _mean_of([each.words for each in self.outcomes or self.parts])

    @property
    def seconds(self) -> float | None:
        return _mean_of([each.seconds for each in self.outcomes or self.parts])

    @cached_property
    def scores(self) -> dict[str, Score]:
        found = {}
        for name, repeats in self._by_repeat().items():
            if not math.isnan((figure := over_repeats(repeats)).value):
                has_interval = self.measures[name].has_interval
                estimate = interval(figure) if has_interval else Estimate(figure.value, math.nan, math.nan)
                sd = float(np.std([each.value for each in repeats], ddof=1)) if repeats[1:] else math.nan
                found[name] = Score(estimate, sd, figure.limits == SHARE)
        return found

    def is_idle(self, measure: Measure) -> bool:
        """An ablation row that changed nothing on which the measure rests, and so has nothing to test."""
        changes = self.changes
        return changes is not None and not (changes.answers if measure.needs_threshold else changes.outputs)

    def value(self, measure: str) -> float:
        return self.scores[measure].estimate.value

    def figures(self, within: Indexes | None = None) -> dict[str, Figure]:
        """On the whole split, or on the topics that are marked true. They are large, and so are not kept."""
        return {name: over_repeats(repeats) for name, repeats in self._by_repeat(within).items()}

    def figure(self, measure: str) -> Figure:
        return over_repeats(self._by_repeat(only=[measure])[measure])

    def by_topic(self) -> dict[str, Floats]:
        """The measures that a topic has on its own."""
        if self.parts:
            parts = [part.by_topic() for part in self.parts]
            return {
                name: np.concatenate([own[name] for own in parts])
                for name in parts[0]
                if name in self.measures
            }
        repeats = [outcome.scorer.measures(outcome.counts) for outcome in self.outcomes]
        return {
            name: np.mean([own[name] for own in repeats], axis=0)
            for name in repeats[0]
            if name in self.measures
        }

    def _by_repeat(self, within: Indexes | None = None, only: Sequence[str] = ()) -> dict[str, list[Figure]]:
        if self.parts:
            parts = [part._by_repeat(only=only) for part in self.parts]
            return {
                name: [*map(mean, zip(*(own[name] for own in parts), strict=True))]
                for name in only or self.measures
            }
        repeats = [outcome.figures(within, only) for outcome in self.outcomes]
        return {name: [own[name] for own in repeats] for name in self.measures if name in repeats[0]}


def _mean_of(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known and len(known) == len(values) else None
