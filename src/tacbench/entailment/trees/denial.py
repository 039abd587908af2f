"""Where a text and a hypothesis make one statement, and one of them denies it."""

from collections.abc import Iterator

from tacbench.entailment.trees.tree import CORE_ROLES, Node, Tree


def denies(hypothesis: Tree, wanted: Node, text: Tree, found: Node) -> bool:
    """Whether two matching nodes of one statement differ in negation, or as "before" and "after" do."""
    if wanted.stance.negated != found.stance.negated:
        differ = not negate_alike(hypothesis, wanted, text, found)
    else:
        differ = wanted.stance.order * found.stance.order < 0
    return differ and same_statement(hypothesis, wanted, text, found)


def negate_alike(hypothesis: Tree, wanted: Node, text: Tree, found: Node) -> bool:
    """ "Bought no car" negates the car, and "did not buy a car" only its verb, but they agree."""
    sides = (hypothesis, wanted), (text, found)
    return wanted.stance.negated != found.stance.negated and all(
        node.stance.negated or (node.role in CORE_ROLES and tree.nodes[node.parent].stance.negated)
        for tree, node in sides
    )


def same_statement(hypothesis: Tree, wanted: Node, text: Tree, found: Node) -> bool:
    """Whether two nodes have a word in common among their heads and dependents."""
    return not hypothesis.neighbouring_words(wanted).isdisjoint(text.neighbouring_words(found))


def denied_stop_words(hypothesis: Tree, text: Tree) -> Iterator[tuple[Node, Node]]:
    """A stop word earns nothing, but "did not use" still denies "used"."""
    if not (hypothesis.negates or text.negates) or hypothesis.content is hypothesis.nodes:
        return
    for wanted in hypothesis.stop_words:
        terms = text.vocabulary.by_key.get(wanted.term.lemma, ())
        same_word = [node for term in terms if term.lemma == wanted.term.lemma for node in text.places[term]]
        alike = [node for node in same_word if same_statement(hypothesis, wanted, text, node)]
        if alike and all(denies(hypothesis, wanted, text, node) for node in alike):
            yield wanted, alike[0]
