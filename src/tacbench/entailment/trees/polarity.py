"""What a text negates, hedges or only mentions in an infinitive."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tacbench.text.lists import word_lists
from tacbench.text.tokens import Token, upwards

_LISTS = word_lists(Path(__file__).with_suffix(".toml"))
_ARGUMENTS = frozenset({"nsubj", "nsubjpass", "dobj", "advmod"})
_PREDICATES = frozenset({"attr", "acomp"})
_OBJECTS = frozenset({"pobj", "pcomp"})  # of a preposition
_ORDERS = {"before": -1, "after": 1}


class Stance(NamedTuple):
    negated: bool = False  # by an odd number of negators in its own clause
    above_negation: bool = False  # it is negated, or something below it is
    hedged: bool = False
    future: bool = False
    governor: str = ""  # of an infinitive: "refuse" in "refused to go"
    order: int = 0  # -1 under "before", 1 under "after"


ASSERTED = Stance()


def stances(tokens: Sequence[Token]) -> dict[int, Stance]:
    """The stance of each token that is not simply asserted."""
    found: dict[int, Stance] = defaultdict(Stance)
    words = [token.text.lower() for token in tokens]
    for target in _negated(tokens, words):
        for index in _clause(tokens, target):
            found[index] = found[index]._replace(negated=not found[index].negated)
    for negated in [index for index, stance in found.items() if stance.negated]:
        for index in upwards(tokens, negated):
            found[index] = found[index]._replace(above_negation=True)
    for word, token in zip(words, tokens, strict=True):
        if word in _LISTS["hedges"] and token.pos not in ("NOUN", "PROPN"):
            found[token.head] = found[token.head]._replace(hedged=True)
        elif word in ("will", "shall") and token.dep == "aux":
            found[token.head] = found[token.head]._replace(future=True)
        elif word == "to" and token.dep == "aux" and tokens[token.head].dep != "advcl":  # not "in order to"
            governor = tokens[tokens[token.head].head].lemma.lower()
            found[token.head] = found[token.head]._replace(governor=governor)
    if found:
        _hand_down(tokens, found)
    for index, token in enumerate(tokens):
        if token.dep == "mark" and words[index] in _ORDERS:
            found[token.head] = found[token.head]._replace(order=_ORDERS[words[index]])
        elif token.dep in _OBJECTS and words[token.head] in _ORDERS:
            found[index] = found[index]._replace(order=_ORDERS[words[token.head]])
    return dict(found)


def _negated(tokens: Sequence[Token], words: Sequence[str]) -> Iterator[int]:
    for index, (word, token) in enumerate(zip(words, tokens, strict=True)):
        if word in _LISTS["negators"]:
            pairs_with_neither = word == "nor" and "neither" in words[max(index - 20, 0) : index]
            following = (" ".join(words[index + 1 : index + end]) for end in (2, 3))
            numbering = token.text == "No" and token.pos != "DET"
            if not (pairs_with_neither or numbering) and _LISTS["not_negating"].isdisjoint(following):
                yield token.head
        elif token.dep in _OBJECTS and words[token.head] in _LISTS["negating_prepositions"]:
            yield index


def _clause(tokens: Sequence[Token], index: int) -> Iterator[int]:
    """A negated word and, if it is an argument, its verb: "no one came"."""
    yield index
    if tokens[index].dep in _ARGUMENTS:
        yield tokens[index].head


def _hand_down(tokens: Sequence[Token], found: dict[int, Stance]) -> None:
    """To a predicate, an infinitive, a preposition's object, what follows "or", and a coordinated verb."""
    with_own_start = {token.head for token in tokens if token.dep in ("aux", "auxpass", "nsubj", "nsubjpass")}
    contrasted = {token.head for token in tokens if token.lemma == "but"}
    alternatives = {token.head for token in tokens if token.lemma in ("or", "nor")}
    complements = _complements(tokens)
    for index, token in enumerate(tokens):
        if (above := found.get(token.head)) is None:
            continue
        shares = token.dep == "conj" and token.tag in ("VB", "VBN") and index not in with_own_start
        shares |= token.dep == "conj" and token.head in alternatives and token.pos not in ("VERB", "AUX")
        completes = token.dep in _PREDICATES or token.dep in ("xcomp", "pobj") or index in complements
        if completes or (shares and token.head not in contrasted):
            own = found[index]
            found[index] = Stance(
                own.negated != above.negated,
                own.above_negation or above.negated,
                own.hedged or above.hedged,
                own.future or above.future,
                own.governor or above.governor,
            )


def _complements(tokens: Sequence[Token]) -> set[int]:
    """What "be" states besides a noun or an adjective: "is in Paris", "is abroad", "is true that ..."."""
    predicates = {token.head: token.lemma for token in tokens if token.dep in _PREDICATES}
    first: dict[int, int] = {}
    for role in ("prep", "advmod", "ccomp"):
        for index, token in enumerate(tokens):
            if token.dep == role and token.head < index and tokens[token.head].lemma == "be":
                predicate = predicates.get(token.head)
                if predicate in _LISTS["truth"] if role == "ccomp" else predicate is None:
                    first.setdefault(token.head, index)
    return set(first.values())
