"""Everything that a ROUGE score depends on."""

import zlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral, Real
from typing import Any, Self

from tacbench.errors import TacbenchError, unknown
from tacbench.scoring.rouge.metrics import Metric, metric

CHOICES = {"tokens": ("unicode", "bytes"), "reference": ("pooled", "best")}


@dataclass(frozen=True)
class Settings:
    metrics: tuple[Metric, ...]
    stem: bool = True
    exceptions: bool = True  # when stemming, look irregular forms up first
    drop_stop_words: bool = False
    stop_words: Collection[str] | None = None  # None: the script's list
    tokens: str = "unicode"  # or "bytes": the script's runs of a-z and 0-9
    max_words: int | None = None  # both limits cut the references too
    max_bytes: int | None = None
    reference: str = "pooled"  # or "best", by recall
    alpha: float = 0.5  # the weight of precision in F
    jackknife: bool = False

    @classmethod
    def of(cls, measures: str | int | Iterable[str | int], **options: Any) -> Self:
        """Settings as a user names them."""
        if isinstance(measures, str) or not isinstance(measures, Iterable):
            measures = str(measures).split(",")
        known = [name for name in cls.__dataclass_fields__ if name != "metrics"]
        for name in options:
            if name not in known:
                raise unknown("ROUGE setting", name, known)
        return cls(tuple(dict.fromkeys(metric(str(measure)) for measure in measures)), **options)

    def __post_init__(self) -> None:
        if not self.metrics:
            raise TacbenchError("no ROUGE measure was asked for; name one, such as 2")
        for name, choices in CHOICES.items():
            if getattr(self, name) not in choices:
                raise unknown(f"`{name}` setting", getattr(self, name), choices)
        for name in ("stem", "exceptions", "drop_stop_words", "jackknife"):
            require(name, getattr(self, name), getattr(self, name) in (True, False), "true or false")
        for name, size in (("max_words", self.max_words), ("max_bytes", self.max_bytes)):
            valid = size is None or (isinstance(size, Integral) and size >= 0)
            require(name, size, valid, "a whole number, 0 or more")
        require("alpha", self.alpha, isinstance(self.alpha, Real) and 0 <= self.alpha <= 1, "from 0 to 1")
        if self.stop_words is not None:
            listed = isinstance(self.stop_words, Collection) and not isinstance(self.stop_words, str)
            valid = listed and self.drop_stop_words and all(isinstance(word, str) for word in self.stop_words)
            require("stop_words", self.stop_words, valid, "a list of words, given with `drop_stop_words`")
        if self.max_words and self.max_bytes:
            raise TacbenchError("ROUGE takes a limit in words or in bytes, not both; drop one")

    @cached_property
    def signature(self) -> str:
        limit = f"{self.max_words}w" if self.max_words else f"{self.max_bytes}b" if self.max_bytes else "none"
        stem = "porter-only" if self.stem and not self.exceptions else yes_or_no(self.stem)
        stop = yes_or_no(self.drop_stop_words)
        if self.stop_words is not None:
            stop = f"own-{zlib.crc32(ascii(sorted(set(self.stop_words))).encode()):08x}"
        return (
            f"ROUGE-1.5.5|measures:{','.join(each.name for each in self.metrics)}|tokens:{self.tokens}"
            f"|stem:{stem}|stop:{stop}|limit:{limit}"
            f"|refs:{self.reference}|alpha:{self.alpha:g}|jackknife:{yes_or_no(self.jackknife)}"
        )


def require(name: str, value: object, valid: bool, expected: str) -> None:
    if not valid:
        raise TacbenchError(f"ROUGE's `{name}` must be {expected}, not {value!r}")


def yes_or_no(switch: bool) -> str:
    return "yes" if switch else "no"
