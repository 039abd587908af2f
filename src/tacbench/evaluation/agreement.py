"""Setting metrics against people's scores, against one another, and beside the raters' own agreement."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, groupby
from math import isnan
from typing import NamedTuple

import numpy as np

from data_readers.formats.ratings import spelling
from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.metrics import Metrics
from tacbench.evaluation.ratings import Ratings
from tacbench.model import Floats
from tacbench.scoring.correlation.coefficients import means, renumbered
from tacbench.scoring.correlation.levels import Correlation, Rows, compared, correlations
from tacbench.scoring.correlation.raters import alpha, ceilings, rated_twice
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.intervals import Difference
from tacbench.scoring.significance import holm

USUAL = "spearman"  # the coefficient that is shown where there is room for one
ONE_RATER = "one rater"  # in place of a metric's name
MOST_PARTS = 100  # of a breakdown


class Question(NamedTuple):
    """What the metrics are compared on."""

    human: str
    level: str
    coefficient: str = USUAL


class Answer(NamedTuple):
    question: Question
    metric: str
    estimate: Estimate
    size: int  # the systems, topics or summaries that it rests on


class Comparison(NamedTuple):
    """Whether one metric agrees with people better than another, on the summaries that both have scored."""

    question: Question
    metric: str
    against: str
    difference: Difference
    p_corrected: float = float("nan")  # for all the pairs of metrics


@dataclass(frozen=True)
class Agreement:
    ratings: Ratings
    metrics: Mapping[str, Floats]
    lower_is_better: Sequence[str]  # of the metrics and the human scores
    answers: Sequence[Answer]
    comparisons: Sequence[Comparison]
    alphas: Mapping[str, Estimate]  # of the human scores that several people gave
    ceilings: Sequence[Answer]
    breakdowns: Mapping[str, Mapping[str, Sequence[Answer]]]  # by breakdown and part
    notes: Sequence[str]  # of the scorers

    @property
    def finest_level(self) -> str:
        return "summary" if "summary" in self.ratings.rows.levels else "pooled"

    @cached_property
    def independent_topics(self) -> int:
        return len(renumbered(self.ratings.rows.groups)[0])

    def strength(self, answer: Answer) -> Estimate:
        """Above 0 if the metric prefers what people prefer."""
        sign = _sign(answer.metric, answer.question.human, self.lower_is_better)
        return answer.estimate if sign > 0 else Estimate(*(-answer.estimate[at] for at in (0, 2, 1)))

    def ranked(self, question: Question) -> list[Answer]:
        """The strongest first."""
        found = (own for own in self.answers if own.question == question and not isnan(own.estimate.value))
        return sorted(found, key=lambda own: -self.strength(own).value)

    def against(self, question: Question, metric: str) -> dict[str, float]:
        """The corrected p of each other metric's difference from this one."""
        return {
            pair.against if pair.metric == metric else pair.metric: pair.p_corrected
            for pair in self.comparisons
            if pair.question == question
            and metric in (pair.metric, pair.against)
            and not isnan(pair.p_corrected)
        }

    def behind_the_best(self, question: Question) -> dict[str, float]:
        return self.against(question, ranked[0].metric) if (ranked := self.ranked(question)) else {}

    def points(self, metric: str, human: str, level: str) -> tuple[Floats, Floats]:
        """What is correlated at the pooled or the system level."""
        first, second = self.metrics[metric], self.ratings.humans[human]
        kept = ~np.isnan(first + second)
        owners = (
            renumbered(self.ratings.rows.systems[kept])[1] if level == "system" else np.arange(kept.sum())
        )
        return means(first[kept], owners), means(second[kept], owners)

    def gaps(self) -> Iterator[str]:
        """Notes on what is missing or constant, which is left out, and never read as 0."""
        for name, scores in (*self.ratings.humans.items(), *self.metrics.items()):
            given = scores[~np.isnan(scores)]
            if missing := len(scores) - len(given):
                yield f"'{name}' is missing for {missing:,} of {len(scores):,} summaries; they are left out."
            if len(given) and given.min() == given.max():
                yield f"'{name}' is constant ({given[0]:g} throughout), so it has no correlation."
        topics = len(renumbered(self.ratings.rows.topics)[0])
        sizes = [own.size for own in self.answers if own.question.level == "summary" and own.size]
        if (fewest := min(sizes, default=topics)) < topics:
            yield (
                "The summary level leaves out a topic on which the metric or the human score is constant: "
                f"up to {topics - fewest:,} of {topics:,} here."
            )


