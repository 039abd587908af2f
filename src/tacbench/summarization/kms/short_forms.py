"""KMS's "short" summaries: a list of keywords, and a headline."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import regex

from tacbench.model import Extract, Limit
from tacbench.summarization.kms.discourse import Tagged, branches
from tacbench.summarization.selection import capacity, cost, cut
from tacbench.summarization.sentences import Sentence
from tacbench.text.lists import word_lists
from tacbench.text.tokens import Token
from tacbench.text.words import terms

_LISTS = word_lists(Path(__file__).with_suffix(".toml"))


def keywords(sentences: Sequence[Tagged], limit: Limit) -> list[Extract]:
    """The commonest words of the discourse entities, each in its commonest spelling, with its count."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for word in regex.findall(r"\w+", " ".join(phrase for tagged in sentences for phrase in tagged.phrases)):
        for term in terms(word) if not word.isdigit() else ():
            spellings[term][word] += 1
    chosen, room = [], capacity(limit)
    for counts in sorted(spellings.values(), key=Counter.total, reverse=True):
        word = counts.most_common(1)[0][0]
        if cost(word, limit) <= room:
            chosen.append(Extract(word, score=counts.total()))
            room -= cost(word, limit)
    return chosen


def headline(sentence: Sentence, frequencies: Mapping[str, int], limit: Limit) -> Sentence:
    """The sentence's news without articles, losing its least frequent modifiers until it fits."""
    tokens, below = sentence.annotation.tokens, branches(sentence)
    kept = {at for at in below[_news(sentence)] if not _is_filler(tokens[at])}
    worth = {at: sum(frequencies.get(term, 0) for term in terms(tokens[at].text)) for at in kept}
    optional = [
        branch | _joiner(tokens, at, branch)
        for at, branch in below.items()
        if _is_optional(tokens, at, branch)
    ]
    while cost(_text(tokens, kept), limit) > capacity(limit):
        if not (parts := [part for branch in optional if set() < (part := branch & kept) < kept]):
            break
        kept -= min(reversed(parts), key=lambda part: sum(worth[at] for at in part) / len(part))
    text = _text(tokens, kept) or sentence.text
    return replace(sentence, text=cut(text[0].upper() + text[1:], capacity(limit), limit))


def _news(sentence: Sentence) -> int:
    """The main verb or, where that only reports, the verb of what it reports."""
    numbered = list(enumerate(sentence.tokens, sentence.span.start))
    root, verb = next(((at, token) for at, token in numbered if token.head == at), numbered[0])
    reported = (at for at, token in numbered if token.head == root and token.dep == "ccomp")
    return next(reported, root) if verb.lemma in _LISTS["reporting"] else root


def _is_filler(token: Token) -> bool:
    if token.pos in ("PUNCT", "SPACE"):
        return token.tag != "HYPH"
    return (token.pos == "DET" and token.text.lower() in _LISTS["articles"]) or (token.dep, token.text) == (
        "mark",
        "that",
    )


def _is_optional(tokens: Sequence[Token], head: int, branch: set[int]) -> bool:
    """A part of a hyphenated word is not."""
    neighbours = [tokens[at] for at in (min(branch) - 1, max(branch) + 1) if 0 <= at < len(tokens)]
    if any(token.tag == "HYPH" for token in neighbours):
        return False
    leading = {tokens[head].text.lower(), tokens[min(branch)].text.lower()}
    return tokens[head].dep in _LISTS["optional"] and not leading & _LISTS["essential"]


def _joiner(tokens: Sequence[Token], head: int, branch: set[int]) -> set[int]:
    """The "and" before a conjunct, which goes with it."""
    before = min(branch) - 1
    return {before} if tokens[head].dep == "conj" and tokens[before].dep == "cc" else set()


def _text(tokens: Sequence[Token], kept: set[int]) -> str:
    """Neighbours that had no space between them get none."""
    glued = {at for at in kept if at - 1 in kept and tokens[at - 1].end == tokens[at].start}
    return "".join(tokens[at].text if at in glued else f" {tokens[at].text}" for at in sorted(kept)).strip()
