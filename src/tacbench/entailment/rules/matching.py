"""Rules that find the terms of a text that match one term of a hypothesis."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from tacbench.entailment.trees.terms import Term
from tacbench.model import Link
from tacbench.text.words import stem


class Reason(NamedTuple):
    rule: str
    resource: str = ""
    value: float = 1.0
    pos: str = ""  # the class that the other term must have; empty: any


Found: TypeAlias = Mapping[str, Sequence[Reason]]  # the words that a term leads to, each with the reasons
Leads: TypeAlias = Callable[[Term], Found]
Matches: TypeAlias = Iterator[tuple[Term, Reason]]
Rule: TypeAlias = Callable[[Term, "Vocabulary"], Matches]

EXACT = Reason("exact")


class Vocabulary:
    """The distinct terms of a passage or of a whole topic, indexed for the rules."""

    def __init__(self, terms: Iterable[Term]) -> None:
        self.terms = list(terms)
        self.by_key: dict[str, list[Term]] = {}
        for term in self.terms:
            for key in term.keys:
                self.by_key.setdefault(key, []).append(term)
        self._leads: dict[Leads, list[tuple[Term, Found]]] = {}
        self._matches: dict[tuple[Rule, Term], list[tuple[Term, Reason]]] = {}

    @cached_property
    def names(self) -> list[Term]:
        return [term for term in self.terms if term.name]

    @cached_property
    def quantities(self) -> list[Term]:
        return [term for term in self.terms if term.quantity]

    @cached_property
    def by_stem(self) -> dict[str, list[Term]]:
        found: dict[str, list[Term]] = {}
        for key, terms in self.by_key.items():
            found.setdefault(stem(key), []).extend(terms)
        return found

    @cached_property
    def spellings(self) -> list[str]:
        return list(self.by_key)

    @cached_property
    def by_pos(self) -> dict[str, list[Term]]:
        found: dict[str, list[Term]] = {"": self.terms}
        for term in self.terms:
            found.setdefault(term.pos, []).append(term)
        return found

    def leads(self, leads: Leads, pos: str) -> list[tuple[Term, Found]]:
        if leads not in self._leads:
            self._leads[leads] = [
                (term, found) for term in self.by_pos.get(pos, ()) if (found := leads(term))
            ]
        return self._leads[leads]

    def matches(self, rule: Rule, wanted: Term) -> list[tuple[Term, Reason]]:
        if (rule, wanted) not in self._matches:
            self._matches[rule, wanted] = list(rule(wanted, self))
        return self._matches[rule, wanted]


def first_matches(rules: Iterable[Rule], wanted: Term, text: Vocabulary) -> dict[Term, Reason]:
    """What the first rule to find anything finds."""
    for rule in rules:
        if found := text.matches(rule, wanted):
            return dict(found)
    return {}


def exact(wanted: Term, text: Vocabulary) -> Matches:
    """The same lemma or form, alone or inside a merged node."""
    for key in wanted.keys if wanted.kind == "word" else (wanted.lemma,):
        for term in text.by_key.get(key, ()):
            yield term, EXACT


def same_stem(wanted: Term, text: Vocabulary) -> Matches:
    for term in text.by_stem.get(stem(wanted.lemma), ()):
        yield term, Reason("same stem")


def phrase_head(wanted: Term, text: Vocabulary) -> Matches:
    """A phrase's head by itself. In another phrase it means something else: "take place", "take off"."""
    for term in text.by_key.get(wanted.head, ()):
        if term.kind != "phrase":
            yield term, Reason("phrase head")


def from_hypothesis(leads: Leads) -> Rule:
    """The rule that looks the hypothesis's term up, and seeks in the text what it leads to."""
    leads = lru_cache(maxsize=50_000)(leads)

    def rule(wanted: Term, text: Vocabulary) -> Matches:
        found = leads(wanted)
        if text.by_key.keys().isdisjoint(found):
            return
        for word in sorted(found.keys() & text.by_key.keys()):
            for term in text.by_key[word]:
                yield from ((term, reason) for reason in found[word] if reason.pos in ("", term.pos))

    return rule


def from_text(leads: Leads, pos: str = "") -> Rule:
    """The rule that looks up the terms of the text, or of one class in it, for the wanted term."""
    leads = lru_cache(maxsize=50_000)(leads)

    def rule(wanted: Term, text: Vocabulary) -> Matches:
        lemma = wanted.lemma
        for term, found in text.leads(leads, pos):
            if lemma in found:
                yield from ((term, reason) for reason in found[lemma] if reason.pos in ("", wanted.pos))

    return rule


@lru_cache(maxsize=200_000)
def link(wanted: Term, found: Term | None, reason: Reason) -> Link:
    """One shared line of evidence for each pair of terms."""
    resource = " + ".join(filter(None, (reason.resource, found.source if found else "")))
    return Link(
        wanted.text, found.text if found else "", reason.rule, resource, reason.value, wanted.description
    )
