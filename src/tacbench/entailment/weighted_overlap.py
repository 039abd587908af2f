"""Word overlap that needs no training, but knows related words and which words set a hypothesis apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from tacbench.entailment.retrieval import by_topic
from tacbench.entailment.wording import PREFIX, Wording, wording
from tacbench.knowledge import wordnet
from tacbench.knowledge.wordnet import Relation
from tacbench.model import Judgement, Link, Pair
from tacbench.text.words import stem

SENSES = 2
NEAR, FAR = 0.8, 0.4
CREDITS = {
    Relation.SYNONYM: NEAR,
    Relation.DERIVED: NEAR,
    Relation.PERTAINYM: NEAR,
    Relation.HYPONYM: FAR,
    Relation.HYPERNYM: FAR,
    Relation.SIMILAR: FAR,
}


@dataclass(frozen=True)
class WeightedOverlap:
    """With `weights`, a word that n of the topic's hypotheses share counts 1/n."""

    weights: bool = True
    wordnet: bool = True
    prefixes: bool = True
    stop_weight: Annotated[float, Meta(ge=0, le=1)] = 0.4

    def resources(self) -> dict[str, str]:
        return {"wordnet": wordnet.VERSION} if self.wordnet else {}

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return [
            Judgement(weighted_mean(links), None, tuple(link for link, _ in links))
            for links in self.match(pairs)
        ]

    def match(self, pairs: Sequence[Pair]) -> Iterator[list[tuple[Link, float]]]:
        """For each pair, the best match and the weight of each word of the hypothesis."""
        for topic, run in by_topic(pairs):
            holders = Counter(term for other in topic.hypotheses for term in wording(other.text).words)
            for pair in run:
                wanted, text = wording(pair.hypothesis.text), wording(pair.text)
                yield [
                    (self._link(term, word, text), self._weight(term in wanted.content, holders[term]))
                    for term, word in wanted.words.items()
                ]

    def _weight(self, is_content: bool, holders: int) -> float:
        return (1 if is_content else self.stop_weight) / (holders if self.weights else 1)

    def _link(self, term: str, word: str, text: Wording) -> Link:
        if term in text.words:
            return Link(word, text.words[term], "same stem")
        if self.prefixes and term[:PREFIX] in text.prefixes:
            return Link(word, text.prefixes[term[:PREFIX]], "same start", value=NEAR)
        if self.wordnet and (
            shared := (relatives := _relatives(word)).keys() & (bases := _bases(text)).keys()
        ):
            credit, rule, other = max((*relatives[other], other) for other in shared)
            return Link(word, bases[other], rule, "WordNet", credit)
        return Link(word, "", "unmatched", value=0.0)


def weighted_mean(links: Sequence[tuple[Link, float]]) -> float:
    return sum(link.value * weight for link, weight in links) / (sum(weight for _, weight in links) or 1)


@lru_cache(maxsize=50_000)
def _relatives(word: str) -> dict[str, tuple[float, str]]:
    """The stems that may stand for a word, each with its credit and relation."""
    found = {stem(base): (1.0, "base form") for base in wordnet.base_forms(word)}
    for relation, credit in CREDITS.items():
        for other in wordnet.related(word, "", relation, senses=SENSES):
            found.setdefault(stem(other), (credit, relation.value))
    return found


@lru_cache(maxsize=10_000)
def _bases(text: Wording) -> dict[str, str]:
    """The text's words by the stems of their base forms, so that "bought" is under "buy"."""
    bases = {stem(base): word for word in text.words.values() for base in wordnet.base_forms(word)}
    return bases | text.words
