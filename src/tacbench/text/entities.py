"""Named entities: spaCy's, repaired from the parse, with titles, name parts and abbreviations."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from tacbench.text.lists import table, word_lists
from tacbench.text.normalising import unaccented
from tacbench.text.quantities.patterns import find_quantities
from tacbench.text.tokens import Annotation, Span, Token, upwards

_FILE = Path(__file__).with_suffix(".toml")
_LISTS = word_lists(_FILE)
_KINDS: dict[str, str] = table(_FILE)["kinds"]
_SHORT_TITLES: dict[str, str] = table(_FILE)["short_titles"]
_NOT_AT_AN_EDGE = frozenset({"DET", "PART", "PUNCT", "SPACE", "ADP", "CCONJ"})
_BREAKS = frozenset("()[]{}/:;")


class Name(NamedTuple):
    text: str  # without title or article
    kind: str  # person, organisation, location, nationality, language or other
    title: str = ""  # in lower case and written out: "doctor", "prime minister"
    alias: str = ""  # the other half of "Long Name (LN)"

    @property
    def words(self) -> tuple[str, ...]:
        return name_words(self.text)

    @property
    def first(self) -> str:
        return self.words[0] if len(self.words) > 1 else ""

    @property
    def last(self) -> str:
        return self.words[-1]

    @property
    def head(self) -> str:
        """The word that says what is named: "bank" in both "World Bank" and "Bank of Italy"."""
        return name_words(self.text.partition(" of ")[0].partition(" for ")[0])[-1]

    @property
    def gender(self) -> str:
        """ "male" or "female" if the title tells."""
        title = self.title.rpartition(" ")[2]
        return next((gender for gender in ("male", "female") if title in _LISTS[f"{gender}_titles"]), "")


class Entity(NamedTuple):
    start: int  # tokens, with the title
    end: int
    name: Name


@lru_cache(maxsize=100_000)
def name_words(text: str) -> tuple[str, ...]:
    """The words that tell a name apart, without case, accents or full stops. Never empty."""
    found = re.findall(r"\w+", unaccented(text.casefold().replace(".", "")))
    return tuple([word for word in found if word not in _LISTS["name_fillers"]] or found or [text])


def title_of(word: str) -> str:
    """The title that a word is or abbreviates, if any."""
    word = word.lower().rstrip(".")
    return word if word in _LISTS["titles"] else _SHORT_TITLES.get(word, "")


def same_name(a: Name, b: Name) -> bool:
    """Whether two names can be forms of one: shortened, abbreviated or under another title."""
    short, long = sorted((a.words, b.words), key=len)
    if short == long:
        return not (a.gender and b.gender) or a.gender == b.gender
    if a.alias == b.text or b.alias == a.text:
        return True
    if _is_abbreviated(short, long) and any(word.isupper() for word in f"{a.text} {b.text}".split()):
        return True
    if "person" in (a.kind, b.kind):
        return _same_person(short, long)
    # "New Line" is "New Line Cinema", but "New York" is not "New York Times", nor "Airbus" "Airbus 380".
    is_start = short == long[: len(short)] and not long[len(short)].isdigit()
    return is_start and not {a.kind, b.kind} & {"location", "nationality", "language"}


def _is_abbreviated(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    """Whether one word spells the initials of a run of words: "NY Rangers". Two letters alone say little."""
    size = len(long) - len(short) + 1
    return len(long) > 2 and any(
        short == (*long[:at], "".join(word[0] for word in long[at : at + size]), *long[at + size :])
        for at in range(len(short))
    )


def _same_person(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    if len(short) == 1:
        return short[0] in (long[0], long[-1])
    given = short[0]
    return short[-1] == long[-1] and any(given.startswith(o) or o.startswith(given) for o in long[:-1])


def head_of(annotation: Annotation, start: int, end: int) -> int:
    """The token of a span that is highest in the parse; of several, the last."""
    tokens = annotation.tokens
    backwards = reversed(range(start, end))
    tops = [at for at in backwards if tokens[at].head == at or not start <= tokens[at].head < end]
    return tops[0] if len(tops) == 1 else min(tops, key=lambda at: len(list(upwards(tokens, at))))


def find_entities(annotation: Annotation) -> tuple[Entity, ...]:
    tokens = annotation.tokens
    labelled = [Span(s.start, s.end, _KINDS[s.label]) for s in annotation.entities if s.label in _KINDS]
    trimmed = (_trimmed(part, tokens) for span in labelled for part in _parts(span, tokens))
    spans = [span for span in trimmed if span.start < span.end]
    entities: list[Entity] = []
    spans = sorted([*spans, *_missed(annotation)], key=lambda span: span.start)
    for span in _joined(_numbered(spans, annotation), tokens):
        start = _title_start(span, tokens, entities[-1].end if entities else 0)
        title = " ".join(title_of(token.text) or token.text.lower() for token in tokens[start : span.start])
        name = Name(annotation.quote(span.start, span.end), "person" if title else span.label, title)
        entities.append(Entity(start, span.end, name))
    return _with_abbreviations(entities, tokens)


def _parts(span: Span, tokens: Sequence[Token]) -> Iterator[Span]:
    """No name runs on into a bracket, or past a slash or a colon: "Ann Lee (Leeds, 1970)"."""
    runs = groupby(range(span.start, span.end), lambda index: tokens[index].text in _BREAKS)
    for number, indexes in enumerate(list(run) for is_break, run in runs if not is_break):
        if not number or tokens[indexes[0]].text[0].isupper():
            yield Span(indexes[0], indexes[-1] + 1, "other" if number else span.label)


def _trimmed(span: Span, tokens: Sequence[Token]) -> Span:
    """Without an article, a leading year, a person's title or a possessive ending."""
    start, end = span.start, span.end
    while start < end and tokens[end - 1].pos in _NOT_AT_AN_EDGE:
        end -= 1
    while start < end and (tokens[start].pos in _NOT_AT_AN_EDGE or tokens[start].text.isdigit()):
        start += 1
    if span.label == "person":
        start = 1 + max((at for at in range(start, end - 1) if title_of(tokens[at].text)), default=start - 1)
    return Span(start, end, span.label)


