"""Features of who does what to whom: whether matched nodes play the same roles in the text.

Roles come from the dependency parse, with passives, appositions and "be" normalised.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from tacbench.entailment.stacked.features.matrix import Features
from tacbench.entailment.trees.alignment import Alignment
from tacbench.entailment.trees.tree import CORE_ROLES, ROOT, Node, Tree
from tacbench.entailment.uaic.fitness import edges_between, way_through

FAR = 8  # edges; as far apart as two sentences


class Edge(NamedTuple):
    """An edge of the hypothesis whose ends both matched."""

    role: str
    child: Node  # of the text
    parent: Node
    distance: int  # between them in the text


def role_features(alignment: Alignment) -> Features:
    found = {match.wanted: match.found for match in alignment.matches if match.found}
    return (
        _edges(alignment, found)
        | _spread(alignment, found)
        | _names(alignment, found)
        | _stances(alignment, found)
    )


def _edges(alignment: Alignment, found: Mapping[Node, Node]) -> Features:
    text, wanted = alignment.text, [match.wanted for match in alignment.matches]
    images = {node.number: image for node, image in found.items()}
    edges = [
        Edge(node.role, image, images[node.parent], _distance(text, image, images[node.parent]))
        for node, image in found.items()
        if node.parent in images
    ]
    size = sum(node.parent != ROOT for node in wanted) or 1
    direct = [edge for edge in edges if edge.child.parent == edge.parent.number]
    roots = [node for node in wanted if node.parent == ROOT]
    features: Features = {
        "edges kept": sum(edge.distance <= 1 for edge in edges) / size,
        "roles kept": sum(edge.child.role == edge.role for edge in direct) / size,
        "closeness": sum(1 / max(edge.distance, 1) for edge in edges) / size,
        "longest edge": max((edge.distance for edge in edges), default=0),
        "edges broken": math.log1p(sum(edge.distance > 2 for edge in edges)),
        "subject and object swapped": any({edge.role, edge.child.role} == {*CORE_ROLES} for edge in direct),
        "another has the role": any(_is_usurped(edge, text.nodes) for edge in edges),
        "predicate matched": sum(node in found for node in roots) / (len(roots) or 1),
        "predicate changes class": any(
            found[node].term.pos != node.term.pos for node in roots if node in found
        ),
        "other roles kept": any(
            n.role == image.role != "root" and n.role not in CORE_ROLES for n, image in found.items()
        ),
        "predicate is no verb": any(node.term.pos != "VERB" for node in roots),
    }
    for role in (*CORE_ROLES, "same"):
        distances = [edge.distance for edge in edges if edge.role == role]
        features[f"{role} kept"] = any(distance <= 1 for distance in distances)
        features[f"{role} far off"] = any(distance > 2 for distance in distances)
        features[f"{role} missing"] = any(node.role == role and node not in found for node in wanted)
    return features


def _is_usurped(edge: Edge, nodes: Sequence[Node]) -> bool:
    holders = (node for node in nodes if (node.parent, node.role) == (edge.parent.number, edge.role))
    return edge.role in CORE_ROLES and edge.distance > 1 and any(node.term.pos != "PRON" for node in holders)


def _spread(alignment: Alignment, found: Mapping[Node, Node]) -> Features:
    hypothesis, text = alignment.hypothesis, alignment.text
    stretches = (
        _distance(text, found[a], found[b]) - _distance(hypothesis, a, b) for a, b in pairwise(found)
    )
    return {
        "stretch": max(stretches, default=0),
        "order reversed": sum(a.token > b.token for a, b in pairwise(found.values())) / (len(found) or 1),
        "several sentences": len({text.path(image.number)[-1] for image in found.values()}) > 1,
    }


def _names(alignment: Alignment, found: Mapping[Node, Node]) -> Features:
    """A hypothesis that relates two names needs a text that joins them by a short and plain way."""
    text, wanted = alignment.text, alignment.hypothesis.content
    images = [image for node, image in found.items() if node.term.name or node.term.quantity]
    way = way_through(text, images)
    strangers = {text.nodes[number] for number in way}.difference(found.values())
    names = [node for node in wanted if node.term.name]
    widest_gap = max((abs(a.token - b.token) for a, b in pairwise(images)), default=0)
    opens = any(node.role in ("subject", "same") for node in names)
    return {
        "names": len(names) / (len(wanted) or 1),
        "is about a name": opens,
        "relates two names": opens and len(names) > 1 and wanted[-1] in names,
        "names apart": max((_distance(text, a, b) for a, b in pairwise(images)), default=0),
        "words between names": math.log1p(widest_gap),
        "other nodes between names": math.log1p(len(strangers)),
        "other verbs between names": math.log1p(sum(node.term.pos == "VERB" for node in strangers)),
    }


def _stances(alignment: Alignment, found: Mapping[Node, Node]) -> Features:
    stances = [(node.stance, image.stance) for node, image in found.items()]
    text = alignment.text
    above = [text.nodes[number].stance for image in found.values() for number in text.path(image.number)]
    negates = [any(node.stance.negated for node in tree.nodes) for tree in (alignment.hypothesis, text)]
    return {
        "a match differs in negation": any(own.negated != other.negated for own, other in stances),
        "only the hypothesis negates": negates[0] > negates[1],
        "only the text negates": negates[0] < negates[1],
        "the text hedges": any(other.hedged and not own.hedged for own, other in stances),
        "negation above a match": any(stance.negated for stance in above) != negates[0],
        "doubt above a match": any(stance.hedged or stance.governor for stance in above),
        "the text has an infinitive": any(other.governor and not own.governor for own, other in stances),
    }


def _distance(tree: Tree, a: Node, b: Node) -> int:
    way = edges_between(tree, a, b)
    return FAR if way is None else min(len(way), FAR)
