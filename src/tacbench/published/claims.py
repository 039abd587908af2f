"""Reads conf/published/claims, and holds the one rule that gives a claim its verdict."""

from enum import StrEnum
from functools import cache
from math import inf
from typing import Any, Literal

import msgspec
import yaml
from msgspec import Struct, field

from tacbench.scoring.estimate import Estimate
from tacbench.support.locations import CONF

LISTS = ("measure", "effect", "more", "less", "also")  # a lone value may stand for its list


class Verdict(StrEnum):
    HOLDS = "holds"
    FAILS = "fails"
    INCONCLUSIVE = "inconclusive"
    UNTESTABLE = "untestable"


class Side(Struct, frozen=True, forbid_unknown_fields=True):
    """A figure on one side of a claim: by default, the claim's measure of the paper's system on test."""

    settings: dict[str, Any] = field(name="with", default_factory=dict)
    grid: dict[str, list[Any]] = field(default_factory=dict)
    system: str = ""  # another one
    rows: Literal["", "humans", "entrants"] = ""  # that came with the corpus
    measure: tuple[str, ...] = ()
    split: str = "test"
    slice: tuple[str, str] | None = None
    share_of: "Side | None" = None  # what it is divided by
    correlated_with: tuple[str, ...] = ()  # makes it Pearson's r with this human score, over the rows
    constant: float | None = None


class Claim(Struct, frozen=True, forbid_unknown_fields=True):
    """Its effect is `more` less `less`. Where a side lists several figures, it is the least of their gaps."""

    paper: str
    says: str
    where: str
    printed: str = ""
    effect: tuple[float, ...] = ()  # as printed, for each of the paper's own corpora
    untestable: str = ""  # why

    more: tuple[Side, ...] = (Side(),)
    less: tuple[Side, ...] = (Side(),)
    expect: Literal["more", "same", "near"] = "more"  # near: no further behind than the margin
    margin: float = 0.0
    # Deviations place a figure among the entrants': its distance from their mean, in standard deviations.
    unit: Literal["points", "deviations", "correlation", "sentences"] = "points"

    system: str = ""
    own: tuple[str, ...] = ()  # the paper's corpora, each with any settings
    open: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # scorers besides the corpus's own
    measure: tuple[str, ...] = ()  # the first of these that the corpus has
    slice: tuple[str, str] | None = None  # a topic tag and its value, for the corpora that have the tag
    retune: bool = True  # false keeps the full system's threshold, as a claim on precision or recall needs

    @property
    def sides(self) -> list[Side]:
        return [each for side in (*self.more, *self.less) for each in (side, side.share_of) if each]

    @property
    def scale(self) -> int:
        """The files give points as the papers do, and the program works in fractions of 1."""
        return 100 if self.unit == "points" else 1

    @property
    def range(self) -> tuple[float, float]:
        """Where the claim says that the effect lies."""
        margin = self.margin / self.scale
        return {"more": (0, inf), "same": (-margin, margin), "near": (-margin, inf)}[self.expect]

    def row_name(self, side: Side) -> str:
        changes = [f"{key}={value}".lower() for key, value in side.settings.items()]
        return " ".join([side.system or self.system, *changes, *(["tuned"] if side.grid else [])])

    def printed_effect(self, corpus: str) -> float | None:
        """On that corpus if the paper used it, or else on its first."""
        by_corpus = dict(zip(self.own, self.effect, strict=False))
        return by_corpus.get(corpus, self.effect[0]) / self.scale if self.effect else None

    def verdict(self, effect: Estimate) -> Verdict:
        """It holds if the whole 95% interval lies in its range, and fails if none of the interval does."""
        low, high = self.range
        if effect.low == effect.high == 0:  # the corpus never sets the two sides apart, which shows nothing
            return Verdict.INCONCLUSIVE
        if low < effect.low and effect.high < high:
            return Verdict.HOLDS
        return Verdict.FAILS if effect.high < low or effect.low > high else Verdict.INCONCLUSIVE


@cache
def claims_of(paper: str) -> tuple[Claim, ...]:
    data = yaml.load((CONF / f"published/claims/{paper}.yaml").read_bytes(), yaml.CSafeLoader)
    return tuple(
        msgspec.convert({"paper": paper, "says": says, **_listed(claim)}, Claim)
        for says, claim in data["claims"].items()
    )


def _listed(value: Any, key: str = "") -> Any:
    if key in LISTS:
        return [_listed(each) for each in (value if isinstance(value, list) else [value])]
    if isinstance(value, dict) and key not in ("with", "grid"):
        return {name: _listed(each, name) for name, each in value.items()}
    return value
