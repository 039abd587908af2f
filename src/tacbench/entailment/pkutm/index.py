"""Where each term stands in a topic's passages."""

from collections.abc import Hashable, Sequence
from operator import attrgetter
from typing import TypeAlias

from cachetools import LRUCache, cached

from tacbench.entailment.rules.matching import shared_vocabulary
from tacbench.entailment.trees.alignment import Match
from tacbench.entailment.trees.terms import Term
from tacbench.entailment.trees.tree import Node, Tree

CACHED_PLACES = 150_000  # those of a shard, in each of the ways in which an ablation reads it

Column: TypeAlias = dict[Tree, Match]  # a node's best match in each passage that has one


class Index:
    def __init__(self, passages: Sequence[Tree]) -> None:
        self.size = len(passages)
        self.places: dict[Term, list[tuple[Tree, Node]]] = {}
        for passage in passages:
            for node in passage.nodes:
                self.places.setdefault(node.term, []).append((passage, node))
        # A passage's own words come before those that it takes over from its document.
        self.vocabulary = shared_vocabulary(tuple(sorted(self.places, key=attrgetter("source"))))
        self.columns: dict[Hashable, Column] = {}  # by all that they depend on

    def having(self, word: str, borrowed: bool = True) -> dict[Tree, Node]:
        """The passages that have a word, each with a node of it."""
        terms = (term for term in self.vocabulary.by_key.get(word, ()) if borrowed or not term.source)
        return dict(place for term in terms for place in self.places[term])

    def holding(self, words: Sequence[str]) -> list[tuple[Tree, Node]]:
        """The passages that have each of the words themselves, with the last word's node."""
        *others, last = (self.having(word, borrowed=False) for word in words)
        return [(passage, node) for passage, node in last.items() if all(passage in own for own in others)]


@cached(LRUCache(CACHED_PLACES, lambda index: sum(map(len, index.places.values())) + 1))
def shared_index(passages: tuple[Tree, ...]) -> Index:
    """Variants that read a topic alike share its index, and the matches that they have in common."""
    return Index(passages)
