"""Numbers in digits and in words: their patterns and their values."""

import re
from collections.abc import Iterable
from pathlib import Path

from tacbench.text.lists import entries, table

_DATA = table(Path(__file__).with_name("quantities.toml"))
SCALES: dict[str, float] = _DATA["scales"]
VALUES = {word: value for value, word in enumerate(entries(_DATA["small_numbers"]))}
VALUES |= {word: 10 * value for value, word in enumerate(entries(_DATA["tens"]), 2)}


def either(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, the longest first, with spaces or hyphens between their words."""
    longest_first = sorted(phrases, key=len, reverse=True)
    patterns = ("(?: - |[ -])".join(map(re.escape, phrase.split())) for phrase in longest_first)
    return f"(?:{'|'.join(patterns)})"


def listed(key: str) -> str:
    """A pattern for any entry of a list in quantities.toml."""
    return either(entries(_DATA[key]))


SCALE = rf"{either(SCALES)}\b"
_SMALL = rf"(?:{listed('tens')}(?:[ -]{either(list(VALUES)[1:10])})?|{listed('small_numbers')})\b"
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,6}(?!\d)|\d{1,18})(?:\.\d{1,18}|/[1-9]\d{0,5})?|\.\d{1,18}"
_SPELLED = rf"(?:{_SMALL}|(?:half )?a(?= {SCALE}))(?:[ -]{SCALE}(?: (?:and )?{_SMALL})?){{0,10}}"
NUMBER = rf"(?:(?:{_DIGITS})(?: ?-? ?{SCALE}){{0,2}}|{_SPELLED})"


def value_of(number: str) -> float:
    """Of a text that `NUMBER` matches."""
    total = group = 0.0
    for part in re.findall(r"[a-z]+|[\d.,/]+", number):
        if part in SCALES:
            group = (group or 1) * SCALES[part]
            if SCALES[part] >= 1000:
                total, group = total + group, 0
        elif part[-1].isdigit():
            numerator, _, denominator = part.replace(",", "").partition("/")
            if not (group := float(numerator) / float(denominator or 1)):
                return 0
        else:
            group += 0.5 if part == "half" else VALUES.get(part, 0)
    return total + group