def _missed(annotation: Annotation) -> Iterator[Span]:
    """Runs of capitalised proper nouns that the recogniser left out, titles apart."""
    tokens = annotation.tokens
    covered = {index for span in annotation.entities for index in range(span.start, span.end)}
    proper = [
        index
        for index, token in enumerate(tokens)
        if token.pos == "PROPN" and index not in covered and token.text[0].isupper()
        if not title_of(token.text) and token.text.lower() not in _LISTS["title_modifiers"]
    ]
    for _, run in groupby(enumerate(proper), lambda place: place[1] - place[0]):
        indexes = [index for _, index in run]
        if indexes != [0] or tokens[0].dep != "compound":  # a first word has a capital anyway
            yield Span(indexes[0], indexes[-1] + 1, "other")


def _numbered(spans: Sequence[Span], annotation: Annotation) -> list[Span]:
    """With a number that follows a name, and counts or measures nothing: "Apollo 11", "Airbus 380 Neo"."""
    tokens, named = annotation.tokens, {index for span in spans for index in range(span.start, span.end)}

    def is_label(index: int) -> bool:
        if index == len(tokens) or index in named or not tokens[index].text.isdigit():
            return False
        return any(
            (start, end, quantity.kind) == (index, index + 1, "count")
            and (tokens[index].head < index or tokens[index].head in named or tokens[index].dep != "nummod")
            for start, end, quantity in find_quantities(annotation)
        )

    return [
        Span(s.start, s.end + (s.label in ("organisation", "other") and is_label(s.end)), s.label)
        for s in spans
    ]


def _joined(spans: Sequence[Span], tokens: Sequence[Token]) -> list[Span]:
    """Neighbours that the parse makes one compound: "George W." and "Bush", "Irish" and "Army"."""
    joined: list[Span] = []
    for span in spans:
        before = joined[-1] if joined else None
        if before and before.end == span.start and _continues(before, span, tokens):
            keeps_kind = span.label == "other" and before.label in ("person", "organisation")
            joined[-1] = Span(before.start, span.end, before.label if keeps_kind else span.label)
        else:
            joined.append(span)
    return joined


def _continues(before: Span, span: Span, tokens: Sequence[Token]) -> bool:
    last = tokens[before.end - 1]
    if last.text.isdigit():
        return span.label != "person"
    if last.dep != "compound" or not span.start <= last.head < span.end:
        return False
    return span.label != "person" or before.label == "person"  # not "Microsoft" and "Bill Gates"


def _title_start(span: Span, tokens: Sequence[Token], earliest: int) -> int:
    start = span.start
    while span.label in ("person", "other") and start > earliest:
        word = tokens[start - 1].text
        if not (title_of(word) or (start < span.start and word.lower() in _LISTS["title_modifiers"])):
            break
        start -= 1
    return start


def _with_abbreviations(entities: list[Entity], tokens: Sequence[Token]) -> tuple[Entity, ...]:
    for index, (long, short) in enumerate(pairwise(entities[:])):
        bracketed = short.start == long.end + 1 and tokens[long.end].text == "("
        if bracketed and short.name.text.isupper() and len(short.name.words) == 1 < len(long.name.words):
            entities[index] = long._replace(name=long.name._replace(alias=short.name.text))
            abbreviation = Name(short.name.text, long.name.kind, alias=long.name.text)
            entities[index + 1] = short._replace(name=abbreviation)
    return tuple(entities)
