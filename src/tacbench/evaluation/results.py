"""What a comparison finds. Every table and page is a view of this."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any

from tacbench.errors import TacbenchError
from tacbench.evaluation.options import SPLITS, Options
from tacbench.evaluation.scorer_set import ScorerSet
from tacbench.evaluation.variants import Role, Variant
from tacbench.model import Corpus, Counts, Judgement, Pair, Predictions, Tables
from tacbench.running.shards import Learning
from tacbench.running.store import SystemRun
from tacbench.scoring.estimate import Estimate, value_of
from tacbench.support.sentences import mean_word_count
from tacbench.tuning.search import Tuned

KINDS = {Role.BASELINE: "baseline", Role.HUMAN: "human"}


class Decided(Enum):
    """How a row's scores became labels."""

    AS_GIVEN = auto()  # it came with its labels, or is a summarizer's
    BY_GIVEN_THRESHOLD = auto()
    ON_DEV = auto()
    BY_OTHER_FOLDS = auto()


@dataclass(frozen=True)
class Comparison:
    """A row against another, on the evaluation's measure."""

    against: str
    difference: Estimate  # the row less the other
    p: float
    p_corrected: float  # by Holm's method, among the ablation rows that changed an answer, or the others
    wins: int  # topics
    ties: int
    losses: int
    contribution: Estimate | None = None  # of an ablation row: with the component less without it
    relevance: float | None = None  # the contribution as a fraction of the full system's score


@dataclass(frozen=True)
class Changes:
    """How many items an ablation row treats otherwise than the row that it is measured against."""

    outputs: int  # scores, forced labels or summaries
    answers: int  # labels, after the thresholds; or summaries


@dataclass(frozen=True)
class Result:
    """One row on one split. An unlabelled split has predictions but no counts or scores."""

    variant: Variant
    split: str
    counts: Counts
    predictions: Callable[[], Predictions] | None = None  # read from the run when asked for
    judgements: Callable[[Collection[str]], Sequence[tuple[Pair, Judgement]]] | None = None  # by topic ids
    run: SystemRun | None = None
    learning: Learning = Learning.NONE
    decided: Decided = Decided.AS_GIVEN
    thresholds: Sequence[float] = ()  # none if it came with its labels, or each fold has its own
    tuned: Tuned | None = None
    chosen: Mapping[str, Any] = field(default_factory=dict)  # from the variant's grid
    tables: Tables = field(default_factory=dict)
    notes: Sequence[str] = ()  # on this row alone: what was read, cut, missing or used
    seconds: float | None = None
    changes: Changes | None = None  # of an ablation row
    other_way: "Result | None" = (
        None  # of an ablation row: its threshold kept if it was tuned again, and vice versa
    )
    team: str = ""
    declared_kind: str = ""  # what its corpus or the organiser says of it
    scores: Mapping[str, Estimate | float] = field(default_factory=dict)  # a float has no interval
    comparisons: Callable[[], Mapping[str, Comparison]] = dict  # of its split's rows, made when first needed

    def __getstate__(self) -> dict[str, Any]:
        """The function that makes the comparisons cannot be pickled, so they are made now."""
        return vars(self) | {"comparisons": dict(self.comparisons()).copy}

    def value(self, measure: str) -> float:
        return value_of(self.scores[measure])

    @property
    def kind(self) -> str:
        """Such as "baseline", "human" or "oracle". An ordinary entry has none."""
        if self.learning is Learning.ORACLE:
            return "oracle"
        return self.declared_kind or KINDS.get(self.variant.role, "")

    @property
    def title(self) -> str:
        """Its name, with its kind where no column gives that."""
        return self.variant.name if self.kind in self.variant.name else f"{self.variant.name} ({self.kind})"

    @property
    def competes(self) -> bool:
        """People, and runs that saw the gold, cannot be the best system."""
        return self.kind in ("", "baseline")

    @cached_property
    def mean_words(self) -> float | None:
        """Of the summaries that it gave."""
        made = self.predictions() if self.predictions else None
        return mean_word_count(
            [summary.text for summary in made.values()] if isinstance(made, Mapping) else []
        )

    @property
    def is_idle(self) -> bool:
        """An ablation row that changed no answer, so that there is nothing to test."""
        return self.changes is not None and not self.changes.answers

    @property
    def comparison(self) -> Comparison | None:
        return self.comparisons().get(self.variant.name)


@dataclass(frozen=True)
class Evaluation:
    corpus: Corpus
    scorer: ScorerSet
    options: Options
    measure: str  # the one that rows are compared on
    results: Sequence[Result]
    failures: Mapping[str, TacbenchError]  # by the row's name
    notes: Sequence[str] = ()  # from the scorers, and on leaks

    @property
    def splits(self) -> list[str]:
        """Those with scores, the one to report last."""
        return [name for name in SPLITS if self.on(name)]

    @property
    def reported(self) -> list[Result]:
        return self.on(self.splits[-1])

    def ranked(self, results: Iterable[Result], measure: str) -> list[Result]:
        """The best first, and last those that lack the measure."""
        sign = 1 if measure in self.scorer.lower_is_better else -1
        return sorted(results, key=lambda r: sign * r.value(measure) if measure in r.scores else math.inf)

    def on(self, split: str) -> list[Result]:
        return [result for result in self.results if result.split == split and result.counts]
