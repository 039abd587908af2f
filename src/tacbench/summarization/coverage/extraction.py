"""From the concepts' gains to the summary that gains most."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats, Limit, Summary
from tacbench.summarization.common.ordering import by_date
from tacbench.summarization.common.selection import capacity, cost, is_tight, select, wording
from tacbench.summarization.common.sentences import Sentence, summary
from tacbench.summarization.coverage.concepts import Concepts
from tacbench.summarization.coverage.solver import Problem
from tacbench.text.vectors import close_pairs, tf_idf, unit

SAME_COSINE = 0.7  # from here on, two sentences are versions of one, as in a wire story's updates


def extract(
    sentences: Sequence[Sentence],
    concepts: Concepts,
    gains: Floats,
    limit: Limit,
    candidates: int,
    shorten: Callable[[Sentence], Iterable[str]] | None = None,
) -> Summary:
    """With no `candidates`, the choice is greedy. `shorten` gives texts that may stand for a sentence."""
    distinct = list({wording(sentence.text): sentence for sentence in reversed(sentences)}.values())[::-1]
    costs = np.array([cost(sentence.text, limit) for sentence in distinct], int)
    if not is_tight(costs, limit) and costs.sum() > capacity(limit):
        forms = [(s.text, *(shorten(s) if shorten else ())) for s in distinct]
        owners, texts = [n for n, own in enumerate(forms) for _ in own], list(chain(*forms))
        holds, families = concepts.in_each(texts), _families(distinct)[owners]
        problem = Problem(holds, gains, np.array([cost(t, limit) for t in texts]), families, capacity(limit))
        if rows := problem.solve(candidates):
            worth = (holds.sign() @ gains[0]).tolist()
            return summary(by_date(replace(distinct[owners[r]], text=texts[r], score=worth[r]) for r in rows))
    # There is nothing to solve: all of them fit, or hardly one does, or none gains anything.
    worth = concepts.in_each([sentence.text for sentence in distinct]).sign() @ gains[0]
    return summary(by_date(select(distinct, worth, limit)))


def _families(sentences: Sequence[Sentence]) -> NDArray[np.intp]:
    """For each sentence, the first that is a version of it."""
    vectors = unit(tf_idf([sentence.terms or [sentence.text] for sentence in sentences]))
    versions = close_pairs(vectors, vectors, SAME_COSINE)
    return np.minimum.reduceat(versions.indices, versions.indptr[:-1]).astype(np.intp)
