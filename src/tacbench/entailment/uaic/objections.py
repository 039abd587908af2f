"""UAIC's negative rules: what speaks against entailment in a mapped pair of trees."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tacbench.entailment.rules.matching import Reason, Rule, link
from tacbench.entailment.rules.names import counts_same
from tacbench.entailment.rules.wordnet import EXTENDED_WORDNET
from tacbench.entailment.trees.denial import denied_stop_words, denies, same_statement
from tacbench.entailment.trees.tree import Node
from tacbench.entailment.uaic.fitness import detour
from tacbench.entailment.uaic.mapped import Mapped
from tacbench.knowledge.wordnet import Relation, is_entry, related
from tacbench.model import Link
from tacbench.text.quantities.intervals import Quantity

_DENIED = frozenset({"object", "xcomp", "ccomp", "from"})


class Cues(NamedTuple):
    """What the rules look for."""

    certain: frozenset[str]  # words before "to"
    contrary: frozenset[str]
    denying: frozenset[str]
    antonyms: Rule
    rival_amounts: bool
    detours: bool


class Objections(NamedTuple):
    negations: Sequence[Link]
    doubts: Sequence[Link]
    contradictions: Sequence[Link] | None  # besides the negations; None: the two tell of different events
    detour: Sequence[Node]


def objections(mapped: Mapped, cues: Cues) -> Objections:
    hypothesis, text = mapped.hypothesis, mapped.text
    negations: list[Link] = []
    doubts: list[Link] = []
    contrary: list[Link] = []
    if hypothesis.negates or text.negates:
        negations += _negations(mapped, cues.contrary | cues.denying, cues.antonyms)
    if any(wanted.stance is not found.stance for wanted, found in mapped.pairs):
        negations += _reversed_orders(mapped)
        doubts += [*_hedges(mapped), *_uncertain_infinitives(mapped, cues.certain)]
        contrary += _contrary_infinitives(mapped, cues.contrary)
    if one_event := mapped.tell_of_one_event():
        contrary += _antonyms(mapped, cues.antonyms)
        contrary += _denials(mapped, cues.denying) if cues.denying else ()
        contrary += _other_numbers(mapped) if cues.rival_amounts else ()
    between = detour(hypothesis, text, mapped.matches) if cues.detours else ()
    return Objections(tuple(negations), tuple(doubts), tuple(contrary) if one_event else None, between)


@cache
def with_synonyms(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(words).union(
        *(related(word, "VERB" if is_entry(word, "VERB") else "", Relation.SYNONYM, 1, 1) for word in words)
    )


def _negations(mapped: Mapped, denying: frozenset[str], antonyms: Rule) -> Iterator[Link]:
    """A node negated on one side only, or a dependent of something that only the text negates.

    The dependent stands in only for a head that is not itself reported.
    """
    clashes = list(_negation_clashes(mapped, denying, antonyms))
    clashes = clashes or list(denied_stop_words(mapped.hypothesis, mapped.text))
    negated = {found.number for _, found in clashes if found.stance.negated}
    for wanted, found in clashes:
        if found.stance.negated or wanted.stance.negated or found.parent not in negated:
            yield _objection(wanted, found, "negation")


def _negation_clashes(mapped: Mapped, denying: frozenset[str], antonyms: Rule) -> Iterator[tuple[Node, Node]]:
    affirmative = not mapped.hypothesis.negates
    for wanted, found, evidence in mapped.matches:
        if not found or evidence.resource == EXTENDED_WORDNET:
            continue
        is_detail = found.stance.negated and (wanted.term.name or wanted.term.quantity)
        if is_detail and not same_statement(mapped.hypothesis, wanted, mapped.text, found):
            continue  # "Smith was not in Paris" denies nothing else about Paris
        above = mapped.text.above(found)
        denied = bool(above and above.stance.negated)
        if affirmative:
            depends = (
                denied and mapped.same_clause(wanted, found) and not _has_opposite(mapped, above, antonyms)
            )
            clashes = found.stance.negated or depends
        elif wanted.stance.negated:
            clashes = not (found.stance.negated or denied or (above and above.term.lemma in denying))
        else:
            own = mapped.hypothesis.above(wanted)
            clashes = found.stance.negated and not (own and own.stance.negated)
        if clashes:
            yield wanted, found


def _has_opposite(mapped: Mapped, node: Node | None, antonyms: Rule) -> bool:
    """Whether the hypothesis has an opposite of this node of the text: "won" for "did not lose"."""
    opposites = (
        term for match in mapped.matches for term, _ in antonyms(match.wanted.term, mapped.text.vocabulary)
    )
    return node is not None and node.term in opposites


def _reversed_orders(mapped: Mapped) -> Iterator[Link]:
    for wanted, found in mapped.pairs:
        if wanted.stance.order * found.stance.order < 0 and denies(
            mapped.hypothesis, wanted, mapped.text, found
        ):
            yield _objection(wanted, found, "before and after")


def _hedges(mapped: Mapped) -> Iterator[Link]:
    for wanted, found in mapped.pairs:
        if found.stance.hedged and not wanted.stance.hedged:
            yield _objection(wanted, found, "modal")


def _uncertain_infinitives(mapped: Mapped, certain: frozenset[str]) -> Iterator[Link]:
    for wanted, found in _infinitives(mapped):
        if found.stance.governor not in certain:
            yield _objection(wanted, found, "infinitive")


def _contrary_infinitives(mapped: Mapped, contrary: frozenset[str]) -> Iterator[Link]:
    """ "Refused to go" against "went"."""
    for wanted, found in _infinitives(mapped):
        compatible = wanted.stance.negated or wanted.stance.future or found.stance.negated
        if found.stance.governor in contrary and not compatible:
            yield _objection(wanted, found, f"{found.stance.governor} to")


def _infinitives(mapped: Mapped) -> Iterator[tuple[Node, Node]]:
    """The pairs in which the text only has an infinitive for what the hypothesis states."""
    return (
        (h, t) for h, t in mapped.pairs if t.stance.governor and not (h.stance.governor or h.stance.hedged)
    )


def _antonyms(mapped: Mapped, rule: Rule) -> Iterator[Link]:
    """An opposite that is not mapped, unless one of the two is negated or the word itself is in place.

    Those from VerbOcean or of a synonym are less sure: they must stand in the word's place.
    """
    text = mapped.text
    for wanted, found, _ in mapped.matches:
        for term, reason in rule(wanted.term, text.vocabulary):
            in_place = found and mapped.is_sure(wanted) and mapped.keeps_an_edge(wanted, found)
            if in_place or term.name or any(t.term is term and mapped.is_sure(h) for h, t in mapped.pairs):
                continue
            sure = (reason.rule, reason.resource) == ("antonym", "WordNet")
            for node in text.places[term]:
                if node.stance.negated == wanted.stance.negated and (
                    sure or mapped.keeps_an_edge(wanted, node)
                ):
                    yield link(wanted.term, term, reason._replace(value=0))


def _denials(mapped: Mapped, denying: frozenset[str]) -> Iterator[Link]:
    """A word such as "reject" over a mapped object, where the other side has no such word."""
    for wanted, found in mapped.pairs:
        sides = (wanted, mapped.hypothesis), (found, mapped.text)
        for (node, tree), (other, other_tree) in (sides, sides[::-1]):
            above = tree.above(node) if node.role in _DENIED and mapped.is_sure(wanted) else None
            if above and above.term.lemma in denying and not above.stance.negated:
                way = [other_tree.nodes[number] for number in other_tree.path(other.number)]
                agrees = any(n.term.lemma in denying or n.stance.negated for n in way)
                if not agrees and not mapped.is_sure(above) and mapped.same_clause(wanted, found):
                    yield _objection(wanted, found, above.term.lemma)


def _other_numbers(mapped: Mapped) -> Iterator[Link]:
    """An amount that is not mapped, where the text has an incompatible one."""
    used = {node.term for _, node in mapped.pairs}
    for wanted in mapped.missing:
        for term in mapped.text.vocabulary.quantities if wanted.quantity else ():
            if term not in used and _rival_amounts(term.quantity, wanted.quantity):
                yield link(wanted, term, Reason("another number", value=0))


def _rival_amounts(found: Quantity | None, wanted: Quantity | None) -> bool:
    """Two dates or ranks may both be true, and so may two counts of different things."""
    if not (found and wanted and wanted.is_amount and found.excludes(wanted)):
        return False
    return wanted.kind != "count" or bool(found.counted and wanted.counted and counts_same(found, wanted))


def _objection(wanted: Node, found: Node, rule: str) -> Link:
    return link(wanted.term, found.term, Reason(rule, value=0))
