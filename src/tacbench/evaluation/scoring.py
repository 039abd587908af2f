"""Scoring one stored run: its thresholds are settled, applied and counted, and the counts are kept."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.evaluation.leaks import check_tunable
from tacbench.evaluation.results import Result
from tacbench.evaluation.scorer_set import Panel
from tacbench.evaluation.variants import Variant
from tacbench.model import Predictions, Task
from tacbench.running.keys import code_digest, digest, resource_digests
from tacbench.running.output import Output
from tacbench.running.runner import Runner
from tacbench.running.store import Run
from tacbench.running.workers import retrieves
from tacbench.tuning.search import Objective, Tuned, Tuner
from tacbench.tuning.thresholds import decide

Kept = TypeVar("Kept")


@dataclass(frozen=True)
class Counted:
    counts: dict[str, list[float]]
    tables: dict[str, list[dict[str, Any]]]
    seconds: float


class Assessor:
    def __init__(self, runner: Runner, scorer: Panel) -> None:
        self.runner, self.scorer = runner, scorer
        self.corpus, self.tuning = runner.corpus, runner.settings.tuning
        self.objective = Objective.of(self.tuning, scorer)
        self.has_dev = "dev" in self.corpus.splits and self.corpus.splits["dev"].gold is not None
        self._last: tuple[tuple[Path, str], Output] | None = None

    def tunes(self, thresholds: Sequence[float]) -> bool:
        return not thresholds and self.corpus.task is not Task.SUMMARIZATION

    def result(self, variant: Variant, run: Run, split: str, thresholds: Sequence[float]) -> Result:
        """With no thresholds given, dev chooses them; without a dev split, the other folds do."""
        tuned = None
        if self.tunes(thresholds) and self.has_dev:
            tuned = self._kept(run, ["tuned"], Tuned, lambda: self._tuner(run, "dev").best())
            thresholds = () if split == "dev" and self.tuning.cross_validate else tuned.thresholds
        predictions = partial(self._predictions, run, split, thresholds)
        counted = self._kept(run, [split, thresholds], Counted, partial(self._count, run, split, thresholds))
        return Result(
            variant,
            split,
            {name: np.array(column) for name, column in counted.counts.items()},
            predictions,
            None if self.corpus.task is Task.SUMMARIZATION else partial(self.runner.judgements, run, split),
            run,
            thresholds,
            tuned,
            tables=counted.tables,
            seconds=counted.seconds,
        )

    def _predictions(self, run: Run, split: str, thresholds: Sequence[float]) -> Predictions:
        output, task = self._output(run, split), self.corpus.task
        if task is Task.SUMMARIZATION:
            return output.summaries
        if not thresholds and self.corpus.splits[split].gold is None:
            raise TacbenchError("there are no labels to tune on; give corpus.dev= or system.threshold=")
        cuts = thresholds or self._tuner(run, split).cross_validated(self.tuning.folds)
        return decide(output, task, cuts, retrieves(run.manifest.system, task))

    def _count(self, run: Run, name: str, thresholds: Sequence[float]) -> Counted:
        split, output = self.corpus.splits[name], self._output(run, name)
        predictions = self._predictions(run, name, thresholds)
        if split.gold is None and self.corpus.task is not Task.SUMMARIZATION:
            return Counted({}, output.tables, output.seconds)
        counts = {column: values.tolist() for column, values in self.scorer.count(split, predictions).items()}
        return Counted(counts, output.tables | self.scorer.tables(split, predictions), output.seconds)

    def _tuner(self, run: Run, split: str) -> Tuner:
        check_tunable(self.corpus.splits[split], split, self.corpus.task)
        return Tuner(
            self.corpus.splits[split],
            self._output(run, split),
            self.corpus.task,
            self.scorer.scorers[0],
            self.objective,
        )

    def _output(self, run: Run, split: str) -> Output:
        """The last one read is kept, since tuning, deciding and counting each ask for it."""
        if self._last is None or self._last[0] != (run.folder, split):
            self._last = (run.folder, split), self.runner.output(run, split)
        return self._last[1]

    def _kept(self, run: Run, what: list[object], kind: type[Kept], compute: Callable[[], Kept]) -> Kept:
        name = f"scored-{digest([what, self._scoring_key])[:16]}"
        if (value := run.load(name, kind)) is None:
            value = compute()
            with suppress(OSError):  # it only saves time, and someone else's store may be read-only
                run.save(name, value)
        return value

    @cached_property
    def _scoring_key(self) -> str:
        nodes = self.runner.settings.scorer, *self.runner.settings.also
        resources = [resource_digests(scorer) for scorer in self.scorer.scorers]
        return digest([nodes, [code_digest(node) for node in nodes], resources, self.tuning])
