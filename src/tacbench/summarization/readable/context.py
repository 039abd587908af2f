"""What a reader must have seen to follow a sentence, and what would only tell them the same again."""

from collections.abc import Sequence
from pathlib import Path

from tacbench.summarization.common.sentences import Sentence
from tacbench.summarization.readable.prose import SUBJECTS
from tacbench.text.lists import word_lists

_LISTS = word_lists(Path(__file__).with_suffix(".toml"))

SAME_FACT = 0.5  # the share of the shorter sentence's words that the other has too
FEWEST_SHARED = 3


def repeats(one: Sentence, other: Sentence) -> bool:
    own, theirs = set(one.terms), set(other.terms)
    return own == theirs or len(own & theirs) >= max(FEWEST_SHARED, SAME_FACT * min(len(own), len(theirs)))


def contexts(sentences: Sequence[Sentence]) -> list[list[int]]:
    """For each, the earlier ones that it leans on: the one before it, or the one that gave a name in full."""
    introductions: dict[tuple[int, str], int] = {}
    found = []
    for at, sentence in enumerate(sentences):
        follows = at > 0 and sentences[at - 1].source == sentence.source
        needed = [at - 1] if follows and leans_back(sentence) else []
        introduced = {(sentence.source, surname) for surname in _surnames_of_full_names(sentence)}
        mentioned = {(sentence.source, token.text) for token in sentence.tokens} - introduced
        earlier = sorted(introductions[name] for name in mentioned if name in introductions)
        needed += [other for other in earlier if not repeats(sentences[other], sentence)]
        for name in introduced:
            introductions.setdefault(name, at)
        found.append(needed)
    return found


def leans_back(sentence: Sentence) -> bool:
    """It opens with a word like "But" or "These", or has a pronoun before anyone whom that could mean."""
    words = [token for token in sentence.tokens if token.pos not in ("", "PUNCT", "SPACE")]
    if words and words[0].text.lower() in _LISTS["openers"]:
        return True
    tokens, entities = sentence.annotation.tokens, sentence.annotation.entities
    people = {tokens[span.start] for span in entities if span.label == "PERSON"}
    for word in words:
        if word in people or (word.dep in SUBJECTS and word.pos == "NOUN"):
            return False
        if word.text.lower() in _LISTS["pronouns"]:
            return True
    return False


def _surnames_of_full_names(sentence: Sentence) -> list[str]:
    tokens = sentence.annotation.tokens
    spans = (s for s in sentence.annotation.entities if s.label == "PERSON" and sentence.holds(s.start))
    names = (
        [token.text for token in tokens[span.start : span.end] if token.pos == "PROPN"] for span in spans
    )
    return [name[-1] for name in names if len(name) > 1]
