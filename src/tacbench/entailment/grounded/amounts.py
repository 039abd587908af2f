"""Amounts as single words, so that word matching compares their values and not their digits."""

import re
from collections.abc import Mapping
from functools import lru_cache
from math import isclose, isfinite
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from tacbench.text.quantities.intervals import Quantity
from tacbench.text.quantities.patterns import parse_quantities

# As in "3, 000" and "of 1. 8 million", but not after a year or the number of a list's item
_PARTED_NUMBER = re.compile(r"(\d,) (?=\d{3}\b)|([^\s\d,.] ?\b\d{1,3}\.) (?=\d)")
_MINUS = re.compile(r"(?:−|\bminus )(?=[\d$€£¥])")
_CAPITALS = str.maketrans(ascii_lowercase, ascii_uppercase)  # unlike str.upper, it keeps every offset


class Mention(NamedTuple):
    start: int
    end: int
    quantity: Quantity


def aligned(claim: str, text: str) -> tuple[str, str, dict[str, tuple[str, str]]]:
    """Both texts, with a made-up word for each amount of the claim, also where the text bears it out.

    Last come those words, each with the amount as the claim and the text write it.
    """
    claim, text = (_MINUS.sub("-", rejoined(each)) for each in (claim, text))
    ours, theirs, spellings = dict[Mention, str](), dict[Mention, str](), dict[str, tuple[str, str]]()
    for wanted in _mentions(claim):
        if wanted.quantity.is_amount and wanted.quantity.is_firm:  # "one" is also a pronoun
            found = [given for given in _mentions(text) if _bears_out(given.quantity, wanted.quantity)]
            word = next((theirs[given] for given in found if given in theirs), f"0amount{len(ours)}")
            ours[wanted] = word
            theirs = dict.fromkeys(found, word) | theirs
            written = text[found[0].start : found[0].end] if found else ""
            spellings.setdefault(word, (claim[wanted.start : wanted.end], written))
    return _replaced(claim, ours), _replaced(text, theirs), spellings


def rejoined(text: str) -> str:
    """Without the spaces that a tokenizer left inside numbers."""
    return _PARTED_NUMBER.sub(r"\1\2", text)


@lru_cache(maxsize=256)
def _mentions(text: str) -> list[Mention]:
    """In capitals, so that "june 7" is a date in a summary without any, as it is in the source."""
    return [Mention(*found) for found in parse_quantities(text.translate(_CAPITALS))]


def _bears_out(given: Quantity, wanted: Quantity) -> bool:
    """A bare number, as in a table, may be of any unit. One far beyond a bound is of something else."""
    is_bare = "count" in (given.kind, wanted.kind) and (given.low, given.high) == (wanted.low, wanted.high)
    is_near = isclose(_size(given), _size(wanted), rel_tol=0.5)
    return is_bare or (is_near and given.entails(wanted)) or given.rounds_to(wanted)


def _size(quantity: Quantity) -> float:
    return max((abs(end) for end in (quantity.low, quantity.high) if isfinite(end)), default=0.0)


def _replaced(text: str, words: Mapping[Mention, str]) -> str:
    for mention in sorted(words, key=lambda mention: -mention.start):
        text = f"{text[: mention.start]} {words[mention]} {text[mention.end :]}"
    return text
