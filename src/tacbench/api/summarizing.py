"""One set of documents."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from data_readers.files.plain_text import titled_document
from data_readers.formats.checks import warn_unless_latin
from tacbench.api.arguments import as_system
from tacbench.errors import TacbenchError
from tacbench.model import Document, Limit, Summarizer, Summary, Task, Topic
from tacbench.running.recipe import Recipe
from tacbench.running.shards import Learning, learning
from tacbench.running.workers import built_for
from tacbench.summarization.readable.system import Readable
from tacbench.support.languages import language_named
from tacbench.support.settings import Count, checked

GENERAL, FOCUSED = "coverage", "ictgrasper"  # without training references, coverage heeds a query little


def summarize(
    documents: str | Iterable[str | Document],
    system: Any = None,
    query: str = "",
    max_words: int = 100,
    history: str | Iterable[str | Document] = (),
    language: str = "english",
) -> Summary:
    """A summary of one text or several. `history` is what the reader already knows.

    By default `coverage` chooses, or `ictgrasper` with a query, and the result is made readable: it has
    no captions, headings or repeated facts. A `system` that is given runs as it is.
    """
    limit = Limit(checked("max_words", max_words, Count))
    topic = topic_of(_documents(documents, ""), _documents(history, "history "), query, limit, language)
    chooser = summarizer(as_system(system or (FOCUSED if query else GENERAL)))
    return (chooser if system else Readable(chooser)).summarize(topic)


def summarizer(recipe: Recipe) -> Any:
    system = built_for(recipe, Task.SUMMARIZATION)
    if not isinstance(system, Summarizer):
        raise TacbenchError(f"{recipe.name} is not a summarizer; `tacbench list` shows those")
    if learning(system) is Learning.ORACLE:
        raise TacbenchError(f"{recipe.name} needs reference summaries; choose another system")
    return system


def topic_of(
    documents: tuple[Document, ...], history: tuple[Document, ...], query: str, limit: Limit, language: str
) -> Topic:
    if not documents:
        raise TacbenchError("there is no text to summarize; give a document with words in it")
    topic = Topic("summary", documents, query=query, limit=limit, language=language_named(language))
    warn_unless_latin([topic], "the text", "name its language with --language, or language= in Python")
    return replace(topic, previous=replace(topic, id="history", documents=history)) if history else topic


def _documents(given: str | Iterable[str | Document], prefix: str) -> tuple[Document, ...]:
    if hasattr(given, "columns"):
        raise TacbenchError("the documents cannot be a table; give its column of texts")
    given = given.values() if isinstance(given, Mapping) else given
    items = [given] if isinstance(given, str | Document) or not isinstance(given, Iterable) else list(given)
    if strangers := [item for item in items if not isinstance(item, str | Document)]:
        raise TacbenchError(f"a document cannot be a {type(strangers[0]).__name__}; give its text")
    numbered = enumerate((item for item in items if isinstance(item, Document) or item.strip()), 1)
    return tuple(
        it if isinstance(it, Document) else titled_document(f"{prefix}{n}", it) for n, it in numbered
    )
