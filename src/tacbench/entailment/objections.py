"""UAIC's negative rules: what speaks against entailment in a mapped pair of trees."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tacbench.entailment.alignment import Match
from tacbench.entailment.matching import Reason, Rule, link
from tacbench.entailment.name_rules import counts_same
from tacbench.entailment.nodes import ROOT, Node
from tacbench.entailment.reading import Tree
from tacbench.knowledge.wordnet import Relation, related
from tacbench.model import Link
from tacbench.text.quantity import Quantity


class Mapped(NamedTuple):
    """Each method yields one kind of objection, as evidence."""

    hypothesis: Tree
    text: Tree
    matches: Sequence[Match]

    def negations(self, contrary: frozenset[str]) -> Iterator[Link]:
        """A node negated on one side only, or a dependent of something that only the text negates."""
        affirmative = not any(node.stance.negated for node in self.hypothesis.nodes)
        for wanted, found in self._pairs():
            if affirmative:
                clashes = found.stance.negated or (found.role != "subject" and _under_negation(found, self.text))
            elif wanted.stance.negated:
                clashes = not (found.stance.negated or _under_negation(found, self.text) or found.stance.governor in contrary)
            else:
                clashes = found.stance.negated and not _under_negation(wanted, self.hypothesis)
            if clashes:
                yield _objection(wanted, found, "negation")

    def hedges(self) -> Iterator[Link]:
        for wanted, found in self._pairs():
            if found.stance.hedged and not wanted.stance.hedged:
                yield _objection(wanted, found, "modal")

    def contrary_infinitives(self, contrary: frozenset[str]) -> Iterator[Link]:
        """ "Refused to go" against "went"."""
        for wanted, found in self._infinitives():
            if found.stance.governor in contrary and not wanted.stance.negated and not found.stance.negated:
                yield _objection(wanted, found, f"{found.stance.governor} to")

    def uncertain_infinitives(self, certain: frozenset[str]) -> Iterator[Link]:
        for wanted, found in self._infinitives():
            if found.stance.governor not in certain:
                yield _objection(wanted, found, "infinitive")

    def antonyms(self, rule: Rule) -> Iterator[Link]:
        """An opposite that the hypothesis does not use itself, unless one of the two is negated.

        Those from VerbOcean or of a synonym are less sure: they count only for a word that is not
        mapped, and beside one that is.
        """
        used = {node.term for _, node in self._pairs()}
        for wanted, found, _ in self.matches:
            for term, reason in rule(wanted.term, self.text.vocabulary):
                sure = (reason.rule, reason.resource) == ("antonym", "WordNet")
                for node in self.text.places[term] if term not in used and not term.name else ():
                    in_place = not found and any(other.parent == node.number for _, other in self._pairs())
                    if node.stance.negated == wanted.stance.negated and (sure or in_place):
                        yield link(wanted.term, term, reason._replace(value=0))

    def other_numbers(self) -> Iterator[Link]:
        """With all names mapped, an amount that is not, where the text has an incompatible one."""
        used = {node.term for _, node in self._pairs()}
        missing = [match.wanted.term for match in self.matches if not match.found]
        for wanted in () if any(term.name for term in missing) else missing:
            for term in self.text.vocabulary.quantities if wanted.quantity else ():
                if term not in used and _rival_amounts(term.quantity, wanted.quantity):
                    yield link(wanted, term, Reason("another number", value=0))

    def _pairs(self) -> Iterator[tuple[Node, Node]]:
        return ((match.wanted, match.found) for match in self.matches if match.found)

    def _infinitives(self) -> Iterator[tuple[Node, Node]]:
        """The pairs in which the text only has an infinitive for what the hypothesis states."""
        return ((h, t) for h, t in self._pairs() if t.stance.governor and not (h.stance.governor or h.stance.hedged))


@cache
def with_synonyms(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(words).union(*(related(word, "", Relation.SYNONYM, 1, 1) for word in words))


def _under_negation(node: Node, tree: Tree) -> bool:
    return node.parent != ROOT and tree.nodes[node.parent].stance.negated


def _rival_amounts(found: Quantity | None, wanted: Quantity | None) -> bool:
    """Two dates or ranks may both be true, and so may two counts of different things."""
    if not (found and wanted and found.excludes(wanted)) or wanted.kind in ("date", "period", "time", "ordinal"):
        return False
    return wanted.kind != "count" or bool(found.counted and wanted.counted and counts_same(found, wanted))


def _objection(wanted: Node, found: Node, rule: str) -> Link:
    return link(wanted.term, found.term, Reason(rule, value=0))
