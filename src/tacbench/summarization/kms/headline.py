"""A headline: a sentence pruned along its parse until it fits."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tacbench.model import Limit
from tacbench.summarization.common.selection import capacity, cost, cut
from tacbench.summarization.common.sentences import Sentence
from tacbench.summarization.kms.discourse import branches
from tacbench.text.lists import word_lists
from tacbench.text.tokens import Token
from tacbench.text.words import terms

_LISTS = word_lists(Path(__file__).with_suffix(".toml"))


def headline(sentence: Sentence, frequencies: Mapping[str, int], limit: Limit) -> Sentence:
    """The sentence's news without articles, losing first the modifiers whose words are least frequent."""
    tokens, below = sentence.annotation.tokens, branches(sentence)
    kept = {at for at in below[reported(tokens, below)] if not _is_filler(tokens[at])}
    worth = {at: sum(frequencies.get(term, 0) for term in terms(tokens[at].text)) for at in kept}
    parts = {head: part & kept for head, part in _modifiers(tokens, below, kept).items()}

    def fits(some: set[int]) -> bool:
        return cost(_text(tokens, some), limit) <= capacity(limit)

    def importance(head: int) -> tuple[int, int, int]:
        return sum(worth[at] for at in parts[head]), len(parts[head]), -head

    dropped: list[tuple[int, set[int]]] = []
    for head in sorted(parts, key=importance):
        if not fits(kept):
            dropped.append((head, parts[head] & kept))
            kept -= parts[head]
    for head, part in reversed(dropped):  # a large loss may leave room for a smaller part
        if tokens[head].head in kept and fits(kept | part):
            kept |= part
    text = _text(tokens, kept) or sentence.text
    return replace(sentence, text=cut(text[0].upper() + text[1:], capacity(limit), limit))


def reported(tokens: Sequence[Token], below: Mapping[int, set[int]]) -> int:
    """The main verb or, where that only reports, the verb of what it reports."""
    root = max(below, key=lambda head: len(below[head]))
    reported = (at for at in below if tokens[at].head == root and tokens[at].dep == "ccomp")
    return next(reported, root) if tokens[root].lemma in _LISTS["reporting"] else root


def _is_filler(token: Token) -> bool:
    if token.pos in ("PUNCT", "SPACE"):
        return token.tag != "HYPH"
    is_article = token.pos == "DET" and token.text.lower() in _LISTS["articles"]
    return is_article or (token.dep, token.text) == ("mark", "that")


def _modifiers(tokens: Sequence[Token], below: Mapping[int, set[int]], kept: set[int]) -> dict[int, set[int]]:
    """The branches that can go. A phrase within another stays with it: "in connection with the attack"."""
    found = {
        head: below[head] for head in kept if can_go(tokens, head, below[head]) and not below[head] >= kept
    }
    inner = {at for head, branch in found.items() for at in branch - {head}}
    return {
        head: branch | _joiner(tokens, head, branch)
        for head, branch in found.items()
        if head not in inner or tokens[head].dep not in ("prep", "agent")
    }


def can_go(tokens: Sequence[Token], head: int, branch: set[int]) -> bool:
    neighbours = [tokens[at] for at in (min(branch) - 1, max(branch) + 1) if 0 <= at < len(tokens)]
    is_hyphenated = any(token.tag == "HYPH" for token in neighbours)
    leading = {tokens[head].text.lower(), tokens[min(branch)].text.lower()}
    return tokens[head].dep in _LISTS["optional"] and not is_hyphenated and not leading & _LISTS["essential"]


def _joiner(tokens: Sequence[Token], head: int, branch: set[int]) -> set[int]:
    """The "and" before a conjunct, which goes with it."""
    before = min(branch) - 1
    return {before} if tokens[head].dep == "conj" and tokens[before].dep == "cc" else set()


def _text(tokens: Sequence[Token], kept: set[int]) -> str:
    """A comma between two kept words stays, and neighbours that had no space between them get none."""
    shown = kept | {at + 1 for at in kept if at + 2 in kept and tokens[at + 1].text == ","}
    glued = {at for at in shown if at - 1 in shown and tokens[at - 1].end == tokens[at].start}
    return "".join(tokens[at].text if at in glued else f" {tokens[at].text}" for at in sorted(shown)).strip()
