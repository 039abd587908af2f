"""The charts that an evaluation calls for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from tacbench.evaluation.results import Evaluation, Result
from tacbench.evaluation.variants import ABLATED, Role
from tacbench.reporting.render.formats import file_stem
from tacbench.reporting.render.plots import Chart, Curves, Intervals, Mark, PictureFormat
from tacbench.reporting.tables.columns import measure_title, style_of
from tacbench.scoring.estimate import Estimate
from tacbench.support.files import write_atomically
from tacbench.tuning.search import Tuned

# As in NII's Figures 2 to 5
ROUGE_FIGURES = ("rouge_2_precision", "rouge_2_recall", "rouge_su4_precision", "rouge_su4_recall")
MOST_MARKS, MOST_CURVES, MOST_POINTS = 300, 6, 2000


def interval_charts(evaluation: Evaluation) -> Iterator[Intervals]:
    """Each component's contribution on each split, then the rows ranked on the split to report."""
    for split in evaluation.splits:
        if marks := [
            Mark(result.variant.change, result.comparison.contribution)
            for result in evaluation.on(split)
            if result.comparison and result.comparison.contribution and not result.is_idle
        ]:
            axis = f"{measure_title(evaluation.measure)}, in points"
            yield Intervals(f"What each component adds, on {split}", axis, "points", _ranked(marks))
    if evaluation.splits:
        for measure in dict.fromkeys([*ROUGE_FIGURES, evaluation.measure]):
            if any(measure in result.scores for result in evaluation.reported):
                yield ranking_chart(evaluation, measure)


def ranking_chart(evaluation: Evaluation, measure: str) -> Intervals:
    results = evaluation.ranked([r for r in evaluation.reported if measure in r.scores], measure)
    has_systems = any(result.variant.role is not Role.SUBMISSION and not result.kind for result in results)
    marks = [_mark(result, measure, has_systems) for result in results[:MOST_MARKS]]
    name, style = measure_title(measure), style_of(evaluation, measure)
    title = f"{name} on {evaluation.splits[-1]}" + (
        f": the best {MOST_MARKS}" if results[MOST_MARKS:] else ""
    )
    return Intervals(title, f"{name} (%)" if style == "percent" else name, style, marks)


def named_charts(evaluations: Sequence[Evaluation]) -> dict[str, Chart]:
    """All those of a page, by the stems of their files."""
    found: dict[str, Chart] = {}
    for evaluation in evaluations:
        corpus = f"{evaluation.corpus.name} " if evaluations[1:] else ""
        for chart in (*interval_charts(evaluation), *threshold_charts(evaluation).values()):
            found[file_stem(corpus + chart.title.replace(",", ""))] = chart
    return found


def write_charts(charts: Mapping[str, Chart], formats: Iterable[PictureFormat], folder: Path) -> None:
    for format in formats:
        for name, chart in charts.items():
            write_atomically(folder / f"{file_stem(name)}.{format}", chart.picture(format))


def threshold_charts(evaluation: Evaluation) -> dict[str, Curves]:
    """By row name. Ablated rows are left out: their curves differ little from the full system's."""
    tuned = {r.variant.name: r.tuned for r in evaluation.results if r.tuned and r.variant.role not in ABLATED}
    return {name: _curves(name, best) for name, best in list(tuned.items())[:MOST_CURVES]}


def _curves(name: str, tuned: Tuned) -> Curves:
    """The two ends accept everything and nothing from far outside the scores, and would flatten the rest."""
    inner = slice(1, -1, 1 + len(tuned.at) // MOST_POINTS) if len(tuned.at) > 3 else slice(None)
    series = {measure_title(measure): values[inner] for measure, values in tuned.curves.items()}
    return Curves(f"{name} on dev", "Entailment threshold", tuned.at[inner], series, tuned.thresholds[-1])


def _mark(result: Result, measure: str, has_systems: bool) -> Mark:
    """The user's own systems stand out, or else the corpus's submitted runs."""
    score = result.scores[measure]
    estimate = score if isinstance(score, Estimate) else Estimate(score, float("nan"), float("nan"))
    is_other = result.kind or (has_systems and result.variant.role is Role.SUBMISSION)
    return Mark(result.title, estimate, not is_other)


def _ranked(marks: list[Mark]) -> list[Mark]:
    return sorted(marks, key=lambda mark: -mark.estimate.value)[:MOST_MARKS]
