"""Why a run decided as it did."""

from dataclasses import replace

from tacbench.api.experiments import evaluation_of
from tacbench.config.catalogue import check_targets
from tacbench.config.experiments import Experiment
from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Result
from tacbench.evaluation.variants import Role
from tacbench.model import Corpus, Task
from tacbench.reporting.explanation import pairs, summaries
from tacbench.reporting.explanation.request import Request
from tacbench.reporting.tables.table import Table
from tacbench.running.store import MANIFEST, Run, is_stored_run


def explanation(
    experiment: Experiment, request: Request, split: str | None, row: str | None, against: str | None
) -> list[Table]:
    corpus = experiment.read_corpus()
    if corpus.task is not Task.SUMMARIZATION:  # the systems are asked again, for their evidence
        for path in filter(is_stored_run, experiment.saved):
            check_targets(Run.open(path).system, path / MANIFEST)
    options = replace(experiment.options, splits=(split or _split(experiment, corpus),))
    evaluation = evaluation_of(replace(experiment, options=options), corpus)
    first, *second = _rows(
        evaluation, row or next((each.name for each in experiment.variants), None), against, bool(row)
    )
    view = summaries if corpus.task is Task.SUMMARIZATION else pairs
    return list(
        view.contrast(evaluation, first, second[0], request)
        if second
        else view.explain(evaluation, first, request)
    )


def _split(experiment: Experiment, corpus: Corpus) -> str:
    """Mistakes are studied on dev. Outside run files, and runs made on test alone, have none."""
    asked = experiment.options.splits
    present = [name for name in ("dev", "test", "train") if name in asked and name in corpus.splits]
    has_dev = all(is_stored_run(path) and Run.open(path).has("dev") for path in experiment.saved)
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
