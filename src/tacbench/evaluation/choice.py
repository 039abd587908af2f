"""Choosing a system's thresholds and settings on dev, and keeping them as a config."""

from dataclasses import dataclass, replace

from tacbench.config.sweeps import arranged
from tacbench.errors import TacbenchError
from tacbench.evaluation.evaluate import run_experiment
from tacbench.evaluation.results import Report, Result
from tacbench.evaluation.variants import Node, Role, Settings, Variant
from tacbench.model import Corpus, Task
from tacbench.running.recipe import build, changed


@dataclass(frozen=True)
class Choice:
    report: Report  # the chosen system on dev and test, with the baselines
    fitted: Report  # on the topics that it was chosen on
    cross_validated: Report  # on the same topics, each judged by a choice made without it
    system: Node


def tune(settings: Settings) -> Choice:
    corpus = build(settings.corpus)
    row = _tuned_row(settings, corpus)
    baselines = [replace(other, reference="") for other in settings.variants if other.role is Role.BASELINE]
    report = run_experiment(replace(settings, variants=arranged([row, *baselines])), corpus)
    labelled = corpus.splits.get("dev") or corpus.splits["test"]

    def on_labelled(split: str) -> Report:
        """As `dev`, the topics choose for themselves. As a lone `test`, they are cross-validated."""
        alone = replace(settings, variants=(row,), splits=(split,), saved=(), submissions=False)
        is_real_dev = split == "dev" and "dev" in corpus.splits  # then a train split stays beside it
        return run_experiment(alone, corpus if is_real_dev else Corpus(corpus.task, {split: labelled}))

    fitted = on_labelled("dev")
    return Choice(report, fitted, on_labelled("test"), _chosen_system(fitted.results[0]))


def _tuned_row(settings: Settings, corpus: Corpus) -> Variant:
    """The row with a grid, else the swept rows as one grid."""
    rows = [row for row in settings.variants if row.role is not Role.BASELINE]
    if len({row.system.get("name") for row in rows}) != 1:
        raise TacbenchError("tune takes one system; name it with system=")
    first = rows[0].system
    swept = [key for key in first if any(row.system[key] != first[key] for row in rows)]
    grid = next((row.grid for row in rows if row.grid), ())
    grid = grid or tuple({key: row.system[key] for key in swept} for row in rows if swept)
    if not grid and corpus.task is Task.SUMMARIZATION:
        raise TacbenchError(
            "a summarizer has no threshold; list values to choose from, as in system.KEY=1,2,4"
        )
    return Variant(f"{first['name']}_tuned", Role.SYSTEM, {**first, "threshold": None}, grid=grid)


def _chosen_system(result: Result) -> Node:
    system = {**changed(result.variant.system, result.chosen), "name": result.variant.name, "variants": {}}
    if thresholds := list(result.thresholds):
        system["threshold"] = thresholds if len(thresholds) > 1 else thresholds[0]
    return system
