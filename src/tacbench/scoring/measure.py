"""What is known of a measure besides its value."""

import re
from dataclasses import dataclass
from typing import Literal, Self, TypeAlias

Scale: TypeAlias = Literal["percent", "decimal", "count"]

LABEL_WORDS = {
    r"^rouge_?[lL]sum": "ROUGE-Lsum",
    r"^rouge(?:_|(?=[\dL]))([a-zL0-9]+)": lambda match: f"ROUGE-{match[1].upper()}",
    "^bertscore": "BERTScore",
    "^roc_auc": "ROC AUC",
    r"_f([\d.]+)$": r" F\1",
    r"(?<!^average)_precision$": " P",
    r"_recall$": " R",
    r"^accuracy_3way": "3-way accuracy",
    r"_(\d)grams$": r" \1-grams",
    "_": " ",
}


@dataclass(frozen=True)
class Measure:
    name: str
    scale: Scale = "percent"
    direction: Literal[1, 0, -1] = 1  # more is better; it only describes; less is better
    needs_threshold: bool = True  # if not, it rests on the order of the scores alone
    has_interval: bool = True
    lower_is_better: bool = False  # with no direction: it falls as quality rises, though the least is no goal

    @classmethod
    def of(cls, scorer: object, name: str) -> Self:
        """As the scorer's attributes declare it. `model.py` explains them."""
        lower, describing, unsummed = (
            name in getattr(scorer, kind, ()) for kind in ("lower_is_better", "no_best", "no_interval")
        )
        direction: Literal[1, 0, -1] = 0 if describing else -1 if lower else 1
        scale: Scale = getattr(scorer, "style", "percent")
        return cls(name, scale, direction, has_interval=not unsummed, lower_is_better=lower)

    @property
    def label(self) -> str:
        return label_of(self.name)

    def order(self, value: float) -> float:
        """A key that sorts the best first. A measure with no direction has its highest first."""
        return -value * (self.direction or 1)


def label_of(name: str) -> str:
    for pattern, replacement in LABEL_WORDS.items():
        name = re.sub(pattern, replacement, name)  # type: ignore[call-overload]
    return name[0].upper() + name[1:]
