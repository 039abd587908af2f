"""The base of the scorers that ask an entailment system."""

import re
import zlib
from collections.abc import Mapping, Sequence
from copy import deepcopy

import numpy as np

from tacbench.entailment.grounded.blend import Wrapper, grading, word_weight
from tacbench.errors import TacbenchError
from tacbench.model import Corpus, Counts, EntailmentSystem, Floats, Learner, Split, Summary, Task
from tacbench.scoring.rouge.means import TopicMeans
from tacbench.support.tallies import Tallying

UNJUDGED = "summaries have no score, as the judge gave no answer that could be read"


class Judging(Wrapper, Tallying, TopicMeans):
    needs_references = False
    style = "decimal"

    # Its subclasses' settings
    system: EntailmentSystem
    found_at: float | None
    training: Corpus | None
    word_matching: float | None

    def __init__(self, measures: Sequence[str]) -> None:
        super().__init__(measures, measures, self.truncate)
        self.fitted = _fitted(grading(self.system), self.training)
        self.weight = word_weight(self.system, self.word_matching, self.found_at)

    @property
    def inner(self) -> EntailmentSystem:
        return self.fitted

    @property
    def judging(self) -> str:
        """For a signature. A checksum stands for the system's own settings."""
        settings = re.sub(r" at 0x\w+", "", repr((self.system, self.training)))
        system = f"{type(self.system).__name__}#{zlib.crc32(settings.encode(errors='replace')):08x}"
        credit = "graded" if self.found_at is None else f"from {self.found_at}"
        return f"system:{system}|credit:{credit}|word matching:{self.weight:g}"

    def count_humans(self, split: Split) -> None:
        """The references are not judged, which would multiply the cost."""

    def _columns(self, scores: Floats, topics: Floats) -> Counts:
        """A summary is left out if the judge failed on any part of it, which is no fault of its writer."""
        failed = np.isnan(scores).any(axis=1)
        self.tally(UNJUDGED, int(failed.sum()))
        return super()._columns(np.nan_to_num(scores), topics * ~failed)

    def take_tallies(self) -> dict[str, int]:
        return {**Wrapper.take_tallies(self), **Tallying.take_tallies(self)}

    def remarks(self, split: Split, predictions: Mapping[str, Summary]) -> list[str]:
        tallies = (f"{count:,} {what}" for what, count in self.take_tallies().items())
        return [*super().remarks(split, predictions), *tallies]


def _fitted(system: EntailmentSystem, training: Corpus | None) -> EntailmentSystem:
    """The caller's own object stays as it was."""
    if not isinstance(system, Learner) or (training is None and getattr(system, "fit_is_optional", False)):
        return system
    dev = training.splits.get("dev") if training and training.task is not Task.SUMMARIZATION else None
    if not (dev and dev.gold):
        raise TacbenchError(
            "this system learns from labelled pairs; give the scorer an entailment corpus "
            "with a dev split, as in +corpus@scorer.training=rte3"
        )
    system = deepcopy(system)
    system.fit([pair for topic in dev.topics for pair in topic.pairs()], dev.gold)
    return system
