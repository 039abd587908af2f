"""From the rows of a comparison to their results."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tacbench.errors import SecretInSetting, TacbenchError, bad_input
from tacbench.evaluation.choice import Candidate, Chooser
from tacbench.evaluation.counting import RunScorer
from tacbench.evaluation.outcome import TUNED, Decided, Outcome
from tacbench.evaluation.results import Changes, Result
from tacbench.evaluation.variants import ABLATED, Role, Variant
from tacbench.model import Task
from tacbench.running.shards import Learning
from tacbench.running.store import Run
from tacbench.tuning.objective import Tuning


class Rows:
    """A row that fails is listed in `failures`, and stops no other."""

    def __init__(self, variants: Sequence[Variant], scoring: RunScorer, splits: Sequence[str]) -> None:
        self.scoring, self.runner, self.splits = scoring, scoring.runner, splits
        self.chooser = Chooser(scoring)
        self.failures: dict[str, TacbenchError] = {}
        self.candidates: dict[str, list[list[Candidate]]] = {}  # by the row's name, for each of its repeats
        self._done: dict[tuple[str, str], Result] = {}  # by the row's name and the split
        for row in variants:
            try:
                self.candidates[row.name] = [self._candidates(each) for each in row.repeats]
            except TacbenchError as error:
                is_relied_on = row is variants[0] and not isinstance(row.repeats[0].system, Run)
                if is_relied_on or isinstance(error, SecretInSetting):
                    raise
                self.failures[row.name] = error
        self.variants = [row for row in variants if row.name in self.candidates]

    def learn_anything(self) -> bool:
        """Whether any row takes something from dev or train."""
        return any(
            self.runner.learning.get(each.run, Learning.NONE) is not Learning.NONE
            or (self._is_tuned(each) and (not each.run.is_finished or self.chooser.has_dev(each.run)))
            for each in self._every()
        )

    def run_what_is_missing(self) -> None:
        """All at once, so that the rows share their parses. A grid meets test only after dev has chosen."""

        def splits(each: Candidate) -> Sequence[str]:
            if not (self.chooser.has_dev(each.run) and self._is_tuned(each)):
                return self.splits
            if each.settings:
                return ["dev"]
            return self.splits if each.run.system.has_own_labels else ["dev", *self.splits]

        to_run = (each for each in self._every() if not each.run.is_finished)
        self.runner.complete((each.run, split) for each in to_run for split in splits(each))

    def results(self) -> Iterator[Result]:
        for row in self.variants:
            try:
                yield from [self._result(row, split) for split in self._splits_of(row)]
            except TacbenchError as error:
                self.failures[row.name] = error

    def _splits_of(self, row: Variant) -> list[str]:
        """A run that was not made here may hold the last split alone."""
        runs = [each.run for own in self.candidates[row.name] for each in own]
        held = [s for s in self.splits if all(self.runner.computes(run) or run.has(s) for run in runs)]
        if held and (last := self.splits[-1]) not in held:
            raise TacbenchError(
                f"{row.name} has no {last} predictions; add them, or give splits=[{held[-1]}]"
            )
        return held or [self.splits[-1]]

    def _candidates(self, row: Variant) -> list[Candidate]:
        if not isinstance(run := row.system, Run):
            recipes = [(row.recipe.replace(point), point) for point in row.points or [{}]]
            return [Candidate(self.runner.run(recipe), recipe.thresholds, point) for recipe, point in recipes]
        if run.faults:
            more = f" ({len(run.faults) - 1} more; `tacbench check` lists them)" if run.faults[1:] else ""
            raise TacbenchError(run.faults[0] + more)
        if run.corpus_checksum and run.corpus_checksum != self.runner.checksum:
            where = f" ({name})" if run.manifest and (name := run.manifest.corpus.get("name")) else ""
            problem = f"was made on other data{where}; run its system on this corpus"
            raise bad_input(run.folder or run.name, None, problem)
        items = self.scoring.items[last := self.splits[-1]]
        if run.is_outside and items.split.gold is None and not items.summarizes:
            raise TacbenchError(
                f"the {last} split has no labels to score {run.name} against; give a labelled one"
            )
        return [Candidate(run, row.recipe.thresholds)]

    def _every(self) -> Iterator[Candidate]:
        return (each for repeats in self.candidates.values() for own in repeats for each in own)

    def _is_tuned(self, each: Candidate) -> bool:
        return bool(each.settings) or not (each.thresholds or self.runner.corpus.task is Task.SUMMARIZATION)

    def _result(self, row: Variant, split: str) -> Result:
        """An ablation row is scored both with its threshold tuned again and with the full system's."""
        repeats, retune = self.candidates[row.name], self.scoring.options.retune
        full = self._full_system(row, split)
        against = self._done.get((row.against, split)) if row.role in ABLATED else None

        def scored(is_tuned_again: bool) -> Result:
            if is_tuned_again or not full:
                outcomes = [self.chooser.outcome(own, split) for own in repeats]
            else:
                outcomes = [*map(self.chooser.keeping, full.outcomes, (own[0] for own in repeats))]
            result = Result.of(row, outcomes)
            if not against or len(against.outcomes) != len(outcomes):
                return result
            alike = against if is_tuned_again == retune else against.other_way or against
            return replace(result, changes=Changes.total(map(self.scoring.changes, outcomes, alike.outcomes)))

        result = scored(retune)
        if full and against and result.outcomes[0].decided in TUNED:
            result = replace(result, other_way=scored(not retune))
        self._done[row.name, split] = result
        return replace(result, outcomes=[*map(self._with_thresholds_recorded, result.outcomes)])

    def _full_system(self, row: Variant, split: str) -> Result | None:
        """The row whose thresholds this one may keep: the one that it varies, or else its system's first."""
        against = self._done.get((row.against, split))
        if against and against.variant.role in ABLATED:
            return self._full_system(against.variant, split)
        if row.grid or row.role not in (*ABLATED, Role.VARIANT):
            return None
        earlier = [*filter(None, [against]), *(done for done in self._done.values() if done.split == split)]
        alike = (done for done in earlier if done.variant.recipe.name == row.recipe.name)
        return next((done for done in alike if len(done.outcomes) == len(row.repeats)), None)

    def _with_thresholds_recorded(self, outcome: Outcome) -> Outcome:
        """Its run then names them, unless `score` would tune it alike."""
        is_given = outcome.decided is Decided.BY_GIVEN_THRESHOLD
        if outcome.run.is_finished or (not is_given and self.scoring.options.tuning == Tuning()):
            return outcome
        return replace(outcome, run=outcome.run.copy_at(outcome.thresholds, outcome.split))
