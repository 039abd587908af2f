"""Extended local fitness, and the mapping between two trees that maximises its sum."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from tacbench.entailment.trees.alignment import Match
from tacbench.entailment.trees.tree import CORE_ROLES, LEVEL_ROLES, ROOT, Node, Tree

SENTENCES_APART = 3  # counts as so many extra edges


_Pick: TypeAlias = tuple[float, float, int]  # the fitness of a node and all below it, its own, and its option


class Fitness(NamedTuple):
    """extended = local * (1 - weight + weight * the parent's local fitness * the edge's agreement)"""

    hypothesis: Tree
    text: Tree
    weight: float
    decay: float  # of the agreement, for each edge by which the text's two nodes are further apart

    def best(self, options: Mapping[int, Sequence[Match]]) -> dict[int, tuple[Match, float]]:
        """For each node number, the option that is best for the whole tree, with its extended fitness."""
        top_down = sorted(options, key=lambda number: len(self.hypothesis.path(number)))
        parents = self._parents(top_down)
        below = {number: [0.0] * len(matches) for number, matches in options.items()}
        picks: dict[int, list[_Pick]] = {}  # for each option of the parent
        for number in reversed(top_down):
            parent, own = parents[number], picks.setdefault(number, [])
            for option, above in enumerate(options.get(parent, (None,))):
                own.append(self._pick(options[number], below[number], above))
                if above:
                    below[parent][option] += own[-1][0]
        chosen, best = {ROOT: 0}, {}
        for number in top_down:
            _, fitness, chosen[number] = picks[number][chosen[parents[number]]]
            best[number] = options[number][chosen[number]], fitness
        return best

    def extended(self, match: Match, above: Match | None) -> float:
        support = above.link.value * self.agreement(match, above) if above else 1
        return match.link.value * (1 - self.weight + self.weight * support)

    def agreement(self, match: Match, above: Match) -> float:
        """1 if the text joins the two nodes as closely as the hypothesis does, and in no opposite role."""
        assert match.found and above.found
        if match.found.parent == above.found.number:
            return 0 if exchanged(match, above) else 1
        found = edges_between(self.text, match.found, above.found)
        if found is None:
            return self.decay**SENTENCES_APART
        if len(found) <= 1:
            return 1
        wanted = edges_between(self.hypothesis, match.wanted, above.wanted) or ()
        return self.decay ** max(len(found) - max(len(wanted), 1), 0)

    def _parents(self, top_down: Sequence[int]) -> dict[int, int]:
        """Under a node that is not mapped, the first of its dependents stands in for it."""
        stand_ins: dict[int, int] = {}
        parents = {}
        for number in top_down:
            parents[number] = ROOT
            for above in self.hypothesis.path(number):
                if above in stand_ins:  # and so is all above it
                    parents[number] = stand_ins[above]
                    break
                stand_ins[above] = number
        return parents

    def _pick(self, matches: Sequence[Match], below: Sequence[float], above: Match | None) -> _Pick:
        best = -1.0, 0.0, 0
        for option, match in enumerate(matches):
            own = self.extended(match, above)
            if own + below[option] > best[0]:
                best = own + below[option], own, option
        return best


def exchanged(match: Match, above: Match) -> bool:
    """Whether a verb's subject is its object in the text, or the reverse. A converse verb needs that."""
    wanted, found = match.wanted, match.found
    if not (found and above.found):
        return False
    if wanted.parent != above.wanted.number or found.parent != above.found.number:
        return False
    both_arguments = wanted.role in CORE_ROLES and found.role in CORE_ROLES
    return both_arguments and (wanted.role != found.role) != (above.link.rule == "converse")


def detour(hypothesis: Tree, text: Tree, matches: Sequence[Match]) -> list[Node]:
    """The nodes that the text puts between the mapped names and numbers, and that the hypothesis lacks."""
    anchors = [m.found for m in matches if m.found and (m.wanted.term.name or m.wanted.term.quantity)]
    way = way_through(text, anchors)
    unmapped = (text.nodes[number] for number in sorted(way - {m.found.number for m in matches if m.found}))
    return [node for node in unmapped if node.term not in hypothesis.places]


def way_through(tree: Tree, stops: Sequence[Node]) -> set[int]:
    """The numbers of the nodes on the way from each stop to the next, where the two share a sentence."""
    edges = [node for ends in pairwise(stops) for node in edges_between(tree, *ends) or ()]
    return {number for node in edges for number in (node.number, node.parent)}


def edges_between(tree: Tree, a: Node, b: Node) -> list[Node] | None:
    """The lower node of each edge on the way, but for level ones. None: they are in different sentences."""
    up, down = tree.path(a.number), tree.path(b.number)
    if up[-1] != down[-1]:
        return None
    way = sorted(set(up).symmetric_difference(down))
    return [tree.nodes[number] for number in way if tree.nodes[number].role not in LEVEL_ROLES]
