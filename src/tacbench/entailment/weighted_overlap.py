"""Word overlap that needs no training, but knows related words and which words set a hypothesis apart."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import ClassVar, NamedTuple

from rapidfuzz import fuzz, process

from tacbench.entailment.bm25 import by_topic
from tacbench.entailment.wording import PREFIX, Wording, wording
from tacbench.knowledge import wordnet
from tacbench.knowledge.wordnet import Relation
from tacbench.model import Judgement, Link, Pair
from tacbench.support.settings import Share, Weight, check_settings
from tacbench.text.words import STOP_WORDS, stem

RELATED, REMOTE = 0.6, 0.3  # the credit for a relative of a common sense, and of a rare one
CLOSE_SPELLING = 80  # percent
COMMON_SENSES = 2
DEPTHS = {
    Relation.SYNONYM: 1,
    Relation.DERIVED: 1,
    Relation.PERTAINYM: 1,
    Relation.SIMILAR: 1,
    Relation.HYPERNYM: 1,
    Relation.HYPONYM: 4,
}


class Weighted(NamedTuple):
    """The best match and the weight of each word of a hypothesis."""

    links: Sequence[Link]
    weights: Sequence[float]

    @property
    def found(self) -> float:
        return sum([link.value * weight for link, weight in zip(self.links, self.weights, strict=True)])

    @property
    def share(self) -> float:
        return self.found / (sum(self.weights) or 1)


@dataclass(frozen=True)
class WeightedOverlap:
    """Overlap with related words, and more weight for the words that set a hypothesis apart.

    weights: a word that n of the topic's hypotheses share counts 1/n.
    wordnet: part credit for synonyms, derived forms and neighbours.
    spelling: part credit for the same first five letters, or a close spelling.
    stop_weight: the weight of a word on the stop list.
    name_weight: that of a capitalised word or a number.
    elsewhere_credit: the credit for a word outside the sentence that covers the hypothesis best.
    """

    switches: ClassVar[tuple[str, ...]] = ("weights", "wordnet", "spelling")

    weights: bool = True
    wordnet: bool = True
    spelling: bool = True
    stop_weight: Share = 0.4
    name_weight: Weight = 2.0
    elsewhere_credit: Share = 0.6

    def __post_init__(self) -> None:
        check_settings(self)

    def resources(self) -> dict[str, str]:
        return {"wordnet": wordnet.VERSION} if self.wordnet else {}

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        matches = self.match(pairs, attrgetter("text"))
        return [Judgement(match.share, None, tuple(match.links)) for match in matches]

    def match(self, pairs: Sequence[Pair], text_of: Callable[[Pair], str]) -> Iterator[Weighted]:
        """Each pair's hypothesis against a text, such as its passage."""
        for topic, run in by_topic(pairs):
            weights = self._weights([wording(hypothesis.text) for hypothesis in topic.hypotheses])
            keys = [(pair.hypothesis.text, text_of(pair)) for pair in run]
            found = {(h, text): self._match(wording(h), weights[h], wording(text)) for h, text in set(keys)}
            yield from map(found.__getitem__, keys)

    def _weights(self, hypotheses: Sequence[Wording]) -> dict[str, list[float]]:
        holders = Counter(term for wanted in hypotheses for term in wanted.words)

        def weight(term: str, wanted: Wording) -> float:
            is_name = term in wanted.capitalised or term in wanted.numbers
            own = self.name_weight if is_name else 1 if term in wanted.content else self.stop_weight
            return own / holders[term] if self.weights else own

        return {wanted.text: [weight(term, wanted) for term in wanted.words] for wanted in hypotheses}

    def _match(self, wanted: Wording, weights: Sequence[float], whole: Wording) -> Weighted:
        """Words earn most in the sentence that covers the hypothesis best."""
        anywhere = self._links(wanted, whole)
        if self.elsewhere_credit == 1 or len(whole.sentences) < 2:
            return Weighted(anywhere, weights)
        sentences = (Weighted(self._links(wanted, sentence), weights) for sentence in whole.sentences)
        best = max(sentences, key=lambda sentence: sentence.found)
        return Weighted(list(map(self._better, best.links, anywhere)), weights)

    def _better(self, near: Link, far: Link) -> Link:
        credit = far.value * self.elsewhere_credit
        return near if near.value >= credit else far._replace(rule=f"{far.rule}, elsewhere", value=credit)

    def _links(self, wanted: Wording, text: Wording) -> list[Link]:
        return [self._link(term, word, text) for term, word in wanted.words.items()]

    def _link(self, term: str, word: str, text: Wording) -> Link:
        if term in text.words:
            return Link(word, text.words[term], "same stem")
        if self.wordnet and (shared := (kin := _relatives(word)).keys() & (bases := _bases(text)).keys()):
            credit, rule, other = max((*kin[other], other) for other in shared)
            return Link(word, bases[other], rule, "WordNet", credit)
        if self.spelling and (alike := _spelt_alike(term, word, text)):
            return Link(word, alike, "close spelling", value=RELATED)
        return Link(word, "", "unmatched", value=0.0)


def _spelt_alike(term: str, word: str, text: Wording) -> str:
    if len(word) < PREFIX - 1 or not word.isalpha() or word in STOP_WORDS:
        return ""
    if alike := text.prefixes.get(term[:PREFIX]):
        return alike
    close = process.extractOne(word, text.content, scorer=fuzz.ratio, score_cutoff=CLOSE_SPELLING)
    return close[0] if close else ""


@lru_cache(maxsize=50_000)
def _relatives(word: str) -> dict[str, tuple[float, str]]:
    """The stems that may stand for a word, each with its credit and its relation."""
    found = {stem(base): (1.0, "base form") for base in wordnet.base_forms(word)}
    for senses, credit in ((COMMON_SENSES, RELATED), (None, REMOTE)):
        for relation, depth in DEPTHS.items():
            for other in wordnet.related(word, "", relation, depth if senses else 1, senses):
                found.setdefault(stem(other), (credit, relation.value))
    return found


@lru_cache(maxsize=10_000)
def _bases(text: Wording) -> dict[str, str]:
    """The text's words by the stems of their base forms, so that "bought" is under "buy"."""
    bases = {stem(base): word for word in text.words.values() for base in wordnet.base_forms(word)}
    return bases | text.words
