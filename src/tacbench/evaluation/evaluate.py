"""A comparison from start to finish: run what is missing, choose on dev, score, and test."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tacbench.errors import TacbenchError, bad_input, unknown
from tacbench.evaluation import grid, leaks, submissions
from tacbench.evaluation.options import SPLITS, Options
from tacbench.evaluation.results import Evaluation, Result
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
    splits = chosen_splits(corpus, options)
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
    store = Path(options.runs_dir) if options.runs_dir else None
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
                    results += self._results(row, runs[row.name], results)
            except TacbenchError as error:
                self.failures[row.name] = error
        return results

    def _runs(self, variants: Sequence[Variant]) -> Iterator[tuple[str, list[SystemRun]]]:
        """Each system's run, or a run for each point of its grid."""
        for row in variants:
            if isinstance(run := row.system, SystemRun):
                if run.corpus_checksum != self.runner.checksum:
                    where = f" ({run.manifest.corpus.get('name')})" if run.manifest else ""
                    problem = f"was made on other data{where}; run its system on this corpus"
                    raise bad_input(run.folder or run.name, None, problem)
                yield row.name, [run]
            elif recipe := row.recipe:
                try:
                    yield row.name, [self.runner.run(recipe.replace(point)) for point in row.points or [{}]]
                except TacbenchError as error:
                    if row is variants[0]:  # the rest are measured against it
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
        return ["dev"] if row.grid else ["dev", *self.splits] if self._tunes(row) else self.splits

    def _results(self, row: Variant, runs: Sequence[SystemRun], earlier: Sequence[Result]) -> list[Result]:
        tuning, points, recipe = self.scoring.tuning, row.points or [{}], row.recipe
        assert recipe

        def result(point: int, split: str) -> Result:
            thresholds = recipe.replace(points[point]).thresholds
            if not tuning.retune and row.role in (*ABLATED, Role.VARIANT):
                thresholds = thresholds or _inherited_thresholds(row, recipe.name, earlier)
            scored = self.scoring.result(row, runs[point], split, thresholds)
            is_usual = not thresholds and tuning == Tuning()  # `score` would tune it alike
            if scored.thresholds and not (is_usual or runs[point].is_finished):
                scored = replace(scored, run=runs[point].copy_at(scored.thresholds, split))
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


def _inherited_thresholds(row: Variant, system: str, earlier: Sequence[Result]) -> list[float]:
    """Those of the row that it is measured against, or else of its system's first row."""
    alike = [result for result in earlier if result.run and result.run.system.name == system]
    alike.sort(key=lambda result: result.variant.name != row.against)
    return list((alike[0].tuned or alike[0]).thresholds) if alike else []
