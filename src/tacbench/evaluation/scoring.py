"""Scoring a system's run: its thresholds are settled, applied and counted, and the counts are kept."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from math import inf
from operator import eq, ne
from typing import Any, TypeVar

import numpy as np
from cachetools import LRUCache

from tacbench.errors import TacbenchError
from tacbench.evaluation.leaks import check_tunable
from tacbench.evaluation.results import Changes, Decided, Result
from tacbench.evaluation.scorer_set import Scored, ScorerSet
from tacbench.evaluation.variants import Variant
from tacbench.model import Answers, Predictions, Summary, Task
from tacbench.running import keys
from tacbench.running.output import Output
from tacbench.running.recipe import Recipe
from tacbench.running.runner import Runner
from tacbench.running.shards import Learning
from tacbench.running.store import SystemRun
from tacbench.running.workers import retrieves
from tacbench.tuning.objective import Objective, Tuning
from tacbench.tuning.search import Tuned, Tuner
from tacbench.tuning.thresholds import decide

Kept = TypeVar("Kept")


@dataclass(frozen=True)
class Facts:
    """What is needed of an output besides its predictions, kept so that a rerun does not read it."""

    labels_all: bool  # so that no threshold could change anything
    tables: dict[str, list[dict[str, Any]]]
    tallies: dict[str, int]
    seconds: float


class RunScorer:
    """`recipes` are those of the scorers."""

    def __init__(self, runner: Runner, scorer: ScorerSet, recipes: Sequence[Recipe], tuning: Tuning) -> None:
        self.runner, self.scorer, self.recipes, self.tuning = runner, scorer, recipes, tuning
        self.corpus, self.objective = runner.corpus, Objective.of(tuning, scorer.headline)
        self.has_dev = "dev" in self.corpus.splits and self.corpus.splits["dev"].gold is not None
        self._known: dict[tuple[SystemRun, str], Any] = {}
        self._outputs: LRUCache[tuple[SystemRun, str], Output] = LRUCache(3)

    def result(
        self, variant: Variant, run: SystemRun, split: str, thresholds: Sequence[float], tuned_on: SystemRun
    ) -> Result:
        """With no thresholds given, dev chooses them; without a dev split, the other folds do.

        They are chosen for the scores of `tuned_on`, which is the run itself unless it keeps another's.
        """
        facts = self._kept(run, ["facts", split], Facts, partial(self._facts, run, split))
        decided, tuned = self._how_decided(split, thresholds, facts), None
        if decided in (Decided.ON_DEV, Decided.BY_OTHER_FOLDS) and self.has_dev:
            tuned = self._kept(tuned_on, ["tuned"], Tuned, lambda: self._tuner(tuned_on, "dev").best())
            thresholds = tuned.thresholds if decided is Decided.ON_DEV else ()
        cuts = (inf,) if facts.labels_all else thresholds
        predictions = partial(self._predictions, run, split, cuts, tuned_on)
        what: list[object] = [split, cuts or _identity(tuned_on)]
        scored = self._kept(run, what, Scored, partial(self._scored, split, predictions))
        tallies = ", ".join(f"{count:,} {what}" for what, count in facts.tallies.items())
        return Result(
            variant,
            split,
            scored.counts,
            predictions,
            None if self.corpus.task is Task.SUMMARIZATION else partial(self.runner.judgements, run, split),
            run,
            self.runner.learning.get(run, Learning.NONE),
            decided,
            () if facts.labels_all else thresholds,
            tuned,
            tables=facts.tables | scored.tables,
            notes=[*filter(None, [tallies]), *scored.remarks],
            seconds=facts.seconds,
        )

    def changes(self, row: Result, other: Result, full: SystemRun) -> Changes:
        """`full` is the run whose thresholds the two may have kept."""
        run, other_run = row.run, other.run
        assert run and other_run

        def scores() -> int:
            return _differing_scores(self._output(other_run, row.split), self._output(run, row.split))

        def answers() -> int:
            made = (each.predictions() for each in (row, other) if each.predictions)
            return _differing(*(m.labels if isinstance(m, Answers) else _texts(m) for m in made))

        both = [row.split, _identity(other_run)]
        decided = [*both, row.thresholds, other.thresholds, _identity(full)]
        return Changes(
            self._kept(run, ["changed scores", *both], int, scores),
            self._kept(run, ["changed answers", *decided], int, answers),
        )

    def _how_decided(self, split: str, thresholds: Sequence[float], facts: Facts) -> Decided:
        if facts.labels_all:
            return Decided.AS_GIVEN
        if thresholds:
            return Decided.BY_GIVEN_THRESHOLD
        in_folds = not self.has_dev or (split == "dev" and self.tuning.cross_validate)
        return Decided.BY_OTHER_FOLDS if in_folds else Decided.ON_DEV

    def _facts(self, run: SystemRun, split: str) -> Facts:
        output = self._output(run, split)
        return Facts(all(output.forced), output.tables, output.tallies, output.seconds)

    def _predictions(
        self, run: SystemRun, split: str, thresholds: Sequence[float], tuned_on: SystemRun
    ) -> Predictions:
        output, task = self._output(run, split), self.corpus.task
        if task is Task.SUMMARIZATION:
            return output.summaries
        if not thresholds and self.corpus.splits[split].gold is None:
            raise TacbenchError("there are no labels to tune on; give corpus.dev= or system.threshold=")
        cuts = thresholds or self._tuner(tuned_on, split).cross_validated(self.tuning.folds, output)
        return decide(output, task, cuts, retrieves(run.system, task))

    def _scored(self, name: str, predictions: Callable[[], Predictions]) -> Scored:
        split, made = self.corpus.splits[name], predictions()
        if split.gold is None and self.corpus.task is not Task.SUMMARIZATION:
            return Scored([], {}, [])
        return self.scorer.score(split, made)

    def _tuner(self, run: SystemRun, name: str) -> Tuner:
        split, scorer = self.corpus.splits[name], self.scorer.owner(self.objective.measure)
        check_tunable(split, name, self.corpus.task)
        return Tuner(split, self._output(run, name), self.corpus.task, scorer, self.objective)

    def _output(self, run: SystemRun, split: str) -> Output:
        """Tuning, deciding and counting each ask for a row's output, and an ablation for the full one too."""
        if (run, split) not in self._outputs:
            self._outputs[run, split] = self.runner.output(run, split)
        return self._outputs[run, split]

    def _kept(
        self, run: SystemRun, what: list[object], kind: type[Kept], compute: Callable[[], Kept]
    ) -> Kept:
        if not (run.folder and all(recipe.is_storable for recipe in self.recipes)):
            if (run, repr(what)) not in self._known:
                self._known[run, repr(what)] = compute()
            return self._known[run, repr(what)]
        name = f"scored-{keys.digest([what, self._scoring_key])[:16]}"
        if (value := run.load(name, kind)) is None:
            value = compute()
            with suppress(OSError):  # it only saves time, and someone else's store may be read-only
                run.save(name, value)
        return value

    @cached_property
    def _scoring_key(self) -> str:
        scorers = [
            (
                keys.behaviour(recipe),
                keys.code_digest(recipe, scores=True),
                keys.resource_digests(recipe, built),
            )
            for recipe, built in zip(self.recipes, self.scorer.scorers, strict=True)
        ]
        return keys.digest([scorers, self.scorer.signature, self.runner.details, self.tuning])


def _identity(run: SystemRun) -> object:
    return run.manifest.key if run.manifest else id(run)


def _texts(summaries: Mapping[str, Summary]) -> dict[str, str]:
    return {id: summary.text for id, summary in summaries.items()}


def _differing_scores(first: Output, second: Output) -> int:
    if first.summaries or second.summaries:
        return _differing(_texts(first.summaries), _texts(second.summaries))
    if len(first.scores) == len(second.scores) and all(map(eq, first.ids(), second.ids())):
        return sum(map(ne, _judged(first), _judged(second)))  # the usual case, and far quicker than by id
    return _differing(*(dict(zip(each.ids(), _judged(each), strict=True)) for each in (first, second)))


def _judged(output: Output) -> Iterator[tuple[float, object]]:
    return zip(np.round(output.scores, 12).tolist(), output.forced, strict=True)


def _differing(first: Mapping[Any, object], second: Mapping[Any, object]) -> int:
    return sum(first.get(item) != second.get(item) for item in first.keys() | second.keys())
