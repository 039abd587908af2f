"""Entailment by wording alone: the hypothesis's words, their order, and its names, numbers and negation."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from rapidfuzz.distance import LCSseq

from tacbench.entailment.grounded.amounts import aligned
from tacbench.entailment.weighted_overlap import WeightedOverlap
from tacbench.entailment.wording import Wording, share, wording
from tacbench.knowledge import wordnet
from tacbench.model import Judgement, Link, Pair, Topic
from tacbench.scoring.rouge.ngrams import ngram_counts
from tacbench.support.settings import Share, check_settings

NEAR = 3  # content words
WORDS = WeightedOverlap(weights=False, elsewhere_credit=1.0)

_NEGATOR = re.compile(r"\b(?:can)?not\b(?! only| just)|n['’]t\b|\bnever\b", re.IGNORECASE)


@dataclass(frozen=True)
class PhraseOverlap:
    """The weighted share of the hypothesis's words that the text has, lessened by signs of distortion.

    order: the part of the score that depends on the words' standing together as they do in the text.
    details: each name or number that the text lacks multiplies the score by this.
    negation: so does a word that is negated on one side only.
    """

    order: Share = 0.5
    details: Share = 0.8
    negation: Share = 0.5

    def __post_init__(self) -> None:
        check_settings(self)

    def resources(self) -> dict[str, str]:
        return WORDS.resources()

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return [self.compare(pair.text, pair.hypothesis.text) for pair in pairs]

    def compare(self, text: str, hypothesis: str) -> Judgement:
        *texts, spellings = aligned(hypothesis, text)
        wanted, given = (wording(_NEGATOR.sub(" not", each)) for each in texts)
        (words,) = WORDS.judge(list(Topic.of_pair("", given.text, wanted.text).pairs()))
        order = _order(wanted, given.sentences)
        faults = [
            *(
                Link(word, "", "missing name or number", value=self.details)
                for word in _lacking(wanted, words)
            ),
            *(
                Link(word, word, "negated on one side", value=self.negation)
                for word in _negated(wanted, given)
            ),
        ]
        score = words.score * (1 - self.order * (1 - order)) * math.prod(fault.value for fault in faults)
        links = (*words.evidence, Link("(all words)", "(its sentences)", "word order", value=order), *faults)
        return Judgement(score, None, tuple(_as_written(link, spellings) for link in links))


def _as_written(link: Link, spellings: Mapping[str, tuple[str, str]]) -> Link:
    if written := spellings.get(link.hypothesis):
        return link._replace(hypothesis=written[0], text=written[1])
    return link


def _order(wanted: Wording, sentences: Sequence[Wording]) -> float:
    """The mean of three shares: of trigrams, of near words that share a sentence, and of one subsequence."""
    sequence, content = wanted.sequence, wanted.content_sequence
    size = min(3, len(sequence))
    known = {ngram for sentence in sentences for ngram in ngram_counts(sentence.sequence, size)}
    near = [{a, b} for place, a in enumerate(content) for b in content[place + 1 : place + 1 + NEAR]]
    together = [
        any(words <= sentence.words.keys() for sentence in sentences) for words in near or [set(content)]
    ]
    in_order = max(LCSseq.similarity(sequence, sentence.sequence) for sentence in sentences)
    return fmean(
        [share(ngram_counts(sequence, size).keys(), known), fmean(together), in_order / max(len(sequence), 1)]
    )


def _lacking(wanted: Wording, words: Judgement) -> Iterator[str]:
    """A sentence's first word is capitalised anyway, so it is a name only if no dictionary has it."""
    for term, link in zip(wanted.words, words.evidence, strict=True):
        is_name = term in wanted.capitalised and not (
            term == wanted.sequence[0] and wordnet.base_forms(link.hypothesis)
        )
        if not link.value and (is_name or term in wanted.numbers):
            yield link.hypothesis


def _negated(wanted: Wording, text: Wording) -> list[str]:
    """The first word that stands beside the same word on both sides, but after a "not" on only one."""
    ours, theirs = _polarities(wanted), _polarities(text)
    return [wanted.words[key[0]] for key, own in ours.items() if own.isdisjoint(theirs.get(key, own))][:1]


def _polarities(text: Wording) -> dict[tuple[str, str], set[bool]]:
    """By each content word and a neighbour of it: whether it is the first after a "not"."""
    found = defaultdict(set)
    for sentence in text.sentences:
        marked = [term for term in sentence.sequence if term == "not" or term in sentence.content]
        words = [(term, before == "not") for before, term in pairwise(["", *marked]) if term != "not"]
        for first, second in pairwise(words):
            for (term, is_negated), (neighbour, _) in (first, second), (second, first):
                found[term, neighbour].add(is_negated)
    return found
