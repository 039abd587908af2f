"""A table for a paper: the chosen rows and measures of one corpus or several, with the best marked."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import isnan

from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.options import TableChoices
from tacbench.evaluation.outcome import TUNED
from tacbench.evaluation.results import Result
from tacbench.model import Task
from tacbench.reporting.render.cells import shown
from tacbench.reporting.tables.columns import VARIANT, WORDS, column_of, measure_columns
from tacbench.reporting.tables.notes import letters_test
from tacbench.reporting.tables.table import DAGGER, Cell, Column, Marked, Table, Verbatim
from tacbench.scoring import ranking
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.measure import label_of
from tacbench.scoring.significance import LEVEL

ABSENT = "–"
SHUFFLED, STUDENTS = "a paired randomization test", "a paired t-test on the jackknife"


def paper_table(evaluations: Sequence[Evaluation], choices: TableChoices, lettered: bool = False) -> Table:
    """If it is `lettered`, the rows are ranked and set against one another, not against one row."""
    scored = [each for each in evaluations if each.splits]
    rows = {row.name for each in scored for row in each.reported}
    compared = [each for each in scored if not each.parts or len(each.reported) >= min(len(rows), 2)]
    return PaperTable(compared, choices, lettered and not choices.against).made()


class PaperTable:
    def __init__(self, evaluations: Sequence[Evaluation], choices: TableChoices, lettered: bool) -> None:
        self.evaluations, self.choices, self.lettered = evaluations, choices, lettered
        in_order = (
            each.ranked(each.reported, each.main) if lettered else each.reported for each in evaluations
        )
        results = {result.name: result for own in in_order for result in own}
        self._check(results)
        self.titles = {name: self._named(name, results[name].title) for name in choices.rows or results}
        self.references: dict[str, None] = {}  # the rows that others are tested against
        self.tested: dict[str, None] = {}  # the titles of the columns
        self.tests: dict[str, None] = {}

    def made(self) -> Table:
        chosen = [(each, column) for each in self.evaluations for column in self._columns(each)]
        in_percent = any(column.style == "percent" for _, column in chosen)
        columns, rows = [], {name: dict[str, Cell](variant=title) for name, title in self.titles.items()}
        for place, (evaluation, column) in enumerate(chosen):
            corpus, title = evaluation.corpus.name, self._named(column.key, column.title)
            if in_percent and column.style == "decimal" and _are_shares(evaluation, column.key):
                column = replace(column, style="percent")  # so that one number of digits suits them all
            group = self._named(corpus, corpus) if self.evaluations[1:] else ""
            columns.append(Column(f"{place} {corpus} {column.key}", title, column.style, group))
            cells = self._cells(evaluation, column, self._marks(evaluation, column, title))
            for name, row in rows.items():
                row[columns[-1].key] = cells.get(name, ABSENT)
        figures = [cell for row in rows.values() for cell in row.values() if isinstance(cell, Marked)]
        caption = [
            *self._first_sentence(),
            *self._means_legend(chosen),
            *self._tuning_legend(chosen),
            *self._legend(figures),
            *self._tests_legend(figures, columns),
        ]
        comments = [
            f"{each.corpus.name}: {each.scorer.signature}" for each in self.evaluations if not each.parts
        ]
        label, is_wide = self.choices.label, self.choices.wide
        return Table(
            "paper", "", [VARIANT, *columns], [*rows.values()], (), caption, label, is_wide, comments
        )

    def _check(self, results: Mapping[str, Result]) -> None:
        choices, corpora = self.choices, [each.corpus.name for each in self.evaluations]
        if not corpora:
            raise TacbenchError("there are no scores to make a table of; give a corpus with gold")
        measures = [key for each in self.evaluations for key in _every_column(each)]
        for kind, given, known in (
            ("row", [*choices.rows, *filter(None, [choices.against])], [*results]),
            ("column", choices.columns, measures),
            ("row, column or corpus", choices.names, [*results, *measures, *corpora]),
        ):
            if strangers := [name for name in given if name not in known]:
                raise unknown(f"{kind} for the table:", strangers[0], dict.fromkeys(known))

    def _named(self, key: str, usual: str) -> str:
        return self._as_given(self.choices.names[key]) if key in self.choices.names else usual

    def _as_given(self, text: str) -> str:
        return text if self.choices.escape else Verbatim(text)

    def _columns(self, evaluation: Evaluation) -> list[Column]:
        if self.choices.columns:
            own = _every_column(evaluation)
            return [own[name] for name in dict.fromkeys(self.choices.columns) if name in own]
        if not self.evaluations[1:]:
            return measure_columns(evaluation)
        asked = evaluation.options.named_measures
        named = [evaluation.measures[name] for name in asked if name in evaluation.measures]
        if asked and evaluation.parts and not named:
            return []
        return measure_columns(evaluation, named or [evaluation.main])

    def _marks(self, evaluation: Evaluation, column: Column, title: str) -> Mapping[str, str]:
        """Tests take time, so the columns that nobody asked for get none."""
        measure = evaluation.measures.get(column.key)
        if not (measure and measure.has_interval and (self.choices.columns or measure in evaluation.tested)):
            return {}
        self.tested[title] = None
        if self.lettered:
            return evaluation.letters(measure)
        found = evaluation.comparisons(evaluation.split, measure, self.choices.against)
        made = [own for name, own in found.items() if name in self.titles and not isnan(own.p)]
        self.references |= dict.fromkeys(own.against for own in made)
        self.tests |= dict.fromkeys(SHUFFLED if own.is_shuffled else STUDENTS for own in made)
        return {name: DAGGER for name, own in found.items() if own.p_corrected < LEVEL}

    def _cells(
        self, evaluation: Evaluation, column: Column, marks: Mapping[str, str]
    ) -> Mapping[str, Marked]:
        """Figures that round alike are bold alike."""
        results, digits = [row for row in evaluation.reported if row.name in self.titles], self.choices.digits
        if not (measure := evaluation.measures.get(column.key)):
            return {row.name: Marked(row.words) for row in results if row.words is not None}
        results = [row for row in results if measure.name in row.scores]
        rivals = evaluation.ranked([row for row in results if row.competes], measure)
        texts = {row.name: shown(row.value(measure.name), column.style, digits).text for row in rivals}
        has_best = measure.direction and results[1:]
        best = {name for name, text in texts.items() if has_best and text == texts[rivals[0].name]}
        return {
            row.name: Marked(
                row.scores[measure.name].estimate if self.choices.intervals else row.value(measure.name),
                row.name in best,
                marks.get(row.name, ""),
                digits=digits,
            )
            for row in results
        }

    def _first_sentence(self) -> list[str]:
        if caption := (self.choices.caption or "").strip():
            return [self._as_given(caption if caption.endswith((".", "?", "!", "。")) else f"{caption}.")]
        splits = " and ".join(dict.fromkeys(each.split for each in self.evaluations))
        corpus = self.evaluations[0].corpus.name
        return [
            f"Scores on the {splits} data",
            *([] if self.evaluations[1:] else [" of ", self._named(corpus, corpus)]),
            ".",
        ]

    def _means_legend(self, chosen: Sequence[tuple[Evaluation, Column]]) -> Iterator[str]:
        """A reader would take a mean to be that of all the columns before it."""
        corpora = [each.corpus.name for each in self.evaluations if not each.parts]
        for mean, column in chosen:
            parts = [part.corpus.name for part in mean.parts]
            beside = [each.corpus.name for each, own in chosen if own.key == column.key and not each.parts]
            if parts and not parts == beside == corpora:
                yield from (" The mean of ", self._named(column.key, column.title), " is over ")
                yield from (*_enumerated([self._named(name, name) for name in parts], "and"), ".")

    def _tuning_legend(self, chosen: Sequence[tuple[Evaluation, Column]]) -> Iterator[str]:
        """A reader would take a threshold to be tuned for the measure that is shown."""
        shown = {column.key for _, column in chosen}
        unshown = dict.fromkeys(
            label_of(each.objective.name)
            for each, column in chosen
            if each.objective.measure not in shown and column.key not in ranking.MEASURES
            if any(own.decided in TUNED for row in each.reported for own in row.outcomes)
        )
        yield from [f" Thresholds were tuned for {' and '.join(unshown)}."] if unshown else []

    def _legend(self, figures: Sequence[Marked]) -> Iterator[str]:
        if any(each.is_best for each in figures):
            yield " The best system's score is bold."
        if any(isinstance(each.figure, Estimate) and each.figure.low <= each.figure.high for each in figures):
            yield " Brackets give 95% intervals."
        sizes = {row.name: len(row.variant.repeats) for each in self.evaluations for row in each.reported}
        for size in sorted({sizes.get(name, 1) for name in self.titles} - {1}):
            repeated = [title for name, title in self.titles.items() if sizes.get(name) == size]
            yield from (" For ", *_enumerated(repeated, "and"), f", a score is the mean of {size} repeats.")

    def _tests_legend(self, figures: Sequence[Marked], columns: Sequence[Column]) -> Iterator[str]:
        if self.lettered and any(each.mark for each in figures):
            yield f" Runs that share no letter differ significantly ({letters_test(self.evaluations[0])})."
        elif self.references:
            yield f" {DAGGER} marks a significant difference from "
            yield from ["the row's own reference, "] * (len(self.references) > 1)
            yield from _enumerated([self._named(name, name) for name in self.references], "or")
            yield f" (p < 0.05 in {' or '.join(self.tests)}, with Holm's correction)."
        else:
            return
        if {column.title for column in columns} - {*self.tested, self._named(WORDS.key, WORDS.title)}:
            verb = "were" if len(self.tested) > 1 else "was"
            yield from (" Only ", *_enumerated(self.tested, "and"), f" {verb} tested.")


def _every_column(evaluation: Evaluation) -> dict[str, Column]:
    lengths = {WORDS.key: WORDS} if evaluation.corpus.task is Task.SUMMARIZATION else {}
    return lengths | {name: column_of(measure) for name, measure in evaluation.measures.items()}


def _are_shares(evaluation: Evaluation, measure: str) -> bool:
    return all(row.scores[measure].is_share for row in evaluation.reported if measure in row.scores)


def _enumerated(names: Iterable[str], joiner: str) -> list[str]:
    """In pieces, since some may be verbatim."""
    *others, last = names
    pieces = [piece for name in others for piece in (", ", name)][1:]
    return [*pieces, f" {joiner} ", last] if pieces else [last]
