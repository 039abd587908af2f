"""LexRank (Erkan and Radev 2004): the sentences at the centre of the graph of similar sentences."""

from dataclasses import dataclass
from typing import ClassVar

from tacbench.model import Summary, Topic
from tacbench.summarization.common.graph import Graph
from tacbench.summarization.common.ordering import by_date
from tacbench.summarization.common.selection import select, without_repeats
from tacbench.summarization.common.sentences import Extractor, sentences_of, summary
from tacbench.summarization.common.walks import centrality
from tacbench.support.settings import Cosine, Restart, check_settings
from tacbench.text.vectors import tf_idf, unit


@dataclass(frozen=True)
class LexRank(Extractor):
    """Baseline: the most central sentences in the graph of similar sentences.

    redundancy: skip a sentence that is too like a chosen one
    link_cosine: the least cosine that links two sentences
    repeat_cosine: the least cosine that makes a sentence a repeat
    restart: the chance that the walk jumps to any sentence
    """

    switches: ClassVar = ("redundancy",)

    redundancy: bool = True
    link_cosine: Cosine = 0.1
    repeat_cosine: Cosine = 0.5
    restart: Restart = 0.15

    def __post_init__(self) -> None:
        check_settings(self)

    def summarize(self, topic: Topic) -> Summary:
        sentences = sentences_of(topic)
        vectors = unit(tf_idf([sentence.terms for sentence in sentences]))
        scores = centrality(Graph(vectors, self.link_cosine), self.restart)
        penalty = without_repeats(vectors, self.repeat_cosine) if self.redundancy else None
        return summary(by_date(select(sentences, scores, topic.limit, penalty)))
