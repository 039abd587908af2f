"""`tacbench.rouge`: scores for lists of texts."""

from collections.abc import Iterable, Mapping, Set
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from tacbench.errors import TacbenchError
from tacbench.scoring.rouge.engine.batches import Evaluations
from tacbench.scoring.rouge.engine.evaluate import score
from tacbench.scoring.rouge.settings import Measures, Settings, require
from tacbench.support.model_text import cleaned

NO_LISTS = (bytes, Mapping, Set, pd.DataFrame)


def rouge(
    summaries: str | Iterable[str],
    references: str | Iterable[str | Iterable[str]],
    measures: Measures | None = None,
    stem: bool = True,
    *,
    preset: str | None = None,
    jobs: int | None = None,
    **options: Any,
) -> pd.DataFrame:
    """Scores each summary against its references, as ROUGE-1.5.5 does, in any writing system.

    `references[i]` is a list of texts, or one text, for `summaries[i]`; two Series are matched by index.
    A single summary may be given as a string, with its reference or list of references.
    Line breaks and marks such as `<t>` and `<n>` part sentences. A text with neither is split.
    A summary loses its reasoning blocks, end tokens and subword marks, unless `split_sentences` is off.

    Measures are `1`, `2` and `L` unless you name others, such as `W`, `S4`, `SU4`, `SU*` or `rougeL`.
    The options are `language` and those that `tacbench.scorers.RougeScorer` explains: `exceptions`,
    `drop_stop_words`, `stop_words`, `tokens`, `split_sentences`, `max_words`, `max_bytes`, `reference`,
    `alpha` and `jackknife`. `jobs` is the number of threads for large input; by default, one a core.

    Returns a row a summary, with the columns `rouge_1_recall`, `rouge_1_precision`, `rouge_1_f1`, ...
    `attrs["signature"]` says what was done.

    `preset="rouge_score"` gives the numbers of the rouge-score package, which takes texts as they are.
    Its columns are `rouge1_f1`, `rouge2_f1`, `rougeL_f1`, `rougeLsum_f1`, and so on.
    """
    options = {name: _frozen(value) for name, value in options.items()}
    settings, columns = _prepared(_frozen(measures), preset=_frozen(preset), stem=stem, **options)
    require("jobs", jobs, jobs is None or (isinstance(jobs, int) and jobs > 0), "a whole number, 1 or more")
    evaluations = _evaluations(summaries, references, settings)
    scores = score(evaluations, settings, jobs) if evaluations.summaries else np.empty(0)
    index = (
        summaries.index if isinstance(summaries, pd.Series) else pd.RangeIndex.from_range(range(len(scores)))
    )
    table = pd.DataFrame(scores.reshape(-1, len(columns)), index, columns.view(), copy=False)
    table.attrs["signature"] = settings.signature
    return table


def _evaluations(summaries: object, references: object, settings: Settings) -> Evaluations:
    if isinstance(summaries, pd.Series) and isinstance(references, pd.Series):
        references = _aligned(references, summaries.index)
    texts, groups = _listed(summaries, "summaries"), _listed(references, "references")
    if isinstance(summaries, str) and all(isinstance(group, str) for group in groups):
        groups = [groups]
    if len(texts) != len(groups):
        raise TacbenchError(
            f"got {len(texts)} summaries but references for {len(groups)}; give one list of references "
            "for each summary, as in rouge([summary], [[first, second]])"
        )
    for i, (summary, group) in enumerate(zip(texts, groups, strict=True)):
        if not isinstance(summary, str):
            raise _not_text(_name(i, None), summary)
        if isinstance(group, str):
            groups[i] = (group,)
            continue
        if not isinstance(group, list):
            groups[i] = group = _listed(group, f"references[{i}]")
        if not group:
            raise TacbenchError(f"references[{i}] is empty; every summary needs a reference")
        for reference in group:
            if not isinstance(reference, str):
                raise _not_text(f"an item of references[{i}]", reference)
    if not settings.keeps_everything:
        texts = [cleaned(text).text for text in texts]
    return Evaluations(texts, groups, _name, 'tokens="unicode"')


def _aligned(references: "pd.Series[Any]", ids: "pd.Index[Any]") -> "pd.Series[Any]":
    own = references.index
    if own.equals(ids):
        return references
    if own.has_duplicates:
        raise TacbenchError(
            f"the index of references has {own[own.duplicated()].tolist()[0]!r} twice; "
            "give each id one list, as references.groupby(level=0).agg(list) does"
        )
    remedy = "give both the same ids, or pass references.tolist() to match them by position"
    for name, these, those in (("summaries", ids, own), ("references", own, ids)):
        if these.name is None and these.equals(pd.RangeIndex(len(these))):
            raise TacbenchError(f"the two indexes differ, and that of {name} may only count rows; {remedy}")
        known = set(those)
        if strangers := [id for id in these if id not in known]:
            raise TacbenchError(f"{strangers[0]!r} is in the index of {name} alone; {remedy}")
    return references.iloc[own.get_indexer(ids)]


def _listed(texts: object, name: str) -> list[Any]:
    if isinstance(texts, str):
        return [texts]
    if isinstance(texts, list) or (isinstance(texts, Iterable) and not isinstance(texts, NO_LISTS)):
        return list(texts)
    raise TacbenchError(f"{name} must be a text or a list, not {type(texts).__name__}")


def _not_text(name: str, value: object) -> TacbenchError:
    return TacbenchError(f"{name} must be a string with a sentence a line, not {type(value).__name__}")


def _name(summary: int, reference: int | None) -> str:
    return f"summaries[{summary}]" if reference is None else f"references[{summary}][{reference}]"


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, Iterable) and not isinstance(value, str) else value


@lru_cache(maxsize=64, typed=True)
def _prepared(measures: Any, **options: Any) -> tuple[Settings, "pd.Index[str]"]:
    """Checking the settings and naming the columns take longer than scoring a pair."""
    settings = Settings.of(measures, **options)
    return settings, pd.Index(settings.names)
