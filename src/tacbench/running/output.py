"""What a run holds of some topics, in the form that is stored."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import compress
from typing import Any

from msgspec import Struct

from tacbench.model import Answers, Label, Pair, PairId, Predictions, Summary

PARALLEL = ("topics", "hypotheses", "documents", "passages", "scores", "forced")


class Output(Struct):
    """Entailment fills the six parallel lists, an entry a pair. Summarization fills `summaries`."""

    topics: list[str] = []
    hypotheses: list[str] = []
    documents: list[str] = []
    passages: list[str] = []
    scores: list[float | None] = []  # a run file may have none
    forced: list[Label | None] = []
    summaries: dict[str, Summary] = {}
    tables: dict[str, list[dict[str, Any]]] = {}
    seconds: float = 0.0  # of processor time
    tallies: dict[str, int] = {}  # the system's own, such as the tokens that it used
    notes: list[str] = []  # on how it was read
    is_outside: bool = False  # then its labels stand as they are given, and its scores alone rank the pairs

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> "Output":
        """Their ids, with no scores yet."""
        return cls(
            [pair.topic.id for pair in pairs],
            [pair.hypothesis.id for pair in pairs],
            [pair.document.id for pair in pairs],
            [pair.document.passage_id(pair.index) for pair in pairs],
        )

    @classmethod
    def of_outside(
        cls, predictions: Predictions, scores: Mapping[PairId, float], notes: Sequence[str] = ()
    ) -> "Output":
        """Someone's predictions. A ranking stands for scores, and scores without labels await a threshold."""
        if not isinstance(predictions, Answers):
            return cls(summaries=dict(predictions), notes=[*notes], is_outside=True)
        labels, ids = predictions.labels, [*(predictions.labels or scores)]
        scores = scores or {id: float(-place) for place, id in enumerate(predictions.ranking)}
        topics, hypotheses, documents, passages = ([id[part] for id in ids] for part in range(4))
        answers = [*map(scores.get, ids)], [*map(labels.get, ids)]
        return cls(topics, hypotheses, documents, passages, *answers, notes=[*notes], is_outside=True)

    @property
    def id_columns(self) -> tuple[list[str], list[str], list[str], list[str]]:
        return self.topics, self.hypotheses, self.documents, self.passages

    def ids(self) -> Iterator[tuple[str, str, str, str]]:
        """Plain tuples, which equal their `PairId` and are quicker to make."""
        return zip(*self.id_columns, strict=True)

    def id(self, index: int) -> PairId:
        return PairId(self.topics[index], self.hypotheses[index], self.documents[index], self.passages[index])

    def on(self, topics: Collection[str]) -> "Output":
        """Its answers on those topics, and nothing else."""
        kept = [topic in topics for topic in self.topics]
        lists: dict[str, Any] = {name: [*compress(getattr(self, name), kept)] for name in PARALLEL}
        summaries = {id: summary for id, summary in self.summaries.items() if id in topics}
        return Output(**lists, summaries=summaries, is_outside=self.is_outside)

    def add_tables(self, tables: Mapping[str, Sequence[dict[str, Any]]]) -> None:
        for name, rows in tables.items():
            self.tables.setdefault(name, []).extend(rows)


def joined(parts: Iterable[Output]) -> Output:
    whole = Output()
    for part in parts:
        for column in PARALLEL:
            getattr(whole, column).extend(getattr(part, column))
        whole.summaries |= part.summaries
        whole.add_tables(part.tables)
        whole.seconds += part.seconds
        whole.is_outside = part.is_outside
        whole.tallies |= {name: whole.tallies.get(name, 0) + count for name, count in part.tallies.items()}
    return whole
