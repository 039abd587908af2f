"""Any entailment system, shown only the sentences of a text that bear on the hypothesis."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tacbench.entailment.grounded.source import Source, source
from tacbench.entailment.wording import wording
from tacbench.model import EntailmentSystem, Judgement, Link, Pair, Topic

EVIDENCE = "evidence"  # the rule of the links that quote the chosen sentences


@dataclass(frozen=True)
class Narrowed:
    system: EntailmentSystem
    sentences: int
    dialogue_words: int = 0  # in a dialogue, their neighbours are added up to this many words
    context_words: int = 0  # the same, in any text
    whole_dialogue: int = 0  # a dialogue of no more words is shown whole

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement | None]:
        """The pairs of one text are taken together, wherever they stand, so that it is read once."""
        by_text: dict[tuple[str, str], list[Pair]] = defaultdict(list)
        for pair in pairs:
            by_text[pair.text, pair.topic.language].append(pair)
        chosen: dict[Pair, list[str]] = {}
        for key, own in by_text.items():
            text = source(*key)
            chosen |= {pair: self._evidence(text, pair.hypothesis.text) for pair in own if text.sentences}
        answers = self.system.judge([_narrowed(*each) for each in chosen.items()]) if chosen else ()
        found = dict(zip(chosen, map(_quoting, answers, chosen.values()), strict=True))
        return [found.get(pair, Judgement(0.0)) for pair in pairs]

    def _evidence(self, text: Source, claim: str) -> list[str]:
        if text.is_dialogue and text.words <= self.whole_dialogue:
            return text.sentences
        words = max(self.context_words, self.dialogue_words * text.is_dialogue)
        places = text.around(text.cover(wording(claim), self.sentences), words)
        return [text.sentences[place] for place in places]


def _narrowed(pair: Pair, sentences: Sequence[str]) -> Pair:
    """It keeps the topic's query and columns, which a judge may use."""
    own = Topic.of_pair("/".join(dict.fromkeys(pair.id[:2])), "\n".join(sentences), pair.hypothesis.text)
    topic = replace(pair.topic, id=own.id, previous=None, written=())
    return next(replace(topic, documents=own.documents, hypotheses=own.hypotheses).pairs())


def _quoting(judgement: Judgement | None, sentences: Sequence[str]) -> Judgement | None:
    quoted = (Link("", sentence, EVIDENCE) for sentence in sentences)
    return judgement and judgement._replace(evidence=(*quoted, *judgement.evidence))
