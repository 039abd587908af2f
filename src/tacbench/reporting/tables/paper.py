"""A table for a paper: the chosen rows and measures of one corpus or several, with the best marked."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.options import TableChoices
from tacbench.evaluation.results import Evaluation, Result
from tacbench.evaluation.statistics import with_statistics
from tacbench.reporting.render.cells import Shown, shown
from tacbench.reporting.tables.columns import WORDS, every_column, length_columns, measure_columns, words_of
from tacbench.reporting.tables.table import Column

Groups: TypeAlias = Callable[[Evaluation, str], Mapping[str, str]]  # each row's letters on a measure
LEVEL, DAGGER = 0.05, "†"


class Verbatim(str):
    """Markup that the user asked to keep as it is."""


class Figure(NamedTuple):
    shown: Shown
    is_best: bool = False
    mark: str = ""  # a dagger, or the letters of its groups


class Strip(NamedTuple):
    """A column."""

    corpus: str
    title: str
    figures: Mapping[str, Figure]  # by the row's own name


@dataclass(frozen=True)
class PaperTable:
    caption: Sequence[str]  # the user's or ours, then what the marks mean
    rows: Mapping[str, str]  # the names to show, by the rows' own
    strips: Sequence[Strip]
    notes: Sequence[str]  # the scorers' signatures, for the author
    label: str | None
    is_wide: bool


def paper_table(
    evaluations: Sequence[Evaluation], choices: TableChoices, groups: Groups | None = None
) -> PaperTable:
    """With `groups`, the rows are set against one another by letters, not against one row by a dagger."""
    scored = [evaluation for evaluation in evaluations if evaluation.splits]
    results = {result.variant.name: result for each in scored for result in each.reported}
    _check(scored, results, choices)

    def named(key: str, usual: str) -> str:
        return _as_given(choices.names[key], choices) if key in choices.names else usual

    rows = {name: named(name, results[name].title) for name in choices.rows or results}
    groups = None if choices.against else groups
    strips = []
    tested: dict[str, None] = {}
    references: dict[str, str] = {}
    for evaluation in scored:
        for column in _columns(evaluation, choices, is_alone=len(scored) == 1):
            marks: Mapping[str, str] = {}
            title = named(column.key, column.title)
            if _is_tested(evaluation, column, choices):
                compared = {} if groups else _compared(evaluation, column.key, choices.against)
                marks = groups(evaluation, column.key) if groups else {n: m for n, (m, _) in compared.items()}
                references |= {other: named(other, other) for n, (_, other) in compared.items() if n in rows}
                tested[title] = None
            figures = _figures(evaluation, column, rows, marks, choices)
            strips.append(Strip(named(evaluation.corpus.name, evaluation.corpus.name), title, figures))

    caption = [*_caption(scored, strips, choices), *_legend(strips)]
    if test := _letters_legend(strips) if groups else _dagger_legend([*references.values()]):
        untested = {strip.title for strip in strips} - {*tested, named(WORDS.key, WORDS.title)}
        caption += [*test, *([" Only ", *_listed(tested, "and"), " was tested."] if untested else [])]
    notes = (f"{each.corpus.name}: {each.scorer.signature}" for each in scored)
    return PaperTable(caption, rows, strips, [*notes], choices.label, choices.wide)


def _check(scored: Sequence[Evaluation], results: Mapping[str, Result], choices: TableChoices) -> None:
    corpora = [evaluation.corpus.name for evaluation in scored]
    if not corpora:
        raise TacbenchError("there are no scores to make a table of; give a corpus with gold")
    measures = [column.key for evaluation in scored for column in every_column(evaluation)]
    for kind, given, known in (
        ("row", [*choices.rows, *filter(None, [choices.against])], [*results]),
        ("column", choices.columns, measures),
        ("row, column or corpus", choices.names, [*results, *measures, *corpora]),
    ):
        if strangers := [name for name in given if name not in known]:
            raise unknown(f"{kind} for the table:", strangers[0], dict.fromkeys(known))


def _as_given(text: str, choices: TableChoices) -> str:
    return text if choices.escape else Verbatim(text)


def _columns(evaluation: Evaluation, choices: TableChoices, is_alone: bool) -> list[Column]:
    if choices.columns:
        own = {column.key: column for column in every_column(evaluation)}
        return [own[name] for name in dict.fromkeys(choices.columns) if name in own]
    usual = measure_columns(evaluation)
    if not (is_alone or evaluation.options.measures):
        usual = [column for column in usual if column.key == evaluation.measure]
    return [*usual, *length_columns(evaluation, usual)]


def _is_tested(evaluation: Evaluation, column: Column, choices: TableChoices) -> bool:
    """Tests take time, so the columns that nobody asked for get none."""
    is_wanted = bool(choices.columns) or column.key == evaluation.measure
    return is_wanted and column is not WORDS and column.key not in evaluation.scorer.no_interval


def _compared(evaluation: Evaluation, measure: str, against: str | None) -> dict[str, tuple[str, str]]:
    """Each tested row's mark, and the row that it was tested against."""
    results = evaluation.reported
    if against:
        results = [replace(result, variant=replace(result.variant, against=against)) for result in results]
    if against or measure != evaluation.measure:
        topics = evaluation.corpus.splits[evaluation.splits[-1]].topics
        results = with_statistics(results, evaluation.scorer, topics, measure)
    found = {result.variant.name: result.comparison for result in results}
    return {name: (DAGGER if c.p_corrected < LEVEL else "", c.against) for name, c in found.items() if c}


