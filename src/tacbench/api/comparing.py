"""Systems on a corpus: `compare`, and what goes with it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tacbench.api.arguments import as_scorers, as_system, as_variants, row_name
from tacbench.api.loading import as_corpus
from tacbench.evaluation.ablation import ablated
from tacbench.evaluation.choice import choose
from tacbench.evaluation.evaluate import chosen_splits, evaluate, runner_for
from tacbench.evaluation.options import Options
from tacbench.evaluation.results import Evaluation
from tacbench.evaluation.variants import Variant
from tacbench.model import Corpus
from tacbench.reporting.report import Report
from tacbench.reporting.tuning_report import TuningReport
from tacbench.running.store import SystemRun


def compare(systems: Any, corpus: Corpus | str, scorers: Any = None, **options: Any) -> Report:
    """Runs the systems on the corpus, tunes their thresholds on dev, and tests each against the first.

    `systems` is a list, or a dict by the rows' names. Each is a function, an object, a name from
    `tacbench list`, a `Variant`, or a run: a stored one, a file or a DataFrame. An entailment function is
    `f(text, hypothesis)` and returns a score or a label. A summarizer is `f(documents, query)`.

    `scorers` is one or several, as a list or a dict. Each is a name, an object, or a function
    `f(summaries, references, sources)` that returns a number for each. The default is the corpus's own.

    The options are `measure` (what is tuned and tested), `measures` (the columns), `splits`, `breakdowns`,
    `title`, `jobs` and the others in docs/python.md. Nothing is written unless `runs_dir` names a folder.
    """
    return Report([evaluated(systems, as_corpus(corpus), scorers, Options.of(**options))]).unless_failed()


def evaluated(systems: Any, corpus: Corpus, scorers: Any, options: Options) -> Evaluation:
    return evaluate(as_variants(systems, corpus, options), corpus, as_scorers(scorers, corpus), options)


def ablations(system: Any, mode: str = "leave_one_out") -> list[Variant]:
    """The system, then the system without each of its `switches` in turn, for `compare`.

    With `mode="add_one"`, each switch is on alone. With `"all"`, every combination is tried.
    """
    recipe = as_system(system)
    name = row_name(system, recipe)
    return [Variant(name, recipe), *ablated(name, recipe, mode)]


def predict(system: Any, corpus: Corpus | str, **options: Any) -> SystemRun:
    """Runs one system, without scoring it. The run goes wherever a system does, and is not computed again.

    The options are `splits`, `folds`, `jobs`, `cluster` and `runs_dir`, as for `compare`.
    """
    corpus, settled = as_corpus(corpus), Options.of(**options)
    recipe, runner = as_system(system, corpus.label_meanings), runner_for(corpus, settled)
    kept = run = runner.run(recipe)
    for split in chosen_splits(corpus, settled):
        runner.output(run, split)
        kept = run.copy_at(recipe.thresholds, split)
    finished = replace(run.system, threshold=recipe.threshold)
    return replace(kept, name=row_name(system, recipe), system=finished, corpus_checksum=runner.checksum)


def tune(
    system: Any,
    corpus: Corpus | str,
    grid: Mapping[str, Sequence[Any]] | None = None,
    scorers: Any = None,
    **options: Any,
) -> TuningReport:
    """Chooses a system's thresholds on dev, and its settings among those of `grid`, and scores it on test.

    The options are those of `compare`, such as `measure="entailment_f1"`, `beta` and `min_precision`.
    The report's `system` is the tuned system.
    """
    corpus, settled = as_corpus(corpus), Options.of(**options)
    rows = as_variants([system], corpus, settled)
    return tuned([replace(rows[0], grid=grid or rows[0].grid)], corpus, scorers, settled).unless_failed()


def tuned(rows: Sequence[Variant], corpus: Corpus, scorers: Any, options: Options) -> TuningReport:
    return TuningReport(choose(rows, corpus, as_scorers(scorers, corpus), options))
