"""A comparison from start to finish: run what is missing, choose on dev, and count."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation import leaks
from tacbench.evaluation.counting import RunScorer
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.options import Options
from tacbench.evaluation.outcome import Outcome
from tacbench.evaluation.results import Result
from tacbench.evaluation.rows import Rows
from tacbench.evaluation.scorer_set import ScorerSet
from tacbench.evaluation.submissions import results_of_corpus
from tacbench.evaluation.variants import Role, Variant, seeded
from tacbench.model import Corpus, DependsOnCorpus, Judgement, Pair, Task
from tacbench.running.recipe import Recipe
from tacbench.running.runner import Runner
from tacbench.running.store import SPLITS
from tacbench.scoring import ranking
from tacbench.scoring.assessments import AssessmentScorer

ROW_ORDER = {Role.BASELINE: 1, Role.SUBMISSION: 2, Role.HUMAN: 3}


def evaluate(
    variants: Sequence[Variant], corpus: Corpus, scorers: Sequence[Recipe], options: Options
) -> Evaluation:
    """A row that fails is listed among the failures. It is an error only if all but the baselines do."""
    return carried_out(prepared(variants, corpus, scorers, options))


def prepared(
    variants: Sequence[Variant], corpus: Corpus, scorers: Sequence[Recipe], options: Options
) -> Rows:
    """Every system and scorer is built and checked, but nothing is run yet."""
    scorer = ScorerSet([_built(each, corpus) for each in scorers], AssessmentScorer(options.pyramid_rounding))
    scoring = RunScorer(runner_for(corpus, options), scorer, scorers, options)
    return Rows(seeded(variants, options.repeats), scoring, chosen_splits(corpus, options))


def carried_out(rows: Rows) -> Evaluation:
    scoring, corpus, options = rows.scoring, rows.runner.corpus, rows.scoring.options
    # A leak is refused before any time is spent.
    on_leaks = leaks.check_held_out(corpus) if "test" in rows.splits and rows.learn_anything() else []

    # Each row is run, tuned and counted. The corpus may bring rows of its own.
    rows.run_what_is_missing()
    results = list(rows.results())
    for split in rows.splits if options.submissions else ():
        results += results_of_corpus(scoring, split, rows.failures)

    # The rows are compared on one measure. Intervals and tests wait until a table asks for them.
    measure = _main_measure(results, scoring.scorer, options)
    failures = rows.failures | _lacking(measure, results)
    results = [result for result in results if result.name not in failures]
    if failures and all(result.variant.role is Role.BASELINE for result in results):
        raise _first_failure(failures, rows.variants)
    results.sort(key=lambda result: (SPLITS.index(result.split), ROW_ORDER.get(result.variant.role, 0)))
    notes = [*on_leaks, *scoring.notes]
    return Evaluation(corpus, scoring.scorer, options, measure, scoring.objective, results, failures, notes)


def judged_again(
    evaluation: Evaluation, outcome: Outcome, topics: Collection[str]
) -> list[tuple[Pair, Judgement]]:
    """With their evidence. A run keeps none, so its system is asked again. A run that was read has none."""
    if not outcome.run.system.target or "choices" in outcome.tables:
        return []
    return runner_for(evaluation.corpus, evaluation.options).judgements(outcome.run, outcome.split, topics)


def runner_for(corpus: Corpus, options: Options) -> Runner:
    store = Path(options.runs_dir).expanduser() if options.runs_dir else None
    return Runner(corpus, options.folds, store, options.jobs, options.cluster)


def chosen_splits(corpus: Corpus, options: Options) -> list[str]:
    if splits := [name for name in SPLITS if name in options.splits and name in corpus.splits]:
        return splits
    raise TacbenchError(f"{corpus.name} has only {', '.join(corpus.splits)}; change splits=")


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


def _main_measure(results: Sequence[Result], scorer: ScorerSet, options: Options) -> str:
    first_named = options.named_measures[:1] if options.ranks_by_first else []
    measure = options.measure or next(iter(first_named), scorer.headline[0])
    known = dict.fromkeys(name for result in results for name in result.measures)
    if known and measure not in (*known, scorer.headline[0]):
        raise unknown("measure", measure, known)
    return measure


def _lacking(measure: str, results: Sequence[Result]) -> dict[str, TacbenchError]:
    """Someone's run that lacks the measure fails, and so do labels alone for AUC. They cannot change it."""
    reported = {result.name: result for result in results if result.measures}
    return {
        name: TacbenchError(
            f"the run {name} cannot be scored by {measure}; "
            f"choose one that it has, as in measures={next(iter(result.measures))}"
        )
        for name, result in reported.items()
        if measure not in result.measures
        and (result.variant.role is Role.SAVED or measure in ranking.MEASURES)
    }


def _first_failure(failures: Mapping[str, TacbenchError], variants: Sequence[Variant]) -> TacbenchError:
    """A message about a function names no file or config, so it gets the row's name."""
    name, error = next(iter(failures.items()))
    if any(row.name == name and not row.recipe.is_storable for row in variants):
        error.args = (f"{name} failed: {error}",)
    return error
