"""Scores of runs that return the passages which entail each hypothesis: RTE's search and novelty tasks."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from tacbench.errors import unknown
from tacbench.model import Answers, Counts, Label, PairId, Split
from tacbench.scoring.answers import check_ids, f_measure, gold_labels, precision_recall_f1
from tacbench.scoring.significance import ratio

if TYPE_CHECKING:
    from tacbench.model import Floats

UNITS = ("topic", "hypothesis")


class Tally(NamedTuple):
    """Numbers of passages, for each hypothesis or for each topic."""

    hits: "Floats"
    returned: "Floats"
    relevant: "Floats"


class Outcome:
    """A run set against the gold, hypothesis by hypothesis."""

    def __init__(self, split: Split, answers: Answers) -> None:
        relevant = {id for id, label in gold_labels(split).items() if label is Label.ENTAILMENT}
        returned = [id for id, label in answers.labels.items() if label is Label.ENTAILMENT]
        check_ids(split, answers.labels)
        self.split = split
        self.topics = np.repeat(np.arange(len(split.topics)), [len(t.hypotheses) for t in split.topics])
        self.by_hypothesis = Tally(*map(self._count, (relevant.intersection(returned), returned, relevant)))
        self.by_topic = Tally(*map(self.topic_sums, self.by_hypothesis))
        self.passage_counts = {f"passage_{name}": sums for name, sums in self.by_topic._asdict().items()}
        if answers.retrieved is not None:
            reached = self._count(relevant.intersection(answers.retrieved))
            self.passage_counts["passage_retrieved"] = self.topic_sums(reached)

    def topic_sums(self, values: "Floats") -> "Floats":
        return np.bincount(self.topics, values, len(self.split.topics)).astype(float)

    def _count(self, ids: Iterable[PairId]) -> "Floats":
        counts = Counter(id[:2] for id in ids)
        return np.array([counts[t.id, h.id] for t in self.split.topics for h in t.hypotheses], dtype=float)


@dataclass(frozen=True)
class SearchScorer:
    """Micro scores pool all passages. A macro F1 is the F of the units' mean precision and mean recall."""

    without_gold: str = "skip"  # or "keep", in macro averages, a unit that nothing entails
    zero_division: float = 0  # a unit's precision if nothing is returned, and its recall without gold

    def __post_init__(self) -> None:
        if self.without_gold not in ("skip", "keep"):
            raise unknown("scorer.without_gold", self.without_gold, ["skip", "keep"])
        if self.zero_division not in (0, 1):
            raise unknown("scorer.zero_division", self.zero_division, ["0", "1"])

    @property
    def signature(self) -> str:
        return f"search|macro:F(mean P, mean R)|without_gold:{self.without_gold}|zero_division:{self.zero_division:g}"

    @property
    def headline(self) -> tuple[str, ...]:
        return (
            "micro_f1",
            "micro_precision",
            "micro_recall",
            "macro_topic_f1",
            "macro_hypothesis_f1",
            "retrieval_recall",
        )

    def count(self, split: Split, predictions: Answers) -> Counts:
        outcome = Outcome(split, predictions)
        by_topic, by_hypothesis = self._macro(outcome.by_topic), self._macro(outcome.by_hypothesis)
        return {
            **outcome.passage_counts,
            **{f"topic_{name}": values for name, values in by_topic.items()},
            **{f"hypothesis_{name}": outcome.topic_sums(values) for name, values in by_hypothesis.items()},
        }

    def measures(self, totals: Counts) -> Counts:
        scores = _passage_measures(totals, "micro")
        for unit in UNITS:
            precision, recall, mean_f1 = (
                ratio(totals[f"{unit}_{name}"], totals[f"{unit}_averaged"])
                for name in ("precision", "recall", "f1")
            )
            scores[f"macro_{unit}_precision"], scores[f"macro_{unit}_recall"] = precision, recall
            scores[f"macro_{unit}_f1"], scores[f"mean_{unit}_f1"] = f_measure(precision, recall), mean_f1
        return scores

    def tables(self, split: Split, predictions: Answers) -> dict[str, list[dict[str, object]]]:
        """How many units each macro average covers, and how many it leaves out for lack of gold."""
        counts = self.count(split, predictions)
        rows: list[dict[str, object]] = [
            {"unit": unit} | {name: int(counts[f"{unit}_{name}"].sum()) for name in ("averaged", "left_out")}  # type: ignore[misc]
            for unit in UNITS
        ]
        return {"macro_units": rows}

    def _macro(self, tally: Tally) -> Counts:
        averaged = ((tally.relevant > 0) | (self.without_gold == "keep")).astype(float)
        precision = np.where(tally.returned, ratio(tally.hits, tally.returned), self.zero_division)
        recall = np.where(tally.relevant, ratio(tally.hits, tally.relevant), self.zero_division)
        scores = {"precision": precision, "recall": recall, "f1": f_measure(precision, recall)}
        return {"averaged": averaged, "left_out": 1 - averaged} | {n: averaged * s for n, s in scores.items()}


@dataclass(frozen=True)
class NoveltyScorer:
    """A hypothesis is novel if no passage entails it. Justification scores the passages returned."""

    justification: bool = True

    @property
    def signature(self) -> str:
        return f"novelty|positive:novel|justification:{'micro' if self.justification else 'none'}"

    @property
    def headline(self) -> tuple[str, ...]:
        novelty = ("novelty_f1", "novelty_precision", "novelty_recall")
        return (*novelty, "justification_f1", "retrieval_recall") if self.justification else novelty

    def count(self, split: Split, predictions: Answers) -> Counts:
        outcome = Outcome(split, predictions)
        called, novel = outcome.by_hypothesis.returned == 0, outcome.by_hypothesis.relevant == 0
        columns = {"novel_hits": called & novel, "novel_returned": called, "novel_relevant": novel}
        counts = {name: outcome.topic_sums(values) for name, values in columns.items()}
        return counts | outcome.passage_counts if self.justification else counts

    def measures(self, totals: Counts) -> Counts:
        scores = precision_recall_f1(totals, "novel", "novelty")
        return scores | _passage_measures(totals, "justification") if self.justification else scores


def _passage_measures(totals: Counts, name: str) -> dict[str, "Floats"]:
    scores = precision_recall_f1(totals, "passage", name)
    if "passage_retrieved" in totals:
        scores["retrieval_recall"] = ratio(totals["passage_retrieved"], totals["passage_relevant"])
    return scores
