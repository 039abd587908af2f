"""Choosing among a grid's settings without looking at the topics that are reported."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.evaluation.results import Result
from tacbench.evaluation.scorer_set import ScorerSet
from tacbench.model import Answers, Label, PairId, Predictions, Summary, Topic
from tacbench.scoring.groups import group_numbers
from tacbench.tuning.objective import Objective


def best(results: Sequence[Result], scorer: ScorerSet, objective: Objective) -> int:
    """The index of the best; of equals, the first."""
    totals = {name: np.array([result.counts[name].sum() for result in results]) for name in results[0].counts}
    return int(objective(scorer.measures(totals)).argmax())


def trial_rows(results: Sequence[Result], scorer: ScorerSet, objective: Objective) -> list[dict[str, Any]]:
    """Each point of the grid with its score on dev."""
    return [
        {**result.chosen, objective.name: objective.overall(result.counts, scorer.measures)}
        for result in results
    ]


def held_out(
    results: Sequence[Result], topics: Sequence[Topic], scorer: ScorerSet, objective: Objective
) -> Result:
    """Leave one out: each group of topics takes the output of the settings that do best on the others."""
    groups = np.array(group_numbers(topics))
    if groups.max() == 0:
        raise TacbenchError("one topic is too few to choose settings on; give corpus.dev=")
    stacked = {name: np.array([result.counts[name] for result in results]) for name in results[0].counts}
    by_group = {name: np.array([np.bincount(groups, row) for row in rows]) for name, rows in stacked.items()}
    others = {name: sums.sum(axis=1, keepdims=True) - sums for name, sums in by_group.items()}
    picks = objective(scorer.measures(others)).argmax(axis=0)[groups].tolist()
    pick_of = dict(zip((topic.id for topic in topics), picks, strict=True))
    return replace(
        results[Counter(picks).most_common(1)[0][0]],
        counts={name: rows[picks, np.arange(len(topics))] for name, rows in stacked.items()},
        predictions=partial(_stitched, results, pick_of),
        judgements=None,
        run=None,
        tables={"choices": [{"topic": id, **results[pick].chosen} for id, pick in pick_of.items()]},
    )


def _stitched(results: Sequence[Result], pick_of: dict[str, int]) -> Predictions:
    summaries: dict[str, Summary] = {}
    labels: dict[PairId, Label] = {}
    for pick in set(pick_of.values()):
        read = results[pick].predictions
        assert read
        if isinstance(predictions := read(), Answers):
            labels |= {id: label for id, label in predictions.labels.items() if pick_of[id.topic] == pick}
        else:
            summaries |= {id: summary for id, summary in predictions.items() if pick_of[id] == pick}
    return summaries or Answers(labels)
