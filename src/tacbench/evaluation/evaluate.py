"""A comparison from start to finish: run what is missing, choose on dev, score, and test."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tacbench.errors import SecretInSetting, TacbenchError, bad_input, unknown
from tacbench.evaluation import grid, leaks, submissions
from tacbench.evaluation.options import SPLITS, Options
from tacbench.evaluation.results import Decided, Evaluation, Result
from tacbench.evaluation.scorer_set import ScorerSet
from tacbench.evaluation.scoring import RunScorer
from tacbench.evaluation.statistics import with_statistics
from tacbench.evaluation.variants import ABLATED, Role, Variant
from tacbench.model import Corpus, DependsOnCorpus, OutsideRun, Task
from tacbench.running.recipe import Recipe
from tacbench.running.runner import Runner
from tacbench.running.shards import Learning
from tacbench.running.store import SystemRun
from tacbench.scoring.assessments import AssessmentScorer
from tacbench.tuning.objective import Tuning

ROW_ORDER = {Role.BASELINE: 1, Role.SUBMISSION: 2, Role.HUMAN: 3}


def evaluate(
    variants: Sequence[Variant], corpus: Corpus, scorers: Sequence[Recipe], options: Options
) -> Evaluation:
    """A row that fails is listed among the failures. It is an error only if all but the baselines do."""
    scorer = ScorerSet([_built(each, corpus) for each in scorers], AssessmentScorer(options.pyramid_rounding))
    splits = _held_by_all(chosen_splits(corpus, options), variants)
    rows = Rows(RunScorer(runner_for(corpus, options), scorer, scorers, options.tuning), splits)
    results = rows.results(variants)
    for name in splits if options.submissions else ():
        results += submissions.results_of_corpus(name, corpus.splits[name], scorer, rows.failures)
    if rows.failures and all(result.variant.role is Role.BASELINE for result in results):
        raise _first_failure(rows.failures, variants)
    measure = _shared_measure(results, scorer, options.measure)
    results.sort(key=lambda result: ROW_ORDER.get(result.variant.role, 0))
    tested: list[Result] = []
    for name in splits:
        own = [result for result in results if result.split == name]
        tested += with_statistics(own, scorer, corpus.splits[name].topics, measure)
    notes = [note for each in (*scorers, *scorer.scorers) for note in getattr(each, "notes", ())]
    return Evaluation(corpus, scorer, options, measure, tested, rows.failures, [*rows.notes, *notes])


def runner_for(corpus: Corpus, options: Options) -> Runner:
    store = Path(options.runs_dir).expanduser() if options.runs_dir else None
    return Runner(corpus, options.folds, store, options.jobs, options.cluster)


def chosen_splits(corpus: Corpus, options: Options) -> list[str]:
    if splits := [name for name in SPLITS if name in options.splits and name in corpus.splits]:
        return splits
    raise TacbenchError(f"{corpus.name} has only {', '.join(corpus.splits)}; change splits=")


class Rows:
    """The results of the variants on the splits."""

    def __init__(self, scoring: RunScorer, splits: Sequence[str]) -> None:
        self.scoring, self.runner, self.corpus, self.splits = scoring, scoring.runner, scoring.corpus, splits
        self.failures: dict[str, TacbenchError] = {}
        self.notes: list[str] = []
        self._done: dict[tuple[str, str], Result] = {}  # by the row's name and the split

    def results(self, variants: Sequence[Variant]) -> list[Result]:
        runs = dict(self._runs(variants))
        to_run = [row for row in variants if row.name in runs and isinstance(row.system, Recipe)]
        if "test" in self.splits and any(self._learns(row, runs[row.name][0]) for row in to_run):
            self.notes += leaks.check_held_out(self.corpus)
        self.runner.complete(
            (run, split) for row in to_run for run in runs[row.name] for split in self._first_splits(row)
        )
        results: list[Result] = []
        for row in (row for row in variants if row.name not in self.failures):
            try:
                if isinstance(row.system, OutsideRun):
                    results.append(submissions.result_of_run(row, self.corpus, self.scoring.scorer))
                else:
                    results += self._results(row, runs[row.name])
            except TacbenchError as error:
                self.failures[row.name] = error
        return results

    def _runs(self, variants: Sequence[Variant]) -> Iterator[tuple[str, list[SystemRun]]]:
        """Each system's run, or a run for each point of its grid."""
        for row in variants:
            if isinstance(run := row.system, SystemRun):
                if run.corpus_checksum == self.runner.checksum:
                    yield row.name, [run]
                else:
                    where = f" ({run.manifest.corpus.get('name')})" if run.manifest else ""
                    problem = f"was made on other data{where}; run its system on this corpus"
                    self.failures[row.name] = bad_input(run.folder or run.name, None, problem)
            elif recipe := row.recipe:
                try:
                    yield row.name, [self.runner.run(recipe.replace(point)) for point in row.points or [{}]]
                except TacbenchError as error:
                    if row is variants[0] or isinstance(error, SecretInSetting):  # the rest rely on the first
                        raise
                    self.failures[row.name] = error

    def _learns(self, row: Variant, run: SystemRun) -> bool:
        return self.runner.learning[run] is not Learning.NONE or bool(row.grid) or self._tunes(row)

    def _tunes(self, row: Variant) -> bool:
        return self.corpus.task is not Task.SUMMARIZATION and not (row.recipe and row.recipe.thresholds)

    def _first_splits(self, row: Variant) -> Sequence[str]:
        """A grid meets test only after dev has chosen from it."""
        if not self.scoring.has_dev:
            return self.splits
        needs_dev = self._tunes(row) and not (row.recipe and row.recipe.has_own_labels)
        return ["dev"] if row.grid else ["dev", *self.splits] if needs_dev else self.splits

    def _results(self, row: Variant, runs: Sequence[SystemRun]) -> list[Result]:
        results = self._chosen(row, runs)
        self._done |= {(row.name, result.split): result for result in results}
        return [self._with_thresholds_recorded(result) for result in results]

    def _with_thresholds_recorded(self, result: Result) -> Result:
        """Its run then names them, unless `score` would tune it alike."""
        is_usual = result.decided is not Decided.BY_GIVEN_THRESHOLD and self.scoring.tuning == Tuning()
        if not (result.run and result.thresholds) or is_usual or result.run.is_finished:
            return result
        return replace(result, run=result.run.copy_at(result.thresholds, result.split))

    def _result(self, row: Variant, run: SystemRun, split: str, thresholds: Sequence[float]) -> Result:
        """An ablation row is scored both with its threshold tuned again and with the full system's."""
        retune, full = self.scoring.tuning.retune, self._full_system(row, run, split)
        if not (full and full.run) or (retune and row.role not in ABLATED):
            return self.scoring.result(row, run, split, thresholds, run)
        given = full.thresholds if full.decided is Decided.BY_GIVEN_THRESHOLD else ()
        against = self._done.get((row.against, split))

        def scored(is_tuned_again: bool) -> Result:
            tuned_on, cuts = (run, thresholds) if is_tuned_again else (full.run or run, thresholds or given)
            result = self.scoring.result(row, run, split, cuts, tuned_on)
            if row.role not in ABLATED or not (against and against.run):
                return result
            alike = against if is_tuned_again == retune else against.other_way or against
            return replace(result, changes=self.scoring.changes(result, alike, tuned_on))

        result = scored(retune)
        is_tuned = result.decided in (Decided.ON_DEV, Decided.BY_OTHER_FOLDS)
        return replace(result, other_way=scored(not retune)) if is_tuned and row.role in ABLATED else result

    def _full_system(self, row: Variant, run: SystemRun, split: str) -> Result | None:
        """The row whose threshold this one may keep: the one that it varies, or else its system's first."""
        against = self._done.get((row.against, split))
        if against and against.variant.role in ABLATED:
            return self._full_system(against.variant, run, split)
        earlier = [against, *(result for result in self._done.values() if result.split == split)]
        alike = (
            result
            for result in earlier
            if result and result.run and result.run.system.name == run.system.name
        )
        return next(alike, None) if row.role in (*ABLATED, Role.VARIANT) else None

    def _chosen(self, row: Variant, runs: Sequence[SystemRun]) -> list[Result]:
        """On each split, with the settings that are chosen from its grid if it has one."""
        points, recipe = row.points or [{}], row.recipe
        assert recipe

        def result(point: int, split: str) -> Result:
            scored = self._result(row, runs[point], split, recipe.replace(points[point]).thresholds)
            return replace(scored, chosen=points[point])

        def trials(split: str) -> list[Result]:
            return [result(point, split) for point in range(len(points))]

        scorer, objective = self.scoring.scorer, self.scoring.objective
        if not row.grid:
            return [result(0, split) for split in self.splits]
        if not self.scoring.has_dev:
            return [
                grid.held_out(trials(s), self.corpus.splits[s].topics, scorer, objective) for s in self.splits
            ]
        on_dev = trials("dev")
        table = {"grid": grid.trial_rows(on_dev, scorer, objective)}
        chosen = [result(grid.best(on_dev, scorer, objective), split) for split in self.splits]
        return [replace(r, tables={**r.tables, **table}) if r.split == "dev" else r for r in chosen]


