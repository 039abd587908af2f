"""Reads conf/published/claims, and holds the one rule of which corpora suit a claim."""

from functools import cache
from math import inf
from typing import Any, Literal, TypeAlias

import msgspec
import yaml
from msgspec import Struct, field

from tacbench.support.locations import CONF

# A lone value may stand for its list.
LISTS = ("measure", "effect", "more", "less", "scorers", "own", "tasks", "needs")

TaskName: TypeAlias = Literal["pairs", "search", "novelty", "summarization"]
Shape: TypeAlias = Literal[
    "short_texts", "whole_support", "three_labels", "justified", "text_lengths",
    "length_limit", "updates", "granularity", "entrants", "grades",
]  # fmt: skip


class Testbed(Struct, frozen=True, forbid_unknown_fields=True):
    """A corpus, as the claims see it."""

    name: str
    task: TaskName
    shape: frozenset[Shape]
    items: str  # alike for corpora that hold the same ones
    config: str  # in conf/corpus
    settings: dict[str, Any] = field(default_factory=dict)


class Operand(Struct, frozen=True, forbid_unknown_fields=True):
    """A figure on one side of a claim: by default, the claim's measure of the paper's system on test."""

    settings: dict[str, Any] = field(name="with", default_factory=dict)
    grid: dict[str, list[Any]] = field(default_factory=dict)
    system: str = ""  # another one
    # Those that came with the corpus, of which the best counts. Systems are the paper's and any entrants.
    rows: Literal["", "humans", "entrants", "systems"] = ""
    measure: tuple[str, ...] = ()
    split: str = "test"
    slice: tuple[str, str] | None = None
    share_of: "Operand | None" = None  # what it is divided by
    correlated_with: tuple[str, ...] = ()  # makes it Pearson's r with this human score, over the entrants
    constant: float | None = None


class Claim(Struct, frozen=True, forbid_unknown_fields=True):
    """Its effect is `more` less `less`. Where a side lists several figures, it is the least of their gaps."""

    paper: str
    says: str
    where: str
    printed: str = ""
    effect: tuple[float, ...] = ()  # as printed, for each of the paper's own corpora
    untestable: str = ""  # why

    more: tuple[Operand, ...] = (Operand(),)
    less: tuple[Operand, ...] = (Operand(),)
    expect: Literal["more", "same", "near"] = "more"  # near: no further behind than the margin
    margin: float = 0.0
    # Deviations place a figure among the entrants': its distance from their mean, in standard deviations.
    unit: Literal["points", "deviations", "correlation", "sentences"] = "points"

    own: tuple[str, ...] = ()  # the paper's corpora
    tasks: tuple[TaskName, ...] = ()  # another corpus must have one of these
    needs: frozenset[Shape] = frozenset()  # and all of these

    system: str = ""
    judge: str = ""  # a quick system behind its retrieval, where only that is measured
    substitutes: dict[str, str] = field(default_factory=dict)  # by switch: our resource for the paper's
    corpus: dict[str, Any] = field(default_factory=dict)  # settings for each
    scorers: tuple[str | None, ...] = (None,)  # None is the corpus's own
    measure: tuple[str, ...] = ()  # the first of these that the corpus has
    pairs_tuned_for: str | None = None  # in place of accuracy
    slice: tuple[str, str] | None = None  # a topic tag and its value, for the corpora that have the tag
    retune: bool = True  # false keeps the full system's threshold, as a claim on precision or recall needs

    @property
    def testbeds(self) -> list[Testbed]:
        """The paper's own corpora and all others that suit the claim, but no items twice."""
        suited = [
            each for each in testbeds().values() if each.task in self.tasks and self.needs <= each.shape
        ]
        distinct: dict[str, Testbed] = {}
        for each in (*(testbeds()[name] for name in self.own), *suited):
            distinct.setdefault(each.items, each)
        return list(distinct.values())

    @property
    def setup(self) -> tuple[object, ...]:
        return self.system, self.judge, self.scorers, self.pairs_tuned_for, *self.corpus.items()

    @property
    def operands(self) -> list[Operand]:
        return [each for side in (*self.more, *self.less) for each in (side, side.share_of) if each]

    @property
    def substituted(self) -> list[str]:
        """The resources that it is about, where ours are not the paper's."""
        moved = {key for each in self.operands for key in each.settings}
        return [what for switch, what in self.substitutes.items() if switch in moved]

    @property
    def scale(self) -> int:
        """The files give points as the papers do, and the program works in fractions of 1."""
        return 100 if self.unit == "points" else 1

    @property
    def range(self) -> tuple[float, float]:
        """Where the claim says that the effect lies."""
        margin = self.margin / self.scale
        return {"more": (0, inf), "same": (-margin, margin), "near": (-margin, inf)}[self.expect]

    def nearest_end(self, effect: float) -> float:
        return min(self.range, key=lambda end: abs(end - effect))

    def row_name(self, operand: Operand) -> str:
        changes = [f"{key}={value}".lower() for key, value in operand.settings.items()]
        return " ".join([operand.system or self.system, *changes, *(["tuned"] if operand.grid else [])])

    def printed_effect(self, corpus: str) -> float | None:
        """On that corpus if the paper used it, or else on its first."""
        by_corpus = dict(zip(self.own, self.effect, strict=False))
        return by_corpus.get(corpus, self.effect[0]) / self.scale if self.effect else None


@cache
def testbeds() -> dict[str, Testbed]:
    return {
        name: msgspec.convert({"name": name, "items": name, "config": name, **keys}, Testbed)
        for name, keys in _read("corpora").items()
    }


@cache
def claims_of(paper: str) -> tuple[Claim, ...]:
    data = _read(paper)
    shared = {"paper": paper, "substitutes": data.get("substitutes", {})}
    return tuple(
        msgspec.convert({**shared, "says": says, **_with_lists(claim)}, Claim)
        for says, claim in data["claims"].items()
    )


def _read(name: str) -> Any:
    return yaml.load((CONF / f"published/claims/{name}.yaml").read_bytes(), yaml.CSafeLoader)


def _with_lists(value: Any, key: str = "") -> Any:
    if key in LISTS:
        return [_with_lists(each) for each in (value if isinstance(value, list) else [value])]
    if isinstance(value, dict) and key not in ("with", "grid", "corpus"):
        return {name: _with_lists(each, name) for name, each in value.items()}
    return value
