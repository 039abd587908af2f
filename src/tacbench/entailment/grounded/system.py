"""Any entailment system, shown only the sentences of a text that bear on the hypothesis."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from tacbench.entailment.grounded.blend import Wrapper, blended, grading
from tacbench.entailment.grounded.phrases import PhraseOverlap
from tacbench.entailment.grounded.source import source
from tacbench.entailment.wording import wording
from tacbench.model import EntailmentSystem, Judgement, Link, Pair, Topic
from tacbench.support.settings import Count, Share, check_settings

EVIDENCE = "evidence"  # the rule of the links that quote the chosen sentences


@dataclass(frozen=True)
class Grounded(Wrapper):
    """Chooses a few sentences of a text of any length, and asks a system whether they entail the hypothesis.

    system: the judge.
    sentences: the most that are chosen. Each adds most of the hypothesis's words that are not yet covered.
    dialogue_words: in a dialogue, neighbouring turns are added up to this many words.
    word_matching: the weight of `phrase_overlap` beside the judge. None: 0.5 for an NLI model, else 0.
    """

    system: EntailmentSystem = field(default_factory=PhraseOverlap)
    sentences: Count = 4
    dialogue_words: Annotated[int, Meta(ge=0, le=100_000)] = 150
    word_matching: Share | None = None

    def __post_init__(self) -> None:
        check_settings(self)
        object.__setattr__(self, "system", grading(self.system))

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement | None]:
        chosen = list(map(self.evidence, pairs))
        asked = [
            _narrowed(pair, sentences) for pair, sentences in zip(pairs, chosen, strict=True) if sentences
        ]
        answers = iter(
            blended(self.system, PhraseOverlap(), self.word_matching).judge(asked) if asked else ()
        )
        return [_quoting(next(answers), own) if own else Judgement(0.0) for own in chosen]

    def evidence(self, pair: Pair) -> list[str]:
        text = source(pair.text, pair.topic.language)
        places = text.cover(wording(pair.hypothesis.text), self.sentences)
        return [
            text.sentences[place] for place in text.around(places, self.dialogue_words * text.is_dialogue)
        ]


def _narrowed(pair: Pair, sentences: Sequence[str]) -> Pair:
    id = "/".join(dict.fromkeys(pair.id[:2]))
    topic = Topic.of_pair(id, "\n".join(sentences), pair.hypothesis.text)
    return next(replace(topic, language=pair.topic.language).pairs())


def _quoting(judgement: Judgement | None, sentences: Sequence[str]) -> Judgement | None:
    quoted = (Link("", sentence, EVIDENCE) for sentence in sentences)
    return judgement and judgement._replace(evidence=(*quoted, *judgement.evidence))
