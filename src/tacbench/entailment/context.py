"""The earlier passages that a passage cannot be read without."""

import re

from tacbench.model import Pair

MAX_ITEMS = 30  # of a list, searched back for its lead-in

_ITEM = re.compile(r"\s*(\(?([A-Za-z]|[ivx]+|\d+)[.)]\s|\(\w{1,4}\)|[•·▪–*-]\s|[a-z])")
_FINISHED = re.compile(r"[.?!][\"'”’)\s]*$")
_REFERS_BACK = re.compile(r"\W*(he|she|it|they|his|her|its|their)\b", re.IGNORECASE)


def lead_in(pair: Pair) -> str:
    """For an item of a list, the unfinished sentence that opens the list."""
    if not _ITEM.match(pair.text):
        return ""
    earlier = pair.document.passages[max(0, pair.index - MAX_ITEMS) : pair.index]
    opening = next((passage for passage in reversed(earlier) if not _ITEM.match(passage)), "")
    return "" if _FINISHED.search(opening) else opening


def antecedent(pair: Pair) -> str:
    """For a passage that opens with a pronoun, the nearest one before it that does not."""
    if not _REFERS_BACK.match(pair.text):
        return ""
    earlier = reversed(pair.document.passages[: pair.index])
    return next((passage for passage in earlier if not _REFERS_BACK.match(passage)), pair.document.headline)
