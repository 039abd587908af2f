"""The base of the scorers that ask an entailment system."""

import re
import zlib
from collections.abc import Mapping, Sequence
from copy import deepcopy

from tacbench.entailment.grounded.blend import Wrapper, grading, word_weight
from tacbench.errors import TacbenchError
from tacbench.model import Corpus, EntailmentSystem, KeepsTallies, Learner, Split, Summary, Task
from tacbench.scoring.rouge.means import TopicMeans


class Judging(Wrapper, TopicMeans):
    needs_references = False
    style = "decimal"

    # Its subclasses' settings
    found_at: float | None
    training: Corpus | None
    word_matching: float | None

    def __init__(self, measures: Sequence[str]) -> None:
        super().__init__(measures, measures, self.truncate)
        self.fitted = _fitted(grading(self.system), self.training)
        self.weight = word_weight(self.system, self.word_matching, self.found_at)

    @property
    def judging(self) -> str:
        """For a signature. A checksum stands for the system's own settings."""
        settings = re.sub(r" at 0x\w+", "", repr((self.system, self.training)))
        system = f"{type(self.system).__name__}#{zlib.crc32(settings.encode(errors='replace')):08x}"
        credit = "graded" if self.found_at is None else f"from {self.found_at}"
        return f"system:{system}|credit:{credit}|word matching:{self.weight:g}"

    def count_humans(self, split: Split) -> None:
        """The references are not judged, which would multiply the cost."""

    def remarks(self, split: Split, predictions: Mapping[str, Summary]) -> list[str]:
        tallies = self.fitted.take_tallies() if isinstance(self.fitted, KeepsTallies) else {}
        return [*super().remarks(split, predictions), *(f"{n:,} {what}" for what, n in tallies.items())]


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
