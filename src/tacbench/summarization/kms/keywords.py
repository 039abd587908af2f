"""A list of keywords, the one summary of KMS that is not made of sentences."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import regex

from tacbench.model import Extract, Limit
from tacbench.summarization.common.selection import capacity, cost
from tacbench.summarization.kms.discourse import Tagged
from tacbench.text.words import terms


def keywords(sentences: Sequence[Tagged], limit: Limit) -> list[Extract]:
    """The commonest words of the discourse entities, each in its commonest spelling, with its count."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for word in regex.findall(r"\w+", " ".join(phrase for tagged in sentences for phrase in tagged.phrases)):
        for term in terms(word) if not word.isdigit() else ():
            spellings[term][word] += 1
    chosen, room = [], capacity(limit)
    for counts in sorted(spellings.values(), key=Counter.total, reverse=True):
        word = counts.most_common(1)[0][0]
        if cost(word, limit) <= room:
            chosen.append(Extract(word, score=counts.total()))
            room -= cost(word, limit)
    return chosen
