"""A text as a tree of nodes, with the views of it that the systems ask for."""

from functools import cached_property
from typing import NamedTuple

from tacbench.entailment.rules.matching import Vocabulary
from tacbench.entailment.trees.polarity import ASSERTED, Stance
from tacbench.entailment.trees.terms import Term

ROOT = -1
CORE_ROLES = ("subject", "object")
LEVEL_ROLES = ("same", "conj")  # they join nodes that stand in one place: "Smith, the mayor", "cats and dogs"


class Node(NamedTuple):
    term: Term
    number: int  # its place in the tree's nodes
    parent: int
    role: str  # subject, object (also of a passive), same (apposition, "be"), a preposition, or the parser's
    token: int
    stance: Stance = ASSERTED


class Tree:
    def __init__(self, nodes: tuple[Node, ...]) -> None:
        self.nodes = nodes
        self.negates = any(node.stance.negated for node in nodes)
        self._paths: dict[int, list[int]] = {}
        self._neighbours: dict[int, set[str]] = {}

    def path(self, number: int) -> list[int]:
        """A node and those above it, up to the root of its sentence."""
        if number not in self._paths:
            path = self._paths[number] = [number]
            while (parent := self.nodes[path[-1]].parent) != ROOT:
                path.append(parent)
        return self._paths[number]

    def above(self, node: Node) -> Node | None:
        return None if node.parent == ROOT else self.nodes[node.parent]

    def neighbouring_words(self, node: Node) -> set[str]:
        """Those of its head and its dependents, and of what stands level with any of them."""
        if node.number not in self._neighbours:
            self._neighbours[node.number] = self._find_neighbours(node)
        return self._neighbours[node.number]

    def _find_neighbours(self, node: Node) -> set[str]:
        own = self._level[node.number]
        head = None if own.parent == ROOT else self._level[own.parent]
        return {
            key
            for other, top in zip(self.nodes, self._level, strict=True)
            if top is own or top is head or (top.parent != ROOT and self._level[top.parent] is own)
            for key in other.term.keys
        }.difference(node.term.keys)

    @cached_property
    def _level(self) -> list[Node]:
        """For each node, the highest that stands in one place with it."""
        return [*map(self._top, self.nodes)]

    def _top(self, node: Node) -> Node:
        while node.role in LEVEL_ROLES and node.parent != ROOT:
            node = self.nodes[node.parent]
        return node

    @cached_property
    def content(self) -> tuple[Node, ...]:
        """The nodes that count in a hypothesis: all of them, if it has nothing but stop words."""
        return tuple(node for node in self.nodes if not node.term.stop) or self.nodes

    @cached_property
    def lemmas(self) -> frozenset[str]:
        return frozenset(node.term.lemma for node in self.nodes)

    @cached_property
    def stop_words(self) -> tuple[Node, ...]:
        return tuple(node for node in self.nodes if node.term.stop)

    @cached_property
    def places(self) -> dict[Term, list[Node]]:
        places: dict[Term, list[Node]] = {}
        for node in self.nodes:
            places.setdefault(node.term, []).append(node)
        return places

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.places)
