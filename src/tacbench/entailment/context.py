"""The earlier passages that a passage cannot be read without."""

import re
from functools import lru_cache

from tacbench.model import Pair

MAX_ITEMS = 30  # of a list, searched back for its lead-in

# A list item starts with its marker, such as "(b)", "iv.", "2.1" or a bullet, or in lower case.
_MARKER = re.compile(
    r"\(\w{1,4}\)|(([A-Za-z]|[ivx]+|\d{1,3})[.)]|\d{1,3}(\.\d{1,3})+\.?|[•·▪–*-])\s|(?=[a-z])"
)
_SERIES = (("1", r"\d+"), ("#", r"\b[ivx]+\b"), ("a", "[a-z]+"), ("A", "[A-Z]+"))
_ENDS_SENTENCE = re.compile(r"[.?!][\"'”’)\s]*$")
_ENDS_ITEM = re.compile(r"([;,]|\b(and|or))\s*$")
_REFERS_BACK = re.compile(r"\W*(he|she|it|they|his|her|its|their)\b", re.IGNORECASE)


def lead_in(pair: Pair) -> str:
    """For an item of a list, the unfinished sentence that opens the list."""
    if (own := _series(pair.text)) is None:
        return ""
    for passage in reversed(pair.document.passages[max(0, pair.index - MAX_ITEMS) : pair.index]):
        series, finished = _series(passage), _ENDS_SENTENCE.search(passage)
        if series is None:
            return "" if finished else passage
        if series != own and not finished and not _ENDS_ITEM.search(passage):
            return passage
    return ""


def antecedent(pair: Pair) -> str:
    """For a passage that opens with a pronoun, the nearest one before it that does not."""
    if not _REFERS_BACK.match(pair.text):
        return ""
    earlier = reversed(pair.document.passages[: pair.index])
    return next((passage for passage in earlier if not _REFERS_BACK.match(passage)), pair.document.headline)


@lru_cache(maxsize=10_000)
def _series(passage: str) -> str | None:
    """What the markers of one list share, so that "(b)" and "(c)" agree. None where there is no marker."""
    if not (found := _MARKER.match(passage.lstrip())):
        return None
    marker = found[0]
    for first, pattern in _SERIES:
        marker = re.sub(pattern, first, marker)
    return marker
