"""Telling a run's own column from the gold that is often saved beside it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from data_readers.files.records import fold
from tacbench.errors import bad_input

PREDICTION = (
    *("prediction", "predictions", "predicted", "pred", "preds"),
    *("model_prediction", "model_output", "system_output", "output", "generated", "generated_text"),
)


def is_among(name: str, spellings: Iterable[str]) -> bool:
    return fold(name) in map(fold, spellings)


def check_unambiguous(
    found: Mapping[str, Sequence[Any]],
    gold_like: Sequence[str],
    could_be_run: Callable[[str, Sequence[Any]], bool],
    file: object,
) -> None:
    """For a file with no column named as a prediction. `found` holds the values of each column."""
    taken = next((name for spelling in gold_like for name in found if is_among(name, [spelling])), None)
    for name, values in found.items() if taken else ():
        filled = [value for value in values if value not in (None, "")]
        if name != taken and filled and could_be_run(name, filled):
            problem = f"either '{taken}' or '{name}' could be the system's output"
            raise bad_input(file, None, f"{problem}; rename the one to score to 'prediction'")
