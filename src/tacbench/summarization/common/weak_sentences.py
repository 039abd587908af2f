"""The two kinds of useless sentence that NII's author found in his summaries (Evans 2006, section 3.1)."""

from collections.abc import Sequence
from pathlib import Path

from tacbench.text.lists import word_lists
from tacbench.text.tokens import Token
from tacbench.text.words import STOP_WORDS, words

_LISTS = word_lists(Path(__file__).with_suffix(".toml"))
_OPENINGS = tuple(f"{opening} " for opening in _LISTS["openings"])
_OF_THE_TRADE = _LISTS["credits"] | _LISTS["trade"]
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "NUM"})
_ARGUMENTS = frozenset({"nsubj", "nsubjpass", "dobj", "nummod"})

SHORT_WORDS = 8  # at most, in a content-free sentence
FEW_CONTENT_WORDS = 2


def is_attribution(sentence: Sequence[Token]) -> bool:
    """It names a reporter and says next to nothing else: "I'm Lisa Mullins."."""
    if not any(token.pos == "PROPN" and not _is_of_the_trade(token) for token in sentence):
        return False
    rest = [token for token in _content(sentence) if token.pos != "PROPN" and not _is_of_the_trade(token)]
    if " ".join(token.text.lower() for token in sentence[:4]).startswith(_OPENINGS) and not rest:
        return True
    credited = any(token.lemma.lower() in _LISTS["credits"] and token.dep != "attr" for token in sentence)
    tells_news = any(token.dep in ("ROOT", "nummod") for token in rest) or _reports_something(sentence)
    return credited and len(rest) <= 1 and not tells_news


def is_content_free(sentence: Sequence[Token]) -> bool:
    """It is short and states nothing: "Yes, that's correct.", but not "Estrada resigned."."""
    content = _content(sentence)
    if len(content) > FEW_CONTENT_WORDS or sum(token.text[0].isalnum() for token in sentence) > SHORT_WORDS:
        return False
    has_argument = any(token.dep in _ARGUMENTS for token in content)
    has_predicate = any(token.pos == "VERB" or token.dep in ("acomp", "attr") for token in content)
    return not (has_argument and has_predicate) and not is_attribution(sentence)


def _content(sentence: Sequence[Token]) -> list[Token]:
    return [
        token
        for token in sentence
        if token.pos in _CONTENT
        and (token.pos in ("NUM", "PROPN") or not STOP_WORDS.issuperset(words(token.text)))
    ]


def _reports_something(sentence: Sequence[Token]) -> bool:
    by_a_verb = any(token.pos == "VERB" and token.lemma in _LISTS["credits"] for token in sentence)
    return by_a_verb and any(
        token.dep in ("dobj", "ccomp") and not _is_of_the_trade(token) for token in sentence
    )


def _is_of_the_trade(token: Token) -> bool:
    return token.lemma.lower() in _OF_THE_TRADE or token.text.lower() in _OF_THE_TRADE
