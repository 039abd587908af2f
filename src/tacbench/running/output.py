"""What a system produced on some topics, in the form that is stored."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from tacbench.model import Label, Pair, PairId, Summary


class Output(Struct):
    """Entailment fills the six parallel lists, an entry a pair. Summarization fills `summaries`."""

    topics: list[str] = []
    hypotheses: list[str] = []
    documents: list[str] = []
    passages: list[str] = []
    scores: list[float] = []
    forced: list[Label | None] = []
    summaries: dict[str, Summary] = {}
    tables: dict[str, list[dict[str, Any]]] = {}
    seconds: float = 0.0  # of processor time
    tallies: dict[str, int] = {}  # the system's own, such as the tokens that it used

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> "Output":
        """Their ids, with no scores yet."""
        return cls(
            [pair.topic.id for pair in pairs],
            [pair.hypothesis.id for pair in pairs],
            [pair.document.id for pair in pairs],
            [pair.document.passage_id(pair.index) for pair in pairs],
        )

    def ids(self) -> Iterator[tuple[str, str, str, str]]:
        """Plain tuples, which equal their `PairId` and are quicker to make."""
        return zip(self.topics, self.hypotheses, self.documents, self.passages, strict=True)

    def id(self, index: int) -> PairId:
        return PairId(self.topics[index], self.hypotheses[index], self.documents[index], self.passages[index])

    def add_tables(self, tables: Mapping[str, Sequence[dict[str, Any]]]) -> None:
        for name, rows in tables.items():
            self.tables.setdefault(name, []).extend(rows)


def joined(parts: Iterable[Output]) -> Output:
    whole = Output()
    for part in parts:
        for column in ("topics", "hypotheses", "documents", "passages", "scores", "forced"):
            getattr(whole, column).extend(getattr(part, column))
        whole.summaries |= part.summaries
        whole.add_tables(part.tables)
        whole.seconds += part.seconds
        whole.tallies |= {name: whole.tallies.get(name, 0) + count for name, count in part.tallies.items()}
    return whole
