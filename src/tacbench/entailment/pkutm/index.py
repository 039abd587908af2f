"""Where each term stands in a topic's passages. The variants of an ablation share what is found there."""

from collections.abc import Hashable, Sequence
from itertools import chain
from operator import attrgetter
from typing import TypeAlias

from cachetools import LRUCache, cached

from tacbench.entailment.rules.matching import Reason, Rule, Vocabulary
from tacbench.entailment.trees.alignment import Match
from tacbench.entailment.trees.terms import Term
from tacbench.entailment.trees.tree import Node, Tree

CACHED_PLACES = 150_000  # those of a shard, in each of the ways in which an ablation reads it
CACHED_TERMS = 40_000  # those of a few shards

Column: TypeAlias = dict[Tree, Match]  # a node's best match in each passage that has one

FIRST_READINGS: LRUCache[Hashable, Vocabulary] = LRUCache(CACHED_TERMS, lambda read: len(read.terms) + 1)


class Index:
    def __init__(self, topic: Hashable, passages: Sequence[Tree]) -> None:
        self.size = len(passages)
        self.places: dict[Term, list[tuple[Tree, Node]]] = {}
        for passage in passages:
            for node in passage.nodes:
                self.places.setdefault(node.term, []).append((passage, node))
        # A passage's own words come before those that it takes over from its document.
        self._ranks = {term: rank for rank, term in enumerate(sorted(self.places, key=attrgetter("source")))}
        self._vocabularies = _vocabularies(topic, [*self._ranks])
        self._matches: dict[tuple[Rule, Term], list[tuple[Term, Reason]]] = {}
        self.columns: dict[Hashable, Column] = {}  # by all that they depend on
        self.denials: dict[Hashable, dict[Tree, list[Match]]] = {}

    def matches(self, rule: Rule, wanted: Term) -> list[tuple[Term, Reason]]:
        """In an order that does not depend on which variant read the topic first."""
        if (found := self._matches.get((rule, wanted))) is None:
            ranks = self._ranks
            found = [m for known in self._vocabularies for m in known.matches(rule, wanted) if m[0] in ranks]
            found.sort(key=lambda match: ranks[match[0]])
            self._matches[rule, wanted] = found
        return found

    def having(self, word: str, borrowed: bool = True) -> dict[Tree, Node]:
        """The passages that have a word, each with a node of it."""
        terms = (term for known in self._vocabularies for term in known.by_key.get(word, ()))
        own = [term for term in terms if term in self._ranks and (borrowed or not term.source)]
        own.sort(key=self._ranks.__getitem__)
        return dict(chain.from_iterable(self.places[term] for term in own))

    def holding(self, words: Sequence[str]) -> list[tuple[Tree, Node]]:
        """The passages that have each of the words themselves, with the last word's node."""
        *others, last = (self.having(word, borrowed=False) for word in words)
        return [(passage, last[passage]) for passage in set(last).intersection(*others)]


def _vocabularies(topic: Hashable, terms: Sequence[Term]) -> list[Vocabulary]:
    """That of the topic's first reading, where the rules have been tried, and the terms that it lacks."""
    if (first := FIRST_READINGS.get(topic)) is None:
        first = Vocabulary(terms)
        if len(terms) < CACHED_TERMS:
            FIRST_READINGS[topic] = first
        return [first]
    known = set(first.terms)
    new = [term for term in terms if term not in known]
    return [first, Vocabulary(new)] if new else [first]


@cached(LRUCache(CACHED_PLACES, lambda index: sum(map(len, index.places.values())) + 1))
def shared_index(topic: Hashable, passages: tuple[Tree, ...]) -> Index:
    """Variants that read a topic alike share its index, and the matches that they have in common."""
    return Index(topic, passages)
