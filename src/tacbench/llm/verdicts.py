"""Reading a label and its probability from a language model's answer."""

import math
import re
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from tacbench.entailment.nli.classes import WORDS
from tacbench.entailment.nli.model import Belief
from tacbench.llm.replies import Alternative, Reply, Token, after_thinking
from tacbench.model import Label

MARKUP = r"""[\s*_`"'“”‘’#>(\[{]*"""
ENDS_CLAUSE = r"""(?=[ *_`"'“”‘’]*($|[\n.,;:!<()\]}—]|[-–] ))"""  # unlike "No one knows" or "yes or no"
ANNOUNCES = rf"\b(answer|label|verdict)(\ is)?{MARKUP}:?"


class Verdict(NamedTuple):
    label: Label
    belief: Belief
    has_probabilities: bool


class VerdictReader:
    """`answers` are the words for entailment, for its denial, and for neither. Labels' names count too."""

    def __init__(self, answers: Sequence[str], three_way: bool) -> None:
        self.three_way = three_way
        own = zip(answers, (Label.ENTAILMENT, Label.CONTRADICTION, Label.UNKNOWN), strict=True)
        self.answers = {word.lower(): label for word, label in own}
        words = {
            name.replace("_", space): label for name, label in WORDS.items() for space in "_ "
        } | self.answers
        self.words = {word: label if three_way else label.two_way for word, label in words.items()}
        word = rf"{MARKUP}(?P<word>{'|'.join(map(re.escape, sorted(self.words, key=len, reverse=True)))})"
        self.opening = re.compile(rf"\A{word}{ENDS_CLAUSE}", re.IGNORECASE)
        self.closing = re.compile(rf"(\n|[.!?] ){word}(?=[\W_]*(<\W?\w+\W?>)?\Z)", re.IGNORECASE)
        self.announced = re.compile(rf"{ANNOUNCES}{word}{ENDS_CLAUSE}", re.IGNORECASE)

    def read(self, reply: Reply) -> Verdict | None:
        """None unless the answer gives one label, at its start, at its end or after "Answer:"."""
        if not (found := self._find(reply.text)):
            return None
        label = self.words[found["word"].lower()]
        if self.three_way and label is Label.NO_ENTAILMENT:
            return None
        shares = self._shares(reply.tokens, found["word"].lower())
        given = shares or {label: 1.0}
        belief = Belief(given.get(Label.ENTAILMENT, 0.0), given.get(Label.CONTRADICTION, 0.0))
        return Verdict(label, belief, bool(shares))

    def _find(self, text: str) -> re.Match[str] | None:
        found = [
            each for place in (self.opening, self.announced, self.closing) for each in place.finditer(text)
        ]
        labels = {self.words.get(each["word"].lower()) for each in found}
        return found[0] if len(labels) == 1 and None not in labels else None

    def _shares(self, tokens: Sequence[Token], word: str) -> dict[Label, float]:
        """The labels' probabilities where the answer's word starts, among the tokens that start a label."""
        whole = "".join(token.token for token in tokens)
        answer = after_thinking(whole)
        if not (found := self._find(answer)) or found["word"].lower() != word:
            return {}
        ends = list(accumulate(len(token.token) for token in tokens))
        chosen = tokens[bisect(ends, whole.rindex(answer) + found.start("word"))]
        if self._label_started_by(chosen.token, word) is not self.words[word]:
            return {}
        alternatives = chosen.top_logprobs or []
        if alternatives and all(each.token != chosen.token for each in alternatives):
            alternatives = [*alternatives, Alternative(chosen.token, chosen.logprob)]
        masses: dict[Label, float] = {}
        for each in alternatives:
            if each.logprob is not None and (label := self._label_started_by(each.token, word)):
                masses[label] = masses.get(label, 0.0) + math.exp(min(each.logprob, 0.0))
        total = sum(masses.values())
        return {label: mass / total for label, mass in masses.items()} if total > 0 else {}

    def _label_started_by(self, token: str, said: str) -> Label | None:
        """A model that said one label's name, such as "entailment", is weighed against the others' names."""
        start = re.sub(rf"\A{MARKUP}|[\W_]+\Z", "", token).lower()
        if start in self.words:
            return self.words[start]
        rivals = self.answers if said in self.answers else self.words
        labels = {self.words[word] for word in rivals if start and word.startswith(start)}
        return labels.pop() if len(labels) == 1 else None
