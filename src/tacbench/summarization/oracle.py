"""About the best ROUGE-2 recall that whole sentences can reach, found by reading the references."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.model import Gold, Summary, Topic
from tacbench.summarization.common.sentences import Extractor
from tacbench.summarization.coverage.concepts import concepts_of
from tacbench.summarization.coverage.extraction import extract
from tacbench.support.settings import Count, check_settings


@dataclass
class Oracle(Extractor):
    """Ceiling: the whole sentences with about the highest ROUGE-2 recall, chosen by reading the references.

    stem: match stems; false suits a scorer that does not stem
    candidates: the number of promising sentences among which the solver chooses
    """

    notes: ClassVar = (
        "The oracle sees the references. "
        "It shows what extraction could reach, and is no rival to the other rows.",
    )
    sees_gold: ClassVar[bool] = True

    stem: bool = True
    candidates: Count = 60
    _gold: Gold = field(default_factory=Gold, init=False, repr=False)

    def __post_init__(self) -> None:
        check_settings(self)

    def fit(self, topics: Sequence[Topic], gold: Gold) -> None:
        self._gold = gold

    def summarize(self, topic: Topic) -> Summary:
        if not (references := self._gold.references.get(topic.id)):
            raise TacbenchError(f"the oracle needs references, and topic {topic.id} has none; use coverage")
        concepts = concepts_of(topic.documents, topic.language, self.stem)
        uses = concepts.in_each(list(references.values())).toarray()
        # A pair's kth occurrence is a hit in each reference that has it k times.
        gains = (uses[:, None] > np.arange(uses.max(initial=1))[:, None]).sum(axis=0).astype(float)
        return extract(concepts.sentences, concepts, gains, topic.limit, self.candidates)
