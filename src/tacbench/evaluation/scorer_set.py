"""Several scorers as one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tacbench.errors import TacbenchError, one_line_error
from tacbench.model import (
    Counts,
    CountsHumans,
    HasRunTables,
    Predictions,
    Remarks,
    Scorer,
    Split,
    Submission,
)
from tacbench.scoring.assessments import AssessmentScorer


@dataclass(frozen=True)
class Scored:
    """What the scorers make of one run on one split."""

    columns: list[dict[str, list[float]]]  # for each scorer
    tables: dict[str, list[dict[str, Any]]]
    remarks: list[str]

    @property
    def counts(self) -> Counts:
        return _keyed({name: np.array(column) for name, column in own.items()} for own in self.columns)


@dataclass(frozen=True)
class ScorerSet:
    """Counts are keyed by (the scorer's place, the column). A scorer with no columns gives no measures."""

    scorers: Sequence[Any]
    assessments: AssessmentScorer  # of the submissions that people judged

    @property
    def signature(self) -> str:
        return "; ".join(scorer.signature for scorer in self.scorers)

    @property
    def headline(self) -> list[str]:
        taken: set[str] = set()
        return [
            name for place, each in enumerate(self.scorers) for name in _free(each.headline, place, taken)
        ]

    @property
    def no_interval(self) -> set[str]:
        return self._declared("no_interval")

    @property
    def lower_is_better(self) -> set[str]:
        return self._declared("lower_is_better")

    @property
    def no_best(self) -> set[str]:
        return self._declared("no_best")

    def owner(self, measure: str) -> Scorer:
        """The scorer that headlines the measure, or else the first."""
        return next((scorer for scorer in self.scorers if measure in scorer.headline), self.scorers[0])

    @np.errstate(divide="ignore", invalid="ignore")
    def score(self, split: Split, predictions: Predictions) -> Scored:
        scored = Scored([], {}, [])
        try:
            for scorer in self.scorers:
                counts = _checked(scorer.count(split, predictions), len(split.topics))
                scorer.measures({name: column[:1] for name, column in counts.items()})  # a bug shows here
                scored.columns.append({name: column.tolist() for name, column in counts.items()})
                tables = scorer.tables(split, predictions) if isinstance(scorer, HasRunTables) else {}
                scored.tables.update({name: list(map(dict, rows)) for name, rows in tables.items()})
                scored.remarks.extend(
                    scorer.remarks(split, predictions) if isinstance(scorer, Remarks) else ()
                )
        except Exception as error:
            raise one_line_error(error) from error.__cause__ or error
        return scored

    def count_humans(self, split: Split) -> Counts:
        return _keyed((isinstance(s, CountsHumans) and s.count_humans(split)) or {} for s in self.scorers)

    def count_assessments(self, split: Split, submission: Submission) -> Counts:
        return _keyed([self.assessments.count(split, submission)], len(self.scorers))

    def measures(self, totals: Counts) -> Counts:
        return {name: value for _, measures in self._each(totals) for name, value in measures.items()}

    def styles(self, counts: Counts) -> dict[str, Any]:
        """How a table shows each measure."""
        return {name: getattr(scorer, "style", "percent") for scorer, name in self._names(counts)}

    def assessed(self, counts: Counts) -> list[str]:
        """The measures that come from people's judgements."""
        return [name for scorer, name in self._names(counts) if scorer is self.assessments]

    def _declared(self, kind: str) -> set[str]:
        return {name for scorer in (*self.scorers, self.assessments) for name in getattr(scorer, kind, ())}

    def _names(self, counts: Counts) -> Iterator[tuple[Any, str]]:
        first_topic = {key: column[:1] for key, column in counts.items()}
        return ((scorer, name) for scorer, measures in self._each(first_topic) for name in measures)

    def _each(self, totals: Counts) -> Iterator[tuple[Any, Counts]]:
        taken: set[str] = set()
        for place, scorer in enumerate([*self.scorers, self.assessments]):
            if own := {name: column for (owner, name), column in totals.items() if owner == place}:
                with np.errstate(divide="ignore", invalid="ignore"):  # one topic alone may have no score
                    measures = scorer.measures(own)
                yield scorer, dict(zip(_free(measures, place, taken), measures.values(), strict=True))


def _free(names: Iterable[str], place: int, taken: set[str]) -> list[str]:
    """A measure that an earlier scorer also has gets this scorer's number, as in `macro_f1_2`."""
    free = [f"{name}_{place + 1}" if name in taken else name for name in names]
    taken.update(free)
    return free


def _keyed(parts: Iterable[Counts], first: int = 0) -> Counts:
    return {(place, name): column for place, part in enumerate(parts, first) for name, column in part.items()}


def _checked(counts: Counts, topics: int) -> Counts:
    columns = {name: np.asarray(column, float) for name, column in counts.items()}
    for name, column in columns.items():
        if column.shape != (topics,) or not np.isfinite(column).all():
            raise TacbenchError(
                f"a scorer's column '{name}' must hold a finite number for each of {topics} topics"
            )
    return columns
