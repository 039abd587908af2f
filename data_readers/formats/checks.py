"""What every reader does to the texts, ids and counts that it finds."""

import datetime
import logging
import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TypeAlias

from data_readers.formats.faults import Faults
from tacbench.errors import bad_input, unknown
from tacbench.model import Corpus, Topic
from tacbench.support.unspaced import compiled

# For each split, the size of each unit; a list if published copies differ
Expected: TypeAlias = Mapping[str, Mapping[str, int | Sequence[int]]] | None

# "&#145;" means a Windows-1252 quote but parses to a control character.
WINDOWS_PUNCTUATION = {chr(code): bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}
HALF_CHARACTER = re.compile("[\ud800-\udfff]")  # JSON can hold one, but no file can
BROKEN = re.compile(f"[\x80-\x9f]|{HALF_CHARACTER.pattern}")
DATE = re.compile(r"(?<!\d)((?:19|20)\d{6})(?!\d)")

INCOMPLETE = "get a whole copy, or accept this one with corpus.expected=null"
ENGLISH_ONLY = "the scores of systems that parse, such as uaic, pkutm_rte and stacked, mean little"

SIZES: dict[str, Callable[[Topic], int]] = {
    "topics": lambda topic: 1,
    "documents": lambda topic: len(topic.documents),
    "hypotheses": lambda topic: len(topic.hypotheses),
    "pairs": lambda topic: sum(
        sum(len(document.passages) for document in topic.documents)
        if hypothesis.candidates is None
        else len(hypothesis.candidates)
        for hypothesis in topic.hypotheses
    ),
}


def tidy(text: str) -> str:
    """The text on one line, with composed accents."""
    if not text.isascii():
        text = BROKEN.sub(lambda found: WINDOWS_PUNCTUATION.get(found[0], "\ufffd"), text)
        text = unicodedata.normalize("NFC", text)
    return " ".join(text.split())


def quoted(names: Sequence[str], most: int = 10) -> str:
    """Such as "'a', 'b' and 7 more"."""
    shown = ", ".join(repr(tidy(name)[:60]) for name in names[:most])
    return f"{shown} and {len(names) - most:,} more" if len(names) > most else shown


def date_in(document_id: str) -> datetime.date | None:
    """The date in a newswire id such as AFP_ENG_20050614.0518."""
    found = DATE.search(document_id)
    try:
        return datetime.date.fromisoformat(found[1]) if found else None
    except ValueError:
        return None


def check_unique(ids: Iterable[tuple[Hashable, object]], file: object, kind: str, remedy: str = "") -> None:
    """Each id comes with its place: a line number, or a phrase such as a file's name."""
    places: dict[Hashable, object] = {}
    for id, place in ids:
        if id in places:
            first = f"line {places[id]}" if isinstance(places[id], int) else places[id]
            also = f" (see also {first})" if first not in (None, f"line {place}") else ""
            problem = f"duplicate {kind} id '{id}'{also}"
            raise bad_input(file, place, f"{problem}; give each {kind} its own id{remedy}")
        places[id] = place


def warn_unless_latin(topics: Iterable[Topic], source: object, advice: str) -> None:
    """One line, if most letters of the topics that are taken for English are in another script."""
    english = [topic for topic in topics if topic.language == "english"]
    documents = (document for topic in english[:: 1 + len(english) // 1000] for document in topic.documents)
    text = "".join(passage for document in documents for passage in document.passages)
    if text.isascii():
        return
    others = sum(map(len, compiled(r"[^\P{L}\p{Latin}]+").findall(text)))
    if others and 2 * others > sum(map(str.isalpha, text)):
        problem = f"most letters of {source} are not Latin, but it is read as English"
        logging.getLogger("tacbench").warning(f"{problem}; {advice}")


def check_counts(corpus: Corpus, expected: Expected, source: object) -> Corpus:
    """Refuses a copy of a named corpus whose scores could not be compared with published ones."""
    faults = Faults()
    for name, split in corpus.splits.items():
        for unit, sizes in (expected or {}).get(name, {}).items():
            if unit not in SIZES:
                raise unknown("unit in corpus.expected", unit, SIZES)
            allowed = sizes if isinstance(sizes, Sequence) else [sizes]
            if (found := sum(map(SIZES[unit], split.topics))) not in allowed:
                problem = f"the {name} split has {found} {unit}, not {' or '.join(map(str, allowed))}"
                faults.add(bad_input(source, None, f"{problem}; {INCOMPLETE}"))
    faults.refuse_if_any()
    return corpus
