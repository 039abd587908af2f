"""What a node says, apart from where it stands. Matching compares terms, so each is compared once."""

from dataclasses import dataclass, replace
from functools import lru_cache

from tacbench.text.entities import Name, name_words, title_of
from tacbench.text.normalising import unaccented
from tacbench.text.quantities.intervals import Quantity
from tacbench.text.words import STOP_WORDS

_LIGHT_VERBS = frozenset({"have", "do", "get", "go", "come", "take", "say"})  # stop words in every form
_CLASSES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb", "NUM": "numeral"}
ENTITY_KINDS = ("person", "location", "organisation")  # those that LingPipe marks
_shared = lru_cache(maxsize=200_000)


@dataclass(slots=True, eq=False)
class Term:
    text: str
    lemma: str  # in lower case
    pos: str
    kind: str  # word, phrase, name or quantity
    keys: tuple[str, ...]  # every word that the term can stand for: its lemma, its form, its parts
    head: str = ""  # of a phrase
    name: Name | None = None
    quantity: Quantity | None = None
    stop: bool = False
    proper: bool = False  # a single word that is tagged as a proper noun
    source: str = ""  # for a term that is not in the passage itself, where it comes from

    @property
    def description(self) -> str:
        """What sort of node it is, in a word or two. Each sort is one that a veto takes or leaves whole."""
        if self.name:
            return "name" if self.name.kind in ENTITY_KINDS else "other name"
        if self.quantity:
            return "quantity" if self.quantity.is_firm else "ordinal"
        return "proper noun" if self.proper else _CLASSES.get(self.pos, "word")


@_shared
def word_term(text: str, lemma: str, pos: str) -> Term:
    lemma, form = lemma.lower(), text.lower()
    stop = form in STOP_WORDS or lemma in _LIGHT_VERBS
    keys = _distinct(lemma, form, unaccented(lemma), title_of(form))
    return Term(
        text, lemma, "NOUN" if pos == "PROPN" else pos, "word", keys, stop=stop, proper=pos == "PROPN"
    )


@_shared
def phrase_term(text: str, lemma: str, head: str, pos: str) -> Term:
    return Term(text, lemma, pos, "phrase", _distinct(lemma, head, *lemma.split()), head)


@_shared
def name_term(text: str, name: Name) -> Term:
    keys = _distinct(
        name.text.lower(), " ".join(name.words), *name.words, name.title, *name_words(name.title)
    )
    return Term(text, name.text.lower(), "NOUN", "name", keys, name=name)


@_shared
def quantity_term(text: str, quantity: Quantity, lemmas: tuple[str, ...]) -> Term:
    return Term(text, text.lower(), "NUM", "quantity", _distinct(*lemmas), quantity=quantity)


@_shared
def borrowed(term: Term, source: str) -> Term:
    return replace(term, source=source)


def _distinct(*keys: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, keys)))
