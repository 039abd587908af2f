"""Each sentence's discourse entities: its noun phrases and names, with their antecedents."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from tacbench.model import Document
from tacbench.summarization.common.sentences import Sentence, split
from tacbench.text.annotation import annotate
from tacbench.text.coreference import Reference, resolve
from tacbench.text.entities import Entity, find_entities
from tacbench.text.tokens import Annotation
from tacbench.text.words import terms

BRANCHING_TOKENS = 200  # of a sentence; a run-on list would make a tree as deep as it is long
_START = attrgetter("start")


class DiscourseEntity(NamedTuple):
    start: int  # tokens of the paragraph
    end: int
    kind: str = ""  # of a name, or of the name that it refers to
    antecedent: str = ""


@dataclass(frozen=True, slots=True)
class Tagged:
    sentence: Sentence
    entities: tuple[DiscourseEntity, ...]  # one may lie in another, as "his" in "his wife"
    phrases: tuple[str, ...]  # the outermost entities, with antecedents in place of referring expressions
    terms: tuple[str, ...]  # of the phrases
    heads: tuple[str, ...]  # the phrases' last terms, each once


@lru_cache(maxsize=16)
def tag(documents: tuple[Document, ...], antecedents: bool = True) -> tuple[Tagged, ...]:
    sentences = split(documents, "english")
    found = [_entities(annotate(document.passages), antecedents) for document in documents]
    return tuple(_tagged(sentence, found[sentence.source][sentence.passage]) for sentence in sentences)


def branches(sentence: Sentence) -> dict[int, set[int]]:
    """Each of the sentence's first tokens with those that depend on it."""
    tokens = sentence.annotation.tokens
    found = {at: {at} for at in range(sentence.span.start, sentence.span.end)[:BRANCHING_TOKENS]}
    for at in found:
        above = at
        while tokens[above].head != above and (above := tokens[above].head) in found:
            found[above].add(at)
    return found


def _entities(passages: Sequence[Annotation], antecedents: bool) -> list[list[DiscourseEntity]]:
    names = [find_entities(passage) for passage in passages]
    references: dict[int, list[Reference]] = defaultdict(list)
    for reference in resolve(passages, names) if antecedents else ():
        references[reference.mention.passage].append(reference)
    return [_of_passage(passage, names[n], references[n]) for n, passage in enumerate(passages)]


def _of_passage(
    passage: Annotation, names: Sequence[Entity], references: Sequence[Reference]
) -> list[DiscourseEntity]:
    """In reading order, outer before inner. Of those with the same span, the last listed says most."""
    found = [DiscourseEntity(phrase.start, phrase.end) for phrase in passage.noun_phrases]
    found += [DiscourseEntity(entity.start, entity.end, entity.name.kind) for entity in names]
    for reference in references:
        mention, antecedent = reference.mention, reference.antecedent
        kind = antecedent.name.kind if antecedent.name else ""
        found.append(DiscourseEntity(mention.start, mention.end, kind, antecedent.text))
    by_span = {(entity.start, -entity.end): entity for entity in found}
    return [by_span[span] for span in sorted(by_span)]


def _tagged(sentence: Sentence, of_passage: Sequence[DiscourseEntity]) -> Tagged:
    first, last = (bisect_left(of_passage, at, key=_START) for at in (sentence.span.start, sentence.span.end))
    entities = tuple(entity for entity in of_passage[first:last] if entity.end <= sentence.span.end)
    phrases = tuple(_phrases(sentence.annotation, entities))
    phrase_terms = [found for phrase in phrases if (found := terms(phrase))]
    all_terms = tuple(term for found in phrase_terms for term in found)
    return Tagged(sentence, entities, phrases, all_terms, tuple(dict.fromkeys(f[-1] for f in phrase_terms)))


def _phrases(passage: Annotation, entities: Sequence[DiscourseEntity]) -> Iterator[str]:
    referring = {entity.start: entity for entity in reversed(entities) if entity.antecedent}
    at = 0
    for entity in entities:
        at, words = max(at, entity.start), []
        while at < entity.end:
            reference = referring.get(at)
            words.append(reference.antecedent if reference else passage.tokens[at].text)
            at = reference.end if reference else at + 1
        if words:
            yield " ".join(words)
