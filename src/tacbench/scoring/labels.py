"""Scores of runs that give each pair a label: accuracy, P/R/F1 by label, and average precision."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import ClassVar, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacbench.errors import TacbenchError
from tacbench.model import Answers, Counts, Floats, Label, PairId, Split
from tacbench.scoring.answers import Rows, check_ids, gold_labels, precision_recall_f1
from tacbench.scoring.significance import ratio

Codes: TypeAlias = NDArray[np.int_]

TWO_WAY = (Label.ENTAILMENT, Label.NO_ENTAILMENT)
THREE_WAY = (Label.ENTAILMENT, Label.CONTRADICTION, Label.UNKNOWN)
CODES: dict[Label | None, int] = {label: code for code, label in enumerate((*Label, None))}
COLLAPSED = np.array([CODES[label and label.two_way] for label in CODES])


@dataclass(frozen=True)
class LabelScorer:
    """A run with two labels has only the two-way measures, whatever the gold has."""

    ways: Literal[2, 3] = 2

    # The precision at a pair's rank depends on every other pair, so it cannot be resampled alone.
    no_interval: ClassVar = ("average_precision",)

    @property
    def signature(self) -> str:
        return f"labels:{self.ways}|missing:wrong"

    @property
    def headline(self) -> tuple[str, ...]:
        if self.ways == 2:
            return ("accuracy", "entailment_f1", "average_precision")
        return ("accuracy_3way", "accuracy", "entailment_f1", "contradiction_f1", "unknown_f1")

    def count(self, split: Split, predictions: Answers) -> Counts:
        ids, labels, gold, given = self._compare(split, predictions)
        columns = {"pairs": np.ones(len(ids)), "correct": COLLAPSED[gold] == COLLAPSED[given]}
        for label in labels:
            is_gold, is_given = gold == CODES[label], given == CODES[label]
            columns[f"{label}_hits"] = is_gold & is_given
            columns[f"{label}_returned"] = is_given
            columns[f"{label}_relevant"] = is_gold
        if predictions.ranking:
            entailed = gold == CODES[Label.ENTAILMENT]
            columns["rank_precision"] = _rank_precisions(ids, entailed, predictions)
        return {name: column.astype(float) for name, column in columns.items()}

    def measures(self, totals: Counts) -> Counts:
        labels = THREE_WAY if "unknown_hits" in totals else TWO_WAY
        scores = {"accuracy": ratio(totals["correct"], totals["pairs"])}
        if labels == THREE_WAY:
            scores["accuracy_3way"] = ratio(sum(totals[f"{label}_hits"] for label in labels), totals["pairs"])
        for label in labels:
            scores |= precision_recall_f1(totals, label, label)
        if len(labels) == self.ways:  # a mean over two labels cannot stand beside one over three
            scores["macro_f1"] = np.mean([scores[f"{label}_f1"] for label in labels], axis=0)
        if "rank_precision" in totals:
            scores["average_precision"] = ratio(totals["rank_precision"], totals["entailment_relevant"])
        return scores

    def tables(self, split: Split, predictions: Answers) -> dict[str, Rows]:
        """The confusion table: a row for each gold label, a column for each answer."""
        _, labels, gold, given = self._compare(split, predictions)
        cells = Counter(zip(gold.tolist(), given.tolist(), strict=True))
        answers = [*labels, *(other for other in CODES if other not in labels and CODES[other] in given)]
        return {
            "confusion": [
                {"gold": label.value, **{str(a or "missing"): cells[CODES[label], CODES[a]] for a in answers}}
                for label in labels
            ]
        }

    def _compare(self, split: Split, answers: Answers) -> tuple[list[PairId], Sequence[Label], Codes, Codes]:
        """The split's pairs in order, the labels to score, and the codes of the gold and of the answers."""
        key = gold_labels(split)
        by_topic = {id.topic: id for id in key}
        if not len(key) == len(by_topic) == len(split.topics):
            raise TacbenchError("accuracy needs a corpus of pairs; use scorer=search or scorer=novelty")
        check_ids(split, (id for id in chain(answers.labels, answers.ranking) if id not in key))
        ids = [by_topic[topic.id] for topic in split.topics]
        gold, given = (np.array([CODES[labels.get(id)] for id in ids]) for labels in (key, answers.labels))
        if self.ways == 3 and CODES[Label.NO_ENTAILMENT] in gold:
            raise TacbenchError("three-way scores need three gold labels, not two; use scorer=pairs")
        if self.ways == 3 and CODES[Label.NO_ENTAILMENT] not in given:
            return ids, THREE_WAY, gold, given
        return ids, TWO_WAY, COLLAPSED[gold], COLLAPSED[given]


def _rank_precisions(ids: list[PairId], entailed: NDArray[np.bool_], answers: Answers) -> Floats:
    """For each entailed pair, the precision down to it and all that tie with it; 0 if it is unranked."""
    numbers = {id: number for number, id in enumerate(ids)}
    order = np.array([numbers[id] for id in dict.fromkeys(answers.ranking)], dtype=int)
    doubt = -np.array(answers.sureness) if answers.sureness else np.arange(len(order))
    depths = doubt.searchsorted(doubt, side="right")
    precisions = np.zeros(len(ids))
    precisions[order] = entailed[order] * np.cumsum(entailed[order])[depths - 1] / depths
    return precisions
