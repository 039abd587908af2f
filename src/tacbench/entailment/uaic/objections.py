"""UAIC's negative rules: what speaks against entailment in a mapped pair of trees."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from tacbench.entailment.rules.matching import Reason, Rule, link
from tacbench.entailment.rules.names import counts_same
from tacbench.entailment.rules.wordnet import EXTENDED_WORDNET
from tacbench.entailment.trees.alignment import Match
from tacbench.entailment.trees.denial import denied_stop_words, denies, same_statement
from tacbench.entailment.trees.nodes import Node
from tacbench.entailment.trees.tree import Tree
from tacbench.entailment.uaic.fitness import detour
from tacbench.knowledge.wordnet import Relation, is_entry, related
from tacbench.model import Link
from tacbench.text.quantities.intervals import Quantity

_LOOSE = frozenset({"PPDB", "DIRT", EXTENDED_WORDNET})  # resources that also link opposites
_DENIED = frozenset({"object", "xcomp", "ccomp", "from"})

MOST_MISSING = 0.5


class Cues(NamedTuple):
    """The words that the rules look for."""

    certain: frozenset[str]  # before "to"
    contrary: frozenset[str]
    denying: frozenset[str]
    antonyms: Rule
    rival_amounts: bool


class Objections(NamedTuple):
    negations: Sequence[Link]
    doubts: Sequence[Link]
    contradictions: Sequence[Link]  # besides the negations


class Mapped:
    """A hypothesis mapped onto a text. Most methods yield one kind of objection, as evidence."""

    def __init__(
        self, hypothesis: Tree, text: Tree, matches: Sequence[Match], fitness: Sequence[float | None]
    ) -> None:
        self.hypothesis, self.text, self.matches = hypothesis, text, matches
        self.fitness = fitness  # the extended fitness of each match; None if it found nothing
        self._found: tuple[Cues, Objections] | None = None

    def objections(self, cues: Cues) -> Objections:
        if self._found and self._found[0] == cues:
            return self._found[1]
        found = Objections(
            tuple(self.negations(cues.contrary, cues.denying, cues.antonyms)),
            (*self.hedges(), *self.uncertain_infinitives(cues.certain)),
            tuple(self._contradictions(cues)) if self.tell_of_one_event else (),
        )
        self._found = self._found or (cues, found)
        return found

    def _contradictions(self, cues: Cues) -> Iterator[Link]:
        yield from self.contrary_infinitives(cues.contrary)
        yield from self.antonyms(cues.antonyms)
        yield from self.denials(cues.denying) if cues.denying else ()
        yield from self.other_numbers() if cues.rival_amounts else ()

    @cached_property
    def detour(self) -> list[Node]:
        return detour(self.hypothesis, self.text, self.matches)

    @cached_property
    def tell_of_one_event(self) -> bool:
        """Only then can they contradict each other: all names are mapped, and most other nodes."""
        missing = [match.wanted.term for match in self.matches if not match.found]
        return len(missing) <= MOST_MISSING * len(self.matches) and not any(term.name for term in missing)

    def negations(self, contrary: frozenset[str], denying: frozenset[str], antonyms: Rule) -> Iterator[Link]:
        """A node negated on one side only, or a dependent of something that only the text negates.

        The dependent stands in only for a head that is not itself reported.
        """
        for wanted, found in self._pairs():
            if wanted.stance.order * found.stance.order < 0 and denies(
                self.hypothesis, wanted, self.text, found
            ):
                yield _objection(wanted, found, "before and after")
        if not (self.hypothesis.negates or self.text.negates):
            return
        clashes = list(self._negation_clashes(contrary | denying, antonyms))
        clashes = clashes or list(denied_stop_words(self.hypothesis, self.text))
        negated = {found.number for _, found in clashes if found.stance.negated}
        for wanted, found in clashes:
            if found.stance.negated or wanted.stance.negated or found.parent not in negated:
                yield _objection(wanted, found, "negation")

    def _negation_clashes(self, denying: frozenset[str], antonyms: Rule) -> Iterator[tuple[Node, Node]]:
        affirmative = not self.hypothesis.negates
        for wanted, found, evidence in self.matches:
            if not found or evidence.resource == EXTENDED_WORDNET:
                continue
            is_detail = found.stance.negated and (wanted.term.name or wanted.term.quantity)
            if is_detail and not same_statement(self.hypothesis, wanted, self.text, found):
                continue  # "Smith was not in Paris" denies nothing else about Paris
            above = self.text.above(found)
            denied = bool(above and above.stance.negated)
            if affirmative:
                depends = (
                    denied and self._same_clause(wanted, found) and not self._has_opposite(above, antonyms)
                )
                clashes = found.stance.negated or depends
            elif wanted.stance.negated:
                clashes = not (found.stance.negated or denied or (above and above.term.lemma in denying))
            else:
                own = self.hypothesis.above(wanted)
                clashes = found.stance.negated and not (own and own.stance.negated)
            if clashes:
                yield wanted, found

    def denials(self, denying: frozenset[str]) -> Iterator[Link]:
        """A word such as "reject" over a mapped object, where the other side has no such word."""
        for wanted, found in self._pairs():
            sides = (wanted, self.hypothesis), (found, self.text)
            for (node, tree), (other, other_tree) in (sides, sides[::-1]):
                above = tree.above(node) if node.role in _DENIED and self._is_sure(wanted) else None
                if above and above.term.lemma in denying and not above.stance.negated:
                    way = [other_tree.nodes[number] for number in other_tree.path(other.number)]
                    agrees = any(n.term.lemma in denying or n.stance.negated for n in way)
                    if not agrees and not self._is_sure(above) and self._same_clause(wanted, found):
                        yield _objection(wanted, found, above.term.lemma)

    def hedges(self) -> Iterator[Link]:
        for wanted, found in self._pairs():
            if found.stance.hedged and not wanted.stance.hedged:
                yield _objection(wanted, found, "modal")

    def contrary_infinitives(self, contrary: frozenset[str]) -> Iterator[Link]:
        """ "Refused to go" against "went"."""
        for wanted, found in self._infinitives():
            compatible = wanted.stance.negated or wanted.stance.future or found.stance.negated
            if found.stance.governor in contrary and not compatible:
                yield _objection(wanted, found, f"{found.stance.governor} to")

    def uncertain_infinitives(self, certain: frozenset[str]) -> Iterator[Link]:
        for wanted, found in self._infinitives():
            if found.stance.governor not in certain:
                yield _objection(wanted, found, "infinitive")

    def antonyms(self, rule: Rule) -> Iterator[Link]:
        """An opposite that is not mapped, unless one of the two is negated or the word itself is in place.

        Those from VerbOcean or of a synonym are less sure: they must stand in the word's place.
        """
        used = {node.term for wanted, node in self._pairs() if self._is_sure(wanted)}
        for wanted, found, _ in self.matches:
            if found and self._is_sure(wanted) and self._keeps_an_edge(wanted, found):
                continue
            for term, reason in rule(wanted.term, self.text.vocabulary):
                sure = (reason.rule, reason.resource) == ("antonym", "WordNet")
                for node in self.text.places[term] if term not in used and not term.name else ():
                    same_polarity = node.stance.negated == wanted.stance.negated
                    if same_polarity and (sure or self._keeps_an_edge(wanted, node)):
                        yield link(wanted.term, term, reason._replace(value=0))

    def other_numbers(self) -> Iterator[Link]:
        """An amount that is not mapped, where the text has an incompatible one."""
        used = {node.term for _, node in self._pairs()}
        missing = [match.wanted.term for match in self.matches if not match.found]
        for wanted in missing:
            for term in self.text.vocabulary.quantities if wanted.quantity else ():
                if term not in used and _rival_amounts(term.quantity, wanted.quantity):
                    yield link(wanted, term, Reason("another number", value=0))

    def _pairs(self) -> Iterator[tuple[Node, Node]]:
        return ((match.wanted, match.found) for match in self.matches if match.found)

    def _is_sure(self, node: Node) -> bool:
        """Whether a node of either tree is mapped, and by more than a paraphrase or a gloss."""
        return any(
            match.found
            and match.link.resource not in _LOOSE
            and (node is match.wanted or node is match.found)
            for match in self.matches
        )

    def _keeps_an_edge(self, wanted: Node, node: Node) -> bool:
        """Whether a node of the hypothesis would, if it were mapped to `node`."""
        return any(
            (h.parent, t.parent) == (wanted.number, node.number)
            or (h.number, t.number) == (wanted.parent, node.parent)
            for h, t in self._pairs()
        )

    def _has_opposite(self, node: Node | None, antonyms: Rule) -> bool:
        """Whether the hypothesis has an opposite of this node of the text: "won" for "did not lose"."""
        opposites = (
            term for match in self.matches for term, _ in antonyms(match.wanted.term, self.text.vocabulary)
        )
        return node is not None and node.term in opposites

    def _same_clause(self, wanted: Node, found: Node) -> bool:
        """False if the node's parent is surely mapped to something other than its parent in the text."""
        return not any(
            h.number == wanted.parent and t.number != found.parent and self._is_sure(h)
            for h, t in self._pairs()
        )

    def _infinitives(self) -> Iterator[tuple[Node, Node]]:
        """The pairs in which the text only has an infinitive for what the hypothesis states."""
        return (
            (h, t)
            for h, t in self._pairs()
            if t.stance.governor and not (h.stance.governor or h.stance.hedged)
        )


@cache
def with_synonyms(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(words).union(
        *(related(word, "VERB" if is_entry(word, "VERB") else "", Relation.SYNONYM, 1, 1) for word in words)
    )


def _rival_amounts(found: Quantity | None, wanted: Quantity | None) -> bool:
    """Two dates or ranks may both be true, and so may two counts of different things."""
    if not (found and wanted and wanted.is_amount and found.excludes(wanted)):
        return False
    return wanted.kind != "count" or bool(found.counted and wanted.counted and counts_same(found, wanted))


def _objection(wanted: Node, found: Node, rule: str) -> Link:
    return link(wanted.term, found.term, Reason(rule, value=0))
