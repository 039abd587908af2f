"""Several scorers as one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from tacbench.model import Counts, Predictions, Scorer, Split, Submission


@dataclass(frozen=True)
class Panel:
    """Each scorer's columns carry its number, and a scorer with no columns gives no measures."""

    scorers: Sequence[Any]
    assessments: Scorer  # of the submissions that people judged

    @property
    def signature(self) -> str:
        return "; ".join(scorer.signature for scorer in self.scorers)

    @property
    def headline(self) -> list[str]:
        return [measure for scorer in self.scorers for measure in scorer.headline]

    @property
    def no_interval(self) -> set[str]:
        return {measure for scorer in self.scorers for measure in getattr(scorer, "no_interval", ())}

    def count(self, split: Split, predictions: Predictions) -> Counts:
        return _numbered(scorer.count(split, predictions) for scorer in self.scorers)

    def count_humans(self, split: Split) -> Counts:
        return _numbered(getattr(scorer, "count_humans", lambda _: {})(split) for scorer in self.scorers)

    def count_assessments(self, split: Split, submission: Submission) -> Counts:
        return _numbered([self.assessments.count(split, submission)], len(self.scorers))

    def tables(self, split: Split, predictions: Predictions) -> dict[str, list[dict[str, Any]]]:
        makers: list[Callable[..., Any]] = [
            scorer.tables for scorer in self.scorers if hasattr(scorer, "tables")
        ]
        return {name: rows for make in makers for name, rows in make(split, predictions).items()}

    def measures(self, totals: Counts) -> Counts:
        return {name: value for _, measures in self._each(totals) for name, value in measures.items()}

    def styles(self, totals: Counts) -> dict[str, Any]:
        """How a table shows each measure."""
        return {
            name: getattr(scorer, "style", "percent")
            for scorer, names in self._each(totals)
            for name in names
        }

    def assessed(self, totals: Counts) -> list[str]:
        """The measures that come from people's judgements."""
        return [name for scorer, names in self._each(totals) if scorer is self.assessments for name in names]

    def _each(self, totals: Counts) -> Iterable[tuple[Scorer, Counts]]:
        for number, scorer in enumerate([*self.scorers, self.assessments]):
            prefix = f"{number}."
            if own := {name.removeprefix(prefix): v for name, v in totals.items() if name.startswith(prefix)}:
                yield scorer, scorer.measures(own)


def _numbered(parts: Iterable[Counts], first: int = 0) -> Counts:
    return {
        f"{number}.{name}": column
        for number, part in enumerate(parts, first)
        for name, column in part.items()
    }
