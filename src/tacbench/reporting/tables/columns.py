"""What an experiment's tables share: their titles, their measure columns and a row's cells."""

from collections.abc import Collection
from typing import Any

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Result
from tacbench.evaluation.variants import settings_text
from tacbench.model import Task
from tacbench.reporting.tables.table import Column, Style
from tacbench.scoring.measure import Measure
from tacbench.scoring.rouge.limits import applies

VARIANT = Column("variant", "System")
THRESHOLD = Column("threshold", "Threshold")
CHOSEN = Column("chosen", "Chosen")
WORDS = Column("words", "Words", "seconds")  # the summaries' mean length
P_VALUES = Column("p", "p", "p"), Column("p_corrected", "Holm p", "p")


def column_of(measure: Measure, key: str = "") -> Column:
    return Column(key or measure.name, measure.label, measure.scale)


def gap_style(measure: Measure) -> Style:
    return "points" if measure.scale == "percent" else "change"


def shown_measures(evaluation: Evaluation) -> list[Measure]:
    """Those asked for or else the scorers' headlines, and always the main one."""
    outcomes = (outcome for result in evaluation.results for outcome in result.outcomes)
    assessed = (name for outcome in outcomes for name in evaluation.scorer.assessed(outcome.counts))
    usual = evaluation.options.named_measures or [evaluation.measure, *evaluation.scorer.headline, *assessed]
    names = dict.fromkeys([*usual, evaluation.measure])
    return [evaluation.measures[name] for name in names if name in evaluation.measures]


def measure_columns(evaluation: Evaluation, measures: Collection[Measure] = ()) -> list[Column]:
    """With the summaries' length if no limit holds them to one, since a score may then owe much to it."""
    columns = [*map(column_of, measures or shown_measures(evaluation))]
    corpora = (
        each.corpus for each in evaluation.parts or [evaluation] if each.corpus.task is Task.SUMMARIZATION
    )
    is_unlimited = not all(applies(t.limit) for own in corpora for t in own.splits[evaluation.split].topics)
    return columns + [WORDS] * (is_unlimited and all(column.key != WORDS.key for column in columns))


def cells_of(result: Result, with_intervals: Collection[str] = ()) -> dict[str, Any]:
    chosen = dict.fromkeys(settings_text(outcome.chosen) for outcome in result.outcomes)
    return {
        "words": result.words,
        **{
            name: own.estimate if name in with_intervals else own.estimate.value
            for name, own in result.scores.items()
        },
        "variant": result.name,
        "threshold": ", ".join(f"{threshold:.3g}" for threshold in result.thresholds) or None,
        "chosen": "; ".join(chosen) or None,
    }


def title_of(evaluation: Evaluation, subject: str = "") -> str:
    return ": ".join(filter(None, (f"{evaluation.corpus.name}, {evaluation.split}", subject)))
