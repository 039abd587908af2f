"""An experiment from start to finish: run what is missing, choose on dev, score, and test."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from data_readers.runs.reading import read_runs
from tacbench.config.compose import default_scorer
from tacbench.config.experiments import given_thresholds
from tacbench.errors import TacbenchError, bad_input, unknown
from tacbench.evaluation import grid
from tacbench.evaluation import leaks as soundness
from tacbench.evaluation import submissions as outside
from tacbench.evaluation.results import Report, Result
from tacbench.evaluation.scorer_set import Panel
from tacbench.evaluation.scoring import Assessor
from tacbench.evaluation.statistics import ABLATED, with_statistics
from tacbench.evaluation.variants import SPLITS, Node, Role, Settings, Tuning, Variant
from tacbench.model import Corpus, DependsOnCorpus, Task
from tacbench.running.recipe import allow_imports_from, build, changed, targets
from tacbench.running.runner import Runner
from tacbench.running.store import MANIFEST, Run
from tacbench.scoring.assessments import AssessmentScorer

ROW_ORDER = {Role.BASELINE: 1, Role.SUBMISSION: 2, Role.HUMAN: 3}


def run_experiment(settings: Settings, corpus: Corpus | None = None) -> Report:
    """A variant that fails is listed in the report. It is an error only if all of them do."""
    allow_imports_from(settings.import_paths)
    corpus = corpus or build(settings.corpus)
    settings = replace(settings, scorer=settings.scorer or default_scorer(corpus.task))
    scorer = _panel(settings, corpus)
    evaluation = Evaluation(Assessor(Runner(settings, corpus), scorer))
    results = [*evaluation.own_results(), *evaluation.outside_results()]
    if evaluation.failures and all(result.variant.role is Role.BASELINE for result in results):
        raise next(iter(evaluation.failures.values()))
    measure = _shared_measure(results, scorer, settings.tuning.measure)
    results.sort(key=lambda result: ROW_ORDER.get(result.variant.role, 0))
    rows: list[Result] = []
    for name in evaluation.splits:
        own = [result for result in results if result.split == name]
        rows += with_statistics(own, scorer, corpus.splits[name].topics, measure)
    failures = {name: str(error) for name, error in evaluation.failures.items()}
    return Report(settings, corpus, evaluation.runner.checksum, scorer, measure, rows, failures)


def _shared_measure(results: Sequence[Result], scorer: Panel, asked: str | None) -> str:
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


def _panel(settings: Settings, corpus: Corpus) -> Panel:
    nodes = settings.scorer, *settings.also
    needed = "summarization" if corpus.task is Task.SUMMARIZATION else "entailment"
    for node in nodes:
        if node.get("kind", needed) != needed:
            raise TacbenchError(
                f"{settings.corpus['name']} needs a scorer for {needed}, which {node['name']} is not; "
                "see `tacbench list scorers`"
            )
    scorers = [s.for_corpus(corpus) if isinstance(s, DependsOnCorpus) else s for s in map(build, nodes)]
    return Panel(scorers, AssessmentScorer(settings.pyramid_rounding))


class Evaluation:
    def __init__(self, assessor: Assessor) -> None:
        self.assessor, self.runner, self.scorer = assessor, assessor.runner, assessor.scorer
        self.settings, self.corpus = self.runner.settings, self.runner.corpus
        self.failures: dict[str, TacbenchError] = {}
        self.names = [variant.name for variant in self.settings.variants]
        for name in set(self.settings.splits) - set(SPLITS):
            raise unknown("split", name, SPLITS)
        self.splits = [name for name in SPLITS if name in self.settings.splits and name in self.corpus.splits]
        if not self.splits:
            raise TacbenchError(
                f"{self.settings.corpus['name']} has only {', '.join(self.corpus.splits)}; change splits="
            )

    def own_results(self) -> list[Result]:
        plans = [*self._plans(), *self._saved_plans()]
        if "test" in self.splits and any(self._learns(variant) for variant, _ in plans):
            soundness.check_held_out(self.corpus, self.settings.corpus["name"])
        self.runner.complete(
            (run, split) for variant, runs in plans for run in runs for split in self._first_splits(variant)
        )
        results: list[Result] = []
        for variant, runs in plans:
            try:
                results += self._results(variant, runs, results)
            except TacbenchError as error:
                self.failures[variant.name] = error
        return results

    def outside_results(self) -> Iterator[Result]:
        name = self.splits[-1]
        split = self.corpus.splits[name]
        for path in self.settings.saved:
            if not (path / MANIFEST).exists():
                if split.gold is None:
                    raise TacbenchError(
                        f"the {name} split has no labels to score {path} against; give a labelled one"
                    )
                if len(self.splits) > 1:
                    soundness.check_named_split(path, self.corpus, name)
                for run in read_runs(path, self.corpus, name):
                    if run.predictions is None:
                        raise TacbenchError(run.faults[0])
                    variant = self._saved_variant(run.name, path, {})
                    yield outside.outside_result(variant, run.predictions, name, split, self.scorer)
        for name in self.splits if self.settings.submissions else ():
            yield from outside.submission_results(
                name, self.corpus.splits[name], self.scorer, next(iter(self.names), "")
            )
            yield from outside.human_results(name, self.corpus.splits[name], self.scorer)

    def _plans(self) -> Iterator[tuple[Variant, list[Run]]]:
        """Each row with its run, or a run for each point of its grid."""
        for variant in self.settings.variants:
            try:
                systems = [changed(variant.system, point) for point in variant.grid or [{}]]
                yield variant, list(map(self.runner.run, systems))
            except TacbenchError as error:
                if variant is self.settings.variants[0]:  # the rest are measured against it
                    raise
                self.failures[variant.name] = error

    def _saved_plans(self) -> Iterator[tuple[Variant, list[Run]]]:
        for path in self.settings.saved:
            if (path / MANIFEST).exists():
                run = Run.open(path)
                if run.manifest.corpus_checksum != self.runner.checksum:
                    made_on = run.manifest.corpus.get("name")
                    raise bad_input(
                        path, None, f"was made on other data ({made_on}); run its system on this corpus"
                    )
                yield self._saved_variant(path.resolve().name, path, run.manifest.system), [run]

    def _saved_variant(self, label: str, path: Path, system: Node) -> Variant:
        name = label if label not in self.names else f"{label} ({path})"
        if name in self.names:
            raise bad_input(path, None, "is named more than twice; name each run once")
        reference = next(iter(self.names), "")
        self.names.append(name)
        return Variant(name, Role.SAVED, system, reference)

    def _learns(self, variant: Variant) -> bool:
        if variant.role is Role.SAVED:
            return False
        fits = hasattr(next(targets(variant.system)), "fit")
        return fits or bool(variant.grid) or self.assessor.tunes(given_thresholds(variant.system))

    def _first_splits(self, variant: Variant) -> list[str]:
        """A grid meets test only after dev has chosen from it."""
        if variant.role is Role.SAVED:
            return []
        if not self.assessor.has_dev:
            return self.splits
        if variant.grid:
            return ["dev"]
        return ["dev", *self.splits] if self.assessor.tunes(given_thresholds(variant.system)) else self.splits

    def _results(self, variant: Variant, runs: Sequence[Run], earlier: Sequence[Result]) -> list[Result]:
        def result(point: int, split: str) -> Result:
            chosen = variant.grid[point] if variant.grid else {}
            thresholds = given_thresholds(changed(variant.system, chosen))
            if not self.settings.tuning.retune and variant.role in (*ABLATED, Role.VARIANT):
                thresholds = thresholds or _inherited_thresholds(variant, earlier)
            scored = self.assessor.result(variant, runs[point], split, thresholds)
            is_usual = not thresholds and self.settings.tuning == Tuning()  # `score` would tune it alike
            if scored.thresholds and not (is_usual or runs[point].opened):
                scored = replace(scored, run=runs[point].copy_at(scored.thresholds, split))
            return replace(scored, chosen=chosen)

        points, objective = range(len(runs)), self.assessor.objective
        if not variant.grid:
            return [result(0, split) for split in self.splits]
        if not self.assessor.has_dev:
            return [
                grid.held_out(
                    [result(point, split) for point in points],
                    self.corpus.splits[split].topics,
                    self.scorer,
                    objective,
                )
                for split in self.splits
            ]
        trials = [result(point, "dev") for point in points]
        table = {"grid": grid.trial_rows(trials, self.scorer, objective)}
        best = grid.best(trials, self.scorer, objective)
        chosen = [result(best, split) for split in self.splits]
        return [replace(r, tables={**r.tables, **table}) if r.split == "dev" else r for r in chosen]


def _inherited_thresholds(variant: Variant, earlier: Sequence[Result]) -> list[float]:
    """Those of the row that it is measured against, or else of its system's first row."""
    alike = [result for result in earlier if result.variant.system.get("name") == variant.system.get("name")]
    alike.sort(key=lambda result: result.variant.name != variant.reference)
    return list((alike[0].tuned or alike[0]).thresholds) if alike else []
