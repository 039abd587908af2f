"""Scores of runs that return the passages which entail each hypothesis: RTE's search and novelty tasks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Answers, Counts, Floats, Label, PairId, Split
from tacbench.scoring.alternatives import Alternatives, best_sets
from tacbench.scoring.answers import Rows, check_ids, f_measure, gold_labels, precision_recall_f1
from tacbench.scoring.significance import ratio
from tacbench.support.settings import check_settings

Indexes: TypeAlias = NDArray[np.int_]

UNITS = ("topic", "hypothesis")


class Tally(NamedTuple):
    """Numbers of passages, with one entry for each topic or for each hypothesis."""

    hits: Floats
    returned: Floats
    relevant: Floats


# For each kind of unit, the columns that such a unit adds to, from its tally
Columns: TypeAlias = dict[str, Callable[[Tally], Counts]]


class AnswerKey:
    """A split's entailing passages, and the topic and hypothesis that any passage counts toward.

    Where a hypothesis has alternative sets of passages, a run is scored against the one that suits it best.
    """

    def __init__(self, split: Split) -> None:
        self.split = split
        entailing = {id for id, label in gold_labels(split).items() if label is Label.ENTAILMENT}
        self.alternatives = split.gold.alternatives if split.gold else {}
        self.settled = {id for id in entailing if id[:2] not in self.alternatives}
        hypotheses = ((topic.id, hypothesis.id) for topic in split.topics for hypothesis in topic.hypotheses)
        self.numbers = {hypothesis: number for number, hypothesis in enumerate(hypotheses)}
        topics = np.arange(len(split.topics))
        self.topic_of = {
            "topic": topics,
            "hypothesis": np.repeat(topics, [len(topic.hypotheses) for topic in split.topics]),
        }

    def relevant(self, returned: Sequence[PairId]) -> set[PairId]:
        """The passages that a run which returns these should have returned."""
        relevant = set(self.settled)
        for id, sets, places in self._choices(returned):
            best = best_sets(sets, [returned[place][2:] for place in places]).places[-1]
            relevant.update(PairId(*id, *passage) for passage in sets[best])
        return relevant

    def count(self, answers: Answers, columns: Columns) -> dict[str, Floats]:
        check_ids(self.split, answers.labels)
        returned = [id for id, label in answers.labels.items() if label is Label.ENTAILMENT]
        relevant = self.relevant(returned)
        counts = {}
        for unit, score in columns.items():
            sets = (relevant.intersection(returned), returned, relevant)
            for name, values in score(Tally(*(self._sizes(ids, unit) for ids in sets))).items():
                counts[name] = np.bincount(self.topic_of[unit], values, len(self.split.topics)).astype(float)
        if answers.retrieved is not None and "passage_relevant" in counts:
            counts["passage_retrieved"] = self._sizes(relevant.intersection(answers.retrieved), "topic")
        return counts

    def steps(self, returned: Sequence[PairId], columns: Columns) -> Counts:
        is_hit = np.array([id in self.settled for id in returned], dtype=float)
        step = Tally(is_hit, np.ones(len(returned)), np.zeros(len(returned)))
        for _, sets, places in self._choices(returned):
            best = best_sets(sets, [returned[place][2:] for place in places])
            step.hits[places], step.relevant[places] = np.diff(best.hits), np.diff(best.sizes)
        at_first = self.relevant(())
        moves: dict[str, Floats] = {}
        for unit, score in columns.items():
            units = self._units(returned, unit)
            hits, sizes, grown = (_running_sums(values, units) for values in step)
            tally = Tally(hits, sizes, self._sizes(at_first, unit)[units] + grown)
            before, after = score(Tally(*map(np.subtract, tally, step))), score(tally)
            moves |= {name: after[name] - before[name] for name in after}
        return moves

    def _choices(self, returned: Sequence[PairId]) -> list[tuple[tuple[str, str], Alternatives, list[int]]]:
        """Each hypothesis that has alternatives, with them and with its own places in `returned`."""
        places: dict[tuple[str, str], list[int]] = {id: [] for id in self.alternatives}
        for place, id in enumerate(returned if places else ()):
            places.get(id[:2], []).append(place)
        return [(id, self.alternatives[id], own) for id, own in places.items() if id in self.numbers]

    def _units(self, ids: Iterable[PairId], unit: str) -> Indexes:
        hypotheses = np.array([self.numbers[id[:2]] for id in ids], dtype=int)
        return hypotheses if unit == "hypothesis" else self.topic_of["hypothesis"][hypotheses]

    def _sizes(self, ids: Iterable[PairId], unit: str) -> Floats:
        return np.bincount(self._units(ids, unit), minlength=len(self.topic_of[unit])).astype(float)


class PassageScorer:
    def __post_init__(self) -> None:
        check_settings(self)

    def count(self, split: Split, predictions: Answers) -> Counts:
        return AnswerKey(split).count(predictions, self._columns())

    def steps(self, split: Split, returned: Sequence[PairId]) -> Counts:
        """How far each column's total moves when each passage is returned after those before it."""
        return AnswerKey(split).steps(returned, self._columns())

    def _columns(self) -> Columns:
        raise NotImplementedError


