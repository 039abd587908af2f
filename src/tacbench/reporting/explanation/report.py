"""What `explain` returns."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.frames import Frame
from tacbench.evaluation.results import Result
from tacbench.model import Task
from tacbench.reporting.explanation import pairs, summaries
from tacbench.reporting.explanation.request import Request
from tacbench.reporting.explanation.study import CAUSE_COLUMNS, EVIDENCE_COLUMNS, FLIP_COLUMNS, Study
from tacbench.reporting.output_folder import Draft
from tacbench.reporting.render import formats
from tacbench.reporting.report import Report
from tacbench.reporting.score_report import ScoreReport
from tacbench.reporting.tables.table import Table
from tacbench.support.files import write_atomically

if TYPE_CHECKING:
    import pandas as pd

COLUMNS = {"causes": CAUSE_COLUMNS, "evidence": EVIDENCE_COLUMNS, "flips": FLIP_COLUMNS}


@dataclass(repr=False)
class Explanation(Report):
    """Why a run decided as it did or, with a second result, where two runs part."""

    evaluation: Evaluation
    results: list[Result]
    request: Request

    adds = True

    def __post_init__(self) -> None:
        self.options = self.evaluation.options
        summarizes = self.evaluation.corpus.task is Task.SUMMARIZATION
        self._studies = [] if summarizes else [Study(self.evaluation, result) for result in self.results]

    @cached_property
    def causes(self) -> "pd.DataFrame":
        """The misses and false alarms that each cause decided, and the `correct` answers that it did."""
        return self._frame("causes")

    @cached_property
    def evidence(self) -> "pd.DataFrame":
        """A row for each line of evidence, with its pair's id, gold label, answer and score."""
        return self._frame("evidence")

    @cached_property
    def flips(self) -> "pd.DataFrame":
        """The errors that only one of two runs makes, by their causes in that run."""
        return self._frame("flips")

    @cached_property
    def tables(self) -> list[Table]:
        match self._studies, self.results:
            case [study], _:
                return list(pairs.explain(study, self.request))
            case [first, second], _:
                return list(pairs.contrast(first, second, self.request))
            case _, [one, other]:
                return list(summaries.contrast(self.evaluation, one, other, self.request))
        return list(summaries.explain(self.evaluation, self.results[0], self.request))

    @property
    def inputs(self) -> list[Path]:
        return ScoreReport([self.evaluation]).inputs

    def frames(self) -> dict[str, Frame]:
        if not self._studies:
            return {}
        first, *others = self._studies
        frames = {"causes": Frame(CAUSE_COLUMNS, first.causes), "evidence": first.evidence()}
        for second in others:
            frames["flips"] = Frame(FLIP_COLUMNS, first.own_errors(second) + second.own_errors(first))
        return frames

    def write_draft(self, draft: Draft, runs: bool = False) -> None:
        write_atomically(draft.folder / "explain.md", "\n".join(map(formats.markdown, self.tables)))
        for name, frame in self.frames().items():
            formats.write_csv(draft.folder / f"{name}.csv", frame)

    def _frame(self, name: str) -> "pd.DataFrame":
        return self.frames().get(name, Frame(COLUMNS[name], [])).to_pandas()
