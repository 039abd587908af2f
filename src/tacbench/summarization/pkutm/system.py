"""PKUTM's summarizer at TAC 2010: manifold ranking, a diversity penalty and ordering by projection."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats, Summary, Topic
from tacbench.summarization.common import suitability
from tacbench.summarization.common.ordering import by_projection
from tacbench.summarization.common.selection import EXCLUDED, select
from tacbench.summarization.common.sentences import (
    Extractor,
    Sentence,
    earlier_summaries,
    require_english,
    sentences_of,
    summary,
    topic_terms,
)
from tacbench.summarization.common.walks import shares
from tacbench.summarization.pkutm.manifold import Manifold, Similarity
from tacbench.support.settings import Restart, Share, Weight, check_settings
from tacbench.text.vectors import tf_idf

FEWEST_TERMS = 3
# People, places and organisations, in OntoNotes' names
ENTITY_TYPES = frozenset({"PERSON", "GPE", "LOC", "FAC", "ORG"})


@dataclass(frozen=True)
class PkutmSumm(Extractor):
    """PKUTM at TAC 2010: manifold ranking from the topic and the named entities, with a diversity penalty.

    topic_prior: scores spread from the title and query, or else from the headlines
    entity_prior: they also spread from the sentences that name people, places and organisations
    short_filter: the graph has no sentence of under three content words, and the summary none of under five
        words
    form_filter: no question, quotation or unpaired punctuation
    say_filter: no sentence with "say" or "tell"
    diversity: a chosen sentence lowers its neighbours' scores
    update: so do the sentences of the earlier sets' summaries
    ordering: by projection onto the documents; if false, the best comes first
    similarity: cosine is PKUTM1 and asymmetric is PKUTM2; overlap divides by the smaller squared norm
    topic_share: the topic's share of the prior, alpha in formula 2
    restart: 1 - alpha in manifold ranking
    within_document: the weight of a link within a document
    penalty: the size of the diversity and update penalties, omega
    projection_cosine: the least cosine at which a sentence projects onto a document, tau
    own_votes_double: if false, as printed, a document that holds neither sentence has two votes
    """

    switches: ClassVar = (
        "topic_prior",
        "entity_prior",
        "short_filter",
        "form_filter",
        "say_filter",
        "diversity",
        "update",
        "ordering",
    )
    variants: ClassVar = {"heavy_penalty": {"penalty": 8.0}}

    topic_prior: bool = True
    entity_prior: bool = True
    short_filter: bool = True
    form_filter: bool = True
    say_filter: bool = True
    diversity: bool = True
    update: bool = True
    ordering: bool = True
    similarity: Similarity = "cosine"
    topic_share: Share = 0.8
    restart: Restart = 0.4
    within_document: Share = 0.3
    penalty: Weight = 2.0
    projection_cosine: Share = 0.2
    own_votes_double: bool = False

    def __post_init__(self) -> None:
        check_settings(self)

    def summarize(self, topic: Topic) -> Summary:
        if self.entity_prior:
            require_english(topic, "pkutm_summ's entity prior", "set system.entity_prior=false")
        chosen = self._choose(topic, earlier_summaries(topic, self._choose) if self.update else [])
        if self.ordering:
            chosen = by_projection(chosen, sentences_of(topic), self.projection_cosine, self.own_votes_double)
        return summary(chosen)

    def _choose(self, topic: Topic, known: Sequence[Sentence]) -> list[Sentence]:
        """The graph's points are the topic, its sentences, and those of the earlier sets' summaries."""
        sentences: Sequence[Sentence] = sentences_of(topic)
        if self.short_filter:
            long_enough = [sentence for sentence in sentences if len(sentence.terms) >= FEWEST_TERMS]
            sentences = long_enough or sentences
        if not sentences:
            return []
        points = [*sentences, *known]
        vectors = tf_idf([topic_terms(topic), *(point.terms for point in points)])
        sources = np.array([-1, *(s.source for s in sentences), *range(-2, -2 - len(known), -1)])
        manifold = Manifold(vectors, sources, self.similarity, self.within_document)
        on_topic = not set(topic_terms(topic)).isdisjoint(term for point in points for term in point.terms)
        richness = manifold.rank(self._prior(points, on_topic), self.restart)
        numbers, own = np.arange(len(sources)), slice(1, len(sentences) + 1)

        def overlap(with_points: NDArray[np.bool_]) -> Floats:
            return self.penalty * manifold.received(richness * with_points)[own]

        scores = richness[own] - overlap(numbers > len(sentences))  # formula 6
        suitable = np.array([self.suits(sentence.text) for sentence in sentences])
        if suitable.any():
            scores[~suitable] = EXCLUDED
        penalty = (lambda chosen: overlap(numbers == chosen + 1)) if self.diversity else None
        return select(sentences, scores, topic.limit, penalty)

    def _prior(self, points: Sequence[Sentence], on_topic: bool) -> Floats:
        """Formula 2. Without entities the topic takes all, and without a topic all sentences start alike."""
        counts_entities = self.entity_prior and (on_topic or not self.topic_prior)
        mentions = np.array([_entities(point) if counts_entities else 0 for point in points], float)
        share = (self.topic_share if mentions.any() else 1) if self.topic_prior and on_topic else 0
        return np.append(share, (1 - share) * shares(mentions))

    def suits(self, text: str) -> bool:
        """Whether a sentence may stand in a summary. A subclass may add a filter."""
        forms = suitability.is_question, suitability.is_quotation, suitability.is_unbalanced
        return not (
            (self.short_filter and suitability.is_short(text))
            or (self.form_filter and any(has_form(text) for has_form in forms))
            or (self.say_filter and suitability.has_say_verb(text))
        )


def _entities(sentence: Sentence) -> int:
    return sum(
        span.label in ENTITY_TYPES and sentence.holds(span.start) for span in sentence.annotation.entities
    )
