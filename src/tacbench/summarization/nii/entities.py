"""The named entities of each sentence, in NII's five classes."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tacbench.model import Document
from tacbench.summarization.common.sentences import Sentence, split
from tacbench.text.entities import Name, find_entities, same_name
from tacbench.text.tokens import Annotation

NAMES = ("person", "organisation", "location")  # the other two classes are date and time


class Named(NamedTuple):
    kind: str
    text: str


@lru_cache(maxsize=16)
def named_entities(documents: tuple[Document, ...], merge: bool) -> list[list[Named]]:
    """A list for each sentence. Mentions are one entity if their strings are equal, or merged."""
    passages = groupby(split(documents, "english"), lambda sentence: (sentence.source, sentence.passage))
    found = [names for _, sentences in passages for names in _of_passage(list(sentences))]
    if merge:
        full = _full_names(Counter(name for names in found for name in names if name.kind in NAMES))
        found = [[full.get(name, name) for name in names] for names in found]
    return [[Named(name.kind, name.text) for name in names] for names in found]


def _of_passage(sentences: Sequence[Sentence]) -> list[list[Name]]:
    starts = [sentence.span.start for sentence in sentences]
    found: list[list[Name]] = [[] for _ in sentences]
    for start, name in _mentions(sentences[0].annotation):
        found[bisect_right(starts, start) - 1].append(name)
    return found


def _mentions(passage: Annotation) -> Iterator[tuple[int, Name]]:
    yield from ((entity.start, entity.name) for entity in find_entities(passage) if entity.name.kind in NAMES)
    for span in passage.entities:
        if span.label in ("DATE", "TIME"):
            yield span.start, Name(passage.quote(span.start, span.end), span.label.lower())


def _full_names(counts: Counter[Name]) -> dict[Name, Name]:
    """Each name joins the commonest of the fuller names that it can be a form of."""
    full: dict[Name, Name] = {}
    mentions: Counter[Name] = Counter()
    by_key: dict[str, list[Name]] = defaultdict(list)
    for name in sorted(counts, key=lambda name: (-len(name.words), -counts[name])):
        fuller = [other for other in by_key[name.last] if same_name(other, name)]
        full[name] = max(fuller, key=mentions.__getitem__, default=name)
        mentions[full[name]] += counts[name]
        if not fuller:
            for key in {*name.words, name.alias.lower(), "".join(word[0] for word in name.words)}:
                by_key[key].append(name)
    return full
