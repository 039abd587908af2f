"""Several scorers as one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tacbench.errors import TacbenchError, one_line_error
from tacbench.model import (
    Answers,
    Counts,
    CountsHumans,
    Floats,
    HasRunTables,
    Predictions,
    Remarks,
    Scorer,
    Split,
    Submission,
    Summary,
)
from tacbench.scoring.assessments import AssessmentScorer
from tacbench.scoring.measure import Measure
from tacbench.support.model_text import cleaned
from tacbench.support.sentences import mean_word_count
from tacbench.support.wording import counted


@dataclass(frozen=True)
class Scored:
    """What the scorers make of one run on one split."""

    columns: list[dict[str, Any]]  # for each scorer: arrays, or lists once they have been stored
    tables: dict[str, list[dict[str, Any]]]
    remarks: list[str]
    words: float | None = None  # the mean length of its summaries

    @property
    def counts(self) -> Counts:
        return _keyed({name: np.asarray(column) for name, column in own.items()} for own in self.columns)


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

    def owner(self, measure: str) -> Scorer:
        """The scorer that headlines the measure, or else the first."""
        return next((scorer for scorer in self.scorers if measure in scorer.headline), self.scorers[0])

    @np.errstate(divide="ignore", invalid="ignore")
    def score(self, split: Split, predictions: Predictions) -> Scored:
        clean, removed = cleaned_summaries(predictions)
        texts = [] if isinstance(clean, Answers) else [summary.text for summary in clean.values()]
        scored = Scored([], {}, [], mean_word_count(texts))
        keeping = [getattr(scorer, "keeps_everything", False) for scorer in self.scorers]
        if removed:
            fate = "Scored as part of" if all(keeping) else "Removed from"
            what = ", ".join(counted(count, name.removesuffix("s")) for name, count in removed.items())
            scored.remarks.append(f"{fate} its summaries: {what}")
        try:
            for scorer, keeps_everything in zip(self.scorers, keeping, strict=True):
                given = predictions if keeps_everything else clean
                counts = _checked(scorer.count(split, given), len(split.topics))
                scorer.measures({name: column[:1] for name, column in counts.items()})  # a bug shows here
                scored.columns.append(dict(counts))
                tables = scorer.tables(split, given) if isinstance(scorer, HasRunTables) else {}
                scored.tables.update({name: list(map(dict, rows)) for name, rows in tables.items()})
                scored.remarks.extend(scorer.remarks(split, given) if isinstance(scorer, Remarks) else ())
        except Exception as error:
            raise one_line_error(error) from error.__cause__ or error
        return scored

    def count_humans(self, split: Split) -> Counts:
        return _keyed((isinstance(s, CountsHumans) and s.count_humans(split)) or {} for s in self.scorers)

    def count_assessments(self, split: Split, submission: Submission) -> Counts:
        return _keyed([self.assessments.count(split, submission)], len(self.scorers))

    def measures(self, totals: Counts) -> Counts:
        return {name: values for _, _, name, values in self._each(totals)}

    def described(self, counts: Counts) -> dict[str, Measure]:
        """The measures that these counts give."""
        return {
            name: replace(Measure.of(scorer, own), name=name) for scorer, own, name in self._names(counts)
        }

    def assessed(self, counts: Counts) -> list[str]:
        """The measures that come from people's judgements."""
        return [name for scorer, _, name in self._names(counts) if scorer is self.assessments]

    def _names(self, counts: Counts) -> Iterator[tuple[Any, str, str]]:
        return (
            (scorer, own, name) for scorer, own, name, _ in self._each({k: c[:1] for k, c in counts.items()})
        )

    def _each(self, totals: Counts) -> Iterator[tuple[Any, str, str, Floats]]:
        """Each measure's scorer, its name there and here, and its values."""
        taken: set[str] = set()
        for place, scorer in enumerate([*self.scorers, self.assessments]):
            if own := {name: column for (owner, name), column in totals.items() if owner == place}:
                with np.errstate(divide="ignore", invalid="ignore"):  # one topic alone may have no score
                    measures = scorer.measures(own)
                for (name, values), free in zip(measures.items(), _free(measures, place, taken), strict=True):
                    yield scorer, name, free, values


def cleaned_summaries(predictions: Predictions) -> tuple[Predictions, Counter[str]]:
    """Summaries without what a language model leaves in them, and how much that was."""
    removed: Counter[str] = Counter()
    if isinstance(predictions, Answers):
        return predictions, removed
    clean = dict(predictions)
    for id, summary in predictions.items():
        if (found := cleaned(summary.text)).removed:
            clean[id] = Summary.of_text(found.text)
            removed.update(found.removed)
    return clean, removed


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
