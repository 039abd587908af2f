"""What the parser says about a text, as plain data that loads without spaCy."""

from collections.abc import Iterator, Sequence

from msgspec import Struct


class Token(Struct, frozen=True, array_like=True, gc=False):
    text: str
    start: int  # offset in the text
    lemma: str
    pos: str  # Universal Dependencies class
    tag: str  # Penn Treebank tag
    dep: str  # ClearNLP relation to the head
    head: int  # index of the head token; a root is its own head

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Span(Struct, frozen=True, array_like=True, gc=False):
    """Tokens `start` up to but not including `end`."""

    start: int
    end: int
    label: str = ""


class Annotation(Struct, frozen=True, array_like=True, gc=False):
    text: str
    tokens: tuple[Token, ...]
    sentences: tuple[Span, ...]
    entities: tuple[Span, ...]  # labelled with OntoNotes types
    noun_phrases: tuple[Span, ...]

    def quote(self, start: int, end: int) -> str:
        """The text that tokens `start` to `end` cover."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]


def upwards(tokens: Sequence[Token], index: int) -> Iterator[int]:
    """A token's index and those of the tokens above it, up to the root."""
    yield index
    while tokens[index].head != index:
        index = tokens[index].head
        yield index
