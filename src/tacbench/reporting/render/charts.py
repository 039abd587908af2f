"""The charts that an evaluation calls for."""

from collections.abc import Iterator
from pathlib import Path

from tacbench.evaluation.results import Evaluation, Result
from tacbench.evaluation.variants import ABLATED, Role
from tacbench.reporting.render.formats import file_stem
from tacbench.reporting.render.plots import Curves, Intervals, Mark
from tacbench.reporting.tables.columns import measure_title
from tacbench.scoring.estimate import Estimate
from tacbench.support.files import write_atomically
from tacbench.tuning.search import Tuned

# As in NII's Figures 2 to 5
ROUGE_FIGURES = ("rouge_2_precision", "rouge_2_recall", "rouge_su4_precision", "rouge_su4_recall")
OTHERS = (Role.BASELINE, Role.SUBMISSION, Role.HUMAN)
MOST_MARKS, MOST_CURVES = 100, 6


def interval_charts(evaluation: Evaluation) -> Iterator[Intervals]:
    """Each component's contribution on each split, then the rows ranked on the split to report."""
    for split in evaluation.splits:
        if marks := [
            Mark(result.variant.change, result.comparison.contribution)
            for result in evaluation.on(split)
            if result.comparison and result.comparison.contribution
        ]:
            axis = f"{measure_title(evaluation.measure)}, in points"
            yield Intervals(f"What each component adds, on {split}", axis, "points", _ranked(marks))
    for split in evaluation.splits[-1:]:
        results = evaluation.on(split)
        styles = evaluation.scorer.styles(results[0].counts)
        figures = [measure for measure in ROUGE_FIGURES if measure in styles]
        for measure in dict.fromkeys([*figures, evaluation.measure]):
            if marks := [_mark(result, measure) for result in results if measure in result.scores]:
                title, style = measure_title(measure), styles.get(measure, "percent")
                axis = f"{title} (%)" if style == "percent" else title
                yield Intervals(f"{title} on {split}", axis, style, _ranked(marks))


def threshold_charts(evaluation: Evaluation) -> dict[str, Curves]:
    """By row name. Ablated rows are left out: their curves differ little from the full system's."""
    tuned = {r.variant.name: r.tuned for r in evaluation.results if r.tuned and r.variant.role not in ABLATED}
    return {name: _curves(name, best) for name, best in list(tuned.items())[:MOST_CURVES]}


def write_threshold_charts(evaluation: Evaluation, folder: Path) -> list[Path]:
    pictures = {
        folder / f"curves_{file_stem(name)}.svg": chart
        for name, chart in threshold_charts(evaluation).items()
    }
    for path, chart in pictures.items():
        write_atomically(path, chart.svg())
    return list(pictures)


def _curves(name: str, tuned: Tuned) -> Curves:
    """The two ends accept everything and nothing from far outside the scores, and would flatten the rest."""
    inner = slice(1, -1) if len(tuned.at) > 3 else slice(None)
    series = {measure_title(measure): values[inner] for measure, values in tuned.curves.items()}
    return Curves(f"{name} on dev", "Entailment threshold", tuned.at[inner], series, tuned.thresholds[-1])


def _mark(result: Result, measure: str) -> Mark:
    score = result.scores[measure]
    estimate = score if isinstance(score, Estimate) else Estimate(score, float("nan"), float("nan"))
    return Mark(result.variant.name, estimate, result.variant.role not in OTHERS)


def _ranked(marks: list[Mark]) -> list[Mark]:
    return sorted(marks, key=lambda mark: -mark.estimate.value)[:MOST_MARKS]
