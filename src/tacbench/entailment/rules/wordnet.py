"""Rules that match words through WordNet: its relations, its glosses, and words less their suffixes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache, lru_cache, partial
from typing import NamedTuple

from tacbench.entailment.rules.matching import (
    Found,
    Matches,
    Reason,
    Rule,
    Vocabulary,
    from_hypothesis,
    from_text,
)
from tacbench.entailment.rules.words import COMMON_SENSES
from tacbench.entailment.trees.terms import Term
from tacbench.knowledge.wordnet import Relation, definitions, is_entry, related
from tacbench.text.words import stem, terms

EXTENDED_WORDNET = "extended WordNet"
SHORTEST_BASE = 4  # letters that are left without a suffix


class Route(NamedTuple):
    """One way through WordNet between a word of the text and one of the hypothesis."""

    text_pos: str
    hypothesis_pos: str
    start: str  # text or hypothesis
    relation: Relation
    depth: int = 1

    @property
    def classes(self) -> tuple[str, str]:
        """Of the word that it starts from, and of the other."""
        if self.start == "text":
            return self.text_pos, self.hypothesis_pos
        return self.hypothesis_pos, self.text_pos


def routes(rows: Iterable[Mapping[str, str]]) -> tuple[Route, ...]:
    """Reads a table whose rows list, for a pair of classes, the relations to follow from each side."""
    return tuple(
        Route(row["text"], row["hypothesis"], start, Relation(relation), int(depth or 1))
        for row in rows
        for start in ("hypothesis", "text")
        for relation, _, depth in (entry.partition(":") for entry in row.get(f"from_{start}", "").split())
    )


@cache
def relation_rules(
    table: tuple[Route, ...], senses: int | None, value: float, ignored: frozenset[str]
) -> list[Rule]:
    """A rule for each side. No word is looked up for a class that the hypothesis does not want."""

    def follow(steps: Sequence[Route], term: Term) -> Found:
        own, other = steps[0].classes
        found: dict[str, Sequence[Reason]] = {}
        for route in steps if term.pos == own and term.lemma not in ignored else ():
            words = related(term.lemma, own, route.relation, route.depth, senses) - ignored
            found = dict.fromkeys(words, (Reason(route.relation.value, "WordNet", value, other),)) | found
        return found

    groups: dict[tuple[str, str, str], list[Route]] = defaultdict(list)
    for route in table:
        groups[route.text_pos, route.hypothesis_pos, route.start].append(route)
    rules: dict[tuple[str, str], list[Rule]] = defaultdict(list)
    for (text_pos, pos, start), steps in groups.items():
        leads = partial(follow, steps)
        rules[start, pos].append(from_text(leads, text_pos) if start == "text" else from_hypothesis(leads))
    return [partial(_by_class, rules, start) for start in ("hypothesis", "text")]


def _by_class(
    rules: Mapping[tuple[str, str], Sequence[Rule]], start: str, wanted: Term, text: Vocabulary
) -> Matches:
    for rule in rules.get((start, wanted.pos), ()):
        yield from rule(wanted, text)


@cache
def gloss_rule(value: float) -> Rule:
    """What eXtended WordNet adds: one word is in the other's definition, as "husband" is in "widow"'s."""
    reason = Reason("gloss", EXTENDED_WORDNET, value)

    def rule(wanted: Term, text: Vocabulary) -> Matches:
        own, defining = stem(wanted.lemma), _defining(wanted.lemma, wanted.pos)
        for term in text.terms:
            if not term.stop and (stem(term.lemma) in defining or own in _defining(term.lemma, term.pos)):
                yield term, reason

    return rule


@cache
def sister_rule(value: float, ignored: frozenset[str]) -> Rule:
    """Two verbs that are ways of doing one thing: to block and to ban are both to forbid."""
    reason = Reason("sister", EXTENDED_WORDNET, value)

    def wider(term: Term) -> Set[str]:
        if term.pos != "VERB" or term.stop:
            return set()
        return related(term.lemma, "VERB", Relation.HYPERNYM, 1, COMMON_SENSES) - ignored

    def rule(wanted: Term, text: Vocabulary) -> Matches:
        own = wider(wanted)
        yield from ((term, reason) for term in text.terms if own and not own.isdisjoint(wider(term)))

    return rule


@lru_cache(maxsize=50_000)
def _defining(lemma: str, pos: str) -> frozenset[str]:
    return frozenset(terms(" ".join(definitions(lemma, pos, COMMON_SENSES))))


@cache
def suffix_rules(suffixes: tuple[tuple[str, str], ...], senses: int | None) -> list[Rule]:
    """WordNet's synonyms of a word without its (class, suffix): "vacationing" leads to "holiday"."""

    def leads(term: Term) -> Found:
        forms = (term.lemma, term.text.lower()) if term.kind == "word" and not term.stop else ()
        endings = [end for pos, end in suffixes if pos == term.pos]
        cut = [form.removesuffix(end) for end in endings for form in forms if form.endswith(end)]
        bases = [base for base in cut if len(base) >= SHORTEST_BASE and base != term.lemma and is_entry(base)]
        words = [word for base in bases for word in (base, *related(base, "", Relation.SYNONYM, 1, senses))]
        return dict.fromkeys(words, (Reason("suffix", "WordNet"),))

    return [from_hypothesis(leads), from_text(leads)]
