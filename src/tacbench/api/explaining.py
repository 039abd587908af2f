"""Why a run decided as it did."""

from dataclasses import replace

from tacbench.api.arguments import Names, Scorers, System, as_scorers, as_variants
from tacbench.api.experiments import evaluation_of
from tacbench.api.loading import Folder, as_corpus
from tacbench.config.catalogue import check_targets
from tacbench.config.experiments import Experiment
from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.evaluate import evaluate
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.options import Options
from tacbench.evaluation.results import Result
from tacbench.evaluation.variants import Role
from tacbench.model import Corpus, Task
from tacbench.reporting.explanation.report import Explanation
from tacbench.reporting.explanation.request import Request
from tacbench.running.store import MANIFEST, Run, is_stored_run
from tacbench.support.keywords import known_keywords
from tacbench.support.settings import Count, checked


@known_keywords
def explain(
    system: System,
    corpus: Corpus | str,
    scorers: Scorers = None,
    *,
    against: "System | None" = None,
    split: str | None = None,
    ids: Names = (),
    top: int = Request.top,
    details: int = Request.details,
    measure: str | None = None,
    beta: float = 1.0,
    min_precision: float = 0.0,
    folds: int = 5,
    jobs: int | None = None,
    runs_dir: Folder = None,
) -> Explanation:
    """Why a system decided as it did: the frames `causes` and `evidence`, and its worst items in full.

    With a second system as `against`, the report has the decisions that flip, and the frame `flips`.
    `split` is dev by default, if there is one. `ids` names items to show, `top` is the length of each list,
    and `details` the number of items in full. The other keywords are those of `compare`.
    """
    options, corpus = Options.among(locals()), as_corpus(corpus)
    systems = [system] if against is None else [system, against]
    named = [ids] if isinstance(ids, str) else [*map(str, ids)]
    request = Request(named, checked("top", top, Count), checked("details", details, Count))
    rows = as_variants(systems, corpus, options)
    has_dev = all(row.system.has("dev") for row in rows if isinstance(row.system, Run))
    options = replace(options, splits=(split or _split(options, corpus, has_dev),))
    evaluation = evaluate(rows, corpus, as_scorers(scorers, corpus), options)
    second = None if against is None else rows[-1].name
    return Explanation(evaluation, _rows(evaluation, rows[0].name, second, is_named=True), request)


def explanation(
    experiment: Experiment, request: Request, split: str | None, row: str | None, against: str | None
) -> Explanation:
    corpus = experiment.read_corpus()
    if corpus.task is not Task.SUMMARIZATION:  # the systems are asked again, for their evidence
        for path in filter(is_stored_run, experiment.saved):
            check_targets(Run.open(path).system, path / MANIFEST)
    has_dev = all(is_stored_run(path) and Run.open(path).has("dev") for path in experiment.saved)
    options = replace(experiment.options, splits=(split or _split(experiment.options, corpus, has_dev),))
    evaluation = evaluation_of(replace(experiment, options=options), corpus)
    first = row or next((each.name for each in experiment.variants), None)
    return Explanation(evaluation, _rows(evaluation, first, against, bool(row)), request)


def _split(options: Options, corpus: Corpus, has_dev: bool) -> str:
    """Mistakes are studied on dev. Outside run files, and runs made on test alone, have none."""
    asked = options.splits
    present = [name for name in ("dev", "test", "train") if name in asked and name in corpus.splits]
    return "test" if not has_dev and "test" in present else [*present, *asked, "test"][0]


def _rows(evaluation: Evaluation, row: str | None, against: str | None, is_named: bool) -> list[Result]:
    """An experiment of just two runs is taken as a request to contrast them."""
    results = {result.variant.name: result for result in evaluation.results if result.kind != "human"}
    names = [name for name, result in results.items() if result.variant.role is not Role.BASELINE]
    if len(names) != 2 or is_named or against:
        names = [row or next(iter({**evaluation.failures, **results})), *filter(None, [against])]
    for name in names:
        if name in evaluation.failures:
            raise TacbenchError(f"{name} failed: {evaluation.failures[name]}")
        if name not in results:
            raise unknown("row", name, results)
    return [results[name] for name in names]
