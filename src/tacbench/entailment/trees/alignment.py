"""What the two aligners share: their result, and how it becomes a judgement."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tacbench.entailment.trees.tree import Node, Tree
from tacbench.model import Judgement, Link, Pair
from tacbench.support.collector import collector_paused


class Match(NamedTuple):
    wanted: Node  # of the hypothesis
    found: Node | None  # of the text
    link: Link


class Alignment(NamedTuple):
    hypothesis: Tree
    text: Tree
    matches: Sequence[Match]  # one for each node of the hypothesis that counts
    judgement: Judgement  # a veto forces its label and leaves its score alone
    levels: Mapping[str, float] = {}  # the named parts of the score


class Aligner(ABC):
    @abstractmethod
    def align(self, pairs: Sequence[Pair]) -> Iterator[Alignment]:
        """One alignment a pair, in order."""

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        with collector_paused():
            return [alignment.judgement for alignment in self.align(pairs)]
