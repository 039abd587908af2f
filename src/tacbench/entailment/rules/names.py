"""Rules for names and quantities."""

import re
from collections.abc import Container
from functools import cache, lru_cache, partial

from tacbench.entailment.rules.matching import (
    Found,
    Matches,
    Reason,
    Rule,
    Vocabulary,
    first_matches,
    from_hypothesis,
    from_text,
)
from tacbench.entailment.rules.words import near_spellings
from tacbench.entailment.trees.parse_repairs import is_common
from tacbench.entailment.trees.terms import Term, word_term
from tacbench.knowledge.acronyms import abbreviates
from tacbench.knowledge.background import implied
from tacbench.knowledge.wordnet import Relation, is_entry, related, senses
from tacbench.text.entities import Name, same_name
from tacbench.text.quantities.intervals import Quantity
from tacbench.text.words import stem

# The kinds of fact about a name: WordNet's synonyms and pertainyms, and those that hold in one direction
OTHER_NAMES = frozenset({"alias", "demonym"})
WIDER_FACTS = frozenset({"place", "is-a"})
_NUMBERS = re.compile(r"\d+")


def name_variant(wanted: Term, text: Vocabulary) -> Matches:
    """ "Mr. Johnson" for "Dr. David Johnson", and "Specter" for "Sen. Arlen Specter"."""
    for term in text.names:
        if wanted.name and term.name and same_name(wanted.name, term.name):
            yield term, Reason("same name")


def name_part(wanted: Term, text: Vocabulary) -> Matches:
    """A name that the text has inside a longer one, or cut down to its title or its head."""
    if not (name := wanted.name):
        return
    stems = set(map(stem, name.words))
    for term in [*text.names, *text.by_key.get(name.last, ())]:
        if stems.issubset(map(stem, term.keys)):
            yield term, Reason("part of a name")
    for term in text.by_key.get(name.head, ()):
        if is_head_of(term, name):
            yield term, Reason("head of a name")
    for term in text.by_key.get(name.first, ()) if name.kind == "person" else ():
        if not term.name and not is_common(name.first):
            yield term, Reason("first name")
    for term in text.by_key.get(name.title, ()):
        if not term.name:
            yield term, Reason("title")


def is_head_of(term: Term, name: Name) -> bool:
    """Whether a term that has a name's head is short for it. Europe is not so for Northern Europe."""
    if not term.name:
        return term.kind != "phrase"
    is_other_place = "location" in (name.kind, term.name.kind) and not is_common(name.head)
    return set(term.name.words) <= set(name.words) and not is_other_place


def acronym(wanted: Term, text: Vocabulary) -> Matches:
    own = wanted.name.text if wanted.name else wanted.text
    for term in text.names if wanted.kind == "word" else text.terms:
        other = term.name.text if term.name else term.text
        is_short_for_it = not own[1:].islower() and abbreviates(own, other)
        if is_short_for_it or (other.isupper() and abbreviates(other, own)):
            yield term, Reason("acronym", "acronyms")


def misspelt(wanted: Term, text: Vocabulary) -> Matches:
    """A name in another spelling or form. Not Iran and Iraq, which WordNet knows, nor MiG 21 and 23."""
    word = wanted.lemma
    for other in near_spellings(word, text):
        if _NUMBERS.findall(word) != _NUMBERS.findall(other):
            continue
        if stem(word) == stem(other) or (word[0] == other[0] and not (is_entry(word) and is_entry(other))):
            yield from ((term, Reason("spelling")) for term in text.by_key[other])


@lru_cache(maxsize=64)
def word_by_word(
    rules: tuple[Rule, ...], first_names: Container[str], partial_value: float, loose: bool
) -> Rule:
    """Finds each word of a name. First names may be missing and, if `loose`, a few common words."""

    def rule(wanted: Term, text: Vocabulary) -> Matches:
        name = wanted.name
        assert name
        found = {word: first_matches(rules, word_term(word, word, "NOUN"), text) for word in name.words}
        missing = [word for word, terms in found.items() if not terms]
        first_name = name.words[:1] if name.first in first_names else ()
        given = name.words[:-1] if name.kind == "person" else first_name
        if not missing:
            reason = Reason("words of a name")
        elif len(missing) < len(found) and set(missing) <= set(given):
            reason = Reason("first name missing", value=partial_value)
        elif (
            loose
            and name.kind != "person"
            and 2 * len(missing) <= len(found)
            and all(map(is_common, missing))
        ):
            reason = Reason("most of a name", value=partial_value)
        else:
            return
        # The head is no word of the name if it is a filler: "Corporation for Public Broadcasting".
        anchors = found.get(name.head) or next(filter(None, found.values()))
        yield from ((term, reason) for term in anchors)

    return rule


@cache
def fact_rules(kinds: frozenset[str], resource: str) -> list[Rule]:
    """Basel in the text supports "European city"; Canada and Canadian support each other."""

    def facts(chosen: frozenset[str], term: Term) -> Found:
        known = implied(term.lemma).items() if term.name else ()
        return {word: [Reason(kind, resource)] for word, kind in known if kind in chosen}

    return [from_text(partial(facts, kinds)), from_hypothesis(partial(facts, kinds & OTHER_NAMES))]


def quantity(wanted: Term, text: Vocabulary) -> Matches:
    """An interval within the wanted one, of the same unit or thing. A number may also be part of a name."""
    for term in text.quantities:
        have, want = term.quantity, wanted.quantity
        if have and want and (have.entails(want) or have.rounds_to(want)) and not _counts_other(have, want):
            yield term, Reason("quantity")
    for term in text.by_key.get(wanted.lemma, ()):
        if term.name or (term.kind == "word" and term.pos == "NUM"):
            yield term, Reason("part of a name")


def counts_same(found: Quantity, wanted: Quantity) -> bool:
    """35 officials are 35 people, but 35 people need not be 35 officials."""
    have, want = found.counted, wanted.counted
    if not have or not want or stem(have) == stem(want):
        return True
    wider = related(have, "NOUN", Relation.HYPERNYM, 8, 3)
    return (
        want in wider
        or want in related(have, "NOUN", Relation.SYNONYM)
        or (want == "people" and "person" in wider)
    )


def _counts_other(found: Quantity, wanted: Quantity) -> bool:
    """Whether the text counts a wider class, or things of another sort. Workers may well be employees."""
    if counts_same(found, wanted):
        return False
    have, want = ({sense.category for sense in senses(q.counted, "NOUN")} for q in (found, wanted))
    unlike = bool(have and want) and have.isdisjoint(want) and "people" not in (found.counted, wanted.counted)
    return unlike or (found.counted in ("people", "person") and counts_same(wanted, found))
