"""Sentences whose form does not suit a summary (PKUTM, section 2.2.2.2)."""

import re

from tacbench.support.unspaced import word_count

FEWEST_WORDS = 5

_QUESTION = re.compile(r"[?？؟]\W*$")
_SAYING = re.compile(r"\b(?:say|says|said|saying|tell|tells|told|telling)\b", re.IGNORECASE)
QUOTED = re.compile(r"""["“«„][^"“”«»„]*["”»“]|``[^`]*?''""")
_PAIRS = {"(": ")", "[": "]", "{": "}", "«": "»", "``": "''"}


def is_short(text: str) -> bool:
    return word_count(text) < FEWEST_WORDS


def is_question(text: str) -> bool:
    return _QUESTION.search(text) is not None


def is_quotation(text: str) -> bool:
    """Most of it is in quotation marks, unlike a sentence that quotes a name or a phrase."""
    return 2 * sum(map(len, QUOTED.findall(text))) > len(text)


def is_unbalanced(text: str) -> bool:
    odd_quotes = sum(map(text.count, '"“”„')) % 2 == 1
    return odd_quotes or any(text.count(opener) != text.count(closer) for opener, closer in _PAIRS.items())


def has_say_verb(text: str) -> bool:
    return _SAYING.search(text) is not None