def agreement(ratings: Ratings, metrics: Metrics, lower_is_better: Sequence[str]) -> Agreement:
    scores, rows = metrics.scores, ratings.rows
    known = {own: name for name in (*scores, *ratings.given) for own in (spelling(name), name)}
    if strangers := [name for name in lower_is_better if spelling(name) not in known]:
        raise unknown("score in lower_is_better:", strangers[0], [*scores, *ratings.given])
    named = (known.get(name) or known[spelling(name)] for name in lower_is_better)
    lower = list(dict.fromkeys([*named, *metrics.lower_is_better]))
    breakdowns = {name: dict(_by_part(ratings, scores, name)) for name in ratings.parts}
    answers, comparisons = list[Answer](), list[Comparison]()
    for human, given in ratings.humans.items():
        own, pairs = _against_human(human, given, scores, rows, lower)
        answers, comparisons = answers + own, comparisons + list(_corrected(pairs))
    several = {human: given for human, given in ratings.given.items() if len(rated_twice(given))}
    alphas = {human: alpha(given, rows.groups) for human, given in several.items()}
    raters = [
        own for human, given in several.items() for own in _answers(human, ONE_RATER, ceilings(given, rows))
    ]
    return Agreement(ratings, scores, lower, answers, comparisons, alphas, raters, breakdowns, metrics.notes)


def _against_human(
    human: str, given: Floats, metrics: Mapping[str, Floats], rows: Rows, lower: Collection[str]
) -> tuple[list[Answer], list[Comparison]]:
    gaps = {name: np.isnan(scores + given) for name, scores in metrics.items()}

    @cache
    def figures(name: str, left_out: bytes, sign: int) -> dict[tuple[str, str], Correlation]:
        return correlations(
            np.where(np.frombuffer(left_out, bool), np.nan, sign * metrics[name]), given, rows
        )

    answers = [
        own for name in metrics for own in _answers(human, name, figures(name, gaps[name].tobytes(), 1))
    ]
    pairs = []
    for names in combinations(metrics, 2):
        left_out = (gaps[names[0]] | gaps[names[1]]).tobytes()
        first, second = (figures(name, left_out, _sign(name, human, lower)) for name in names)
        pairs += [
            Comparison(Question(human, *key), *names, compared(first[key], second[key], rows))
            for key in first
        ]
    return answers, pairs


def _by_part(
    ratings: Ratings, metrics: Mapping[str, Floats], name: str
) -> Iterator[tuple[str, list[Answer]]]:
    parts, places = np.unique(ratings.parts[name], return_inverse=True)
    if len(parts) > MOST_PARTS:
        raise TacbenchError(
            f"the breakdown '{name}' has {len(parts):,} parts; choose one with up to {MOST_PARTS}"
        )
    for place, part in enumerate(parts.tolist()):
        rows = ratings.rows.take(kept := np.flatnonzero(places == place))
        yield (
            part,
            [
                answer
                for human, given in ratings.humans.items()
                for metric, scores in metrics.items()
                for answer in _answers(human, metric, correlations(scores[kept], given[kept], rows))
            ],
        )


def _answers(human: str, metric: str, found: Mapping[tuple[str, str], Correlation]) -> list[Answer]:
    return [Answer(Question(human, *key), metric, own.estimate(), own.size) for key, own in found.items()]


def _sign(metric: str, human: str, lower: Collection[str]) -> int:
    return 1 if (metric in lower) == (human in lower) else -1


def _corrected(pairs: Sequence[Comparison]) -> Iterator[Comparison]:
    for _, group in groupby(sorted(pairs, key=lambda pair: pair.question), lambda pair: pair.question):
        family = list(group)
        corrected = iter(holm([pair.difference.p for pair in family if not isnan(pair.difference.p)]))
        yield from (p if isnan(p.difference.p) else p._replace(p_corrected=next(corrected)) for p in family)
