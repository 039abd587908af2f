"""Scores of runs that give each pair a label: accuracy, P/R/F1 by label, and average precision."""

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from tacbench.errors import TacbenchError, unknown
from tacbench.model import Answers, Counts, Label, PairId, Split
from tacbench.scoring.answers import check_ids, gold_labels, precision_recall_f1
from tacbench.scoring.significance import ratio

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from tacbench.model import Floats

LABELS = {
    2: (Label.ENTAILMENT, Label.NO_ENTAILMENT),
    3: (Label.ENTAILMENT, Label.CONTRADICTION, Label.UNKNOWN),
}
CODES: dict[Label | None, int] = {label: code for code, label in enumerate((*Label, None))}
TWO_WAY_CODES = np.array([CODES[label and label.two_way] for label in CODES])


@dataclass(frozen=True)
class LabelScorer:
    ways: int = 2

    # The precision at a pair's rank depends on every other pair, so it cannot be resampled alone.
    no_interval: ClassVar = ("average_precision",)

    def __post_init__(self) -> None:
        if self.ways not in list(LABELS):
            raise unknown("scorer.ways", self.ways, ["2", "3"])

    @property
    def signature(self) -> str:
        return f"labels:{self.ways}|missing:wrong"

    @property
    def headline(self) -> tuple[str, ...]:
        if self.ways == 2:
            return ("accuracy", "entailment_f1", "average_precision")
        return ("accuracy_3way", "accuracy", "entailment_f1", "contradiction_f1", "unknown_f1")

    def count(self, split: Split, predictions: Answers) -> Counts:
        ids, gold, given = self._codes(split, predictions)
        topic_numbers = {topic.id: number for number, topic in enumerate(split.topics)}
        topics = np.array([topic_numbers[id.topic] for id in ids], dtype=int)
        columns = {"pairs": np.ones(len(ids)), "correct": TWO_WAY_CODES[gold] == TWO_WAY_CODES[given]}
        for label in LABELS[self.ways]:
            is_gold, is_given = gold == CODES[label], given == CODES[label]
            columns[f"{label}_hits"] = is_gold & is_given
            columns[f"{label}_returned"] = is_given
            columns[f"{label}_relevant"] = is_gold
        if predictions.ranking:
            columns["rank_precision"] = _rank_precisions(ids, gold == CODES[Label.ENTAILMENT], predictions)
        return {name: np.bincount(topics, values, len(split.topics)) for name, values in columns.items()}

    def measures(self, totals: Counts) -> Counts:
        labels = LABELS[self.ways]
        scores = {"accuracy": ratio(totals["correct"], totals["pairs"])}
        if self.ways == 3:
            scores["accuracy_3way"] = ratio(sum(totals[f"{label}_hits"] for label in labels), totals["pairs"])
        for label in labels:
            scores |= precision_recall_f1(totals, label, label)
        scores["macro_f1"] = np.mean([scores[f"{label}_f1"] for label in labels], axis=0)
        if "rank_precision" in totals:
            scores["average_precision"] = ratio(totals["rank_precision"], totals["entailment_relevant"])
        return scores

    def tables(self, split: Split, predictions: Answers) -> dict[str, list[dict[str, object]]]:
        """The confusion table: a row for each gold label, a column for each answer."""
        _, gold, given = self._codes(split, predictions)
        cells = Counter(zip(gold.tolist(), given.tolist(), strict=True))
        labels = LABELS[self.ways]
        answers = [*labels, *(other for other in CODES if other not in labels and CODES[other] in given)]
        rows: list[dict[str, object]] = [
            {"gold": label.value} | {str(a or "missing"): cells[CODES[label], CODES[a]] for a in answers}  # type: ignore[misc]
            for label in labels
        ]
        return {"confusion": rows}

    def _codes(
        self, split: Split, answers: Answers
    ) -> "tuple[list[PairId], NDArray[np.int_], NDArray[np.int_]]":
        labels = gold_labels(split)
        if len(labels) != len(split.topics) or len({id.topic for id in labels}) != len(labels):
            raise TacbenchError("accuracy needs a corpus of pairs; use scorer=search or scorer=novelty")
        check_ids(split, (id for ids in (answers.labels, answers.ranking) for id in ids if id not in labels))
        gold = np.array([CODES[label] for label in labels.values()], dtype=int)
        given = np.array([CODES[answers.labels.get(id)] for id in labels], dtype=int)
        if self.ways == 2:
            return list(labels), TWO_WAY_CODES[gold], TWO_WAY_CODES[given]
        if CODES[Label.NO_ENTAILMENT] in gold:
            raise TacbenchError(
                "three-way scores need three gold labels, and these are two; use scorer=pairs"
            )
        return list(labels), gold, given


def _rank_precisions(ids: list[PairId], entailed: "NDArray[np.bool_]", answers: Answers) -> "Floats":
    """For each entailed pair, the precision of the ranking down to it; 0 if it is not ranked."""
    numbers = {id: number for number, id in enumerate(ids)}
    order = np.array([numbers[id] for id in dict.fromkeys(answers.ranking)], dtype=int)
    precisions = np.zeros(len(ids))
    precisions[order] = entailed[order] * np.cumsum(entailed[order]) / np.arange(1, len(order) + 1)
    return precisions
