"""Seven features of a sentence, two of which depend on the summary so far (sections 2.2 and 2.3)."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from tacbench.model import Floats, Summary, Topic
from tacbench.summarization.common.ordering import by_date
from tacbench.summarization.common.selection import EXCLUDED, capacity, cost, select, wording
from tacbench.summarization.common.sentences import (
    Extractor,
    Sentence,
    require_english,
    sentences_of,
    summary,
)
from tacbench.summarization.common.suitability import is_quotation
from tacbench.summarization.common.walks import scaled
from tacbench.summarization.common.weak_sentences import is_attribution, is_content_free
from tacbench.summarization.nii.clustering import cluster
from tacbench.summarization.nii.entities import named_entities
from tacbench.summarization.nii.search import Gains, search
from tacbench.support.settings import Cosine, Count, Weight, check_settings
from tacbench.text.lists import word_lists
from tacbench.text.vectors import count_matrix, tf_idf, unit
from tacbench.text.words import stem

TRIGGERS = frozenset(map(stem, word_lists(Path(__file__).with_name("triggers.toml"))["triggers"]))
CLASS_WEIGHTS = {"person": 4, "organisation": 3, "location": 2, "date": 1, "time": 1}
# What the paper proposes as future work
REPAIRS: dict[str, dict[str, object]] = {
    "attribution_filter": {"attribution_filter": True},
    "short_filter": {"short_filter": True},
    "translation_penalty": {"translation_penalty": 0.25},
    "merged_names": {"merge_names": True},
    "date_order": {"date_order": True},
}


@dataclass(frozen=True)
class Nii(Extractor):
    """NII at MSE 2006: a search for the summary with the best entities, clusters and five more features.

    entities: a sentence earns the counts of the named entities that the summary lacks so far
    clusters: it earns its cluster's size, less `cluster_penalty` if the summary has one of that cluster
    tf_idf: it earns its words' tf-idf in the whole set
    position: it earns 1 / its number
    triggers: it earns 1 for each word of triggers.toml
    lower_case: a sentence without a capital loses `lower_case_penalty`
    quotes: a quotation loses `quote_penalty`
    search: if false, each summary has one successor, which is greedy selection
    attribution_filter: no sentence that only names a reporter
    short_filter: no short sentence without content
    translation_penalty: what a sentence of a machine-translated document loses
    merge_names: "Estrada" and "Joseph Estrada" are one entity across documents
    date_order: if false, the sentences stand in the order of choice
    entity_weight, cluster_weight, tf_idf_weight, position_weight, trigger_weight: factors of the features
    cluster_cosine: clusters merge while their mean cosine reaches this
    successors: the number of sentences that the search tries after each summary
    beam: the number of summaries that a round of the search keeps
    """

    switches: ClassVar = (
        "entities",
        "clusters",
        "tf_idf",
        "position",
        "triggers",
        "lower_case",
        "quotes",
        "search",
    )
    variants: ClassVar = REPAIRS | {"repaired": dict(ChainMap(*REPAIRS.values()))}

    entities: bool = True
    clusters: bool = True
    tf_idf: bool = True
    position: bool = True
    triggers: bool = True
    lower_case: bool = True
    quotes: bool = True
    search: bool = True

    attribution_filter: bool = False
    short_filter: bool = False
    translation_penalty: Weight = 0.0
    merge_names: bool = False
    date_order: bool = False

    entity_weight: Weight = 1.0
    cluster_weight: Weight = 1.0
    tf_idf_weight: Weight = 1.0
    position_weight: Weight = 1.0
    trigger_weight: Weight = 1.0
    lower_case_penalty: Weight = 1.0
    quote_penalty: Weight = 1.0
    cluster_penalty: Weight = 10.0
    cluster_cosine: Cosine = 0.3
    successors: Count = 5
    beam: Count = 25

    def __post_init__(self) -> None:
        check_settings(self)

    def summarize(self, topic: Topic) -> Summary:
        require_english(topic, "nii")
        if not (sentences := sentences_of(topic)):
            return Summary(())
        gains, room = self._gains(sentences, topic), capacity(topic.limit)
        costs = np.array([cost(sentence.text, topic.limit) for sentence in sentences])
        if room < np.median(costs):  # the few sentences that fit are fragments, so the best one is cut
            chosen = select(sentences, gains(()), topic.limit)
        else:
            has_choices = self.search and room < costs.sum()
            best = search(gains, costs, room, self.successors if has_choices else 1, self.beam)
            chosen = [
                replace(sentences[at], score=gain) for at, gain in zip(best.chosen, best.gains, strict=True)
            ]
        return summary(by_date(chosen) if self.date_order else chosen)

    def _gains(self, sentences: Sequence[Sentence], topic: Topic) -> Gains:
        static = self._static(sentences)
        parts = [self._entity_scores(topic)] if self.entities else []
        parts += [self._cluster_scores(sentences)] if self.clusters else []
        return lambda chosen: sum((part(chosen) for part in parts), static)

    def _static(self, sentences: Sequence[Sentence]) -> Floats:
        """Each feature is scaled so that its highest value in the set is 1."""
        vectors = tf_idf([sentence.terms for sentence in sentences])
        features: list[tuple[float, ArrayLike]] = [
            (self.tf_idf * self.tf_idf_weight, vectors.sign() @ vectors.sum(axis=0)),
            (self.position * self.position_weight, [1 / s.number for s in sentences]),
            (self.triggers * self.trigger_weight, [len(TRIGGERS.intersection(s.terms)) for s in sentences]),
            (self.lower_case * -self.lower_case_penalty, [s.text.islower() for s in sentences]),
            (self.quotes * -self.quote_penalty, [is_quotation(s.text) for s in sentences]),
            (-self.translation_penalty, [s.document.translated for s in sentences]),
        ]
        scores = np.sum([weight * scaled(np.asarray(values, float)) for weight, values in features], axis=0)
        return np.where(self._unwanted(sentences), EXCLUDED, scores)

    def _unwanted(self, sentences: Sequence[Sentence]) -> list[bool]:
        """Copies of an earlier sentence, and what the filters drop, unless that is everything."""
        first: dict[tuple[str, ...], Sentence] = {}
        copies = [first.setdefault(wording(s.text), s) is not s for s in sentences]
        unwanted = [
            is_copy
            or (self.attribution_filter and is_attribution(s.tokens))
            or (self.short_filter and is_content_free(s.tokens))
            for s, is_copy in zip(sentences, copies, strict=True)
        ]
        return copies if all(unwanted) else unwanted

    def _entity_scores(self, topic: Topic) -> Gains:
        """An entity earns its count in the whole set, by its class, unless the summary has it already."""
        counts, entities = count_matrix(named_entities(topic.documents, self.merge_names))
        worth = counts.sum(axis=0) * np.array([CLASS_WEIGHTS[entity.kind] for entity in entities], float)
        mentions = counts.sign()
        worth *= self.entity_weight / ((mentions @ worth).max() or 1)
        by_entity = mentions.T.tocsr()
        return lambda chosen: mentions @ (worth * (by_entity @ _tally(chosen, mentions.shape[0]) == 0))

    def _cluster_scores(self, sentences: Sequence[Sentence]) -> Gains:
        """A sentence earns its cluster's size, less a large penalty for each one of it in the summary."""
        labels = cluster(unit(tf_idf([sentence.terms for sentence in sentences])), self.cluster_cosine)
        sizes = np.bincount(labels)[labels]
        worth = self.cluster_weight * sizes / sizes.max()
        return lambda chosen: worth - self.cluster_penalty * _tally(labels[list(chosen)], len(labels))[labels]


def _tally(places: ArrayLike, size: int) -> Floats:
    return np.bincount(np.asarray(places, int), minlength=size).astype(float)
