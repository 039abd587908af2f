"""Seven features of a sentence, two of which depend on the summary so far (sections 2.2 and 2.3)."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, ClassVar, TypeAlias

import numpy as np
from cachetools import LRUCache
from msgspec import Meta
from numpy.typing import ArrayLike, NDArray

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
from tacbench.summarization.common.walks import inverse
from tacbench.summarization.common.weak_sentences import is_attribution, is_content_free
from tacbench.summarization.nii.clustering import cluster
from tacbench.summarization.nii.entities import named_entities
from tacbench.summarization.nii.search import EMPTY, Gains, Summaries, search
from tacbench.support.settings import Cosine, Count, Weight, check_settings
from tacbench.text.lists import word_lists
from tacbench.text.vectors import count_matrix, tf_idf, unit
from tacbench.text.words import stem

TRIGGERS = frozenset(map(stem, word_lists(Path(__file__).with_name("triggers.toml"))["triggers"]))
CLASS_WEIGHTS = {"person": 4, "organisation": 3, "location": 2, "date": 1, "time": 1}
Signed: TypeAlias = Annotated[float, Meta(ge=-1e6, le=1e6)]
# What the paper proposes as future work
REPAIRS: dict[str, dict[str, object]] = {
    "attribution_filter": {"attribution_filter": True},
    "short_filter": {"short_filter": True},
    "translation_penalty": {"translation_penalty": 0.05},
    "merged_names": {"merge_names": True},
    "date_order": {"date_order": True},
}


@dataclass(frozen=True)
class Nii(Extractor):
    """NII at MSE 2006: a search for the summary with the best entities, clusters and five more features.

    entities: a sentence earns the counts of the named entities that the summary lacks so far
    clusters: it earns its cluster's size, less `cluster_penalty` for each one of that cluster in the summary
    tf_idf: it earns its words' tf-idf in the whole set
    position: it earns 1 / its number
    triggers: it earns 1 for each word of triggers.toml
    lower_case: it loses `lower_case_penalty` if it has no capital; the default is -1, as the paper adds 1
    quotes: it loses `quote_penalty` if it is a quotation, likewise
    search: if false, each summary has one successor, which is greedy selection
    scaling: scale each feature so that its highest value in the set is 1; the paper adds them as they are
    attribution_filter: no sentence that only names a reporter
    short_filter: no short sentence without content
    translation_penalty: what a machine-translated sentence loses, as a share of the highest feature value
    merge_names: "Estrada" and "Joseph Estrada" are one entity across documents
    date_order: if false, the sentences stand in the order of choice
    entity_weight, cluster_weight, tf_idf_weight, position_weight, trigger_weight: factors of the features
    cluster_penalty: as a multiple of the highest feature value, so that it is large on any scale
    cluster_cosine: clusters merge while their mean cosine reaches this
    successors: the number of sentences that the search tries after each summary
    beam: the number of summaries that a round keeps; at the paper's 100 words, 300 is as good as no bound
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
    variants: ClassVar = {
        "scaled": {"scaling": True, "lower_case_penalty": 1.0, "quote_penalty": 1.0, "beam": 25},
        **REPAIRS,
        "repaired": dict(ChainMap(*REPAIRS.values())),
    }

    entities: bool = True
    clusters: bool = True
    tf_idf: bool = True
    position: bool = True
    triggers: bool = True
    lower_case: bool = True
    quotes: bool = True
    search: bool = True

    scaling: bool = False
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
    lower_case_penalty: Signed = -1.0
    quote_penalty: Signed = -1.0
    cluster_penalty: Weight = 10.0
    cluster_cosine: Cosine = 0.3
    successors: Count = 5
    beam: Count = 300

    def __post_init__(self) -> None:
        check_settings(self)

    def summarize(self, topic: Topic) -> Summary:
        """It reads no query, so the questions on one set of documents share their summary."""
        require_english(topic, "nii")
        if (key := (topic.documents, topic.limit)) not in self._recent:
            self._recent[key] = self._summary(topic)
        return self._recent[key]

    @cached_property
    def _recent(self) -> LRUCache[object, Summary]:
        return LRUCache(4)

    def _summary(self, topic: Topic) -> Summary:
        if not (sentences := sentences_of(topic)):
            return Summary(())
        gains, room = self._gains(sentences, topic), capacity(topic.limit)
        costs = np.array([cost(sentence.text, topic.limit) for sentence in sentences])
        if room < np.median(costs):  # the few sentences that fit are fragments, so the best one is cut
            chosen = select(sentences, gains(EMPTY)[0], topic.limit)
        else:
            has_choices = self.search and room < costs.sum()
            best = search(gains, costs, room, self.successors if has_choices else 1, self.beam)
            chosen = [replace(sentences[at], score=gain) for at, gain in best.items()]
        return summary(by_date(chosen) if self.date_order else chosen)

    def _gains(self, sentences: Sequence[Sentence], topic: Topic) -> Gains:
        """The weighted sum of the features, and the penalties."""
        terms = tuple(tuple(sentence.terms) for sentence in sentences)
        vectors = tf_idf(terms)
        labels = _clusters(terms, self.cluster_cosine) if self.clusters else np.arange(len(sentences))
        entity_scores = self._entity_scores(topic)
        features: list[tuple[float, ArrayLike]] = [
            (self.entities * self.entity_weight, entity_scores(EMPTY)[0]),
            (self.clusters * self.cluster_weight, np.bincount(labels)[labels]),
            (self.tf_idf * self.tf_idf_weight, vectors.sign() @ vectors.sum(axis=0)),
            (self.position * self.position_weight, [1 / s.number for s in sentences]),
            (self.triggers * self.trigger_weight, [len(TRIGGERS.intersection(s.terms)) for s in sentences]),
            (self.lower_case * -self.lower_case_penalty, [s.text.islower() for s in sentences]),
            (self.quotes * -self.quote_penalty, [is_quotation(s.text) for s in sentences]),
        ]
        weights, values = (np.array(column, float) for column in zip(*features, strict=True))
        highest = values.max(axis=1)
        if self.scaling:
            weights *= inverse(highest)
        size = 1 if self.scaling else (abs(weights) * highest).max(initial=1)  # of a penalty
        translated = np.array([sentence.document.translated for sentence in sentences])
        static = weights[1:] @ values[1:] - size * self.translation_penalty * translated
        static[self._unwanted(sentences)] = EXCLUDED

        def gains(chosen: Summaries) -> Floats:
            repeats = _tally(labels[chosen], len(labels)).take(labels, axis=1)
            return static + weights[0] * entity_scores(chosen) - size * self.cluster_penalty * repeats

        return gains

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
        by_entity = mentions.T.tocsr()
        return lambda chosen: (
            (mentions @ (worth[:, None] * (by_entity @ _tally(chosen, mentions.shape[0]).T == 0))).T
        )


@lru_cache(maxsize=16)
def _clusters(terms: tuple[tuple[str, ...], ...], cosine: float) -> NDArray[np.intp]:
    """No weight changes them, so the points of a grid share them."""
    return cluster(unit(tf_idf(terms)), cosine)


def _tally(rows: NDArray[np.intp], size: int) -> Floats:
    """How often each row holds each number below `size`."""
    counts = np.zeros((len(rows), size))
    np.add.at(counts, (np.arange(len(rows))[:, None], rows), 1)
    return counts
