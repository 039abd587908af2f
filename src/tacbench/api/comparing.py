"""Systems on corpora: `compare`, and what goes with it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from tacbench.api.arguments import (
    Corpora,
    Names,
    Scorers,
    System,
    Systems,
    as_corpora,
    as_scorers,
    as_system,
    as_variants,
    row_name,
)
from tacbench.api.loading import Columns, Folder, as_corpus
from tacbench.errors import TacbenchError
from tacbench.evaluation.ablation import ablated
from tacbench.evaluation.evaluate import chosen_splits, evaluate, runner_for
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.options import Options
from tacbench.evaluation.tuning import choose
from tacbench.evaluation.variants import Repeats, Variant
from tacbench.model import Corpus
from tacbench.reporting.score_report import ScoreReport
from tacbench.reporting.tuning_report import TuningReport
from tacbench.running.recipe import Recipe
from tacbench.running.store import Run
from tacbench.support.keywords import known_keywords


@known_keywords
def compare(
    systems: Systems,
    corpus: Corpora,
    scorers: Scorers = None,
    *,
    measure: str | None = None,
    measures: Names = (),
    splits: Names = ("dev", "test"),
    repeats: int | None = None,
    beta: float = 1.0,
    min_precision: float = 0.0,
    retune: bool = True,
    cross_validate: bool = False,
    folds: int = 5,
    submissions: bool = False,
    pyramid_rounding: Literal["ceiling", "floor"] = "ceiling",
    breakdowns: Names | None = None,
    title: str = "",
    about: str = "",
    table: Mapping[str, Any] | None = None,
    charts: Names = (),
    columns: Columns = None,
    encoding: str | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    runs_dir: Folder = None,
) -> ScoreReport:
    """Runs the systems on each corpus, tunes their thresholds on dev, and tests each against the first.

    `systems` is a list, or a dict by the rows' names. Each is a function, an object, a name from
    `tacbench list`, a `column`, `repeats`, a `Variant`, or a run: a stored one, a file or a DataFrame.
    An entailment function is `f(text, hypothesis)` and returns a score or a label. A summarizer is
    `f(documents, query)`.

    `corpus` is one, or a list or a dict of several. Those that share a measure also get their mean.

    `scorers` is one or several, as a list or a dict. Each is a name, an object, or a function
    `f(summaries, references, sources)` that returns a number for each. The default is the corpus's own.

    `measure` is what is tuned and tested, and `measures` are shown and tested too. docs/running.md explains
    the other keywords. Nothing is written unless `runs_dir` names a folder.
    """
    options, corpora = Options.among(locals()), as_corpora(corpus)
    systems = [*systems] if isinstance(systems, Iterator) else systems  # each corpus reads them again
    scorers = [*scorers] if isinstance(scorers, Iterator) else scorers
    names = [each.name for each in corpora]
    return ScoreReport(
        [evaluated(systems, each, scorers, options, names) for each in corpora]
    ).unless_failed()


def evaluated(
    systems: Systems, corpus: Corpus, scorers: Scorers, options: Options, corpora: Sequence[str] = ()
) -> Evaluation:
    """`corpora` are the names of all those in the comparison."""
    rows = as_variants(systems, corpus, options, corpora)
    return evaluate(rows, corpus, as_scorers(scorers, corpus), options)


def column(name: str) -> Recipe:
    """A system whose scores, labels or summaries stand in this column of the corpus's own table."""
    return Recipe("tacbench.systems.FromColumn", {"column": name}, str(name))


def repeats(systems: Iterable[System]) -> Repeats:
    """Systems or runs that are one row, with their mean and deviation, as of a model's seeds."""
    if isinstance(systems, str | Mapping) or not isinstance(systems, Iterable) or not (listed := [*systems]):
        raise TacbenchError("repeats takes a list of systems or runs, as in repeats([first, second, third])")
    return Repeats(listed)


def ablations(
    system: System, mode: Literal["leave_one_out", "add_one", "all"] = "leave_one_out"
) -> list[Variant]:
    """The system, then the system without each of its `switches` in turn, for `compare`.

    With `mode="add_one"`, each switch is on alone. With `"all"`, every combination is tried.
    """
    recipe = as_system(system)
    name = row_name(system, recipe)
    return [Variant(name, recipe), *ablated(name, recipe, mode)]


@known_keywords
def predict(
    system: System,
    corpus: Corpus | str,
    *,
    splits: Names = ("dev", "test"),
    folds: int = 5,
    jobs: int | None = None,
    cluster: str | None = None,
    runs_dir: Folder = None,
) -> Run:
    """Runs one system, without scoring it. The run goes wherever a system does, and `save` keeps it."""
    options, corpus = Options.among(locals()), as_corpus(corpus)
    recipe, runner = as_system(system, corpus.label_meanings), runner_for(corpus, options)
    kept = run = runner.run(recipe)
    for split in chosen_splits(corpus, options):
        runner.output(run, split)
        kept = run.copy_at(recipe.thresholds, split)
    finished = replace(run.system, threshold=recipe.threshold)
    return replace(kept, name=row_name(system, recipe), system=finished, corpus_checksum=runner.checksum)


@known_keywords
def tune(
    system: System,
    corpus: Corpus | str,
    grid: Mapping[str, Sequence[Any]] | None = None,
    scorers: Scorers = None,
    *,
    measure: str | None = None,
    measures: Names = (),
    splits: Names = ("dev", "test"),
    beta: float = 1.0,
    min_precision: float = 0.0,
    retune: bool = True,
    cross_validate: bool = False,
    folds: int = 5,
    submissions: bool = False,
    pyramid_rounding: Literal["ceiling", "floor"] = "ceiling",
    breakdowns: Names | None = None,
    title: str = "",
    about: str = "",
    table: Mapping[str, Any] | None = None,
    charts: Names = (),
    jobs: int | None = None,
    cluster: str | None = None,
    runs_dir: Folder = None,
) -> TuningReport:
    """Chooses a system's thresholds on dev, and its settings among those of `grid`, and scores it on test.

    The keywords are those of `compare`, such as `measure="entailment_f1"`, `beta` and `min_precision`.
    The report's `system` is the tuned system.
    """
    options, corpus = Options.among(locals()), as_corpus(corpus)
    rows = as_variants([system], corpus, options)
    return tuned([replace(rows[0], grid=grid or rows[0].grid)], corpus, scorers, options).unless_failed()


def tuned(rows: Sequence[Variant], corpus: Corpus, scorers: Scorers, options: Options) -> TuningReport:
    return TuningReport(choose(rows, corpus, as_scorers(scorers, corpus), options))
