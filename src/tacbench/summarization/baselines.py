"""The summaries that any system should beat."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tacbench.model import Summary, Topic
from tacbench.summarization.common.ordering import by_date, date_of
from tacbench.summarization.common.selection import select
from tacbench.summarization.common.sentences import Extractor, Sentence, sentences_of, summary, topic_terms
from tacbench.text.vectors import cosines, tf_idf, unit


@dataclass(frozen=True)
class Lead(Extractor):
    """NIST's baseline: the start of the latest document, and then of the one before."""

    def summarize(self, topic: Topic) -> Summary:
        latest_first = sorted(sentences_of(topic), key=lambda s: date_of(s.document), reverse=True)
        return summary(_first(latest_first, topic))


@dataclass(frozen=True)
class FirstSentences(Extractor):
    """Each document's first sentence, then each one's second."""

    def summarize(self, topic: Topic) -> Summary:
        return summary(_first(sorted(sentences_of(topic), key=lambda sentence: sentence.number), topic))


@dataclass(frozen=True)
class QueryMatch(Extractor):
    """The sentences with the highest tf-idf cosine to the topic's text."""

    def summarize(self, topic: Topic) -> Summary:
        sentences = sentences_of(topic)
        vectors = unit(tf_idf([topic_terms(topic), *(sentence.terms for sentence in sentences)]))
        return summary(by_date(select(sentences, cosines(vectors, 0)[1:], topic.limit)))


def _first(sentences: Sequence[Sentence], topic: Topic) -> list[Sentence]:
    return select(sentences, 1 / np.arange(1, len(sentences) + 1), topic.limit, cut_last=True)
