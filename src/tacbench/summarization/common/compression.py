"""Shorter forms of a sentence that say less, but nothing else. Words are only ever left out."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from tacbench.summarization.common.sentences import Sentence
from tacbench.summarization.common.suitability import QUOTED, is_short, is_unbalanced
from tacbench.text.tokens import Token, upwards

Cut: TypeAlias = tuple[int, int]  # the characters to leave out

MOST_CUTS = 3  # in one sentence, the longest first; each choice of them gives a form
MOST_TOKENS = 150  # a longer sentence is a list or a bad parse

_CONNECTIVE = re.compile(r"^(?:However|Meanwhile|Moreover|Furthermore|In addition|Additionally|Also), (?=\w)")
_BRACKETED = re.compile(r" \([^()]*\)(?=[\s,.;:]|$)")
_QUALIFIES = re.compile(r"(?i)n['’]t\b|\b(?:not?|never|but|(?:al)?though|except|if|unless|\w+edly|falsely)\b")
_RELATIVES = frozenset({"which", "who", "whose", "whom"})
FINITE = frozenset({"VBD", "VBZ", "VBP", "MD"})


def shorter_forms(sentence: Sentence) -> list[str]:
    """Without an opening connective, bracketed asides, or what commas set off after a noun.

    Attributions, restrictive clauses and asides that deny or qualify stay, and no quotation is touched.
    """
    tokens = sentence.tokens
    start = tokens[0].start
    text = sentence.annotation.text[start : tokens[-1].end]
    if len(tokens) > MOST_TOKENS or is_unbalanced(text) or sentence.starts_in_quotation:
        return []
    found = [match.span() for pattern in (_CONNECTIVE, _BRACKETED) for match in pattern.finditer(text)]
    found += [(first - start, last - start) for first, last in _set_off(sentence)]
    quotations = [match.span() for match in QUOTED.finditer(text)]
    cuts: list[Cut] = []
    for first, last in sorted(found, key=lambda cut: cut[0] - cut[1]):
        is_free = all(last <= begin or end <= first for begin, end in (*quotations, *cuts))
        if is_free and len(cuts) < MOST_CUTS and not _QUALIFIES.search(text[first:last]):
            cuts.append((first, last))
    choices = (chosen for size in range(1, len(cuts) + 1) for chosen in combinations(sorted(cuts), size))
    forms = (_without(text, chosen) for chosen in choices)
    return [form for form in forms if not is_short(form) and not is_unbalanced(form)]


def _set_off(sentence: Sentence) -> Iterator[Cut]:
    """Asides that follow a noun and a comma, and run to the full stop or to a comma before the verb."""
    tokens, span = sentence.annotation.tokens, sentence.span
    for comma in range(span.start + 1, span.end - 2):
        if tokens[comma].text != ",":
            continue
        tops = (at for at in range(comma + 1, span.end) if tokens[at].head == comma - 1)
        top = next(tops, None)
        if top is None or not _is_aside(tokens[comma - 1], tokens[comma + 1], tokens[top]):
            continue
        phrase = [at for at in range(comma + 1, span.end) if top in upwards(tokens, at)]
        end = phrase[-1] + (tokens[phrase[-1]].text not in (",", "."))
        if phrase[-1] - comma != len(phrase) or end == span.end:
            continue
        if tokens[end].text == "." and end == span.end - 1:
            yield tokens[comma].start, tokens[end].start
        elif tokens[end].text == "," and end < span.end - 1 and tokens[end + 1].tag in FINITE:
            in_subject = any(tokens[at].dep.startswith("nsubj") for at in upwards(tokens, top))
            yield tokens[comma].start, tokens[end].start + in_subject  # the comma before "said Ortiz" stays


def _is_aside(noun: Token, opening: Token, top: Token) -> bool:
    """A relative clause, or an age or description after a name: not "Paris, Texas", nor a list's item."""
    if top.dep == "relcl":
        return opening.text in _RELATIVES
    is_age = opening is top and top.text.isdigit() and len(top.text) < 3
    return top.dep == "appos" and noun.pos == "PROPN" and (is_age or opening.text in ("a", "an", "the"))


def _without(text: str, cuts: Sequence[Cut]) -> str:
    for first, last in reversed(cuts):
        text = text[:first] + text[last:] if first else text[last].upper() + text[last + 1 :]
    return " ".join(text.split())
