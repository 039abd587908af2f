"""Tuning and counting one run. What is found is kept with the run, so that a rerun need not count again."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from cachetools import LRUCache

from tacbench.errors import TacbenchError
from tacbench.evaluation.leaks import check_tunable
from tacbench.evaluation.options import Options
from tacbench.evaluation.outcome import Outcome
from tacbench.evaluation.scorer_set import Scored, ScorerSet
from tacbench.model import Answers, Floats, Predictions
from tacbench.running import keys
from tacbench.running.recipe import Recipe
from tacbench.running.runner import Runner
from tacbench.running.shards import Learning
from tacbench.running.store import Run
from tacbench.scoring import ranking
from tacbench.scoring.labels import LabelScorer
from tacbench.scoring.measure import Measure
from tacbench.tuning.objective import Objective
from tacbench.tuning.scores import Items, Scores, Thresholds
from tacbench.tuning.search import Tuned, Tuner

Kept = TypeVar("Kept")


@dataclass(frozen=True)
class Facts:
    """What is needed of an output besides its predictions."""

    labels_all: bool  # so that no threshold could change anything
    is_outside: bool
    tables: dict[str, list[dict[str, Any]]]
    notes: list[str]
    seconds: float


class RunScorer:
    """`recipes` are those of the scorers."""

    def __init__(
        self, runner: Runner, scorer: ScorerSet, recipes: Sequence[Recipe], options: Options
    ) -> None:
        self.runner, self.scorer, self.recipes, self.options = runner, scorer, recipes, options
        self.items = {name: Items(split, runner.corpus.task) for name, split in runner.corpus.splits.items()}
        # A measure of the ranking does not move with a threshold, which then serves the scorer's own.
        name = (options.measure not in ranking.MEASURES and options.measure) or scorer.headline[0]
        direction = Measure.of(scorer.owner(name), name).direction
        self.objective = Objective(name, options.beta, options.min_precision, direction)
        # The scorers of pairs rank them unasked. In a search task that takes every candidate's score.
        is_asked = any(name in ranking.MEASURES for name in (options.measure, *options.measures))
        self._ranks = is_asked or any(isinstance(each, LabelScorer) for each in scorer.scorers)
        self._known: dict[tuple[Run, str], Any] = {}
        self._scores: LRUCache[tuple[Run, str], Scores] = LRUCache(3)

    @property
    def notes(self) -> list[str]:
        """What the scorers and their configs say of themselves."""
        return [note for each in (*self.recipes, *self.scorer.scorers) for note in getattr(each, "notes", ())]

    def facts(self, run: Run, split: str) -> Facts:
        def found() -> Facts:
            output = self.scores(run, split).output
            tallies = ", ".join(f"{count:,} {what}" for what, count in output.tallies.items())
            notes = [*output.notes, *filter(None, [tallies])]
            return Facts(all(output.forced), output.is_outside, output.tables, notes, output.seconds)

        return self._kept(run, ["facts", split], Facts, found)

    def tuned(self, run: Run, split: str, folds: int = 1) -> list[Tuned]:
        """On the whole split, or for each of several folds on the others."""
        items = self.items[split]

        def found() -> list[Tuned]:
            check_tunable(items.split, split, items.task)
            tuner = Tuner(self.scores(run, split), self.scorer.owner(self.objective.measure), self.objective)
            return [tuner.best(topics) for topics in items.outside_folds(folds)]

        return self._kept(run, ["tuned", split, folds], list[Tuned], found)

    def outcome(self, run: Run, split: str, by_fold: Sequence[Thresholds]) -> Outcome:
        items, facts = self.items[split], self.facts(run, split)

        def scored() -> Scored:
            if items.split.gold is None and not items.summarizes:
                return Scored([], {}, [])
            return self.scorer.score(items.split, self._predictions(run, split, by_fold))

        found = self._kept(run, [split, by_fold], Scored, scored)
        return Outcome(
            run,
            split,
            items,
            self.scorer,
            found.counts,
            self.scores(run, split).ranking() if self._ranks else None,
            by_fold=by_fold,
            learning=self.runner.learning.get(run, Learning.NONE),
            tables=facts.tables | found.tables,
            notes=[*facts.notes, *found.remarks],
            seconds=None if facts.is_outside else facts.seconds,
            words=found.words,
        )

    def changes(self, one: Outcome, other: Outcome) -> tuple[int, int]:
        """How many items the two treat differently: by their scores or summaries, and by their answers."""
        split = one.split

        def outputs() -> int:
            return _differing_outputs(*(self.scores(each.run, split) for each in (other, one)))

        def answers() -> int:
            return _differing(*(_answers(self._predictions(e.run, split, e.by_fold)) for e in (one, other)))

        both = [split, other.run.manifest.key if other.run.manifest else id(other.run)]
        return (
            self._kept(one.run, ["changed scores", *both], int, outputs, other.run),
            self._kept(
                one.run, ["changed answers", *both, one.by_fold, other.by_fold], int, answers, other.run
            ),
        )

    def scores(self, run: Run, split: str) -> Scores:
        """Tuning, deciding and counting each ask for a row's output, and an ablation for the full one too."""
        if (run, split) not in self._scores:
            self._scores[run, split] = Scores(self.items[split], self.runner.output(run, split))
        return self._scores[run, split]

    def _predictions(self, run: Run, split: str, by_fold: Sequence[Thresholds]) -> Predictions:
        return self.scores(run, split).predictions(by_fold, run.system)

    def _kept(
        self, run: Run, what: list[object], kind: type[Kept], compute: Callable[[], Kept], *others: Run
    ) -> Kept:
        if not all([run.folder, *(other.folder for other in others), *(r.is_storable for r in self.recipes)]):
            if (run, repr(what)) not in self._known:
                self._known[run, repr(what)] = compute()
            return self._known[run, repr(what)]
        name = f"scored-{keys.digest([what, self._scoring_key])[:16]}"
        if (value := run.load(name, kind)) is None:
            value = compute()
            with suppress(TacbenchError):  # it only saves time, and someone else's store may be read-only
                run.keep(name, value)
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
        corpus = self.runner.checksum, self.runner.details
        return keys.digest([scorers, self.scorer.signature, corpus, self.objective])


def _answers(made: Predictions) -> Mapping[Any, object]:
    return made.labels if isinstance(made, Answers) else {id: summary.text for id, summary in made.items()}


def _differing_outputs(first: Scores, second: Scores) -> int:
    if first.items.summarizes:
        return _differing(_answers(first.output.summaries), _answers(second.output.summaries))
    if first.output.id_columns == second.output.id_columns:  # the usual case, and far quicker than by id
        return int((_judged(first) != _judged(second)).any(axis=1).sum())
    return _differing(*(dict(zip(e.output.ids(), _judged(e).tolist(), strict=True)) for e in (first, second)))


def _judged(scores: Scores) -> Floats:
    return np.column_stack([np.nan_to_num(scores.values).round(12), scores.forced])


def _differing(first: Mapping[Any, object], second: Mapping[Any, object]) -> int:
    return sum(first.get(item) != second.get(item) for item in first.keys() | second.keys())
