"""Rules for words and phrases: spelling, WordNet, VerbOcean, paraphrases and opposites."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache, lru_cache, partial
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extract

from tacbench.entailment.matching import Matches, Reason, Rule, Vocabulary, from_hypothesis, from_text
from tacbench.entailment.terms import Term
from tacbench.knowledge.paraphrases import Paraphrases
from tacbench.knowledge.verbs import OPPOSITE, VerbRelations
from tacbench.knowledge.wordnet import Relation, definitions, is_entry, related
from tacbench.text.words import stem, terms

EXTENDED_WORDNET = "extended WordNet"
SHORTEST_MISSPELLING = 4
COMMON_SENSES = 2  # rarer senses give opposites and glosses that nobody means

Found = Mapping[str, Sequence[Reason]]


class Route(NamedTuple):
    """One way through WordNet between a word of the text and one of the hypothesis."""

    text_pos: str
    hypothesis_pos: str
    start: str  # text or hypothesis
    relation: Relation
    depth: int = 1


def routes(rows: Iterable[Mapping[str, str]]) -> tuple[Route, ...]:
    """Reads a table whose rows list, for a pair of classes, the relations to follow from each side."""
    return tuple(
        Route(row["text"], row["hypothesis"], start, Relation(relation), int(depth or 1))
        for row in rows
        for start in ("hypothesis", "text")
        for relation, _, depth in (entry.partition(":") for entry in row.get(f"from_{start}", "").split())
    )


def edits_allowed(a: str, b: str) -> int:
    """PKUTM's formula 1, for words long enough to be told from a misspelling."""
    shorter = min(len(a), len(b))
    return 3 if shorter > 8 else 2 if shorter > 5 else int(shorter >= SHORTEST_MISSPELLING)


def near_spellings(word: str, text: Vocabulary) -> list[str]:
    found = extract(
        word, text.spellings, scorer=Levenshtein.distance, score_cutoff=edits_allowed(word, word), limit=None
    )
    return [other for other, edits, _ in found if 0 < edits <= edits_allowed(word, other)]


def edit_distance(wanted: Term, text: Vocabulary) -> Matches:
    """Names, numbers and opposites are exempt: Iran and Iraq, 2008 and 2009, import and export."""
    for word in near_spellings(wanted.lemma, text) if wanted.lemma.replace(" ", "").isalpha() else ():
        if word not in related(wanted.lemma, "", Relation.ANTONYM):
            yield from (
                (term, Reason("edit distance"))
                for term in text.by_key[word]
                if term.kind in ("word", "phrase")
            )


@cache
def wordnet_rules(
    table: tuple[Route, ...], senses: int | None, value: float, ignored: frozenset[str]
) -> list[Rule]:
    """A rule for each side. No word is looked up for a class that the hypothesis does not want."""

    def follow(steps: Sequence[Route], term: Term) -> Found:
        own, other = steps[0][:2] if steps[0].start == "text" else steps[0][1::-1]
        found: dict[str, Sequence[Reason]] = {}
        for route in steps if term.pos == own and term.lemma not in ignored else ():
            words = related(term.lemma, own, route.relation, route.depth, senses) - ignored
            found = dict.fromkeys(words, (Reason(route.relation.value, "WordNet", value, other),)) | found
        return found

    groups: dict[tuple[str, str, str], list[Route]] = defaultdict(list)
    for route in table:
        groups[route[:3]].append(route)
    sides = {"hypothesis": from_hypothesis, "text": from_text}
    rules: dict[tuple[str, str], list[Rule]] = defaultdict(list)
    for (_, pos, start), steps in groups.items():
        rules[start, pos].append(sides[start](partial(follow, steps)))
    return [partial(_by_class, rules, start) for start in sides]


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
        stems = [
            form.removesuffix(end)
            for pos, end in suffixes
            for form in forms
            if pos == term.pos and form.endswith(end)
        ]
        stems = [
            stem
            for stem in stems
            if len(stem) >= SHORTEST_MISSPELLING and stem != term.lemma and is_entry(stem)
        ]
        words = [word for stem in stems for word in (stem, *related(stem, "", Relation.SYNONYM, 1, senses))]
        return dict.fromkeys(words, (Reason("suffix", "WordNet"),))

    return [from_hypothesis(leads), from_text(leads)]


@lru_cache(maxsize=16)
def verbocean_rule(verbs: VerbRelations, relations: frozenset[str], ignored: frozenset[str]) -> Rule:
    def leads(term: Term) -> Found:
        linked = verbs.related(term.lemma) if term.pos == "VERB" and term.lemma not in ignored else {}
        return {
            verb: [Reason(min(held & relations), "VerbOcean", pos="VERB")]
            for verb, held in linked.items()
            if held & relations and OPPOSITE not in held and verb not in ignored
        }

    return from_text(leads)


@lru_cache(maxsize=16)
def pair_rule(pairs: tuple[tuple[str, str], ...], resource: str) -> Rule:
    """A list of word pairs that stand for each other."""
    partners: dict[str, dict[str, list[Reason]]] = defaultdict(dict)
    for one, other in pairs:
        partners[one][other] = partners[other][one] = [Reason("word pair", resource)]
    return from_hypothesis(lambda term: partners.get(term.lemma.rstrip("."), {}))


@lru_cache(maxsize=16)
def paraphrase_rule(rules: Paraphrases, value: float, verbs: VerbRelations | None, use_wordnet: bool) -> Rule:
    """Distributional rules also link opposites, so those are left out. `value` is for unscored rules."""
    resource = "PPDB" if rules.own is None else "DIRT"

    def leads(term: Term) -> Found:
        contrary = opposites(term, verbs, use_wordnet)
        return {
            phrase: [Reason("converse" if rule.swapped else "paraphrase", resource, rule.similarity or value)]
            for phrase, rule in rules.of(term.lemma).items()
            if phrase not in contrary
        }

    return from_hypothesis(leads)


@lru_cache(maxsize=16)
def antonym_rule(
    verbs: VerbRelations | None, use_wordnet: bool, of_synonyms: bool, ignored: frozenset[str]
) -> Rule:
    def leads(term: Term) -> Found:
        found = opposites(term, verbs, use_wordnet, of_synonyms) if term.lemma not in ignored else {}
        return {word: reasons for word, reasons in found.items() if word not in ignored}

    return from_hypothesis(leads)


def opposites(term: Term, verbs: VerbRelations | None, use_wordnet: bool, of_synonyms: bool = False) -> Found:
    synonyms = related(term.lemma, term.pos, Relation.SYNONYM, 1, 1) if of_synonyms and use_wordnet else ()
    found: dict[str, list[Reason]] = {}
    for word in (term.lemma, *synonyms):
        rule = "antonym" if word == term.lemma else "antonym of a synonym"
        for other in related(word, term.pos, Relation.ANTONYM, 1, COMMON_SENSES) if use_wordnet else ():
            found.setdefault(other, [Reason(rule, "WordNet", pos=term.pos)])
        for other, held in verbs.related(word).items() if verbs and term.pos == "VERB" else ():
            if OPPOSITE in held:
                found.setdefault(other, [Reason(rule, "VerbOcean", pos="VERB")])
    return {word: reasons for word, reasons in found.items() if word != term.lemma and word not in synonyms}
