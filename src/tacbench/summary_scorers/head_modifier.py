"""Basic Elements as head-modifier pairs of spaCy's parse. The official BE parses with Minipar."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import ClassVar, TypeAlias

import numpy as np

from tacbench.model import Floats
from tacbench.scoring.answers import f_measure
from tacbench.scoring.rouge.means import Case
from tacbench.scoring.significance import ratio
from tacbench.summary_scorers.parsed_means import ParsedMeans
from tacbench.support.settings import check_settings
from tacbench.text.tokens import Annotation, Token
from tacbench.text.words import stem

Element: TypeAlias = tuple[str, str]  # head, modifier

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"})
_PREPOSITIONS = frozenset({"prep", "agent", "dative"})
_MEASURES = ("head_modifier_recall", "head_modifier_precision", "head_modifier_f1")


@dataclass
class HeadModifierScorer(ParsedMeans):
    """Pairs are matched as ROUGE matches n-grams: clipped, and pooled over a topic's references.

    truncate: cut each summary to its topic's limit
    """

    notes: ClassVar = (
        "Head-modifier scores come from spaCy's parse and cannot be compared with NIST's BE scores.",
    )
    title = "head-modifier pairs (not the official BE)"
    uncut_headline = _MEASURES[2:]

    truncate: bool = True

    def __post_init__(self) -> None:
        check_settings(self)
        super().__init__(_MEASURES, _MEASURES[:1], self.truncate)

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        texts = [text for case in cases for text in (case.summary, *case.references.values())]
        parses = self.parse(texts, (case.topic for case in cases))
        found = {text: Counter(chain.from_iterable(map(elements, lines))) for text, lines in parses.items()}
        hits, offered, wanted = np.zeros((3, len(cases)))
        for row, case in enumerate(cases):
            for reference in case.references.values():
                hits[row] += (found[case.summary] & found[reference]).total()
                offered[row] += found[case.summary].total()
                wanted[row] += found[reference].total()
        recall, precision = ratio(hits, wanted), ratio(hits, offered)
        return np.column_stack([recall, precision, f_measure(precision, recall)])


def elements(parse: Annotation) -> Iterator[Element]:
    """The stemmed links between content words. A preposition is skipped: "died in Paris" is (die, paris)."""
    tokens = parse.tokens
    for token in tokens:
        head = tokens[token.head]
        if token.pos not in _CONTENT or head is token:
            continue
        while head.dep in _PREPOSITIONS and head.pos not in _CONTENT:
            head = tokens[head.head]
        if head.pos in _CONTENT:
            yield _term(head), _term(token)
        elif head.lemma == "be" and token.dep in ("attr", "acomp"):  # "the sky is blue" says "blue sky"
            subjects = (other for other in tokens if other.head == token.head and other.dep == "nsubj")
            yield from ((_term(subject), _term(token)) for subject in subjects if subject.pos in _CONTENT)


def _term(token: Token) -> str:
    return stem(token.lemma.casefold())
