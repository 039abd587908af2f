"""Scores on the parts of a split that a tag or a column sets apart."""

from collections.abc import Mapping, Sequence

import numpy as np

from tacbench.errors import unknown
from tacbench.evaluation.outcome import Outcome
from tacbench.evaluation.results import Result
from tacbench.model import Floats, Topic
from tacbench.scoring.measure import Measure
from tacbench.tuning.scores import Indexes

MAX_PARTS = 12  # of a breakdown that is shown unasked
REST = "(others)"


def tags_to_show(topics: Sequence[Topic], asked: Sequence[str] | None) -> list[str]:
    """Those asked for or, by default, the tags that split the topics into a few parts."""
    values: dict[str, set[str]] = {}
    for topic in topics:
        for tag, value in topic.tags.items():
            values.setdefault(tag, set()).add(value)
    if asked is None:
        return [tag for tag, own in values.items() if 1 < len(own) <= MAX_PARTS]
    for tag in asked:
        if tag not in values and not any(tag in topic.columns for topic in topics):
            raise unknown(
                "breakdown", tag, dict.fromkeys([*values, *(name for t in topics for name in t.columns)])
            )
    return list(asked)


def parts_by(tag: str, topics: Sequence[Topic], fewest: int = 1) -> dict[str, list[int]]:
    """The places of each part's topics.

    Parts of under `fewest` topics are joined, with the next smallest if they are still too few. To leave
    them out would not hide them, since the whole less the other parts would tell their scores.
    """
    parts: dict[str, list[int]] = {}
    for place, topic in enumerate(topics):
        parts.setdefault(topic.tags.get(tag) or topic.columns.get(tag) or "(none)", []).append(place)
    rest: list[int] = []
    for name in sorted(parts, key=lambda name: len(parts[name])):
        if len(parts[name]) < fewest or 0 < len(rest) < fewest:
            rest += parts.pop(name)
    return dict(sorted(parts.items())) | ({REST: rest} if rest else {})


def scores_by_part(
    result: Result, parts: Mapping[str, list[int]], measures: Sequence[Measure]
) -> dict[str, Floats]:
    """For each measure, a value for each part. It is NaN where the part has none."""
    part_of = np.empty(sum(map(len, parts.values())), int)
    for number, places in enumerate(parts.values()):
        part_of[places] = number
    own = [each for each in measures if each.name in result.measures and each.has_interval]
    return {each.name: np.mean([_by_part(o, part_of, each) for o in result.outcomes], axis=0) for each in own}


def _by_part(outcome: Outcome, part_of: Indexes, measure: Measure) -> Floats:
    if measure.needs_threshold or not outcome.ranking:
        totals = {key: np.bincount(part_of, column).astype(float) for key, column in outcome.counts.items()}
        return outcome.scorer.measures(totals)[measure.name]
    parts = (
        outcome.ranking.within(part_of == number).figures(part_of) for number in range(part_of.max() + 1)
    )
    return np.array([own[measure.name].value if measure.name in own else np.nan for own in parts])
