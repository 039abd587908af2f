"""What is found out about a run while it is read."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from data_readers.files.table import base_name
from data_readers.formats.cells import whole_characters
from data_readers.formats.checks import quoted
from data_readers.formats.faults import faults_of
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import PairId, Predictions
from tacbench.support.wording import counted

NAMED_IN_A_FAULT = 100


@dataclass
class RunFindings:
    name: str
    source: object
    system: str = ""  # if a column names it
    is_one_of_several: bool = False  # in its table
    split: str = ""  # empty: the one asked for
    team: str = ""
    predictions: Predictions | None = None
    scores: dict[PairId, float] = field(default_factory=dict)
    read: list[str] = field(default_factory=list)  # the clauses of the report's line on it
    faults: list[str] = field(default_factory=list)  # for which it cannot be scored
    lapses: list[str] = field(default_factory=list)  # with which it can be scored, though they cost it

    @property
    def note(self) -> str:
        return whole_characters(f"Read {base_name(self.source)}: {'; '.join(self.read)}.")

    def fault(self, error: TacbenchError) -> None:
        self.faults += faults_of(error)

    def omits(self, ids: Sequence[str], total: int, kind: str, counts_as: str) -> None:
        self.lapse(
            ids, f"omits {len(ids):,} of {counted(total, kind)}, which count as {counts_as}", "add them"
        )

    def lapse(self, ids: Sequence[str], problem: str, remedy: str) -> None:
        if ids:
            self.read.append(problem)
            named = quoted(ids, NAMED_IN_A_FAULT)
            self.lapses.append(str(bad_input(self.source, None, f"{problem}: {named}; {remedy}")))

    @contextmanager
    def catching(self) -> Iterator[None]:
        """A fault ends the reading of this run, and of no other."""
        try:
            yield
        except TacbenchError as error:
            self.fault(error)


def broken(name: str, source: object, error: TacbenchError) -> RunFindings:
    return RunFindings(name, source, faults=list(faults_of(error)))
