"""Everything that a ROUGE score depends on."""

import zlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral, Real
from typing import Any, Self, TypeAlias

from tacbench.errors import TacbenchError, unknown
from tacbench.scoring.rouge.metrics import Metric, measure_names, metric, package_metric
from tacbench.support.languages import language_named

Measures: TypeAlias = str | int | Iterable[str | int]

CHOICES = {"tokens": ("unicode", "bytes"), "reference": ("pooled", "best")}
PACKAGE_MEASURES = ("rouge1", "rouge2", "rougeL", "rougeLsum")
PACKAGE_OPTIONS = ("stem", "split_sentences", "language")


@dataclass(frozen=True)
class Settings:
    """`RougeScorer` explains them."""

    metrics: tuple[Metric, ...]
    stem: bool = True
    exceptions: bool = True
    drop_stop_words: bool = False
    stop_words: Collection[str] | None = None
    tokens: str = "unicode"
    max_words: int | None = None
    max_bytes: int | None = None
    reference: str = "pooled"
    alpha: float = 0.5
    jackknife: bool = False
    split_sentences: bool = True
    language: str = "english"
    as_package: bool = False  # rouge-score's lower case, stemmer and best reference by F, and no rounding

    @classmethod
    def of(cls, measures: Measures | None, preset: str | None = None, **options: Any) -> Self:
        """Settings as a user names them."""
        if preset not in (None, "rouge_score"):
            raise unknown("ROUGE preset", preset, ["rouge_score"])
        known = [name for name in cls.__dataclass_fields__ if name not in ("metrics", "as_package")]
        for name in options:
            if name not in known:
                raise unknown("ROUGE setting", name, [*known, "preset"])
            if preset and name not in PACKAGE_OPTIONS:
                raise TacbenchError(f"rouge-score has no setting `{name}`; drop it, or drop the preset")
        if measures is None:
            measures = PACKAGE_MEASURES if preset else ("1", "2", "L")
        elif isinstance(measures, str) or not isinstance(measures, Iterable):
            measures = str(measures).split(",")
        if preset:
            options = {"split_sentences": False, "tokens": "bytes", "as_package": True} | options
        metrics = dict.fromkeys(map(package_metric if preset else metric, map(str, measures)))
        return cls(tuple(metrics), **options).in_language(language_named(options.get("language", "en")))

    def __post_init__(self) -> None:
        if not self.metrics:
            raise TacbenchError("no ROUGE measure was asked for; name one, such as 2")
        for name, choices in CHOICES.items():
            if getattr(self, name) not in choices:
                raise unknown(f"`{name}` setting", getattr(self, name), choices)
        for name in ("stem", "exceptions", "drop_stop_words", "jackknife", "split_sentences"):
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

    def in_language(self, language: str) -> Self:
        """The script's tokens, stemmer and stop list suit only English. The package uses its own anyway."""
        if language == "english" or self.as_package:
            return replace(self, language=language)
        own = self.stop_words or None
        return replace(
            self, language=language, tokens="unicode", stem=False, drop_stop_words=bool(own), stop_words=own
        )

    @property
    def keeps_everything(self) -> bool:
        """Whether reasoning blocks, end tokens and subword marks are scored, as the originals score them."""
        return self.as_package or not self.split_sentences

    @property
    def names(self) -> list[str]:
        """Of the recall, precision and F of each metric."""
        return measure_names(self.metrics, self.as_package)

    @property
    def description(self) -> dict[str, str]:
        """The fields of a signature."""
        limit = f"{self.max_words}w" if self.max_words else f"{self.max_bytes}b" if self.max_bytes else "none"
        stop = yes_or_no(self.drop_stop_words)
        if self.stop_words is not None:
            stop = f"own-{zlib.crc32(ascii(sorted(set(self.stop_words))).encode()):08x}"
        return {
            "measures": ",".join(each.name for each in self.metrics),
            "tokens": self.tokens,
            "stem": "porter-only" if self.stem and not self.exceptions else yes_or_no(self.stem),
            "stop": stop,
            "limit": limit,
            "refs": "best F" if self.as_package else self.reference,
            "alpha": f"{self.alpha:g}",
            "jackknife": yes_or_no(self.jackknife),
            "cleaned": yes_or_no(not self.keeps_everything),
            "sentences": "split" if self.split_sentences else "lines",
            "language": self.language,
        }

    @cached_property
    def signature(self) -> str:
        return self.signed(self.description)

    def signed(self, description: dict[str, str]) -> str:
        title = "rouge-score 0.1.2" if self.as_package else "ROUGE-1.5.5"
        return "|".join([title, *map(":".join, description.items())])


def require(name: str, value: object, valid: bool, expected: str) -> None:
    if not valid:
        raise TacbenchError(f"ROUGE's `{name}` must be {expected}, not {value!r}")


def yes_or_no(switch: bool) -> str:
    return "yes" if switch else "no"
