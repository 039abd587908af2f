"""Sentences ranked by the frequency of their discourse entities, or by the topic's words (section 4)."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

import numpy as np

from tacbench.model import Floats, Limit, Summary, Topic
from tacbench.summarization.common.selection import EXCLUDED, best_of, capacity, cost, select
from tacbench.summarization.common.sentences import Extractor, Sentence, require_english, summary
from tacbench.summarization.kms.discourse import Tagged, tag
from tacbench.summarization.kms.headline import headline
from tacbench.summarization.kms.keywords import keywords
from tacbench.summarization.kms.tagged_xml import selected
from tacbench.support.settings import Share, Weight, check_settings
from tacbench.text.vectors import count_matrix
from tacbench.text.words import terms

TRUNCATED_ABOVE = 10  # words
TASK_WORDS = "compare describe detail discuss explain give identify include list note provide report"


@dataclass(frozen=True)
class Kms(Extractor):
    """CL Research's KMS at DUC 2005: sentences ranked by the topic's words and by discourse entities.

    frequency: the counts of the words in discourse entities score a sentence, or break a query's ties
    antecedents: a pronoun, short name or definite phrase counts as its antecedent
    topic_words: a sentence scores 1 for each word of the title and query; if false, the summary is general
    redundancy: a sentence needs enough new noun phrases
    document_order: a document's sentences stand together, in their own order; if false, the best comes first
    truncation: the sentence that overflows is cut, if it has over ten words
    query: a description's words also match antecedents; keywords match only a sentence's own words
    task_words: words of a query that say what to do, and are not looked for
    form: an extract, a headline or keywords
    new_phrases: the least share of a sentence's noun-phrase heads that must be new
    cutoff: the least score; with a query, that is the number of its words that a sentence must have
    xpath: keeps to the sentences that it selects in the tagged documents
    """

    switches: ClassVar = (
        "frequency",
        "antecedents",
        "topic_words",
        "redundancy",
        "document_order",
        "truncation",
    )
    variants: ClassVar = {
        "keyword_query": {"query": "keywords"},
        "no_task_words": {"task_words": tuple(TASK_WORDS.split())},
    }

    frequency: bool = True
    antecedents: bool = True
    topic_words: bool = True
    redundancy: bool = True
    document_order: bool = True
    truncation: bool = True
    query: Literal["description", "keywords"] = "description"
    task_words: tuple[str, ...] = ()
    form: Literal["extract", "headline", "keywords"] = "extract"
    new_phrases: Share = 0.3
    cutoff: Weight = 0.0
    xpath: str | None = None

    def __post_init__(self) -> None:
        check_settings(self)

    def summarize(self, topic: Topic) -> Summary:
        if not (tagged := self.tagged(topic)):
            return Summary(())
        if self.form == "keywords":
            return Summary(tuple(word for word in keywords(tagged, topic.limit) if word.score >= self.cutoff))
        sentences = [each.sentence for each in tagged]
        frequencies = Counter(term for each in tagged for term in each.terms)
        scores = self._scores(tagged, frequencies, topic)
        scores[scores < self.cutoff] = EXCLUDED
        if self.form == "headline":
            if (top := best_of(scores)) is None:
                return Summary(())
            best = replace(sentences[top], score=float(scores[top]))
            return summary([headline(best, frequencies, topic.limit)])
        barred = self._barred(tagged, topic.limit)
        chosen = select(sentences, scores, topic.limit, barred, cut_last=self.truncation)
        return summary(_in_document_order(chosen) if self.document_order else chosen)

    def tagged(self, topic: Topic) -> Sequence[Tagged]:
        """The sentences that `xpath` selects, or all."""
        require_english(topic, "kms")
        tagged = tag(topic.documents, self.antecedents)
        return tagged if self.xpath is None else selected(tagged, self.xpath)

    def _scores(self, tagged: Sequence[Tagged], frequencies: Counter[str], topic: Topic) -> Floats:
        """With a query, the whole part of a score counts its words, and frequency only breaks ties."""
        sums = [sum(frequencies[term] for term in set(each.terms)) for each in tagged]
        general = self.frequency * np.array(sums, float)
        wanted = set(terms(f"{topic.title} {topic.query}")) - set(terms(" ".join(self.task_words)))
        if not (self.topic_words and wanted):
            return general
        analysed = self.query == "description"
        hits = [
            wanted.intersection(each.sentence.terms + (each.terms if analysed else ())) for each in tagged
        ]
        return np.array([len(found) for found in hits]) + general / (general.max() + 1)

    def _barred(self, tagged: Sequence[Tagged], limit: Limit) -> Callable[[int], Floats]:
        """Each choice bars the sentences that are now redundant, or too long to fit and too short to cut."""
        heads, _ = count_matrix([each.heads for each in tagged])
        texts = [each.sentence.text for each in tagged]
        costs = np.array([cost(text, limit) for text in texts])
        is_short = np.array([len(text.split()) <= TRUNCATED_ABOVE for text in texts])
        unsaid, room = np.ones(heads.shape[1]), capacity(limit)
        needed = self.redundancy * self.new_phrases * (heads @ unsaid)

        def after(chosen: int) -> Floats:
            nonlocal room
            room -= costs[chosen]
            unsaid[heads.indices[heads.indptr[chosen] : heads.indptr[chosen + 1]]] = 0
            return np.where((heads @ unsaid < needed) | (is_short & (costs > room)), np.inf, 0)

        return after


def _in_document_order(chosen: Sequence[Sentence]) -> list[Sentence]:
    """A document's sentences stand together, at the place of its best one."""
    places = {source: place for place, source in enumerate(dict.fromkeys(s.source for s in chosen))}
    return sorted(chosen, key=lambda sentence: (places[sentence.source], sentence.number))
