"""What WordNet adds to a parse: missed verbs, false names and two-word entries."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tacbench.entailment.trees.terms import Term, phrase_term, word_term
from tacbench.knowledge.wordnet import base_forms, is_entry, senses
from tacbench.text.entities import Entity
from tacbench.text.tokens import Annotation, Token


def missed_verbs(annotation: Annotation) -> dict[int, Term]:
    """In a sentence tagged without a verb, the first word that can be one: "Apathy clouds voting"."""
    found = {}
    for sentence in annotation.sentences:
        tokens = annotation.tokens[sentence.start : sentence.end]
        if any(token.pos in ("VERB", "AUX") for token in tokens):
            continue
        for index, token in enumerate(tokens[1:-1], sentence.start + 1):
            inflected = (
                token.pos in ("NOUN", "ADJ") and token.text.islower() and token.text.endswith(("s", "ed"))
            )
            if inflected and (verbs := base_forms(token.text, "VERB")):
                found[index] = word_term(token.text, verbs[-1], "VERB")
                break
    return found


def is_false_name(entity: Entity, annotation: Annotation) -> bool:
    """A common word that has no capital, or one that only opens the text."""
    opens = entity.end == 1 and (entity.name.kind != "person" or annotation.tokens[0].tag != "NNP")
    return (opens or entity.name.text.islower()) and is_common(entity.name.text)


def wordnet_phrases(tokens: Sequence[Token]) -> Iterator[tuple[int, int, Term]]:
    """The head, the other word and the term of "take place", "passed ... away" or "prime minister"."""
    for index, token in enumerate(tokens):
        if token.dep == "prt" or (token.dep in ("dobj", "advmod") and token.head == index - 1):
            head, pos = tokens[token.head], "VERB"
            text, lemma = f"{head.text} {token.text}", f"{head.lemma} {token.text}".lower()
        elif token.dep in ("compound", "amod") and token.head == index + 1:
            head, pos = tokens[token.head], "NOUN"
            text, lemma = f"{token.text} {head.text}", f"{token.text} {head.lemma}".lower()
        else:
            continue
        if head.lemma != "be" and is_entry(lemma, pos):
            yield token.head, index, phrase_term(text, lemma, head.lemma.lower(), pos)


@lru_cache(maxsize=50_000)
def is_common(word: str) -> bool:
    """Whether WordNet has a word, and never as a name."""
    forms = base_forms(word)
    spellings = [spelling for sense in senses(word) for spelling in sense.words if spelling.lower() in forms]
    return bool(spellings) and all(map(str.islower, spellings))
