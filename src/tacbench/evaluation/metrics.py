"""Each metric's score for each rated summary."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np

from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.ratings import Batch, Ratings
from tacbench.model import Corpus, DependsOnCorpus, Floats, Task
from tacbench.running import keys
from tacbench.running.recipe import Recipe
from tacbench.scoring.correlation.coefficients import tied
from tacbench.scoring.measure import Measure
from tacbench.support.cache import ContentCache

# Scoring takes longer than all the rest, so the scores are kept by all that they depend on.
KEPT_SCORES = ContentCache("metric-scores-1", dict[str, list[float]], in_memory=20)


class Metrics(NamedTuple):
    scores: dict[str, Floats]
    lower_is_better: list[str]  # as their scorers declare
    notes: list[str]  # of the scorers


def metrics_of(
    ratings: Ratings, scorers: Sequence[Recipe], measures: Sequence[str], whole: Collection[str]
) -> Metrics:
    """Those that came with the ratings, and the scorers' named measures, or else all of them.

    A scorer that `whole` names keeps all its measures, unless some of them are named.
    """
    known, kept = dict(ratings.metrics), [*ratings.metrics, *measures]
    lower, notes = list[str](), list[str]()
    for recipe in scorers:
        scorer, own = _built(recipe, ratings.batches), {}
        for measure, scores in _scores(recipe, scorer, ratings.batches).items():
            longer = recipe.name if recipe.name.startswith(f"{measure}_") else f"{measure} ({recipe.name})"
            name = longer if measure in known or measure in ratings.given else measure
            # Equal F1s can come out unequal from other counts. A user's function is taken at its word.
            own[name] = tied(np.array(scores)) if isinstance(recipe.target, str) else np.array(scores)
            lower += [name] * Measure.of(scorer, measure).lower_is_better
        known |= own
        if not measures or (recipe.name in whole and own.keys().isdisjoint(measures)):
            kept += own
        notes += [*recipe.notes, *getattr(scorer, "notes", ()), f"Scorer: {scorer.signature}"]
    if strangers := [name for name in measures if name not in known]:
        raise unknown("measure", strangers[0], known)
    scores_kept = {name: known[name] for name in kept}
    return Metrics(scores_kept, [name for name in lower if name in kept], list(dict.fromkeys(notes)))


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
