"""The baseline: the share of the hypothesis's stemmed words that the text has too."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tacbench.model import Judgement, Link, Pair
from tacbench.text.words import STOP_WORDS, stem, words


@dataclass(frozen=True)
class Overlap:
    stemming: bool = True
    stop_list: bool = True

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        return [self._judge(pair.text, pair.hypothesis.text) for pair in pairs]

    def _judge(self, text: str, hypothesis: str) -> Judgement:
        wanted = _vocabulary(hypothesis, self.stemming, self.stop_list) or _vocabulary(
            hypothesis, self.stemming
        )
        present = _vocabulary(text, self.stemming)
        links = tuple([_link(word, present.get(term, "")) for term, word in wanted.items()])
        return Judgement(len(wanted.keys() & present.keys()) / (len(wanted) or 1), evidence=links)


@lru_cache(maxsize=20_000)
def _vocabulary(text: str, stemming: bool, stop_list: bool = False) -> dict[str, str]:
    """Each distinct term, with a word that it came from."""
    kept = (word for word in words(text) if not (stop_list and word in STOP_WORDS))
    return {stem(word) if stemming else word: word for word in kept}


@lru_cache(maxsize=20_000)
def _link(word: str, match: str) -> Link:
    return Link(word, match, "same stem" if match else "unmatched", value=float(bool(match)))
