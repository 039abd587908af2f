"""Budgeted concept coverage, with weights that are learned where there are references to learn from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammainc

from tacbench.model import Gold, Summary, Topic
from tacbench.summarization.common.compression import shorter_forms
from tacbench.summarization.common.selection import select
from tacbench.summarization.common.sentences import Extractor, Sentence, summary
from tacbench.summarization.common.suitability import is_question, is_short, is_unbalanced
from tacbench.summarization.coverage import features
from tacbench.summarization.coverage.concepts import Concepts, concepts_of
from tacbench.summarization.coverage.extraction import extract
from tacbench.summarization.coverage.usage import keys_of
from tacbench.summarization.coverage.weights import Example, Weights
from tacbench.support.settings import Count, check_settings

OCCURRENCES = np.arange(1, 4)[:, None]  # of one concept that can gain anything


@dataclass
class Coverage(Extractor):
    """The sentences that cover the most valuable word pairs, by integer programming, with learned weights.

    frequency: a pair's weight depends on its count and on how many documents have it
    position: it depends on how early the pair stands, and on its documents' dates and lengths
    wording: it depends on stop words, names, numbers, punctuation and quotation
    query: it depends on the pair's nearness to the query, or else to the headlines
    history: it depends on whether the earlier sets had the pair
    learning: fit the weights to training references, where there are any
    usage: also learn which words their writers took up
    form_filter: no question, unpaired punctuation or sentence of under five words
    compression: a sentence may lose its asides
    exact: if false, choose greedily
    stem: a word counts as its stem
    candidates: the number of promising sentences and shorter forms among which the solver chooses
    """

    switches: ClassVar = (
        "frequency",
        "position",
        "wording",
        "query",
        "history",
        "learning",
        "usage",
        "form_filter",
        "compression",
        "exact",
    )
    fit_is_optional: ClassVar[bool] = True

    frequency: bool = True
    position: bool = True
    wording: bool = True
    query: bool = True
    history: bool = True
    learning: bool = True
    usage: bool = True
    form_filter: bool = True
    compression: bool = True
    exact: bool = True
    stem: bool = True
    candidates: Count = 50
    _learned: Weights | None = field(default=None, init=False, repr=False)

    def __post_init__(self) -> None:
        check_settings(self)

    def fit(self, topics: Sequence[Topic], gold: Gold) -> None:
        examples: list[Example] = []
        names: list[str] = []
        for topic in topics if self.learning else ():
            references = list(gold.references.get(topic.id, {}).values())
            if references and len((concepts := self._concepts(topic)).totals):
                names, matrix = self._features(concepts, topic)
                uses = concepts.in_all(references) / len(references)
                examples.append(Example(topic.group or topic.id, matrix, keys_of(concepts), uses))
        if any(example.uses.any() for example in examples):
            self._learned = Weights.default(names).fitted(examples, self.usage)

    def summarize(self, topic: Topic) -> Summary:
        concepts = self._concepts(topic)
        if not len(concepts.totals):
            return summary(select(concepts.sentences, np.zeros(len(concepts.sentences)), topic.limit))
        names, matrix = self._features(concepts, topic)
        uses = (self._learned or Weights.default(names)).expected_uses(matrix, keys_of(concepts))
        # A concept's kth occurrence gains the chance that a reference has it k times.
        gains = gammainc(OCCURRENCES, uses)
        sentences = list(filter(self._suits, concepts.sentences)) or concepts.sentences
        shorten = shorter_forms if self.compression else None
        return extract(sentences, concepts, gains, topic.limit, self.candidates if self.exact else 0, shorten)

    def _concepts(self, topic: Topic) -> Concepts:
        return concepts_of(topic.documents, topic.language, self.stem)

    def _features(self, concepts: Concepts, topic: Topic) -> tuple[list[str], NDArray[np.float32]]:
        found: features.Features = {"constant": np.ones(len(concepts.totals))}
        found |= features.frequency(concepts) if self.frequency else {}
        found |= features.position(concepts) if self.position else {}
        found |= features.wording(concepts) if self.wording else {}
        found |= features.query(concepts, topic) if self.query else {}
        found |= features.history(concepts, topic) if self.history else {}
        return list(found), np.array(list(found.values()), np.float32).T

    def _suits(self, sentence: Sentence) -> bool:
        return not (
            self.form_filter and any(has(sentence.text) for has in (is_short, is_question, is_unbalanced))
        )
