"""People's judgements of a submitted run, as measures that stand beside the automatic ones."""

from collections.abc import Sequence

import numpy as np

from tacbench.errors import unknown
from tacbench.model import Counts, Split, Submission
from tacbench.scoring.pyramid import ROUNDINGS, modified_score, original_score

ASSESSED = " assessed"  # ends the name of the column that counts the topics with a score


class AssessmentScorer:
    """Each measure is the mean over the topics that were assessed for it, on the assessors' own scale."""

    style = "decimal"
    lower_is_better = ("repetitions",)
    no_best = tuple(f"q{number}" for number in range(1, 8))  # DUC 2004's questions
    headline: Sequence[str] = ("modified_pyramid", "original_pyramid")

    def __init__(self, rounding: str = "ceiling") -> None:
        if rounding not in ROUNDINGS:
            raise unknown("rounding", rounding, ROUNDINGS)
        self.rounding = rounding

    @property
    def signature(self) -> str:
        return f"assessments|pyramid rounding:{self.rounding}"

    def count(self, split: Split, submission: Submission) -> Counts:
        """No columns for a run that nobody judged."""
        scores = [self._scores(submission, topic.id) for topic in split.topics]
        counts = {}
        for name in dict.fromkeys(name for given in scores for name in given):
            counts[name] = np.array([given.get(name, 0) for given in scores], float)
            counts[name + ASSESSED] = np.array([name in given for given in scores], float)
        return counts

    def measures(self, totals: Counts) -> Counts:
        """Where no topic was assessed, the mean is not a number."""
        with np.errstate(invalid="ignore"):
            return {
                name: totals[name] / totals[name + ASSESSED] for name in totals if name + ASSESSED in totals
            }

    def _scores(self, submission: Submission, topic: str) -> dict[str, float]:
        scores = dict(submission.manual.get(topic, {}))
        matches = submission.matches.get(topic)
        if matches is not None:
            scores["modified_pyramid"] = modified_score(matches.pyramid, matches.found, self.rounding)
            # With a plain list, nobody counted the summary's other units.
            if any(unit.models for unit in matches.pyramid):
                scores["original_pyramid"] = original_score(matches)
        return scores
