"""Each distinct text is annotated once."""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import chain, islice

from msgspec.structs import replace

from tacbench.errors import TacbenchError
from tacbench.support.cache import ContentCache
from tacbench.support.sentences import split_sentences
from tacbench.support.unspaced import compiled
from tacbench.text.spacy_model import model_identity
from tacbench.text.thinc_import import import_thinc
from tacbench.text.tokens import Annotation, Span, Token

MAX_CHARACTERS = 1_000_000
PIECE = 100_000  # characters that are parsed at once, since the parser's memory grows with them
FORMAT = 1


def annotate(texts: Sequence[str], language: str = "english") -> list[Annotation]:
    """English gets a full parse; other languages get tokens and sentences only."""
    if language != "english":
        return [_unparsed(text, language) for text in texts]
    for text in texts:
        if len(text) > MAX_CHARACTERS:
            raise too_long(text, f"the text that starts {text[:40]!r}", "break it into paragraphs")
    return _cache().get(texts, _parse)


def too_long(text: str, name: str, remedy: str) -> TacbenchError:
    return TacbenchError(
        f"{name} has {len(text):,} characters, over the limit of {MAX_CHARACTERS:,}; {remedy}"
    )


@cache
def _cache() -> ContentCache[Annotation]:
    return ContentCache(f"annotations-{FORMAT}-{model_identity()}", Annotation)


def _parse(texts: list[str]) -> list[Annotation]:
    import_thinc()
    from tacbench.text.parser import parse

    pieces = [_pieces(text) for text in texts]
    parses = iter(parse([*chain(*pieces)]))
    return [reduce(_joined, islice(parses, len(own))) for own in pieces]


def _pieces(text: str) -> list[str]:
    """They end at a line's end if they can, else at a sentence's, else at a word's."""
    if len(text) <= PIECE:
        return [text]
    ends = (text.rfind(mark, PIECE // 2, PIECE) + len(mark) for mark in ("\n", ". ", " "))
    end = next((end for end in ends if end > PIECE // 2), PIECE)
    return [text[:end], *_pieces(text[end:])]


def _joined(first: Annotation, second: Annotation) -> Annotation:
    offset, shift = len(first.text), len(first.tokens)

    def moved(spans: Sequence[Span]) -> tuple[Span, ...]:
        return tuple(Span(span.start + shift, span.end + shift, span.label) for span in spans)

    return Annotation(
        first.text + second.text,
        first.tokens + tuple(replace(t, start=t.start + offset, head=t.head + shift) for t in second.tokens),
        first.sentences + moved(second.sentences),
        first.entities + moved(second.entities),
        first.noun_phrases + moved(second.noun_phrases),
    )


def _unparsed(text: str, language: str) -> Annotation:
    tokens: list[Token] = []
    sentences, end = [], 0
    for sentence in split_sentences(text, language):
        start, first = text.index(sentence, end), len(tokens)
        end = start + len(sentence)
        for token in compiled(r"\w+|\S").finditer(text, start, end):
            tokens.append(Token(token[0], token.start(), lemma="", pos="", tag="", dep="", head=len(tokens)))
        sentences.append(Span(first, len(tokens)))
    return Annotation(text, tuple(tokens), tuple(sentences), (), ())
