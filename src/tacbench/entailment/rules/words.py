"""Rules for words and phrases: spelling, VerbOcean, paraphrases and opposites."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extract

from tacbench.entailment.rules.matching import (
    Found,
    Matches,
    Reason,
    Rule,
    Vocabulary,
    from_hypothesis,
    from_text,
)
from tacbench.entailment.trees.terms import Term
from tacbench.knowledge.paraphrases import Paraphrase, Paraphrases
from tacbench.knowledge.verbs import OPPOSITE, VerbRelations
from tacbench.knowledge.wordnet import Relation, related

SHORTEST_MISSPELLING = 4
COMMON_SENSES = 2  # rarer senses give opposites and glosses that nobody means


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


@lru_cache(maxsize=16)
def verbocean_rule(verbs: VerbRelations, relations: frozenset[str], ignored: frozenset[str]) -> Rule:
    def leads(term: Term) -> Found:
        linked = verbs.related(term.lemma) if term.lemma not in ignored else {}
        return {
            verb: [Reason(min(held & relations), "VerbOcean", pos="VERB")]
            for verb, held in linked.items()
            if held & relations and OPPOSITE not in held and verb not in ignored
        }

    return from_text(leads, "VERB")


@lru_cache(maxsize=16)
def _pair_rule(pairs: tuple[tuple[str, ...], ...], resource: str) -> Rule:
    partners: dict[str, dict[str, list[Reason]]] = defaultdict(dict)
    for one, other in pairs:
        partners[one][other] = partners[other][one] = [Reason("word pair", resource)]
    return from_hypothesis(lambda term: partners.get(term.lemma.rstrip("."), {}))


def pair_rule(pairs: Iterable[Sequence[str]], resource: str) -> Rule:
    """The rule that the two lemmas of each pair stand for each other. `resource` names it in the evidence."""
    return _pair_rule(tuple(tuple(map(str.lower, pair)) for pair in pairs), resource)


@lru_cache(maxsize=16)
def paraphrase_rule(
    rules: Paraphrases, value: float, verbs_only: bool, verbs: VerbRelations | None, use_wordnet: bool
) -> Rule:
    """Distributional rules also link opposites, so those are left out. `value` is for unscored rules."""
    resource = "PPDB" if rules.own is None else "DIRT"

    @lru_cache(maxsize=1000)
    def reasons(rule: Paraphrase) -> list[Reason]:
        return [Reason("converse" if rule.swapped else "paraphrase", resource, rule.similarity or value)]

    def leads(term: Term) -> Found:
        if verbs_only and term.pos != "VERB":
            return {}
        contrary = opposites(term, verbs, use_wordnet)
        return {
            phrase: reasons(rule) for phrase, rule in rules.of(term.lemma).items() if phrase not in contrary
        }

    return from_hypothesis(leads)


@lru_cache(maxsize=16)
def antonym_rule(
    verbs: VerbRelations | None, use_wordnet: bool, ignored: frozenset[str], of_synonyms: bool = False
) -> Rule:
    def leads(term: Term) -> Found:
        found = opposites(term, verbs, use_wordnet, of_synonyms) if term.lemma not in ignored else {}
        return {word: reasons for word, reasons in found.items() if word not in ignored}

    return from_hypothesis(leads)


def opposites(term: Term, verbs: VerbRelations | None, use_wordnet: bool, of_synonyms: bool = False) -> Found:
    if not use_wordnet and term.pos != "VERB":
        return {}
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
