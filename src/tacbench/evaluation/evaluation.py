"""The results on one corpus, or their means over several."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.evaluation import statistics
from tacbench.evaluation.options import Options
from tacbench.evaluation.results import Result
from tacbench.evaluation.scorer_set import ScorerSet
from tacbench.evaluation.statistics import Comparison
from tacbench.model import Corpus
from tacbench.running.store import SPLITS
from tacbench.scoring.measure import Measure
from tacbench.tuning.objective import Objective


@dataclass(frozen=True)
class Evaluation:
    """Tests take time, so each is made when it is first asked for."""

    corpus: Corpus  # that of a mean has no splits
    scorer: ScorerSet
    options: Options
    measure: str  # the one that rows are compared on
    objective: Objective  # that thresholds were tuned for
    results: Sequence[Result]
    failures: Mapping[str, TacbenchError]  # by the row's name
    notes: Sequence[str] = ()  # from the scorers, and on leaks
    parts: Sequence["Evaluation"] = ()  # of a mean

    @cached_property
    def measures(self) -> dict[str, Measure]:
        """All that any row has."""
        return {name: measure for result in self.results for name, measure in result.measures.items()}

    @property
    def main(self) -> Measure:
        return self.measures.get(self.measure) or Measure(self.measure)

    @property
    def tested(self) -> list[Measure]:
        """The main measure, and those that were asked for by name."""
        names = dict.fromkeys([self.measure, *self.options.named_measures])
        return [self.measures[name] for name in names if name in self.measures]

    @property
    def splits(self) -> list[str]:
        """Those with scores."""
        return [name for name in SPLITS if self.on(name)]

    @property
    def split(self) -> str:
        """The one to report."""
        if not self.splits:
            raise TacbenchError(f"{self.corpus.name} has no labels to score against; give a labelled corpus")
        return self.splits[-1]

    @property
    def reported(self) -> list[Result]:
        return self.on(self.split)

    @property
    def has_repeats(self) -> bool:
        return any(result.variant.repeats[1:] for result in self.results)

    @property
    def best_on_dev(self) -> Result | None:
        """If there is a choice."""
        rivals = [row for row in self.on("dev") if row.competes and self.measure in row.scores]
        return self.ranked(rivals, self.main)[0] if rivals[1:] and self.main.direction else None

    @property
    def ranks(self) -> dict[str, int]:
        """Of the reported rows that have the main measure, by their names. Equals share one."""
        rows = [row for row in self.ranked(self.reported, self.main) if self.measure in row.scores]
        values = [round(row.value(self.measure), 12) for row in rows]
        return {row.name: values.index(value) + 1 for row, value in zip(rows, values, strict=True)}

    def on(self, split: str) -> list[Result]:
        return [result for result in self.results if result.split == split and result.measures]

    def ranked(self, results: Iterable[Result], measure: Measure) -> list[Result]:
        """The best first, and last those that lack the measure."""
        name = measure.name
        return sorted(
            results, key=lambda row: measure.order(row.value(name)) if name in row.scores else math.inf
        )

    def objective_of(self, result: Result) -> float:
        """What dev chooses by: the main measure, or its F-beta."""
        if not self.seeks_f_beta:
            return result.value(self.measure)
        return float(self.objective.values({name: np.array(result.value(name)) for name in result.scores}))

    @property
    def seeks_f_beta(self) -> bool:
        return self.objective.beta != 1 and self.main.needs_threshold

    def comparisons(
        self, split: str, measure: Measure, against: str | None = None, other_way: bool = False
    ) -> Mapping[str, Comparison]:
        """By the rows' names. With `other_way`, ablation rows treat their thresholds in the other way."""
        if (key := (split, measure, against, other_way)) not in self._known:
            rows = [(other_way and row.other_way) or row for row in self.on(split)]
            self._known[key] = statistics.comparisons(rows, measure, against)
        return self._known[key]

    def letters(self, measure: Measure) -> Mapping[str, str]:
        """Of the reported rows."""
        if measure not in self._known:
            self._known[measure] = statistics.letters(self.ranked(self.reported, measure), measure)
        return self._known[measure]

    @cached_property
    def _known(self) -> dict[object, Any]:
        return {}
