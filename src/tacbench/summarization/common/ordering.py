"""Putting chosen sentences in an order that reads well."""

import datetime
from collections.abc import Iterable, Sequence

import numpy as np

from tacbench.model import Document
from tacbench.summarization.common.sentences import Sentence
from tacbench.text.vectors import cosines, tf_idf, unit


def date_of(document: Document) -> datetime.date:
    """An undated document counts as the oldest."""
    return document.date or datetime.date.min


def by_date(chosen: Iterable[Sentence]) -> list[Sentence]:
    """The oldest document first, and each document's sentences in their own order."""
    return sorted(chosen, key=lambda sentence: (date_of(sentence.document), sentence.source, sentence.number))


def by_projection(
    chosen: Sequence[Sentence], sentences: Sequence[Sentence], threshold: float, own_votes_double: bool
) -> list[Sentence]:
    """PKUTM's formulas 3 to 5: each document votes by the order of its sentences that are most like two."""
    chosen = by_date(chosen)
    vectors = unit(tf_idf([sentence.terms for sentence in sentences]))
    rows = {(sentence.source, sentence.number): row for row, sentence in enumerate(sentences)}
    likeness = np.array([cosines(vectors, rows[sentence.source, sentence.number]) for sentence in chosen])
    sources = np.array([sentence.source for sentence in sentences])
    votes = np.zeros((len(chosen), len(chosen)))  # positive: the row's sentence follows the column's
    for source in np.unique(sources) if chosen else ():
        within = likeness[:, sources == source]
        places, projects = within.argmax(axis=1), within.max(axis=1) > threshold
        own = np.array([sentence.source == source for sentence in chosen])
        weights = np.where((own[:, None] | own) == own_votes_double, 2, 1) * (projects[:, None] & projects)
        votes += weights * np.sign(places[:, None] - places)
    order: list[int] = []
    for new in range(len(chosen)):  # votes may cycle, so this is no sort; a tie keeps the order of dates
        place = len(order)
        while place and votes[new, order[place - 1]] < 0:
            place -= 1
        order.insert(place, new)
    return [chosen[index] for index in order]
