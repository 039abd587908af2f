"""From the concepts' gains to the summary that gains most."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tacbench.model import Limit, Summary
from tacbench.summarization.coverage.concepts import Concepts
from tacbench.summarization.coverage.solver import Problem
from tacbench.summarization.ordering import by_date
from tacbench.summarization.selection import capacity, cost, is_tight, select, wording
from tacbench.summarization.sentences import Sentence, summary
from tacbench.text.vectors import Floats


def extract(
    concepts: Concepts,
    gains: Floats,
    forms: Sequence[tuple[Sentence, Sequence[str]]],
    limit: Limit,
    candidates: int,
) -> Summary:
    """`forms` has each sentence that may be chosen, with the texts that may stand for it."""
    distinct = {wording(sentence.text): (sentence, texts) for sentence, texts in reversed(forms)}
    options = [(n, sentence, text) for n, (sentence, texts) in enumerate(distinct.values()) for text in texts]
    holds = concepts.in_each([text for _, _, text in options])
    worth = holds.sign() @ gains[0]
    costs = np.array([cost(text, limit) for _, _, text in options], int)
    problem = Problem(holds, gains, costs, np.array([n for n, _, _ in options], int), capacity(limit))
    rows = [] if is_tight(costs, limit) else problem.solve(candidates)
    if not rows:
        return summary(by_date(select([sentence for _, sentence, _ in options], worth / costs, limit)))
    return summary(
        by_date(replace(options[row][1], text=options[row][2], score=float(worth[row])) for row in rows)
    )