@dataclass(frozen=True)
class SearchScorer(PassageScorer):
    """Micro scores pool all passages. A macro F1 is the F of the units' mean precision and mean recall.

    A unit is a topic or a hypothesis. `without_gold` says whether macro averages skip or keep a unit that
    nothing entails. `zero_division` is its precision if nothing is returned, and its recall without gold.
    """

    without_gold: Literal["skip", "keep"] = "skip"
    zero_division: Literal[0, 1] = 0

    @property
    def signature(self) -> str:
        return f"search|without_gold:{self.without_gold}|zero_division:{self.zero_division}"

    @property
    def headline(self) -> tuple[str, ...]:
        micro = ("micro_f1", "micro_precision", "micro_recall")
        return (*micro, "macro_topic_f1", "macro_hypothesis_f1", "retrieval_recall")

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

    def tables(self, split: Split, predictions: Answers) -> dict[str, Rows]:
        """How many units each macro average covers, and how many it leaves out for lack of gold."""
        totals = {name: int(column.sum()) for name, column in self.count(split, predictions).items()}
        return {
            "macro_units": [
                {"unit": unit, "averaged": totals[f"{unit}_averaged"], "left_out": totals[f"{unit}_left_out"]}
                for unit in UNITS
            ]
        }

    def _columns(self) -> Columns:
        return {
            "topic": lambda tally: _passages(tally) | self._macro(tally, "topic"),
            "hypothesis": lambda tally: self._macro(tally, "hypothesis"),
        }

    def _macro(self, tally: Tally, unit: str) -> dict[str, Floats]:
        averaged = ((tally.relevant > 0) | (self.without_gold == "keep")).astype(float)
        precision = np.where(tally.returned, ratio(tally.hits, tally.returned), self.zero_division)
        recall = np.where(tally.relevant, ratio(tally.hits, tally.relevant), self.zero_division)
        return {
            f"{unit}_averaged": averaged,
            f"{unit}_left_out": 1 - averaged,
            f"{unit}_precision": averaged * precision,
            f"{unit}_recall": averaged * recall,
            f"{unit}_f1": averaged * f_measure(precision, recall),
        }


@dataclass(frozen=True)
class NoveltyScorer(PassageScorer):
    """A hypothesis is novel if no passage entails it. `justification` also scores the passages returned."""

    justification: bool = True

    @property
    def signature(self) -> str:
        return f"novelty|positive:novel|justification:{'micro' if self.justification else 'none'}"

    @property
    def headline(self) -> tuple[str, ...]:
        novelty = ("novelty_f1", "novelty_precision", "novelty_recall")
        return (*novelty, "justification_f1", "retrieval_recall") if self.justification else novelty

    def measures(self, totals: Counts) -> Counts:
        scores = precision_recall_f1(totals, "novel", "novelty")
        return scores | _passage_measures(totals, "justification") if self.justification else scores

    def _columns(self) -> Columns:
        return (
            {"hypothesis": _novelty, "topic": _passages} if self.justification else {"hypothesis": _novelty}
        )


def _passages(tally: Tally) -> dict[str, Floats]:
    return {f"passage_{name}": sizes for name, sizes in tally._asdict().items()}


def _novelty(tally: Tally) -> Counts:
    called, novel = (tally.returned == 0).astype(float), (tally.relevant == 0).astype(float)
    return {"novel_hits": called * novel, "novel_returned": called, "novel_relevant": novel}


def _passage_measures(totals: Counts, name: str) -> dict[str, Floats]:
    scores = precision_recall_f1(totals, "passage", name)
    if "passage_retrieved" in totals:
        scores["retrieval_recall"] = ratio(totals["passage_retrieved"], totals["passage_relevant"])
    return scores


def _running_sums(values: Floats, units: Indexes) -> Floats:
    """For each entry, the sum of its unit's values up to and including it."""
    order = np.argsort(units, kind="stable")
    sums = np.concatenate([[0], np.cumsum(values[order])])
    running = np.empty(len(values))
    running[order] = sums[1:] - sums[np.searchsorted(units[order], units[order])]
    return running
