"""Scores of runs that give each pair a label: accuracy, and precision, recall and F1 by label."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Literal, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacbench.errors import TacbenchError
from tacbench.model import Answers, Corpus, Counts, Label, PairId, Split
from tacbench.scoring.answers import Rows, check_ids, gold_labels, precision_recall_f1
from tacbench.scoring.significance import ratio
from tacbench.support.settings import check_settings

Codes: TypeAlias = NDArray[np.int_]

TWO_WAY = (Label.ENTAILMENT, Label.NO_ENTAILMENT)
THREE_WAY = (Label.ENTAILMENT, Label.CONTRADICTION, Label.UNKNOWN)
CODES: dict[Label | None, int] = {label: code for code, label in enumerate((*Label, None))}
COLLAPSED = np.array([CODES[label and label.two_way] for label in CODES])


@dataclass(frozen=True)
class LabelScorer:
    """Accuracy, and precision, recall and F1 for each label. A missing answer is wrong.

    `ways` is 2 for entailment or not, and 3 to tell contradiction from unknown too. The answer "no
    entailment" is then right only for `accuracy`. `macro_f1` and `balanced_accuracy` are the mean F1 and
    the mean recall of the labels that the gold has.
    With `balanced`, balanced accuracy leads the table and is tuned, as suits uneven labels.
    """

    ways: Literal[2, 3] = 2
    balanced: bool = False
    _not_in_gold: tuple[Label, ...] = field(default=(), init=False, repr=False)

    def __post_init__(self) -> None:
        check_settings(self)

    @property
    def signature(self) -> str:
        return f"labels:{self.ways}|missing:wrong"

    @property
    def headline(self) -> tuple[str, ...]:
        first = ("balanced_accuracy",) * self.balanced
        if self.ways == 2:
            return (*first, "accuracy", "entailment_f1", "average_precision")
        by_label = (f"{label}_f1" for label in THREE_WAY if label not in self._not_in_gold)
        return (*first, "accuracy_3way", "accuracy", *by_label)

    def for_corpus(self, corpus: Corpus) -> Self:
        """A label that the gold never has gets no column."""
        golds = [split.gold.labels.values() for split in corpus.splits.values() if split.gold]
        lacking = tuple(label for label in THREE_WAY if not any(label in labels for labels in golds))
        object.__setattr__(scorer := copy(self), "_not_in_gold", lacking)
        return scorer

    def count(self, split: Split, predictions: Answers) -> Counts:
        ids, labels, gold, given = self._compare(split, predictions)
        columns = {"pairs": np.ones(len(ids)), "correct": COLLAPSED[gold] == COLLAPSED[given]}
        for label in labels:
            is_gold, is_given = gold == CODES[label], given == CODES[label]
            columns[f"{label}_hits"] = is_gold & is_given
            columns[f"{label}_returned"] = is_given
            columns[f"{label}_relevant"] = is_gold
        return {name: column.astype(float) for name, column in columns.items()}

    def measures(self, totals: Counts) -> Counts:
        labels = THREE_WAY if self.ways == 3 else TWO_WAY
        scores = {"accuracy": ratio(totals["correct"], totals["pairs"])}
        if labels == THREE_WAY:
            scores["accuracy_3way"] = ratio(sum(totals[f"{label}_hits"] for label in labels), totals["pairs"])
        for label in labels:
            scores |= precision_recall_f1(totals, label, label)
        in_gold = sum(totals[f"{label}_relevant"] > 0 for label in labels)  # the others score 0
        for name, part in (("macro_f1", "f1"), ("balanced_accuracy", "recall")):
            scores[name] = ratio(sum(scores[f"{label}_{part}"] for label in labels), in_gold)
        return scores

    def tables(self, split: Split, predictions: Answers) -> dict[str, Rows]:
        """The confusion table: a row for each gold label, a column for each answer."""
        _, labels, gold, given = self._compare(split, predictions)
        cells = np.bincount(gold * len(CODES) + given, minlength=len(CODES) ** 2).reshape(len(CODES), -1)
        answers = [*labels, *(a for a in CODES if a not in labels and cells[:, CODES[a]].any())]
        rows: Rows = [
            {
                "gold": label.value,
                **{str(a or "missing"): int(cells[CODES[label], CODES[a]]) for a in answers},
            }
            for label in labels
        ]
        return {"confusion": rows}

    def _compare(self, split: Split, answers: Answers) -> tuple[list[PairId], Sequence[Label], Codes, Codes]:
        """The split's pairs in order, the labels to score, and the codes of the gold and of the answers."""
        key = gold_labels(split)
        ids, answered = _in_order(key, split), answers.labels
        gold, given = (_codes(labels, ids) for labels in (key, answered))
        if len(answered) > np.count_nonzero(given != CODES[None]):
            check_ids(split, (id for id in answered if id not in key))
        if self.ways == 2:
            return ids, TWO_WAY, COLLAPSED[gold], COLLAPSED[given]
        if CODES[Label.NO_ENTAILMENT] in gold:
            raise TacbenchError("three-way scores need three gold labels, not two; use scorer=pairs")
        if len(negatives := [CODES[label] for label in THREE_WAY[1:] if CODES[label] in gold]) == 1:
            given[given == CODES[Label.NO_ENTAILMENT]] = negatives[0]  # it can mean nothing else
        return ids, THREE_WAY, gold, given


def _in_order(key: Mapping[PairId, Label], split: Split) -> list[PairId]:
    """The id of each topic's one pair."""
    names = [topic.id for topic in split.topics]
    if [id.topic for id in key] == names:
        return list(key)
    by_topic = {id.topic: id for id in key}
    if not len(key) == len(by_topic) == len(names):
        raise TacbenchError("accuracy needs a corpus of pairs; use scorer=search or scorer=novelty")
    return [by_topic[name] for name in names]


def _codes(labels: Mapping[PairId, Label], ids: list[PairId]) -> Codes:
    found = labels.values() if list(labels) == ids else map(labels.get, ids)
    return np.fromiter(map(CODES.__getitem__, found), int, len(ids))
