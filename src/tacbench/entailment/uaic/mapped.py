"""A hypothesis mapped onto a text, and what the negative rules ask of that mapping."""

from collections.abc import Sequence

from tacbench.entailment.rules.wordnet import EXTENDED_WORDNET
from tacbench.entailment.trees.alignment import Match
from tacbench.entailment.trees.tree import Node, Tree

_LOOSE = frozenset({"PPDB", "DIRT", EXTENDED_WORDNET})  # resources that also link opposites

MOST_MISSING = 0.5


class Mapped:
    __slots__ = ("fitness", "hypothesis", "matches", "missing", "pairs", "text")

    def __init__(
        self, hypothesis: Tree, text: Tree, matches: Sequence[Match], fitness: Sequence[float | None]
    ) -> None:
        self.hypothesis, self.text, self.matches = hypothesis, text, matches
        self.fitness = fitness  # the extended fitness of each match; None if it found nothing
        self.pairs = [(wanted, found) for wanted, found, _ in matches if found]
        self.missing = [wanted.term for wanted, found, _ in matches if not found]

    def tell_of_one_event(self) -> bool:
        """Only then can they contradict each other: all names are mapped, and most other nodes."""
        most_found = len(self.missing) <= MOST_MISSING * len(self.matches)
        return most_found and not any(term.name for term in self.missing)

    def is_sure(self, node: Node) -> bool:
        """Whether a node of either tree is mapped, and by more than a paraphrase or a gloss."""
        return any(
            match.found
            and match.link.resource not in _LOOSE
            and (node is match.wanted or node is match.found)
            for match in self.matches
        )

    def keeps_an_edge(self, wanted: Node, node: Node) -> bool:
        """Whether a node of the hypothesis would, if it were mapped to `node`."""
        return any(
            (h.parent, t.parent) == (wanted.number, node.number)
            or (h.number, t.number) == (wanted.parent, node.parent)
            for h, t in self.pairs
        )

    def same_clause(self, wanted: Node, found: Node) -> bool:
        """False if the node's parent is surely mapped to something other than its parent in the text."""
        return not any(
            h.number == wanted.parent and t.number != found.parent and self.is_sure(h) for h, t in self.pairs
        )
