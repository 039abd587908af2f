"""The members of the ROUGE family, and their names."""

import re
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tacbench.errors import TacbenchError

MAX_N = 100
MAX_WEIGHT = 5  # the script weights a reference twice, and a higher power soon overflows
USUAL_WEIGHT = 1.2


class Ngrams(NamedTuple):
    name: str  # as the script prints it after `ROUGE-`
    n: int


class Subsequences(NamedTuple):
    name: str
    weight: float | None  # None: ROUGE-L


class SkipBigrams(NamedTuple):
    name: str
    gap: int | None  # the most words between the two; None: any number
    unigrams: bool


Metric: TypeAlias = Ngrams | Subsequences | SkipBigrams
PARTS = ("recall", "precision", "f1")


@lru_cache(maxsize=256)
def metric(spelling: str) -> Metric:
    """Reads `2`, `L`, `W`, `W-1.5`, `S4`, `SU4` or `SU*`, in any case, with or without `ROUGE-`."""
    name = re.sub(r"^ROUGE[-_ ]?", "", spelling.strip().upper())
    if re.fullmatch("[1-9][0-9]{0,8}", name) and int(name) <= MAX_N:
        return Ngrams(name, int(name))
    if name in ("L", "LSUM"):
        return Subsequences(name, None)
    if match := re.fullmatch(r"W-?([0-9]+\.?[0-9]*|\.[0-9]+)?", name):
        weight = float(match[1] or USUAL_WEIGHT)
        if 0 < weight <= MAX_WEIGHT:
            return Subsequences(name, weight)
    if match := re.fullmatch(r"S(U?)(?:([0-9]{1,9})|\*?)", name):
        return SkipBigrams(name, int(match[2]) if match[2] else None, bool(match[1]))
    raise TacbenchError(
        f"unknown ROUGE measure '{spelling}'; choose from 1 to {MAX_N}, L, W, W-1.5 (a weight above 0 and "
        f"up to {MAX_WEIGHT}), S4, SU4 (any gap), S* and SU*"
    )


def measure_names(metrics: tuple[Metric, ...]) -> list[str]:
    """`rouge_1_recall`, `rouge_1_precision`, `rouge_1_f1`, and so on."""
    stems = (each.name.lower().replace("-", "_").rstrip("*") for each in metrics)
    return [f"rouge_{stem}_{part}" for stem in stems for part in PARTS]
