"""UAIC's three levels of fitness, and the mapping between two trees that maximises them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tacbench.entailment.alignment import Match
from tacbench.entailment.nodes import ROOT, Node
from tacbench.entailment.reading import Tree

# Nodes joined by these roles stand in one place: "Smith, the mayor", "cats and dogs".
_LEVEL_ROLES = frozenset({"same", "conj"})
_OPPOSED_ROLES = {("subject", "object"), ("object", "subject")}


class Fitness(NamedTuple):
    """extended = local * (1 - weight + weight * the parent's local fitness * the edge's agreement)"""

    weight: float
    decay: float  # of the agreement, for each further edge between the two nodes of the text

    def best(self, hypothesis: Tree, text: Tree, options: Mapping[int, Sequence[Match]]) -> list[tuple[Match, float]]:
        """For each node, the option that is best for the whole tree, with its extended local fitness."""
        parents = {number: _parent_among(hypothesis, number, options) for number in options}
        top_down = sorted(options, key=lambda number: len(hypothesis.path(number)))
        below = {number: [0.0] * len(matches) for number, matches in options.items()}
        picks: dict[int, list[tuple[float, float, int]]] = {}  # for each option of the parent
        for number in reversed(top_down):
            parent = parents[number]
            picks[number] = [
                self._pick(options[number], below[number], above, text) for above in options.get(parent, (None,))
            ]
            if parent != ROOT:
                below[parent] = [sum_ + pick[0] for sum_, pick in zip(below[parent], picks[number], strict=True)]
        chosen = {ROOT: (0.0, 0.0, 0)}
        for number in top_down:
            chosen[number] = picks[number][chosen[parents[number]][2]]
        return [(matches[chosen[number][2]], chosen[number][1]) for number, matches in options.items()]

    def extended(self, match: Match, above: Match | None, text: Tree) -> float:
        if match.found is None or above is None:
            return match.link.value
        agreement = above.link.value * self.agreement(match, above, text) if above.found else 0
        return match.link.value * (1 - self.weight + self.weight * agreement)

    def agreement(self, match: Match, above: Match, text: Tree) -> float:
        """1 if the text joins the two nodes as the hypothesis does, less the further apart it has them."""
        assert match.found and above.found
        edges = edges_between(text, match.found, above.found)
        if edges is None:
            return 0
        if len(edges) == 1 and edges[0].parent == above.found.number:
            opposed = (match.wanted.role, edges[0].role) in _OPPOSED_ROLES
            if opposed != (above.link.rule == "converse") and match.wanted.role in ("subject", "object"):
                return 0
        return self.decay ** max(len(edges) - 1, 0)

    def _pick(self, matches: Sequence[Match], below: Sequence[float], above: Match | None, text: Tree) -> tuple[float, float, int]:
        """The best total for a subtree, its top node's share, and that node's option."""
        own = [self.extended(match, above, text) for match in matches]
        option = max(range(len(own)), key=lambda option: own[option] + below[option])
        return own[option] + below[option], own[option], option


def edges_between(tree: Tree, a: Node, b: Node) -> list[Node] | None:
    """The lower node of each edge on the way, but for level ones. None: they are in different sentences."""
    up, down = tree.path(a.number), tree.path(b.number)
    if up[-1] != down[-1]:
        return None
    way = (tree.nodes[number] for one, other in ((up, down), (down, up)) for number in one if number not in other)
    return [node for node in way if node.role not in _LEVEL_ROLES]


def _parent_among(tree: Tree, number: int, counted: Mapping[int, object]) -> int:
    return next((above for above in tree.path(number)[1:] if above in counted), ROOT)
