"""The charts that evaluations call for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Result
from tacbench.evaluation.variants import ABLATED, Role, setting_text, settings_text
from tacbench.reporting.render.plots import Curves, Intervals, Lines, Mark, Panel
from tacbench.reporting.tables.columns import gap_style
from tacbench.scoring.measure import Measure, label_of
from tacbench.tuning.search import Tuned

# As in NII's Figures 2 to 5
ROUGE_FIGURES = ("rouge_2_precision", "rouge_2_recall", "rouge_su4_precision", "rouge_su4_recall")
MOST_MARKS, MOST_CURVES, MOST_POINTS, MOST_LINES = 300, 6, 2000, 24


class Point(NamedTuple):
    panel: str
    measure: Measure
    row: str  # without its settings
    settings: Mapping[str, Any]
    result: Result


def contribution_charts(evaluation: Evaluation) -> Iterator[Intervals]:
    """One for each split."""
    main = evaluation.main
    for split in evaluation.splits:
        ablated = [r for r in evaluation.on(split) if r.variant.role in ABLATED and not r.is_idle(main)]
        found = evaluation.comparisons(split, main) if ablated else {}
        if marks := [
            Mark(f"{r.variant.change} {settings_text(r.variant.swept)}".strip(), effect)
            for r in ablated
            if r.name in found and (effect := found[r.name].contribution)
        ]:
            marks = sorted(marks, key=lambda mark: main.order(mark.estimate.value))[:MOST_MARKS]
            axis = main.label + ", in points" * (main.scale == "percent")
            yield Intervals(f"What each component adds, on {split}", axis, gap_style(main), marks)


def ranking_charts(evaluation: Evaluation, is_alone: bool) -> Iterator[Intervals]:
    """Beside other corpora, only those of the measures that are tested."""
    more = [evaluation.measures[name] for name in ROUGE_FIGURES if is_alone and name in evaluation.measures]
    return (ranking_chart(evaluation, measure) for measure in dict.fromkeys([*more, *evaluation.tested]))


def ranking_chart(evaluation: Evaluation, measure: Measure) -> Intervals:
    """The user's own systems stand out, or else the corpus's submitted runs."""
    results = evaluation.ranked([r for r in evaluation.reported if measure.name in r.scores], measure)
    plain = [result for result in results if not result.kind]
    strong = {r.name for r in [r for r in plain if r.variant.role is not Role.SUBMISSION] or plain}
    marks = [Mark(r.title, r.scores[measure.name].estimate, r.name in strong) for r in results[:MOST_MARKS]]
    title = f"{measure.label} on {evaluation.splits[-1]}" + f": the best {MOST_MARKS}" * bool(
        results[MOST_MARKS:]
    )
    return Intervals(title, _axis(measure), measure.scale, marks)


def threshold_charts(results: Iterable[Result]) -> dict[str, Curves]:
    """By row name. Ablated rows are left out: their curves differ little from the full system's."""
    rows = (row for row in results if row.variant.role not in ABLATED)
    tuned = {row.name: own.tuned for row in rows for own in row.outcomes[:1] if own.tuned}
    return {name: _curves(name, best) for name, best in list(tuned.items())[:MOST_CURVES]}


def sweep_chart(evaluations: Sequence[Evaluation]) -> Lines | None:
    """The main measure against a swept setting, with a panel for each corpus."""
    if any(row.variant.swept for each in evaluations for row in each.results):
        points = (
            Point(each.corpus.name, each.main, row.variant.family or row.name, row.variant.swept, row)
            for each in evaluations
            for row in each.reported
        )
    else:  # such as the length limit, of which each value has a table of its own
        points = (
            Point(_unswept_name(each), each.main, row.name, each.options.swept, row)
            for each in evaluations
            for row in each.reported
            if not each.parts and not all(isinstance(value, str) for value in each.options.swept.values())
        )
    return _lines(list(points))


def grid_chart(evaluations: Sequence[Evaluation]) -> Lines | None:
    """The same, of the points that a grid was chosen from."""
    trials = ((each, trial) for each in evaluations for row in each.results for trial in row.trials)
    return _lines([Point(each.corpus.name, each.main, t.name, t.outcomes[0].chosen, t) for each, t in trials])


def _lines(points: Sequence[Point]) -> Lines | None:
    """The first setting that is a number, or else the first, runs along the axis. The others make lines."""
    points = [point for point in points if point.measure.name in point.result.scores]
    known: dict[str, dict[str, Any]] = {}
    for key, value in (setting for point in points for setting in point.settings.items()):
        known.setdefault(key, {})[setting_text(value)] = value
    if not (varied := [key for key, own in known.items() if len(own) > 1]):
        return None
    numbers = [key for key in varied if all(type(value) in (int, float) for value in known[key].values())]
    axis = (numbers or varied)[0]
    values = sorted(known[axis].values()) if numbers else list(known[axis])
    places = {setting_text(value): place for place, value in enumerate(values)}
    panels: dict[str, Panel] = {}
    for title, measure, row, settings, result in points:
        lines, levels = panels.setdefault(title, Panel(title, _axis(measure), measure.scale, {}, {}))[-2:]
        others = {key: settings[key] for key in varied if key != axis and key in settings}
        name, estimate = f"{row} {settings_text(others)}".strip(), result.scores[measure.name].estimate
        if axis not in settings:
            levels[name] = estimate.value
        elif name in lines or len(lines) < MOST_LINES:
            lines.setdefault(name, {})[places[setting_text(settings[axis])]] = estimate
    measures = " and ".join(dict.fromkeys(point.measure.label for point in points))
    return Lines(f"{measures} by {axis}, on {points[0].result.split}", axis, values, list(panels.values()))


def _unswept_name(evaluation: Evaluation) -> str:
    return str(evaluation.corpus.config.get("name", evaluation.corpus.name))


def _axis(measure: Measure) -> str:
    return f"{measure.label} (%)" if measure.scale == "percent" else measure.label


def _curves(name: str, tuned: Tuned) -> Curves:
    """The two ends accept everything and nothing from far outside the scores, and would flatten the rest."""
    inner = slice(1, -1, 1 + len(tuned.at) // MOST_POINTS) if len(tuned.at) > 3 else slice(None)
    series = {label_of(measure): values[inner] for measure, values in tuned.curves.items()}
    return Curves(f"{name} on dev", "Entailment threshold", tuned.at[inner], series, tuned.thresholds[-1])
