"""The baseline: the share of the hypothesis's stemmed words that the text has too."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from tacbench.entailment.wording import share, wording
from tacbench.model import Judgement, Link, Pair
from tacbench.support.settings import check_settings


@dataclass(frozen=True)
class Overlap:
    """The share of the hypothesis's stemmed words that the text has.

    stop_list: leave out the words of the SMART stop list.
    """

    switches: ClassVar[tuple[str, ...]] = ("stop_list",)

    stop_list: bool = True

    def __post_init__(self) -> None:
        check_settings(self)

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return [self._judge(pair) for pair in pairs]

    def _judge(self, pair: Pair) -> Judgement:
        hypothesis, present = wording(pair.hypothesis.text), wording(pair.text).words
        wanted = hypothesis.content if self.stop_list else hypothesis.words
        links = tuple([_link(word, present.get(term, "")) for term, word in wanted.items()])
        return Judgement(share(wanted.keys(), present.keys()), None, links)


@lru_cache(maxsize=20_000)
def _link(word: str, match: str) -> Link:
    return Link(word, match, "same stem") if match else Link(word, "", "unmatched", value=0.0)
