"""Whether sources support their summaries."""

import warnings
from collections.abc import Iterable, Mapping
from math import isnan
from typing import TYPE_CHECKING, Any

from tacbench.api.arguments import as_system
from tacbench.errors import TacbenchError
from tacbench.model import Document, Topic
from tacbench.running.recipe import Recipe
from tacbench.summary_scorers.faithfulness import MEASURES, Faithfulness, Support
from tacbench.summary_scorers.judging import UNJUDGED
from tacbench.support.languages import language_named

if TYPE_CHECKING:
    import pandas as pd


def faithfulness(
    summaries: str | Iterable[str],
    sources: str | Iterable[str | Iterable[str]],
    system: Any = None,
    language: str = "english",
    by_sentence: bool = False,
    **settings: Any,
) -> "pd.DataFrame":
    """How far each source supports its summary, from 0 to 1. No references are needed.

    A source is a text of any length, or a list of texts; one string serves for all the summaries. `system`
    is the judge: by default "nli", which needs the extra [nli]; or "phrase_overlap", which needs no model; or
    any other entailment system's name, an object, or a function `f(text, hypothesis)`.

    There is a row for each summary: `faithfulness` is the support of its `sentences`, and `least_supported`
    that of its `weakest_sentence`, for which `evidence` was found. With `by_sentence`, there is a row for
    each sentence instead, which is written at `summary[start:end]`. The other settings are those of
    `tacbench.scorers.Faithfulness`.
    """
    import pandas as pd

    index = summaries.index if isinstance(summaries, pd.Series) else None
    texts = [_text(each, "summary", place) for place, each in enumerate(_each(summaries, "summaries"), 1)]
    given = _each(sources, "sources") * (len(texts) if isinstance(sources, str) else 1)
    if len(given) != len(texts):
        raise TacbenchError(
            f"there are {len(texts):,} summaries but {len(given):,} sources; give one for each"
        )
    if index is not None and isinstance(sources, pd.Series) and not index.equals(sources.index):
        raise TacbenchError("the summaries and the sources have different indexes; align them, or give lists")
    name, cases = language_named(language), []
    for place, (summary, source) in enumerate(zip(texts, given, strict=True), 1):
        if not (text := _text(source, "source", place)).strip():
            raise TacbenchError(f"source {place} is empty; give the text that was summarized")
        topic = Topic(f"summary {place}", (Document("source", (text,)),), language=name)
        cases.append((topic, summary))
    if system is not None:
        judge = as_system(system)
        settings = {"system": judge, "found_at": [None, *judge.thresholds][-1], **settings}
    scorer: Faithfulness = Recipe("tacbench.scorers.Faithfulness", settings, "faithfulness").build()
    found = scorer.support(cases)
    scores = list(map(scorer.summary_scores, found))
    if failed := sum(isnan(score) for score, _ in scores):
        warnings.warn(f"{failed:,} {UNJUDGED}", stacklevel=2)
    if not by_sentence:
        rows = [(*own, len(each), *_weakest(each)) for own, each in zip(scores, found, strict=True)]
        return pd.DataFrame(rows, index, [*MEASURES, "sentences", "weakest_sentence", "evidence"])
    labels = range(len(found)) if index is None else index
    each_sentence = [
        (label, one.score, one.sentence, "\n".join(one.evidence), one.start, one.end)
        for label, own in zip(labels, found, strict=True)
        for one in own
    ]
    return pd.DataFrame(
        each_sentence, columns=["summary", "faithfulness", "sentence", "evidence", "start", "end"]
    )


def _weakest(sentences: list[Support]) -> tuple[str, str]:
    judged = (sentence for sentence in sentences if not isnan(sentence.score))
    weakest = min(judged, key=lambda sentence: sentence.score, default=None)
    return (weakest.sentence, "\n".join(weakest.evidence)) if weakest else ("", "")


def _each(given: object, name: str) -> list[object]:
    if (
        isinstance(given, Mapping | set | bytes)
        or not isinstance(given, Iterable)
        or hasattr(given, "columns")
    ):
        raise TacbenchError(f"the {name} cannot be a {type(given).__name__}; give a text or a list of texts")
    return [given] if isinstance(given, str) else list(given)


def _text(given: object, kind: str, place: int) -> str:
    """A list holds a source's documents or a summary's sentences."""
    parts = list(given) if isinstance(given, Iterable) and not isinstance(given, str | Mapping) else [given]
    if not all(isinstance(part, str) for part in parts):
        raise TacbenchError(
            f"{kind} {place} is {repr(given)[:40]}, which is no text; mend it or drop its row"
        )
    return "\n\n".join(map(str, parts))
