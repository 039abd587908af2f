"""A system whose answers stand in the corpus's own table."""

import math
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile

from msgspec.structs import replace

from data_readers.formats.labels import MEANINGS, spelling
from tacbench.errors import TacbenchError, unknown
from tacbench.model import Corpus, Label, Summary, Task
from tacbench.running.output import Output


@dataclass(frozen=True)
class FromColumn:
    """The scores, labels or summaries in a column of the corpus. An empty cell is no answer.

    Where the corpus numbers its labels, a column of nothing but those numbers holds labels.
    """

    column: str = "score"

    def outputs(self, corpus: Corpus) -> dict[str, Output]:
        if corpus.task in (Task.SEARCH, Task.NOVELTY):
            raise TacbenchError(f"{corpus.name} has no row for each pair; give the scores as a run file")
        cells = {
            name: {
                t.id: cell
                for t in split.topics
                if (cell := t.columns.get(self.column) or t.tags.get(self.column))
            }
            for name, split in corpus.splits.items()
        }
        if not any(cells.values()):
            known = (name for split in corpus.splits.values() for t in split.topics for name in t.columns)
            raise unknown(f"column of {corpus.name}:", self.column, dict.fromkeys(known))
        meanings = {**MEANINGS, **corpus.label_meanings}
        are_labels = all(spelling(cell) in meanings for own in cells.values() for cell in own.values())

        def output(own: dict[str, str], size: int) -> Output:
            if corpus.task is Task.SUMMARIZATION:
                given = Output(summaries={id: Summary.of_text(text) for id, text in own.items()})
            else:
                given = self._answers(own, meanings if are_labels else None)
            gaps = size - len(given.summaries or given.topics)
            note = f"Its column has no answer in {gaps:,} of {size:,} rows, which count against it"
            return replace(given, is_outside=True, notes=[note] if gaps else [])

        return {name: output(own, len(corpus.splits[name].topics)) for name, own in cells.items() if own}

    def _answers(self, cells: dict[str, str], meanings: dict[str, Label | None] | None) -> Output:
        given = Output()
        if meanings:
            labels = {id: label for id, cell in cells.items() if (label := meanings[spelling(cell)])}
            ids, given.scores, given.forced = [*labels], [None] * len(labels), [*labels.values()]
        else:
            ids, given.scores, given.forced = [*cells], [*self._scores(cells)], [None] * len(cells)
        return replace(given, topics=ids, hypotheses=ids, documents=ids, passages=["1"] * len(ids))

    def _scores(self, cells: dict[str, str]) -> list[float]:
        scores: list[float] = []
        with suppress(ValueError):
            scores.extend(takewhile(math.isfinite, map(float, cells.values())))
        if len(scores) == len(cells):
            return scores
        id, cell = [*cells.items()][len(scores)]
        remedy = "give a score in every row, or a label in every row"
        raise TacbenchError(f"the column '{self.column}' has '{cell[:40]}' for pair {id}; {remedy}")
