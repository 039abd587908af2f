"""NIST's ids for topics, and its names for summary files."""

import re
from functools import lru_cache
from typing import NamedTuple

from tacbench.model import Limit

# D0801A-B: the topic, the assessor who selected it, and the set. Tables leave out the D or the assessor.
TOPIC = re.compile(
    r"(?P<number>D?\d{3,5})(?P<selector>[A-Z])?(?:[-_](?P<set>[A-C]))?(?:\.(?P<document>[A-Z]{3}\d{8}\.\d{4}))?",
    re.IGNORECASE,
)
SUMMARY = re.compile(
    r"(?:\d+\.)?"  # the annotator of a 2005 pyramid annotation
    r"(?P<number>D?\d{3,5})(?P<set>-[A-C])?\.[MP]\.\d+\.(?P<selector>[A-Z])\.(?P<author>[^.]+)"
    r"(?P<document>\.[A-Z]{3}\d{8}\.\d{4})?(?:\.txt|\.pan)?",
    re.IGNORECASE,
)
# DUC 2004's names give the number of words that its byte limits stood for.
NOMINAL_SIZES = {Limit(665, "bytes"): 100, Limit(75, "bytes"): 10}


class SummaryName(NamedTuple):
    topic: str
    author: str

    @property
    def human(self) -> bool:
        return is_human(self.author)


def is_human(author: str) -> bool:
    return len(author) == 1 and author.isalpha()


def author_id(text: str) -> str:
    """People are capital letters and systems are numbers, which some tables pad with a zero."""
    return (text.lstrip("0") or "0") if text.isdecimal() else text.upper() if is_human(text) else text


@lru_cache(maxsize=4096)
def topic_key(id: str) -> str:
    """What all the spellings of one topic's id have in common."""
    found = TOPIC.fullmatch(id.upper())
    return f"{int(found['number'].lstrip('D'))} {found['set']} {found['document']}" if found else id.upper()


def parse_name(name: str) -> SummaryName | None:
    if not (found := SUMMARY.fullmatch(name)):
        return None
    topic = "".join(found[part] or "" for part in ("number", "selector", "set", "document"))
    return SummaryName(topic.upper(), author_id(found["author"]))


def file_name(topic: str, limit: Limit, author: str) -> str | None:
    """D0801-B.M.100.A.17 for run 17 on D0801A-B; None if the topic's id is not one of NIST's."""
    found = TOPIC.fullmatch(topic)
    if not found or not found["selector"] or topic != topic.upper() or "_" in topic:
        return None
    subset = f"-{found['set']}" if found["set"] else ""
    kind, document = ("P", f".{found['document']}") if found["document"] else ("M", "")
    size = NOMINAL_SIZES.get(limit, limit.size)
    return f"{found['number']}{subset}.{kind}.{size}.{found['selector']}.{author}{document}"
