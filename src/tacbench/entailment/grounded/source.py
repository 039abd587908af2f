"""A text as the sentences that may be evidence, and the choice of those that bear on a claim."""

import math
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain
from threading import Lock

from cachetools import LRUCache, cached

from tacbench.entailment.grounded.amounts import rejoined
from tacbench.entailment.wording import Wording, wording
from tacbench.support.sentences import split_sentences

LONGEST_SENTENCE = 100  # words; a transcript may have no full stops
STOP_WEIGHT, BIGRAM_WEIGHT = 0.2, 0.5
DIALOGUE_SHARE = 0.2  # of the sentences, that name their speaker
REMEMBERED = 600_000  # words of the sources that were read last: about 1,000 articles

_SPEAKER = re.compile(r"[^\s:]{1,30}(?: [^\s:]{1,30}){0,2} ?: ")
_WRAP = re.compile(rf"(?<=[\w,;]) *\r?\n *(?=[a-z])(?!{_SPEAKER.pattern})")


class Source:
    def __init__(self, text: str, language: str) -> None:
        lines = _WRAP.sub(" ", rejoined(text)).splitlines()
        sentences = [
            piece for line in lines for own in split_sentences(line, language) for piece in _pieces(own)
        ]
        labelled = sum(bool(_SPEAKER.match(sentence)) for sentence in sentences)
        self.is_dialogue = labelled >= max(2, DIALOGUE_SHARE * len(sentences))
        self.sentences = list(_with_speakers(sentences)) if self.is_dialogue else sentences
        self.words = len(text.split())
        self.holders: dict[Hashable, list[int]] = defaultdict(list)  # of each stem and each pair of stems
        for place, sentence in enumerate(map(wording, self.sentences)):
            for term in chain(sentence.words, sentence.bigrams):
                self.holders[term].append(place)

    def cover(self, claim: Wording, most: int) -> list[int]:
        """The places of the sentences that in turn add most of the claim's rarer words and word pairs."""
        wanted, places = self._weights(claim), list[int]()
        while wanted and len(places) < most:
            gains: dict[int, float] = defaultdict(float)
            for term, weight in wanted.items():
                for place in self.holders[term]:
                    gains[place] += weight
            places.append(best := max(sorted(gains), key=gains.__getitem__))
            wanted = {term: weight for term, weight in wanted.items() if best not in self.holders[term]}
            if wanted.keys().isdisjoint(claim.content):
                break
        return places or list(range(len(self.sentences))[:most])  # a paraphrase may share no word

    def around(self, places: Sequence[int], words: int) -> list[int]:
        """Those places in the text's order, with their neighbours for as long as all fit in `words`."""
        chosen = set(places)
        room = words - sum(len(self.sentences[place].split()) for place in chosen)
        for step in chain.from_iterable(
            (-distance, distance) for distance in range(1, min(words, len(self.sentences)))
        ):
            for place in (place + step for place in places):
                if place not in chosen and 0 <= place < len(self.sentences):
                    if (room := room - len(self.sentences[place].split())) < 0:
                        return sorted(chosen)
                    chosen.add(place)
        return sorted(chosen)

    def _weights(self, claim: Wording) -> dict[Hashable, float]:
        weights: dict[Hashable, float] = {
            term: (1 if term in claim.content else STOP_WEIGHT) * math.log1p(len(self.sentences) / len(own))
            for term in claim.words
            if (own := self.holders.get(term))
        }
        for first, second in sorted(claim.bigrams & self.holders.keys()):
            weights[first, second] = BIGRAM_WEIGHT * min(weights[first], weights[second])
        return weights


# Each system of a table is judged against the same sources in turn.
source = cached(LRUCache(REMEMBERED, getsizeof=lambda found: found.words + 1), lock=Lock())(Source)


def is_quoted(claim: str, sentences: Sequence[str]) -> bool:
    """Whether it is one of them, whole, with or without its speaker. Spaces and letter case do not matter."""
    written = (form for sentence in sentences for form in (sentence, _SPEAKER.sub("", sentence, count=1)))
    return _bare(claim) in map(_bare, written)


def _bare(sentence: str) -> str:
    return "".join(sentence.casefold().split()).rstrip(".")


def _pieces(sentence: str) -> Iterator[str]:
    """An overlong sentence is read in pieces that overlap by half."""
    words, step = sentence.split(), LONGEST_SENTENCE // 2
    for start in range(0, max(len(words) - step, 1), step):
        yield " ".join(words[start : start + LONGEST_SENTENCE])


def _with_speakers(sentences: Sequence[str]) -> Iterator[str]:
    """Each sentence of a turn is given the turn's "Name:", or its "I" would mean nobody."""
    speaker = ""
    for sentence in sentences:
        label = _SPEAKER.match(sentence)
        speaker = label[0] if label else speaker
        yield sentence if label else speaker + sentence