def _figures(
    evaluation: Evaluation,
    column: Column,
    rows: Iterable[str],
    marks: Mapping[str, str],
    choices: TableChoices,
) -> dict[str, Figure]:
    """Figures that round alike are bold alike."""
    results = [result for result in evaluation.reported if result.variant.name in rows]
    if column is WORDS:
        return {r.variant.name: Figure(shown(words_of(evaluation, r), column.style)) for r in results}
    results = [result for result in results if column.key in result.scores]
    cells = {
        r.variant.name: shown(
            r.scores[column.key] if choices.intervals else r.value(column.key), column.style, choices.digits
        )
        for r in results
    }
    rivals = evaluation.ranked([result for result in results if result.competes], column.key)
    has_best = len(results) > 1 and rivals and column.key not in evaluation.scorer.no_best
    best = {
        r.variant.name for r in rivals if cells[r.variant.name].text == cells[rivals[0].variant.name].text
    }
    return {
        name: Figure(cell, bool(has_best) and name in best, marks.get(name, ""))
        for name, cell in cells.items()
    }


def _caption(scored: Sequence[Evaluation], strips: Sequence[Strip], choices: TableChoices) -> list[str]:
    if choices.caption:
        caption = choices.caption.strip()
        return [_as_given(caption if caption.endswith((".", "?", "!", "。")) else f"{caption}.", choices)]
    splits = " and ".join(dict.fromkeys(evaluation.splits[-1] for evaluation in scored))
    return [f"Scores on the {splits} data", *([" of ", strips[0].corpus] if len(scored) == 1 else []), "."]


def _legend(strips: Sequence[Strip]) -> Iterator[str]:
    figures = [figure for strip in strips for figure in strip.figures.values()]
    if any(figure.is_best for figure in figures):
        yield " The best system's score is bold."
    if any(figure.shown.interval for figure in figures):
        yield " Brackets give 95% intervals."


def _letters_legend(strips: Sequence[Strip]) -> list[str]:
    test = "p < 0.05 in a paired randomization test, corrected over all pairs of runs"
    has_letters = any(figure.mark for strip in strips for figure in strip.figures.values())
    return [f" Runs that share no letter differ significantly ({test})."] if has_letters else []


def _dagger_legend(references: Sequence[str]) -> list[str]:
    test = " (p < 0.05 in a paired randomization test, with Holm's correction)."
    start = f" {DAGGER} marks a significant difference from " + "the row's own reference, " * (
        len(references) > 1
    )
    return [start, *_listed(references, "or"), test] if references else []


def _listed(names: Iterable[str], joiner: str) -> list[str]:
    """In pieces, since some may be verbatim."""
    return [piece for name in names for piece in (f" {joiner} ", name)][1:]
