"""What an experiment returns. Every table and page is a view of this."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tacbench.evaluation.scorer_set import Panel
from tacbench.evaluation.variants import SPLITS, Settings, Variant
from tacbench.model import Corpus, Counts, Judgement, Pair, Predictions
from tacbench.running.store import Run
from tacbench.scoring.estimate import Estimate, value_of
from tacbench.tuning.search import Tuned


@dataclass(frozen=True)
class Comparison:
    """A row against its reference, on the experiment's measure."""

    difference: Estimate  # the row less its reference
    p: float  # Holm-corrected, among the ablation rows or among the others
    wins: int  # topics
    ties: int
    losses: int
    contribution: Estimate | None = None  # of an ablation row: with the component less without it
    relevance: float | None = None  # the contribution as a fraction of the full system's score


@dataclass(frozen=True)
class Result:
    """One row on one split. An unlabelled split has predictions but no counts or scores."""

    variant: Variant
    split: str
    counts: Counts
    predictions: Callable[[], Predictions] | None = None  # read from the store when asked for
    judgements: Callable[[Collection[str]], Sequence[tuple[Pair, Judgement]]] | None = None  # by topic ids
    run: Run | None = None
    thresholds: Sequence[float] = ()  # empty if they were cross-validated
    tuned: Tuned | None = None
    chosen: Mapping[str, Any] = field(default_factory=dict)  # from the variant's grid
    tables: Mapping[str, Sequence[Mapping[str, Any]]] = field(default_factory=dict)
    seconds: float | None = None
    scores: Mapping[str, Estimate | float] = field(default_factory=dict)  # a float has no interval
    comparison: Comparison | None = None

    def value(self, measure: str) -> float:
        return value_of(self.scores[measure])


@dataclass(frozen=True)
class Report:
    settings: Settings
    corpus: Corpus
    corpus_checksum: str
    scorer: Panel
    measure: str  # the one that rows are compared on
    results: Sequence[Result]
    failures: Mapping[str, str]  # variant: why

    @property
    def splits(self) -> list[str]:
        """Those with scores, the one to report last."""
        return [name for name in SPLITS if self.on(name)]

    def on(self, split: str) -> list[Result]:
        return [result for result in self.results if result.split == split and result.counts]
