"""A parse as a tree of content nodes, with each phrase, name and quantity merged into one."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from tacbench.entailment.trees.parse_repairs import is_false_name, missed_verbs, wordnet_phrases
from tacbench.entailment.trees.polarity import ASSERTED, Stance, stances
from tacbench.entailment.trees.terms import Term, name_term, quantity_term, word_term
from tacbench.entailment.trees.tree import ROOT, Node, Tree
from tacbench.text.entities import Entity, find_entities, head_of
from tacbench.text.quantities.patterns import find_quantities
from tacbench.text.tokens import Annotation, Token

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "PRON", "X", "INTJ"})
_ROLES = {"nsubj": "subject", "csubj": "subject", "nsubjpass": "object", "dobj": "object", "appos": "same"}


class Merging(NamedTuple):
    """What to recognise in a parse."""

    names: bool = True
    quantities: bool = True
    phrases: bool = True
    missed_verbs: bool = True


class _Unit(NamedTuple):
    head: int
    tokens: Sequence[int]
    term: Term


class Analysis:
    """What all systems and variants share about one text."""

    def __init__(self, annotation: Annotation) -> None:
        self.annotation = annotation
        self._trees: dict[Merging, Tree] = {}

    @cached_property
    def entities(self) -> tuple[Entity, ...]:
        return tuple(
            found for found in find_entities(self.annotation) if not is_false_name(found, self.annotation)
        )

    def tree(self, merging: Merging) -> Tree:
        merging = Merging(  # to leave out what the text does not have makes no other tree
            merging.names or not self._names,
            merging.quantities or not self._quantities,
            merging.phrases or not self._phrases,
            merging.missed_verbs or not self._missed_verbs,
        )
        if merging not in self._trees:
            self._trees[merging] = Tree(_linked(self._units(merging), self.annotation.tokens, self._stances))
        return self._trees[merging]

    @cached_property
    def _missed_verbs(self) -> dict[int, Term]:
        return missed_verbs(self.annotation)

    @cached_property
    def _stances(self) -> dict[int, Stance]:
        return stances(self.annotation.tokens)

    @cached_property
    def _names(self) -> list[_Unit]:
        return [
            self._merged(start, end, name_term(self.annotation.quote(start, end), name))
            for start, end, name in self.entities
        ]

    @cached_property
    def _quantities(self) -> list[_Unit]:
        units = []
        for start, end, quantity in find_quantities(self.annotation):
            lemmas = tuple(token.lemma.lower() for token in self.annotation.tokens[start:end])
            term = quantity_term(self.annotation.quote(start, end), quantity, lemmas)
            units.append(self._merged(start, end, term))
        return units

    @cached_property
    def _phrases(self) -> list[_Unit]:
        return [
            _Unit(head, (head, other), term) for head, other, term in wordnet_phrases(self.annotation.tokens)
        ]

    def _merged(self, start: int, end: int, term: Term) -> _Unit:
        return _Unit(head_of(self.annotation, start, end), range(start, end), term)

    def _units(self, merging: Merging) -> list[_Unit]:
        """Of overlapping units the longer wins, so that "Apollo 11" is a name and "May 5" a date."""
        merged = [*(self._quantities if merging.quantities else ()), *(self._names if merging.names else ())]
        merged.sort(key=lambda unit: -len(unit.tokens))
        taken: set[int] = set()
        units = []
        for unit in [*merged, *(self._phrases if merging.phrases else ())]:
            if taken.isdisjoint(unit.tokens):
                taken.update(unit.tokens)
                units.append(unit)
        verbs = self._missed_verbs if merging.missed_verbs else {}
        units += [
            _Unit(index, (index,), verbs.get(index) or word_term(token.text, token.lemma, token.pos))
            for index, token in enumerate(self.annotation.tokens)
            if token.pos in _CONTENT and index not in taken and token.lemma != "be"
            if token.text[0].isalnum() or token.text[-1].isalnum()
        ]
        return sorted(units)


def _linked(units: Sequence[_Unit], tokens: Sequence[Token], stance: dict[int, Stance]) -> tuple[Node, ...]:
    owner = {index: number for number, unit in enumerate(units) for index in unit.tokens}
    # "be" is no node: its predicate takes its place, or else its subject.
    for wanted in (("attr", "acomp"), ("nsubj",)):
        for number, unit in enumerate(units):
            token = tokens[unit.head]
            if token.dep in wanted and tokens[token.head].lemma == "be":
                owner.setdefault(token.head, number)
    return tuple(
        Node(term, number, *_attachment(head, tokens, owner), head, stance.get(head, ASSERTED))
        for number, (head, _, term) in enumerate(units)
    )


def _attachment(index: int, tokens: Sequence[Token], owner: dict[int, int]) -> tuple[int, str]:
    """The nearest node above a token, and the token's role under it."""
    own, token = owner[index], tokens[index]
    role = token.dep
    while token.head != index:
        index, token = token.head, tokens[token.head]
        above = owner.get(index)
        if above == own:
            role = token.dep
        elif above is not None:
            return above, "same" if role == "nsubj" and token.lemma == "be" else _ROLES.get(role, role)
        elif role in ("pobj", "pcomp"):
            role = "subject" if token.dep == "agent" else token.lemma.lower()
    return ROOT, "root"
