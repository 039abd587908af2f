"""The automatic pyramid score: the weighted share of content units that an entailment system finds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from tacbench.entailment.grounded.blend import Blend, credit
from tacbench.entailment.grounded.narrowing import Narrowed
from tacbench.entailment.nli.system import Nli
from tacbench.entailment.weighted_overlap import WeightedOverlap
from tacbench.errors import TacbenchError
from tacbench.model import (
    ContentUnit,
    Corpus,
    Counts,
    Document,
    EntailmentSystem,
    Floats,
    Hypothesis,
    Pair,
    Split,
    Summary,
    Topic,
)
from tacbench.scoring.pyramid import average_size, ideal_weight
from tacbench.scoring.rouge.means import check_topics
from tacbench.summary_scorers.judging import Judging
from tacbench.support.settings import Share, check_settings

MEASURE = "auto_pyramid"


@dataclass
class AutoPyramid(Judging):
    """The weighted share of a pyramid's content units that an entailment system finds in a summary.

    system: the judge of each unit.
    found_at: the score from which a unit counts in full. None: the score itself is the unit's credit.
    premise: what the system is shown: the whole `summary`, each `sentence` (the best counts), or the two
        sentences that are the unit's best `evidence`. None: the evidence for an NLI model, else the summary.
    truncate: cut each summary to its topic's limit.
    training: a corpus on whose dev split a system such as `stacked` learns.
    word_matching: the weight of `weighted_overlap` beside the system. None: 0.5 for an NLI model, else 0.
    """

    system: EntailmentSystem = field(default_factory=WeightedOverlap)
    found_at: float | None = None
    premise: Literal["summary", "sentence", "evidence"] | None = None
    truncate: bool = True
    training: Corpus | None = None
    word_matching: Share | None = None

    def __post_init__(self) -> None:
        check_settings(self)
        super().__init__([MEASURE])
        self._premise = self.premise or ("evidence" if isinstance(self.system, Nli) else "summary")

    @property
    def signature(self) -> str:
        return f"auto pyramid|{self.judging}|premise:{self._premise}|{self.reading}"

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
        model = Narrowed(self.fitted, 2) if self._premise == "evidence" else self.fitted
        judge = Blend(model, WeightedOverlap(), self.weight) if self.weight else model
        for pair, judgement in zip(pairs, judge.judge(pairs) if pairs else (), strict=True):
            earned, unit = credits[pair.topic.id], int(pair.hypothesis.id)
            earned[unit] = np.maximum(earned[unit], credit(judgement, self.found_at) if judgement else np.nan)
        scores = np.array([[_score(pyramids[id], credits[id]) if id in pyramids else 0.0] for id in ids])
        return self._columns(scores, np.array([id in pyramids for id in ids], float))

    def _pairs(self, topic: Topic, summary: Summary, pyramid: Sequence[ContentUnit]) -> list[Pair]:
        text = self.scored_text(summary, topic)
        passages = text.split("\n") if self._premise == "sentence" else [text]
        document = Document(topic.id, tuple(filter(str.strip, passages)))
        units = tuple(Hypothesis(str(number), unit.text) for number, unit in enumerate(pyramid))
        return list(Topic(topic.id, (document,), units, language=topic.language).pairs())


def _score(pyramid: Sequence[ContentUnit], credits: Floats) -> float:
    """The modified pyramid score, in which a unit may be found in part."""
    return float(credits @ [unit.weight for unit in pyramid]) / ideal_weight(pyramid, average_size(pyramid))
