"""Words related by WordNet 3.0. Results are in lower case, with spaces between words.

`pos` is a Universal Dependencies class, or "" for any. A class that WordNet lacks finds nothing.
"""

from collections.abc import Iterable, Set
from enum import StrEnum
from functools import lru_cache

from tacbench.knowledge.wordnet.lexicon import Synset, definition, lexicon, pointers, synset
from tacbench.knowledge.wordnet.tables import PARTS
from tacbench.knowledge.wordnet.tables import VERSION as VERSION


class Relation(StrEnum):
    SYNONYM = "synonym"
    HYPERNYM = "hypernym"
    HYPONYM = "hyponym"
    HOLONYM = "holonym"
    MERONYM = "meronym"
    PERTAINYM = "pertainym"
    DERIVED = "derived"
    ENTAILMENT = "entailment"
    CAUSE = "cause"
    SIMILAR = "similar"
    ANTONYM = "antonym"


# The pointer symbols of WordNet's data files
SYMBOLS = {
    Relation.HYPERNYM: ("@", "@i"),
    Relation.HYPONYM: ("~", "~i"),
    Relation.HOLONYM: ("#m", "#p", "#s"),
    Relation.MERONYM: ("%m", "%p", "%s"),
    Relation.PERTAINYM: ("\\",),
    Relation.DERIVED: ("+",),
    Relation.ENTAILMENT: ("*",),
    Relation.CAUSE: (">",),
    Relation.SIMILAR: ("&", "$"),
    Relation.ANTONYM: ("!",),
}
CLASSES = {"": PARTS, "NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}


@lru_cache(maxsize=200_000)
def related(lemma: str, pos: str, relation: Relation, depth: int = 1, senses: int | None = None) -> Set[str]:
    """The words at most `depth` links from the `senses` commonest senses, in the order of those senses."""
    starts = entry_senses(lemma, pos, senses)
    found = (word for entry, number in starts for word in _reach(number, entry, relation, depth))
    return dict.fromkeys(found).keys()


def _reach(number: int, entry: str, relation: Relation, depth: int) -> list[str]:
    """The words that a relation leads to from one sense of an entry."""
    own = _words(number, 0)
    if relation == Relation.SYNONYM:
        return [word for word in own if word != entry]
    found = []
    frontier = [(number, place) for place, word in enumerate(own, 1) if word == entry]
    for _ in range(depth):
        if not (frontier := follow(frontier, relation)):
            break
        found += [word for target in frontier for word in _words(*target)]
    return found


def follow(starts: Iterable[tuple[int, int]], relation: Relation) -> list[tuple[int, int]]:
    """One link from each (synset, place of a word in it); the place 0 is the whole synset."""
    targets = {
        (target, target_place): None
        for number, place in starts
        for target, source_place, target_place in pointers(number, SYMBOLS[relation])
        if place == 0 or source_place in (0, place)
    }
    return list(targets)


def senses(lemma: str, pos: str = "") -> tuple[Synset, ...]:
    return tuple(synset(number) for _, number in entry_senses(lemma, pos))


def definitions(lemma: str, pos: str, senses: int) -> list[str]:
    """The glosses of the commonest senses, without their examples."""
    return [definition(number) for _, number in entry_senses(lemma, pos, senses)]


def is_entry(phrase: str, pos: str = "") -> bool:
    """Whether WordNet has the word or phrase, in this or its base form."""
    return bool(base_forms(phrase, pos))


@lru_cache(maxsize=200_000)
def base_forms(word: str, pos: str = "") -> tuple[str, ...]:
    """The entries that a word or phrase may be a form of, itself first."""
    return tuple(dict.fromkeys(entry for part in CLASSES.get(pos, "") for entry in _entries(word, part)))


def entry_senses(lemma: str, pos: str, most: int | None = None) -> list[tuple[str, int]]:
    """Each sense as (entry, synset), commonest first, and up to `most` of each entry."""
    return [
        (entry, number)
        for part in CLASSES.get(pos, "")
        for entry in _entries(lemma, part)
        for number in lexicon().parts[part].senses[entry][:most]
    ]


@lru_cache(maxsize=200_000)
def _entries(phrase: str, part: str) -> list[str]:
    """WordNet's morphy. A verb phrase inflects its first word, and any other its last."""
    phrase = " ".join(phrase.lower().replace("_", " ").split())
    forms = _uninflected(phrase, part)
    if part == "v" and " " in phrase:
        verb, rest = phrase.split(" ", 1)
        forms += [f"{base} {rest}" for base in _uninflected(verb, part)]
    return [form for form in dict.fromkeys([phrase, *forms]) if form in lexicon().parts[part].senses]


def _uninflected(form: str, part: str) -> list[str]:
    tables = lexicon().parts[part]
    if form in tables.irregular:
        return list(tables.irregular[form])
    return [form.removesuffix(ending) + base for ending, base in tables.endings if form.endswith(ending)]


@lru_cache(maxsize=200_000)
def _words(number: int, place: int) -> list[str]:
    words = synset(number).words
    return [word.lower() for word in ([words[place - 1]] if place else words)]
