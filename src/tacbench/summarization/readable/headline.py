"""A headline that is still a whole clause: it keeps its subject, its verb, its objects and its articles."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from tacbench.model import Limit
from tacbench.summarization.common.compression import FINITE
from tacbench.summarization.common.selection import capacity, cost
from tacbench.summarization.common.sentences import Sentence
from tacbench.summarization.common.suitability import QUOTED, is_unbalanced
from tacbench.summarization.kms.discourse import BRANCHING_TOKENS, branches
from tacbench.summarization.kms.headline import can_go, reported
from tacbench.summarization.readable.prose import SUBJECTS
from tacbench.text.tokens import Token

FEWEST_WORDS = 3
_STRAY_QUOTE = re.compile(r"(?<!\S)['‘’\"“”](?!\S)")
_COMPLEMENTS = frozenset({"dobj", "attr", "acomp", "ccomp", "xcomp", "oprd"})
_PREPOSITIONS = frozenset({"prep", "agent"})
_SEPARATORS = frozenset({",", ":", "."})  # as tags; the second covers dashes


def headline(sentence: Sentence, limit: Limit) -> str | None:
    """None if no whole clause of the sentence fits."""
    tokens, below = sentence.annotation.tokens, branches(sentence)
    root = max(below, key=lambda head: len(below[head]))
    verb = min(root, reported(tokens, below))  # "X, police said" is X, but "Smith says X" keeps its speaker
    children = [at for at in below if tokens[at].head == verb]
    subject = next((at for at in children if tokens[at].dep in SUBJECTS and tokens[at].tag != "PRP"), None)
    verbs = [verb, *(at for at in children if tokens[at].dep.startswith("aux"))]
    is_finite = any(tokens[at].tag in FINITE for at in verbs)
    if subject is None or not is_finite or len(sentence.tokens) > BRANCHING_TOKENS:
        return None
    kept = below[verb]

    def fits(some: set[int]) -> bool:
        return cost(_text(tokens, some), limit) <= capacity(limit)

    dropped = []
    for head, part in _in_order_of_loss(sentence, below, verb, subject):
        if not fits(kept):
            dropped.append((head, part & kept))
            kept = kept - part
    for head, part in reversed(dropped):  # a large loss may leave room for a smaller part
        stands_apart = head > tokens[head].head and part and min(part) - 1 not in kept
        if tokens[head].head in kept and not stands_apart and fits(kept | part):
            kept = kept | part
    text = _text(tokens, kept)
    commas = sum(tokens[at].text == "," for at in _shown(tokens, kept) if at > subject)
    is_misparsed = commas == 1 or is_unbalanced(text) or _STRAY_QUOTE.search(text)  # half of an aside is left
    is_sound = fits(kept) and len(text.split()) >= FEWEST_WORDS and not is_misparsed
    return text[0].upper() + text[1:] if is_sound else None


def _in_order_of_loss(
    sentence: Sentence, below: Mapping[int, set[int]], verb: int, subject: int
) -> Iterator[tuple[int, set[int]]]:
    """Openings and asides first, then times, later phrases from the end back, adjectives, and titles."""
    tokens, entities = sentence.annotation.tokens, sentence.annotation.entities
    times = {at for s in entities if s.label in ("DATE", "TIME") for at in range(s.start, s.end)}
    inner = _within_names_and_quotations(sentence)
    denied = {at for no in below if tokens[no].dep == "neg" for at in below[tokens[no].head] if at > no}
    ranked = []
    for head in below[verb] - {verb}:
        token, part = tokens[head], _with_its_marks(tokens, head, below[head])
        breaks_into = min(part) in inner or max(part) + 1 in inner
        if breaks_into or not can_go(tokens, head, below[head]) or _is_needed(tokens, head, below):
            continue
        if (token.head == verb and head < subject) or tokens[min(part) - 1].tag == ",":
            stage = 0
        elif head in denied:  # "did not win in May" is not "did not win"
            continue
        elif head in times or any(tokens[at].head == head for at in part & times if token.dep == "prep"):
            stage = 1
        else:
            stage = 2 if head > token.head else 3
        ranked.append((stage, -min(part), -len(part), head, part))
    yield from ((head, part) for *_, head, part in sorted(ranked))
    for name in entities:
        title = {at for at in below.get(name.end - 1, ()) if at < name.start}
        if title and name.label == "PERSON":
            yield name.start - 1, title


def _within_names_and_quotations(sentence: Sentence) -> set[int]:
    """The tokens before which no cut may start or end."""
    annotation, tokens = sentence.annotation, sentence.tokens
    inner = {at for span in annotation.entities for at in range(span.start + 1, span.end)}
    for quoted in QUOTED.finditer(annotation.text, tokens[0].start, tokens[-1].end):
        numbered = enumerate(tokens, sentence.span.start)
        inner |= {at for at, token in numbered if quoted.start() < token.start < quoted.end()}
    return inner


def _is_needed(tokens: Sequence[Token], head: int, below: Mapping[int, set[int]]) -> bool:
    """Without it, the word above would be left hanging, as in "is based" or "in connection"."""
    token, above = tokens[head], tokens[tokens[head].head]
    others = [
        at for at in below[token.head] if tokens[at].head == token.head and at not in (head, token.head)
    ]
    relations = {tokens[at].dep for at in others}
    if token.dep == "conj":
        return above.pos not in ("VERB", "AUX")
    if head < token.head:
        article, following = (tokens[at].text.lower() for at in (min(below[head]) - 1, max(below[head]) + 1))
        spoils_article = article == ("a" if following[0] in "aeiou" else "an")
        is_sweeping = any(tokens[at].text.lower() in ("no", "all", "every", "any") for at in others)
        return spoils_article or is_sweeping or _singles_out(token) or above.pos in ("ADJ", "NUM")
    is_first = not any(token.head < at < head and tokens[at].dep in _PREPOSITIONS for at in others)
    if above.pos in ("NOUN", "PRON"):
        is_defined = token.dep == "relcl" and any(tokens[at].text.lower() == "the" for at in others)
        if is_defined or any(_singles_out(tokens[at]) for at in others):
            return tokens[min(below[head]) - 1].text != ","
        is_bare = above.tag != "NNS" and not relations & {"det", "poss"}
        return is_first and (is_bare or token.text.lower() in ("to", "between", "that"))
    return is_first and above.pos != "PROPN" and not relations & _COMPLEMENTS


def _singles_out(token: Token) -> bool:
    """As "the only town" or "the largest town" does, from those that the rest of the phrase describes."""
    return token.tag in ("JJS", "JJR") or token.text.lower() in ("only", "first", "last", "few", "same")


def _with_its_marks(tokens: Sequence[Token], head: int, branch: set[int]) -> set[int]:
    """With the "and" before a conjunct, and the brackets or quotation marks around a phrase."""
    before, after = min(branch) - 1, max(branch) + 1
    if tokens[head].dep == "conj" and tokens[before].dep == "cc":
        return branch | {before}
    around = tokens[before].tag, tokens[after % len(tokens)].tag
    return branch | {before, after} if around in (("-LRB-", "-RRB-"), ("``", "''")) else branch


def _shown(tokens: Sequence[Token], kept: set[int]) -> list[int]:
    """A comma or dash stays only between two words that were its neighbours."""
    return [at for at in sorted(kept) if tokens[at].tag not in _SEPARATORS or {at - 1, at + 1} <= kept]


def _text(tokens: Sequence[Token], kept: set[int]) -> str:
    shown = _shown(tokens, kept)
    glued = {at for before, at in pairwise(shown) if tokens[before].end == tokens[at].start}
    text = "".join(tokens[at].text if at in glued else f" {tokens[at].text}" for at in shown)
    return " ".join(text.split())
