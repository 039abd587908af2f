"""Which nodes must be mapped, or the answer is unknown."""

from collections.abc import Container

from tacbench.entailment.trees.tree import Node, Tree
from tacbench.knowledge.background import is_job, is_language, is_nationality


def is_entity(node: Node, hypothesis: Tree, first_names: Container[str], preprocessed: bool) -> bool:
    """Jobs, languages and nationalities are entities only after preprocessing. First names never are."""
    term = node.term
    if term.name and term.name.kind not in ("nationality", "language"):
        return not (term.name.kind == "person" and term.lemma in first_names)
    if term.quantity or not preprocessed:
        return bool(term.quantity and term.quantity.is_firm)
    if term.name or (term.text.istitle() and (is_nationality(term.lemma) or is_language(term.lemma))):
        return True
    held = any(
        other.parent == node.number and other.role == "same" and other.term.name for other in hypothesis.nodes
    )
    return held and is_job(term.lemma)
