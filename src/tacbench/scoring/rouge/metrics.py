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
    whole: bool = False  # each text is taken as one sentence


class SkipBigrams(NamedTuple):
    name: str
    gap: int | None  # the most words between the two; None: any number
    unigrams: bool


Metric: TypeAlias = Ngrams | Subsequences | SkipBigrams
WHOLE_TEXT_L = Subsequences("rougeL", None, whole=True)
PARTS = ("recall", "precision", "f1")


@lru_cache(maxsize=256)
def metric(spelling: str) -> Metric:
    """Reads `2`, `L`, `W`, `W-1.5`, `S4`, `SU4` or `SU*`, in any case, with or without `ROUGE-`.

    `rougeL` and `rougeLsum` are rouge-score's. The second is the script's `L`.
    """
    if spelling.strip().upper() == "ROUGEL":
        return WHOLE_TEXT_L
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
        f"up to {MAX_WEIGHT}), S4, SU4 (any gap), S*, SU*, rougeL and rougeLsum"
    )


def package_metric(spelling: str) -> Metric:
    """A measure of rouge-score, named as it is there. Its `L` is over whole texts."""
    match metric(spelling):
        case Ngrams(_, n):
            return Ngrams(f"rouge{n}", n)
        case Subsequences("LSUM"):
            return Subsequences("rougeLsum", None)
        case Subsequences(_, None):
            return WHOLE_TEXT_L
    raise TacbenchError(
        f"rouge-score has no measure '{spelling}'; choose from rouge1, rouge2, ..., rougeL and rougeLsum"
    )


def measure_names(metrics: tuple[Metric, ...], as_package: bool) -> list[str]:
    """`rouge_1_recall`, `rouge_1_precision`, `rouge_1_f1` and so on, or the package's `rouge1_recall`..."""
    stems = [each.name for each in metrics]
    if not as_package:
        spelt = {"rougeL": "rougeL" if "L" in stems else "rouge_l"}  # two Ls cannot share a name
        stems = [spelt.get(name, f"rouge_{name.lower().replace('-', '_').rstrip('*')}") for name in stems]
    return [f"{stem}_{part}" for stem in stems for part in PARTS]
