"""What an experiment's tables share: their titles, their measure columns and their shape."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tacbench.errors import unknown
from tacbench.evaluation.results import Evaluation, Result
from tacbench.model import Gold, Task
from tacbench.reporting.tables.table import Column, Style, Table
from tacbench.scoring.rouge.limits import applies
from tacbench.support.sentences import mean_word_count

VARIANT = Column("variant", "System")
THRESHOLD = Column("threshold", "Threshold")
WORDS = Column("words", "Words", "seconds")  # the summaries' mean length
P_VALUES = Column("p", "p", "p"), Column("p_corrected", "Holm p", "p")

TITLE_WORDS = {
    r"^rouge_?[lL]sum": "ROUGE-Lsum",
    r"^rouge(?:_|(?=[\dL]))([a-zL0-9]+)": lambda match: f"ROUGE-{match[1].upper()}",
    "^bertscore": "BERTScore",
    r"_f([\d.]+)$": r" F\1",
    r"(?<!^average)_precision$": " P",
    r"_recall$": " R",
    r"^accuracy_3way": "3-way accuracy",
    r"_(\d)grams$": r" \1-grams",
    "_": " ",
}


def measure_title(measure: str) -> str:
    for pattern, replacement in TITLE_WORDS.items():
        measure = re.sub(pattern, replacement, measure)  # type: ignore[call-overload]
    return measure[0].upper() + measure[1:]


def settings_text(settings: Mapping[str, object]) -> str:
    return " ".join(
        f"{key}={str(value).lower() if isinstance(value, bool) else value}" for key, value in settings.items()
    )


def measure_columns(evaluation: Evaluation) -> list[Column]:
    styles = _styles(evaluation)
    asked = [name for name in evaluation.options.measures if name != "seconds"]
    if strangers := [name for name in asked if name not in styles]:
        raise unknown("measure", strangers[0], styles)
    assessed = [name for result in evaluation.results for name in evaluation.scorer.assessed(result.counts)]
    names = dict.fromkeys(
        [*asked, evaluation.measure]
        if asked
        else [evaluation.measure, *evaluation.scorer.headline, *assessed]
    )
    return [Column(name, measure_title(name), styles[name]) for name in names if name in styles]


def every_column(evaluation: Evaluation) -> list[Column]:
    measures = [Column(name, measure_title(name), style) for name, style in _styles(evaluation).items()]
    has_length = evaluation.corpus.task is Task.SUMMARIZATION and WORDS.key not in _styles(evaluation)
    return [*measures, *[WORDS] * has_length]


def length_columns(evaluation: Evaluation, shown: Iterable[Column]) -> list[Column]:
    """Where no limit holds the summaries to one length, a score may owe much to theirs."""
    topics = evaluation.corpus.splits[evaluation.splits[-1]].topics
    if evaluation.corpus.task is not Task.SUMMARIZATION or all(applies(topic.limit) for topic in topics):
        return []
    return [] if any(column.key == WORDS.key for column in shown) else [WORDS]


def words_of(evaluation: Evaluation, result: Result) -> float | None:
    """The mean length of the summaries that it gave."""
    if WORDS.key in result.scores:
        return result.value(WORDS.key)
    if result.predictions:
        return result.mean_words
    references = (evaluation.corpus.splits[result.split].gold or Gold()).references
    return mean_word_count([text for own in references.values() for text in own.values()])


def lengths(evaluation: Evaluation, result: Result, columns: Iterable[Column]) -> dict[str, float | None]:
    return {WORDS.key: words_of(evaluation, result)} if WORDS in columns else {}


def thresholds_text(result: Result) -> str | None:
    return ", ".join(f"{threshold:.3g}" for threshold in result.thresholds) or None


def _styles(evaluation: Evaluation) -> dict[str, Style]:
    return {
        name: style
        for result in evaluation.results
        for name, style in evaluation.scorer.styles(result.counts).items()
    }


def style_of(evaluation: Evaluation, measure: str) -> Style:
    return _styles(evaluation).get(measure, "percent")


def title_of(evaluation: Evaluation, subject: str = "") -> str:
    return ": ".join(filter(None, (f"{evaluation.corpus.name}, {evaluation.splits[-1]}", subject)))


def filled_table(
    name: str,
    title: str,
    columns: Iterable[Column],
    rows: Sequence[Mapping[str, Any]],
    notes: Sequence[str] = (),
) -> Table:
    """Without the columns that have nothing in them."""
    filled = [column for column in columns if any(row.get(column.key) is not None for row in rows)]
    return Table(name, title, filled, [{c.key: row.get(c.key) for c in filled} for row in rows], notes)