def _held_by_all(splits: Sequence[str], variants: Sequence[Variant]) -> list[str]:
    """A run that needs no tuning may have been made on the last split alone."""
    *earlier, last = splits
    runs = [row.system for row in variants if isinstance(row.system, SystemRun)]
    return [*(name for name in earlier if all(run.has(name) for run in runs)), last]


def _built(scorer: Recipe, corpus: Corpus) -> object:
    needed = "summarization" if corpus.task is Task.SUMMARIZATION else "entailment"
    if scorer.kind not in ("", needed):
        raise TacbenchError(
            f"{corpus.name} needs a scorer for {needed}, which {scorer.name} is not; see `tacbench list`"
        )
    built = scorer.build()
    if lacking := [
        name for name in ("count", "measures", "headline", "signature") if not hasattr(built, name)
    ]:
        raise TacbenchError(
            f"the scorer {scorer.name} has no `{lacking[0]}`; add it, as in docs/extending.md"
        )
    return built.for_corpus(corpus) if isinstance(built, DependsOnCorpus) else built


def _first_failure(failures: dict[str, TacbenchError], variants: Sequence[Variant]) -> TacbenchError:
    """A message about a function names no file or config, so it gets the row's name."""
    name, error = next(iter(failures.items()))
    if any(row.name == name and row.recipe and not row.recipe.is_storable for row in variants):
        error.args = (f"{name} failed: {error}",)
    return error


def _shared_measure(results: Sequence[Result], scorer: ScorerSet, asked: str | None) -> str:
    """The one that rows are compared on. An outside run may lack some, as one with two labels does."""
    scored = [(result.variant, scorer.styles(result.counts)) for result in results if result.counts]
    known = dict.fromkeys(name for _, measures in scored for name in measures)
    if asked and known and asked not in known:
        raise unknown("measure", asked, known)
    saved = {variant.name: measures for variant, measures in scored if variant.role is Role.SAVED}
    choices = [asked] if asked else scorer.headline
    if found := next((name for name in choices if all(name in own for own in saved.values())), None):
        return found
    lacking = next(name for name, own in saved.items() if choices[0] not in own)
    raise unknown(f"measure for the run {lacking}:", choices[0], saved[lacking])
