"""A topic as the summarizers see it: its sentences, and the text that says what it is about."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from tacbench.errors import TacbenchError
from tacbench.model import Document, Extract, Summary, Topic
from tacbench.text.annotation import annotate
from tacbench.text.spacy_model import model_identity
from tacbench.text.tokens import Annotation, Span, Token
from tacbench.text.words import terms

LONGEST_JOIN = 100  # tokens

# For what depends on a document set alone, which questions, variants and folds share
remembered = lru_cache(maxsize=16)


@dataclass(frozen=True, slots=True, eq=False)
class Sentence:
    text: str  # on one line
    terms: tuple[str, ...]  # the stems of its words, less stop words
    document: Document
    source: int  # the document's index in its set
    number: int  # in the document, from 1
    passage: int  # the paragraph's index in the document
    annotation: Annotation  # of the paragraph
    span: Span  # of the sentence in `annotation`
    score: float = 0.0  # set on selection

    @property
    def tokens(self) -> tuple[Token, ...]:
        """Their `head` is an index into `annotation.tokens`."""
        return self.annotation.tokens[self.span.start : self.span.end]

    @property
    def starts_in_quotation(self) -> bool:
        return sum(self.annotation.text.count(mark, 0, self.tokens[0].start) for mark in '"“”') % 2 == 1

    def holds(self, token: int) -> bool:
        return self.span.start <= token < self.span.end


class Extractor:
    """A summarizer that works on sentences, which the parser finds."""

    def resources(self) -> dict[str, str]:
        return {"parser": model_identity()}


@remembered
def split(documents: tuple[Document, ...], language: str = "english") -> tuple[Sentence, ...]:
    """The sentences in reading order, less those without a letter or digit."""
    annotations = iter(annotate([text for document in documents for text in document.passages], language))
    return tuple(
        Sentence(text, tuple(terms(text, language)), document, source, number, passage, annotation, span)
        for source, document in enumerate(documents)
        for number, (text, passage, annotation, span) in enumerate(
            _worded(islice(annotations, len(document.passages)), language), 1
        )
    )


def sentences_of(topic: Topic) -> tuple[Sentence, ...]:
    return split(topic.documents, topic.language)


def topic_text(topic: Topic) -> str:
    """The title and the query or, where there are none, the headlines."""
    asked = f"{topic.title} {topic.query}".strip()
    return asked or " ".join(document.headline for document in topic.documents)


def topic_terms(topic: Topic) -> list[str]:
    return terms(topic_text(topic), topic.language)


def earlier_summaries(
    topic: Topic, choose: Callable[[Topic, Sequence[Sentence]], list[Sentence]]
) -> list[Sentence]:
    """What `choose` takes from each earlier set in turn, given what it took from those before."""
    if not topic.previous:
        return []
    told = earlier_summaries(topic.previous, choose)
    return told + choose(topic.previous, told)


def require_english(topic: Topic, needs: str, remedy: str = "use lexrank, ictgrasper or coverage") -> None:
    if topic.language != "english":
        raise TacbenchError(
            f"{needs} needs an English parse, but topic {topic.id} is in {topic.language}; {remedy}"
        )


def summary(sentences: Iterable[Sentence]) -> Summary:
    return Summary(tuple(Extract(s.text, s.document.id, s.number, s.score) for s in sentences))


def _worded(passages: Iterable[Annotation], language: str) -> Iterator[tuple[str, int, Annotation, Span]]:
    for passage, annotation in enumerate(passages):
        for span in _rejoined(annotation) if language == "english" else annotation.sentences:
            text = " ".join(annotation.quote(span.start, span.end).split())
            if any(map(str.isalnum, text)):
                yield text, passage, annotation, span


def _rejoined(annotation: Annotation) -> list[Span]:
    """The parser's sentences, less its breaks in mid-sentence, as in `"Jump!" | he shouted.`"""
    spans: list[Span] = []
    for span in annotation.sentences:
        opening = annotation.tokens[span.start].text[0]
        runs_on = spans and annotation.tokens[span.start - 1].text not in (".", "?", "!")
        if runs_on and (opening.islower() or opening == "[") and span.end - spans[-1].start <= LONGEST_JOIN:
            spans[-1] = Span(spans[-1].start, span.end)
        else:
            spans.append(span)
    return spans
