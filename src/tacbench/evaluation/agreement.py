"""Scoring rated summaries with each metric, and setting the scores against people's."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, groupby
from math import isnan
from typing import Any, NamedTuple

import numpy as np

from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.ratings import Batch, Ratings
from tacbench.model import Corpus, DependsOnCorpus, Floats, Task
from tacbench.running import keys
from tacbench.running.recipe import Recipe
from tacbench.scoring.correlation.levels import Coefficient, Difference, correlations
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.significance import holm
from tacbench.support.cache import ContentCache

# Scoring takes longer than all the rest, so the scores are kept by all that they depend on.
KEPT_SCORES = ContentCache("metric-scores-1", dict[str, list[float]], in_memory=20)


class Correlation(NamedTuple):
    human: str
    level: str
    coefficient: str
    metric: str
    estimate: Estimate
    size: int  # the systems, topics or summaries that it rests on


class Comparison(NamedTuple):
    """Whether one metric agrees with people better than another, on the summaries that both have scored."""

    human: str
    level: str
    coefficient: str
    metric: str
    against: str
    difference: Difference
    p_corrected: float = float("nan")  # for all the pairs of metrics


@dataclass(frozen=True)
class Agreement:
    ratings: Ratings
    metrics: Mapping[str, Floats]
    correlations: Sequence[Correlation]
    comparisons: Sequence[Comparison]
    notes: Sequence[str]  # of the scorers


def agreement(
    ratings: Ratings, scorers: Sequence[Recipe], measures: Sequence[str], whole: Collection[str]
) -> Agreement:
    """Of the metrics that came with the ratings, and of the scorers' named measures, or else all of them.

    A scorer that `whole` names keeps all its measures, unless some of them are named.
    """
    known, kept, notes = dict(ratings.metrics), [*ratings.metrics, *measures], list[str]()
    for recipe in scorers:
        scorer, own = _built(recipe, ratings.batches), {}
        for name, scores in _scores(recipe, scorer, ratings.batches).items():
            longer = recipe.name if recipe.name.startswith(f"{name}_") else f"{name} ({recipe.name})"
            own[longer if name in known or name in ratings.humans else name] = np.array(scores)
        known |= own
        if not measures or (recipe.name in whole and own.keys().isdisjoint(measures)):
            kept += own
        notes += [*recipe.notes, *getattr(scorer, "notes", ()), f"Scorer: {scorer.signature}"]
    if strangers := [name for name in measures if name not in known]:
        raise unknown("measure", strangers[0], known)
    metrics = {name: known[name] for name in kept}
    found, compared = list[Correlation](), list[Comparison]()
    for human in ratings.humans:
        figures, pairs = _against_human(ratings, human, metrics)
        found, compared = found + figures, compared + list(_corrected(pairs))
    return Agreement(ratings, metrics, found, compared, list(dict.fromkeys(notes)))


def _against_human(
    ratings: Ratings, human: str, metrics: Mapping[str, Floats]
) -> tuple[list[Correlation], list[Comparison]]:
    gaps = {name: np.isnan(scores + ratings.humans[human]) for name, scores in metrics.items()}

    @cache
    def figures(name: str, left_out: bytes) -> dict[tuple[str, str], Coefficient]:
        scores = np.where(np.frombuffer(left_out, bool), np.nan, metrics[name])
        return correlations(scores, ratings.humans[human], ratings.rows)

    found = [
        Correlation(human, *key, name, figure.estimate(), figure.size)
        for name in metrics
        for key, figure in figures(name, gaps[name].tobytes()).items()
    ]
    pairs = []
    for names in combinations(metrics, 2):
        first, second = (figures(name, (gaps[names[0]] | gaps[names[1]]).tobytes()) for name in names)
        pairs += [Comparison(human, *key, *names, first[key].against(second[key])) for key in first]
    return found, pairs


def _corrected(pairs: Sequence[Comparison]) -> Iterator[Comparison]:
    for _, group in groupby(sorted(pairs, key=lambda pair: pair[:3]), lambda pair: pair[:3]):
        family = list(group)
        corrected = iter(holm([pair.difference.p for pair in family if not isnan(pair.difference.p)]))
        yield from (p if isnan(p.difference.p) else p._replace(p_corrected=next(corrected)) for p in family)


def _built(recipe: Recipe, batches: Sequence[Batch]) -> Any:
    if recipe.kind == "entailment":
        raise TacbenchError(f"the scorer '{recipe.name}' does not score summaries; try scorer=rouge")
    scorer, splits = recipe.build(), {str(place): batch.split for place, batch in enumerate(batches)}
    return (
        scorer.for_corpus(Corpus(Task.SUMMARIZATION, splits))
        if isinstance(scorer, DependsOnCorpus)
        else scorer
    )


def _scores(recipe: Recipe, scorer: Any, batches: Sequence[Batch]) -> dict[str, list[float]]:
    def compute(_: object) -> list[dict[str, list[float]]]:
        with np.errstate(divide="ignore", invalid="ignore"):  # unsummed counts give each topic's own score
            parts = [scorer.measures(scorer.count(*batch)) for batch in batches]
        return [{name: np.concatenate([part[name] for part in parts]).tolist() for name in parts[0]}]

    if not recipe.is_storable:
        return compute(None)[0]
    made_by = keys.behaviour(recipe), keys.code_digest(recipe, True), keys.resource_digests(recipe, scorer)
    given = [keys.digest((batch.split.topics, batch.split.gold, batch.summaries)) for batch in batches]
    return KEPT_SCORES.get([keys.digest([made_by, scorer.signature, given])], compute)[0]
