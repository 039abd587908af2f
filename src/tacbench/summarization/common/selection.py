"""Filling a length limit with the best sentences."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array

from tacbench.model import Floats, Limit
from tacbench.summarization.common.sentences import Sentence
from tacbench.support.unspaced import leading_words, word_count
from tacbench.text.vectors import TOLERANCE, cosines, numbered
from tacbench.text.words import words

EXCLUDED = -math.inf  # as a score


def cost(text: str, limit: Limit) -> int:
    """What a sentence takes of `capacity`. In bytes, that includes the line break after it."""
    if limit.unit == "bytes":
        return len(text.encode(errors="replace")) + 1
    return 1 if limit.unit == "sentences" else word_count(text)


def capacity(limit: Limit) -> float:
    """A size of 0 is no limit, and the last sentence needs no line break."""
    return limit.size + (limit.unit == "bytes") if limit.size else math.inf


def cut(text: str, room: float, limit: Limit) -> str:
    """The first words that cost no more than `room`. A first word that is too long is itself cut."""
    if cost(text, limit) <= room:
        return text
    if limit.unit != "bytes":
        return leading_words(text, int(room))
    start = text.encode(errors="replace")[: int(room)]
    return (start.rpartition(b" ")[0] or start[:-1]).decode(errors="ignore")


def is_tight(costs: NDArray[np.intp], limit: Limit) -> bool:
    """Half of the sentences are too long for it, as for a headline, and the few that fit are fragments."""
    return bool(2 * np.sum(costs > capacity(limit)) >= len(costs))


def wording(text: str) -> tuple[str, ...]:
    """What two copies of a sentence share, whatever their case and punctuation."""
    return tuple(words(text))


def select(
    sentences: Sequence[Sentence],
    scores: ArrayLike,
    limit: Limit,
    penalty: Callable[[int], Floats] | None = None,
    *,
    cut_last: bool = False,
) -> list[Sentence]:
    """Takes the best sentence that fits, again and again, and never the same words twice.

    Ties go to the earlier sentence. Once sentence i is taken, `penalty(i)` is taken off all the scores.
    With `cut_last`, the first sentence that overflows is cut to fit. So it is under a tight limit.
    """
    left = np.array(scores, dtype=float)
    costs = np.array([cost(sentence.text, limit) for sentence in sentences])
    room, texts = capacity(limit), numbered(sentence.text for sentence in sentences)
    cut_last |= is_tight(costs[left > EXCLUDED], limit)
    chosen: dict[tuple[str, ...], Sentence] = {}
    while room and len(left):
        if not cut_last:
            left[costs > room] = EXCLUDED
        if (best := best_of(left)) is None:
            break
        sentence, score = sentences[best], float(left[best])
        left[texts == texts[best]] = EXCLUDED
        if (key := wording(sentence.text)) in chosen:
            continue
        if text := cut(sentence.text, room, limit):
            chosen[key] = replace(sentence, text=text, score=score)
        room = max(0, room - costs[best])
        if penalty:
            left -= penalty(best)
    return list(chosen.values())


def best_of(scores: Floats) -> int | None:
    """The first of the highest scores, give or take rounding error, unless all are excluded."""
    top = scores.max()
    return None if top == EXCLUDED else int(np.argmax(scores >= top - TOLERANCE * abs(top)))


def without_repeats(unit_vectors: csr_array, threshold: float) -> Callable[[int], Floats]:
    """A penalty that excludes the sentences whose cosine with a chosen one reaches the threshold."""
    return lambda chosen: np.where(cosines(unit_vectors, chosen) >= threshold - TOLERANCE, math.inf, 0)
