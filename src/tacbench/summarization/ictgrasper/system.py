"""ICTGrasper at TAC 2008: content filtering around GSPS, and reranking by signature terms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats, Limit, Summary, Topic
from tacbench.summarization.common.graph import Graph
from tacbench.summarization.common.ordering import by_date
from tacbench.summarization.common.selection import EXCLUDED, capacity, cost, select, without_repeats
from tacbench.summarization.common.sentences import (
    Extractor,
    Sentence,
    earlier_summaries,
    remembered,
    sentences_of,
    split,
    summary,
    topic_terms,
)
from tacbench.summarization.common.suitability import is_short
from tacbench.summarization.common.walks import centrality, scaled
from tacbench.summarization.ictgrasper.gsps import subtopic_leaders
from tacbench.summarization.ictgrasper.signatures import Signature, phrases, signature_terms
from tacbench.support.settings import Cosine, Count, Restart, Weight, check_settings
from tacbench.text.vectors import cosines, tf_idf, unit
from tacbench.text.words import stem, words


@dataclass(frozen=True)
class IctGrasper(Extractor):
    """ICTGrasper at TAC 2008: GSPS with content filtering against the history, reranked by signature terms.

    filtering: leave out what the earlier sets said
    gsps: shortlist the best sentence of each sub-topic
    centrality: rerank by LexRank
    topic_similarity: rerank by the cosine with the title and query, or else with the headlines
    signatures: rerank by this set's signature terms
    redundancy: never two sentences within `subtopic_cosine` of each other; the slides have no such rule
    short_filter: no sentence of under five words; nor have they this one
    model: document is the slides' DFM, summary is SFM and union is UFM
    against: what counts as known; documents is the slides' suffix 1, as we read it, and summaries is suffix 2
    degree: the least cosine with a known sentence that makes a sentence old
    link_cosine: the least cosine that links two sentences
    subtopic_cosine: the least cosine that puts a sentence in another's sub-topic
    restart: the chance that a walk restarts, lambda
    shortlist: the shortlist's length, as a multiple of the limit
    least_variety: the least accessor variety of a signature term
    interval: whose signature terms rerank an update; earlier shows whether they go out of date
    centrality_weight, topic_weight, signature_weight: alpha, beta and gamma of the reranking
    """

    switches: ClassVar = (
        "filtering",
        "gsps",
        "centrality",
        "topic_similarity",
        "signatures",
        "redundancy",
        "short_filter",
    )
    variants: ClassVar = {"tidy": {"redundancy": True, "short_filter": True}}

    filtering: bool = True
    gsps: bool = True
    centrality: bool = True
    topic_similarity: bool = True
    signatures: bool = True
    redundancy: bool = False
    short_filter: bool = False
    model: Literal["document", "summary", "union"] = "union"
    against: Literal["documents", "summaries"] = "documents"
    degree: Cosine = 0.4
    link_cosine: Cosine = 0.1
    subtopic_cosine: Cosine = 0.5
    restart: Restart = 0.15
    shortlist: Weight = 2.0
    least_variety: Count = 3
    interval: Literal["current", "earlier"] = "current"
    centrality_weight: Weight = 1.0
    topic_weight: Weight = 1.0
    signature_weight: Weight = 1.0

    def __post_init__(self) -> None:
        check_settings(self)

    def summarize(self, topic: Topic) -> Summary:
        told = earlier_summaries(topic, self._choose) if self.against == "summaries" else []
        return summary(by_date(self._choose(topic, told)))

    def tables(self, topic: Topic) -> dict[str, list[dict[str, object]]]:
        """The signature terms of the topic's own interval, each stem spelt as it first appears."""
        if not self.signatures:
            return {}
        spoken = [word for sentence in sentences_of(topic) for word in words(sentence.text)]
        spelling = {stem(word, topic.language): word for word in reversed(spoken)}
        return {
            "signature_terms": [
                {"term": " ".join(map(spelling.__getitem__, phrase)), "accessor_variety": av, "frequency": tf}
                for phrase, av, tf in self._signature_terms(topic)
            ]
        }

    def _choose(self, topic: Topic, told: Sequence[Sentence]) -> list[Sentence]:
        pool, is_new = self._filtered(topic, told)
        if not is_new.any():
            return []
        whole = is_new & [not is_short(sentence.text) for sentence in pool]
        eligible = whole if self.short_filter and whole.any() else is_new
        with_topic = unit(tf_idf([topic_terms(topic), *(sentence.terms for sentence in pool)]))
        relevance, vectors = cosines(with_topic, 0)[1:], with_topic[1:]
        graph = Graph(vectors, self.link_cosine)
        rank = np.zeros(len(pool))
        if self.centrality:
            rank += self.centrality_weight * scaled(centrality(graph, self.restart))
        if self.topic_similarity:
            rank += self.topic_weight * scaled(relevance)
        if self.signatures:
            rank += self.signature_weight * scaled(self._signature_scores(pool, topic))
        if self.gsps:  # its sentences come first; the others only fill the room that is left
            leaders = subtopic_leaders(graph, relevance, eligible, self.restart, self.subtopic_cosine)
            rank[self._shortlisted(leaders, pool, topic.limit)] += rank.max() + 1
        penalty = without_repeats(vectors, self.subtopic_cosine) if self.redundancy else None
        return select(pool, np.where(eligible, rank, EXCLUDED), topic.limit, penalty)

    def _filtered(
        self, topic: Topic, told: Sequence[Sentence]
    ) -> tuple[Sequence[Sentence], NDArray[np.bool_]]:
        """The sentences to rank, and which of them the summary may hold."""
        current = sentences_of(topic)
        if not (self.filtering and current and topic.previous):
            return current, np.ones(len(current), bool)
        history = split(topic.history, topic.language)
        known = history if self.against == "documents" else told
        pool = (*current, *history) if self.model == "union" else current
        is_new = ~_belong((*current, *history), known, self.degree)[: len(pool)]
        if self.model == "document":
            return [sentence for sentence, new in zip(pool, is_new, strict=True) if new], is_new[is_new]
        return pool, is_new

    def _shortlisted(self, leaders: Iterable[int], pool: Sequence[Sentence], limit: Limit) -> list[int]:
        listed, room = [], self.shortlist * capacity(limit)
        for leader in leaders:
            listed.append(leader)
            if (room := room - cost(pool[leader].text, limit)) <= 0:
                break
        return listed

    def _signature_terms(self, topic: Topic) -> list[Signature]:
        return _signatures(sentences_of(topic), self.least_variety)

    def _signature_scores(self, pool: Sequence[Sentence], topic: Topic) -> Floats:
        source = topic.previous if self.interval == "earlier" and topic.previous else topic
        variety = {term.phrase: term.variety for term in self._signature_terms(source)}
        held = ({phrase for _, phrase in phrases(sentence.terms)} for sentence in pool)
        return np.array([sum(variety.get(phrase, 0) for phrase in own) for own in held], float)


@remembered
def _signatures(sentences: tuple[Sentence, ...], least_variety: int) -> list[Signature]:
    return signature_terms([sentence.terms for sentence in sentences], least_variety)


def _belong(sentences: Sequence[Sentence], known: Sequence[Sentence], degree: float) -> NDArray[np.bool_]:
    """Fuzzy membership: whether each sentence's highest cosine with a known one reaches the degree."""
    texts = {sentence.text for sentence in known}
    is_known = np.array([sentence.text in texts for sentence in sentences])
    graph = Graph(unit(tf_idf([sentence.terms for sentence in sentences])), degree)
    return is_known | (graph.spreader()(is_known.astype(float)) > 0)  # stop words alone have no cosine
