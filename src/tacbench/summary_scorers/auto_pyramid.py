"""The automatic pyramid score: the weighted share of content units that an entailment system finds."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.model import (
    ContentUnit,
    Corpus,
    Counts,
    Document,
    EntailmentSystem,
    Floats,
    Hypothesis,
    Judgement,
    Label,
    Pair,
    Split,
    Summary,
    Task,
    Topic,
)
from tacbench.scoring.pyramid import average_size, ideal_weight
from tacbench.scoring.rouge.limits import truncate
from tacbench.scoring.rouge.means import check_topics
from tacbench.scoring.rouge.settings import yes_or_no

MEASURE = "auto_pyramid"


@dataclass(frozen=True)
class AutoPyramid:
    """conf/scorer/auto_pyramid.yaml explains the settings."""

    system: EntailmentSystem
    found_at: float | None = None
    premise: Literal["summary", "sentence"] = "summary"
    truncate: bool = True
    training: Corpus | None = None

    headline = (MEASURE,)
    style = "decimal"

    def __post_init__(self) -> None:
        if not hasattr(self.system, "judge"):
            raise TacbenchError("the automatic pyramid needs an entailment system, such as weighted_overlap")
        if hasattr(self.system, "fit"):
            _fit(self.system, self.training)

    @property
    def signature(self) -> str:
        """A checksum stands for the system's own settings."""
        credit = "graded" if self.found_at is None else f"from {self.found_at}"
        settings = zlib.crc32(repr((self.system, self.training)).encode(errors="replace"))
        return (
            f"auto pyramid|system:{type(self.system).__name__}#{settings:08x}|credit:{credit}"
            f"|premise:{self.premise}|truncate:{yes_or_no(self.truncate)}"
        )

    def count(self, split: Split, predictions: Mapping[str, Summary]) -> Counts:
        """Topics without content units are left out: NIST built pyramids for only some of DUC's."""
        check_topics(split, predictions)
        ids = [topic.id for topic in split.topics]
        known = split.gold.pyramids if split.gold else {}
        if not (pyramids := {id: known[id] for id in ids if known.get(id)}):
            raise TacbenchError(
                "no topic has content units in this split; add .pyr files or lists of `units`, "
                "or choose another, as in splits=[test]"
            )
        scored = [topic for topic in split.topics if topic.id in pyramids and topic.id in predictions]
        pairs = [pair for t in scored for pair in self._pairs(t, predictions[t.id], pyramids[t.id])]
        credits = {id: np.zeros(len(pyramid)) for id, pyramid in pyramids.items()}
        for pair, judgement in zip(pairs, self.system.judge(pairs) if pairs else (), strict=True):
            earned, unit = credits[pair.topic.id], int(pair.hypothesis.id)
            earned[unit] = max(earned[unit], self._credit(judgement))
        return {
            MEASURE: np.array([_score(pyramids[id], credits[id]) if id in pyramids else 0.0 for id in ids]),
            "topics": np.array([id in pyramids for id in ids], float),
        }

    def measures(self, totals: Counts) -> Counts:
        """Where no topic has content units, the mean is not a number."""
        with np.errstate(invalid="ignore"):
            return {MEASURE: totals[MEASURE] / totals["topics"]}

    def _pairs(self, topic: Topic, summary: Summary, pyramid: Sequence[ContentUnit]) -> list[Pair]:
        text = truncate(summary.text, topic.limit) if self.truncate else summary.text
        passages = text.split("\n") if self.premise == "sentence" else [text]
        document = Document(topic.id, tuple(filter(str.strip, passages)))
        units = tuple(Hypothesis(str(number), unit.text) for number, unit in enumerate(pyramid))
        return list(Topic(topic.id, (document,), units).pairs())

    def _credit(self, judgement: Judgement | None) -> float:
        if judgement is None:
            return 0.0
        if judgement.label is not None:
            return float(judgement.label is Label.ENTAILMENT)
        if self.found_at is not None:
            return float(judgement.score >= self.found_at)
        return min(judgement.score, 1.0)


def _score(pyramid: Sequence[ContentUnit], credits: Floats) -> float:
    """The modified pyramid score, in which a unit may be found in part."""
    return float(credits @ [unit.weight for unit in pyramid]) / ideal_weight(pyramid, average_size(pyramid))


def _fit(system: Any, corpus: Corpus | None) -> None:
    dev = corpus.splits.get("dev") if corpus and corpus.task is not Task.SUMMARIZATION else None
    if not (dev and dev.gold):
        raise TacbenchError(
            "this system learns from labelled pairs; give the automatic pyramid an entailment corpus "
            "with a dev split, as in +corpus@scorer.training=rte3"
        )
    system.fit([pair for topic in dev.topics for pair in topic.pairs()], dev.gold)
