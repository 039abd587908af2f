"""Each distinct text is annotated once."""

from collections.abc import Sequence
from functools import cache, partial

from tacbench.errors import TacbenchError
from tacbench.support.cache import ContentCache
from tacbench.text.spacy_model import model_identity
from tacbench.text.tokens import Annotation

MAX_CHARACTERS = 100_000
FORMAT = 1


def annotate(texts: Sequence[str], language: str = "english") -> list[Annotation]:
    """English gets a full parse; other languages get tokens and sentences only."""
    for text in texts:
        if len(text) > MAX_CHARACTERS:
            raise too_long(text, f"the text that starts {text[:40]!r}", "break it into paragraphs")
    english = language == "english"
    return _cache(english).get(texts, partial(_parse, english=english))


def too_long(text: str, name: str, remedy: str) -> TacbenchError:
    return TacbenchError(
        f"{name} has {len(text):,} characters, over the limit of {MAX_CHARACTERS:,}; {remedy}"
    )


@cache
def _cache(english: bool) -> ContentCache[Annotation]:
    return ContentCache(f"annotations-{FORMAT}-{model_identity() if english else 'plain'}", Annotation)


def _parse(texts: list[str], english: bool) -> list[Annotation]:
    from tacbench.text.parser import parse

    return parse(texts, english)
