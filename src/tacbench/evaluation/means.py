"""Each row's unweighted mean over the corpora that share a measure."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tacbench.errors import TacbenchError
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Changes, Result
from tacbench.evaluation.variants import settings_text
from tacbench.model import Corpus
from tacbench.scoring.measure import Measure

MEAN = "mean"


def check_names(names: Sequence[str]) -> None:
    if not names:
        raise TacbenchError("there is no corpus; give one, or a list or a dict of them")
    remedy = "name each in a dict, as in {'A': a, 'B': b}"
    if twins := [name for name in names if names.count(name) > 1]:
        raise TacbenchError(f"two corpora are called {twins[0]}; {remedy}")
    if names[1:] and MEAN in names:
        raise TacbenchError(f"one of several corpora cannot be called {MEAN}; {remedy}")


def means(evaluations: Sequence[Evaluation]) -> Iterator[Evaluation]:
    """One for each set of corpora that share a measure on which they are compared, on the same split."""
    having: dict[tuple[str, str, str], list[int]] = {}
    for place, each in enumerate(evaluations):
        for name in each.measures:
            having.setdefault((name, each.split, settings_text(_besides_corpus(each))), []).append(place)
    shared: dict[tuple[int, ...], list[str]] = {}
    for (name, *_), places in having.items():
        shared.setdefault(tuple(places), []).append(name)
    for own, names in shared.items():
        parts = [evaluations[place] for place in own]
        tested = [measure.name for part in parts for measure in part.tested if measure.name in names]
        if parts[1:] and tested and (found := _mean(parts, names, tested[0])).results:
            yield found


def _besides_corpus(evaluation: Evaluation) -> dict[str, object]:
    """Tables that differ in such a setting as the scorer's hold the same items, and have no mean."""
    return {key: value for key, value in evaluation.options.swept.items() if not key.startswith("corpus.")}


def _mean(parts: Sequence[Evaluation], names: Sequence[str], main: str) -> Evaluation:
    """A row that any of the corpora lacks is left out."""
    first, swept = parts[0], _besides_corpus(parts[0])
    by_row = [{(row.name, row.split): row for row in part.results} for part in parts]
    whole = [[rows[key] for rows in by_row] for key in by_row[0] if all(key in rows for rows in by_row)]
    measures = [first.measures[name] for name in names]
    results = [_mean_row(rows, measures) for rows in whole if len({len(row.outcomes) for row in rows}) == 1]
    corpus = Corpus(first.corpus.task, {}, name=f"{MEAN} {settings_text(swept)}".strip())
    options = replace(first.options, swept=swept)
    results = [row for row in results if row.measures]
    return Evaluation(corpus, first.scorer, options, main, first.objective, results, {}, parts=parts)


def _mean_row(rows: Sequence[Result], measures: Sequence[Measure]) -> Result:
    shared = {each.name: each for each in measures if all(each.name in row.scores for row in rows)}
    changes = [row.changes for row in rows if row.changes]
    other_ways = [replace(row.other_way or row, other_way=None) for row in rows]
    return replace(
        rows[0],
        measures=shared,
        outcomes=(),
        parts=rows,
        changes=Changes.total(changes) if changes else None,
        other_way=_mean_row(other_ways, measures) if any(row.other_way for row in rows) else None,
    )
