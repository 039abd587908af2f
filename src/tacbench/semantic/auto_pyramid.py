"""The automatic pyramid score: the weighted share of content units that an entailment system finds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tacbench.errors import TacbenchError, unknown
from tacbench.model import (
    ContentUnit,
    Counts,
    Document,
    EntailmentSystem,
    Hypothesis,
    Judgement,
    Label,
    Split,
    Summary,
    Topic,
)
from tacbench.scoring.pyramid import average_size, ideal_weight
from tacbench.scoring.significance import ratio

MEASURE = "auto_pyramid"


@dataclass(frozen=True)
class AutoPyramid:
    """A unit earns its weight if its score reaches `found_at`; without one, its score is its credit."""

    system: EntailmentSystem
    found_at: float | None = None
    premise: Literal["summary", "sentence"] = "summary"

    headline = (MEASURE,)
    style = "decimal"

    @property
    def signature(self) -> str:
        credit = "graded" if self.found_at is None else f"found at {self.found_at}"
        return f"{MEASURE} | {self.system!r} | {credit} | premise: {self.premise}"

    def count(self, split: Split, predictions: Mapping[str, Summary]) -> Counts:
        ids = [topic.id for topic in split.topics]
        if strangers := sorted(predictions.keys() - set(ids)):
            raise unknown("topic", strangers[0], ids)
        pyramids = {id: _pyramid(split, id) for id in ids}
        written = {id: predictions[id] for id in ids if id in predictions and predictions[id].text.strip()}
        pairs = [
            pair for id, summary in written.items() for pair in self._topic(id, summary, pyramids[id]).pairs()
        ]
        credits = {id: np.zeros(len(pyramid)) for id, pyramid in pyramids.items()}
        for pair, judgement in zip(pairs, self.system.judge(pairs) if pairs else (), strict=True):
            earned, unit = credits[pair.topic.id], int(pair.hypothesis.id)
            earned[unit] = max(earned[unit], self._credit(judgement))
        weights = [credits[id] @ [unit.weight for unit in pyramids[id]] for id in ids]
        ideals = [ideal_weight(pyramid, average_size(pyramid)) for pyramid in pyramids.values()]
        return {MEASURE: ratio(weights, ideals), "topics": np.ones(len(ids))}

    def measures(self, totals: Counts) -> Counts:
        return {MEASURE: ratio(totals[MEASURE], totals["topics"])}

    def _topic(self, id: str, summary: Summary, pyramid: Sequence[ContentUnit]) -> Topic:
        passages = tuple(summary.text.split("\n")) if self.premise == "sentence" else (summary.text,)
        units = tuple(Hypothesis(str(number), unit.text) for number, unit in enumerate(pyramid))
        return Topic(id, (Document(id, passages),), units)

    def _credit(self, judgement: Judgement) -> float:
        if judgement.label is not None:
            return float(judgement.label is Label.ENTAILMENT)
        if self.found_at is not None:
            return float(judgement.score >= self.found_at)
        return min(max(judgement.score, 0.0), 1.0)


def _pyramid(split: Split, topic: str) -> Sequence[ContentUnit]:
    if not (units := split.gold and split.gold.pyramids.get(topic)):
        raise TacbenchError(f"topic {topic} has no content units; add its .pyr file or its list of units")
    return units
