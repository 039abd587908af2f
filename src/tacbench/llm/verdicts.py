"""Reading a label and its probability from a language model's answer."""

import math
import re
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from tacbench.entailment.nli.classes import WORDS
from tacbench.entailment.nli.model import Belief
from tacbench.llm.replies import Alternative, Reply, Token
from tacbench.model import Label
from tacbench.support.model_text import cleaned_with_places

MARKUP = r"""(?:[\s*_`"'“”‘’#>$(\[{]|\\(?:boxed|text\w*|math\w+|[(\[]))*"""
ENDS_CLAUSE = (  # unlike "No one knows", "yes or no" and "No. 10"
    r"""(?=[ *_`"'“”‘’]*($|[\r\n,;:!<()\]}$—]|\.(?! \d)|[-–] )|[*_"”]* (because|since|as)\b)"""
)
FINAL = rf"\\boxed|<answer>|\bfinal (answer|label|verdict)({MARKUP}is)?{MARKUP}:?"
ANNOUNCES = rf"\b(answer|label|verdict|conclusion)( is)?{MARKUP}:?"
CORRECTS = r"\b((should|must|would) be|make that|actually|rather|wait|mean|say|it is|it's),?(?= )"
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff"), "\n")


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
        self.final = re.compile(rf"(?:{FINAL}){word}{ENDS_CLAUSE}", re.IGNORECASE)
        in_capitals = r"(?<!\w)(?=(?-i:[A-Z]))"
        self.afterthought = re.compile(rf"(?:{CORRECTS}|{in_capitals}){word}{ENDS_CLAUSE}", re.IGNORECASE)

    def read(self, reply: Reply) -> Verdict | None:
        if not (found := self._find(reply.text.translate(INVISIBLE))):
            return None
        label = self.words[found["word"].lower()]
        if self.three_way and label is Label.NO_ENTAILMENT:
            return None
        shares = self._shares(reply.tokens, found)
        given = shares or {label: 1.0}
        belief = Belief(given.get(Label.ENTAILMENT, 0.0), given.get(Label.CONTRADICTION, 0.0))
        return Verdict(label, belief, bool(shares))

    def _find(self, text: str) -> re.Match[str] | None:
        """The last final answer, or else the one label at the start, at the end or after "Answer:"."""
        places = self.opening, self.announced, self.closing
        found = [*self.final.finditer(text)][-1:] or [it for place in places for it in place.finditer(text)]
        if not found:
            return None
        later = [
            it for place in (self.announced, self.afterthought) for it in place.finditer(text, found[0].end())
        ]
        labels = {self.words.get(each["word"].lower()) for each in (*found, *later)}
        return found[0] if len(labels) == 1 and None not in labels else None

    def _shares(self, tokens: Sequence[Token], found: re.Match[str]) -> dict[Label, float]:
        """The labels' probabilities where the answer's word starts, among the tokens that start a label."""
        word = found["word"].lower()
        if not (chosen := _token_at(tokens, found)):
            return {}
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


def _token_at(tokens: Sequence[Token], found: re.Match[str]) -> Token | None:
    """The tokens may begin with reasoning that the answer lacks, so the two are aligned at their ends."""
    spelled, places = cleaned_with_places("".join(token.token for token in tokens))
    word, rest = found["word"], found.string[found.start("word") :]
    starts, from_end = [each.start() for each in re.finditer(re.escape(word), spelled)], rest.count(word)
    last_word = re.findall(r"[A-Za-z]+", rest)[-1:]
    if len(starts) < from_end or not re.search(rf"{''.join(last_word)}[^A-Za-z]*\Z", spelled):
        return None
    ends = list(accumulate(len(token.token) for token in tokens))
    return tokens[bisect(ends, places[starts[-from_end]])]
