"""Facts about names, from WordNet: their other names, places, demonyms and kinds."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from tacbench.knowledge.resource import word_list
from tacbench.knowledge.wordnet import Relation, base_forms, entry_senses, follow, related, senses
from tacbench.knowledge.wordnet.lexicon import lexicon, synset

PLACES = ("noun.location", "noun.object")  # continents and islands are natural objects
KIND_DEPTH = 3  # Basel is a city, a municipality and an urban area, but to call it a region says nothing
PLACE_DEPTH = 4


@lru_cache(maxsize=50_000)
def implied(name: str) -> Mapping[str, str]:
    """What else one may say of a name, each with its kind of fact: alias, demonym, place or is-a."""
    name = name.lower().removeprefix("the ")
    facts: dict[str, str] = {}
    for word, kind in _facts(name):
        facts.setdefault(word.lower(), kind)
    facts.pop(name, None)
    return facts


@lru_cache(maxsize=50_000)
def is_job(phrase: str) -> bool:
    """Whether one of a common noun's first two senses is a kind of worker, leader or the like."""
    spellings = (word for sense in senses(phrase, "NOUN") for word in sense.words)
    common = any(word.islower() and word in base_forms(phrase, "NOUN") for word in spellings)
    kinds = related(phrase, "NOUN", Relation.HYPERNYM, depth=8, senses=2)
    return common and not word_list("jobs").isdisjoint([*base_forms(phrase, "NOUN"), *kinds])


@lru_cache(maxsize=50_000)
def is_language(word: str) -> bool:
    return any("natural language" in _words(_above(number, Relation.HYPERNYM, 10)) for number in _named(word))


@lru_cache(maxsize=50_000)
def is_nationality(word: str) -> bool:
    """Whether a word is the adjective of a place, or its people: Canadian, Swedes."""
    return bool(_places(_homelands(word)))


def _facts(name: str) -> Iterator[tuple[str, str]]:
    own, homelands = _named(name, "NOUN"), _homelands(name)
    # Only the likeliest place counts: Paris is not in Texas, and Canadian is not the river.
    places = _places(homelands + own)[:1]
    own = [number for number in own if number in places or not _places([number])]
    around = _places([outer for place in places for outer in _above(place, Relation.HOLONYM, PLACE_DEPTH)])
    kinds = [kind for number in own for kind in _above(number, Relation.HYPERNYM, KIND_DEPTH)]
    namesakes = _places([number for word in _words(places) for number in _named(word.lower(), "NOUN")[:2]])
    groups = [
        (own, "alias"),
        (homelands + _adjectives(places), "demonym"),
        (_adjectives(namesakes), "demonym"),  # "British" pertains to the island, not to the state
        (around + _adjectives(around), "place"),
        (kinds, "is-a"),
    ]
    return ((word, kind) for numbers, kind in groups for word in _words(numbers))


def _named(name: str, pos: str = "") -> list[int]:
    """The senses in which WordNet writes the name with a capital."""
    return [
        number
        for entry, number in entry_senses(name, pos)
        if any(word.lower() == entry and word[0].isupper() for word in synset(number).words)
    ]


def _homelands(name: str) -> list[int]:
    """What a proper adjective pertains to, and the places that a people belongs to."""
    people = [number for number in _named(name, "NOUN") if synset(number).category == "noun.person"]
    homes = [home for number in people for home in _above(number, Relation.HOLONYM, 1)]
    adjectives = [number for form in (name, *base_forms(name, "NOUN")) for number in _named(form, "ADJ")]
    sources = [source for number in adjectives for source in _above(number, Relation.PERTAINYM, 1)]
    return sources + _places(homes)


def _places(numbers: list[int]) -> list[int]:
    return [number for number in numbers if synset(number).category in PLACES]


def _adjectives(places: list[int]) -> list[int]:
    return [adjective for place in places for adjective in _pertaining().get(place, ())]


@lru_cache(maxsize=1)
def _pertaining() -> dict[int, list[int]]:
    """WordNet points from an adjective to its place, but not back."""
    adjectives: dict[int, list[int]] = {}
    for number, record in lexicon().records.items():
        if record.startswith("01 a") and record[8].isupper():  # a proper, relational adjective
            for source in _above(number, Relation.PERTAINYM, 1):
                adjectives.setdefault(source, []).append(number)
    return adjectives


def _above(number: int, relation: Relation, depth: int) -> list[int]:
    found, frontier = [], [number]
    for _ in range(depth):
        frontier = list(dict.fromkeys(target for target, _ in follow([(n, 0) for n in frontier], relation)))
        found += frontier
    return found


def _words(numbers: list[int]) -> list[str]:
    return [word for number in numbers for word in synset(number).words]
