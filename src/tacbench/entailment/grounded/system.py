"""Whether a text of any length supports a hypothesis of any length, sentence by sentence."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean
from typing import Annotated

from msgspec import Meta

from tacbench.entailment.grounded.blend import Blend, Wrapper, credit, grading, word_weight
from tacbench.entailment.grounded.narrowing import Narrowed
from tacbench.entailment.grounded.odds import SECOND_LOOK_WORDS, Odds, SecondLook
from tacbench.entailment.grounded.phrases import PhraseOverlap
from tacbench.entailment.nli.system import Nli
from tacbench.errors import Unavailable
from tacbench.model import EntailmentSystem, Hypothesis, Judgement, Pair
from tacbench.support.settings import Count, Share, check_settings
from tacbench.support.statements import Statement, statements

NLI_WEAKEST = 0.5
DIALOGUE_WORDS = 150
LIGHT = "as scorer=faithfulness_words, system=grounded or, in Python, system='phrase_overlap'"
WORDS_BESIDE_NLI = PhraseOverlap(order=0.25, details=0.6)  # the model follows word order better than names


@dataclass(frozen=True)
class Grounded(Wrapper):
    """For each sentence of the hypothesis, chooses a few of the text, and asks a system if they entail it.

    system: the judge.
    sentences: the most that are chosen. Each adds most of the claim's words that are not yet covered.
    dialogue_words: in a dialogue, neighbouring turns are added up to this many words. None: 150; but NLI with
        word matching reads a dialogue of up to 200 words whole, and adds to a longer one only where needed.
    word_matching: the weight of `phrase_overlap` beside the judge. None: 0.5 for an NLI model, else 0.
        With 0, a sentence has the judge's own score.
    weakest: the weight of the weakest sentence beside the mean. None: 0.5 for NLI with word matching, else 0.
    """

    system: EntailmentSystem = field(default_factory=PhraseOverlap)
    sentences: Count = 4
    dialogue_words: Annotated[int, Meta(ge=0, le=100_000)] | None = None
    word_matching: Share | None = None
    weakest: Share | None = None

    def __post_init__(self) -> None:
        check_settings(self)
        object.__setattr__(self, "system", grading(self.system))

    @cached_property
    def inner(self) -> EntailmentSystem:
        if not isinstance(self.system, Nli):
            return self.system
        try:
            self.system.resources()
        except Unavailable as error:
            raise Unavailable(f"{error}, or choose the weaker judge phrase_overlap, {LIGHT}") from None
        return self.system.quickest()

    @property
    def grades_by_odds(self) -> bool:
        return isinstance(self.system, Nli) and self.word_matching != 0

    @property
    def weakest_weight(self) -> float:
        return NLI_WEAKEST * self.grades_by_odds if self.weakest is None else self.weakest

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement | None]:
        return [self._together([judgement for _, judgement in own]) for own in self.by_sentence(pairs)]

    def by_sentence(self, pairs: Sequence[Pair]) -> list[list[tuple[Statement, Judgement | None]]]:
        """For each pair, what its hypothesis states, with the judgement of each."""
        pairs = [next(pair.topic.as_written().pairs()) if pair.topic.written else pair for pair in pairs]
        stated = [statements(pair.hypothesis.text, pair.topic.language) for pair in pairs]
        claims = [claim for each in zip(pairs, stated, strict=True) for claim in _claims(*each)]
        found = iter(self._claim_judge().judge(claims))
        return [[(statement, next(found)) for statement in own] for own in stated]

    def overall(self, credits: Sequence[float]) -> float:
        return fmean(credits) + self.weakest_weight * (min(credits) - fmean(credits))

    def _claim_judge(self) -> EntailmentSystem:
        judge, weight = self.inner, word_weight(self.inner, self.word_matching)
        if weight and isinstance(judge, Nli):
            return Blend(SecondLook(self._narrowed(Odds(judge))), self._narrowed(WORDS_BESIDE_NLI), weight)
        return self._narrowed(Blend(judge, PhraseOverlap(), weight) if weight else judge)

    def _narrowed(self, judge: EntailmentSystem) -> Narrowed:
        """A chat's turns are too short to be read alone. Those of a long dialogue can await a second look."""
        if self.dialogue_words is None and self.grades_by_odds:
            return Narrowed(judge, self.sentences, whole_dialogue=SECOND_LOOK_WORDS)
        return Narrowed(
            judge, self.sentences, DIALOGUE_WORDS if self.dialogue_words is None else self.dialogue_words
        )

    def _together(self, judgements: Sequence[Judgement | None]) -> Judgement | None:
        """A lone sentence keeps the judge's own label and scale."""
        if len(judgements) < 2:
            return judgements[0] if judgements else Judgement(0.0)
        if len(answers := list(filter(None, judgements))) < len(judgements):
            return None
        links = tuple(link for answer in answers for link in answer.evidence)
        is_decided = all(answer.label is not None for answer in answers)
        label = min(answers, key=credit).label if is_decided else None
        return Judgement(self.overall(list(map(credit, answers))), label, links)


def _claims(pair: Pair, stated: Sequence[Statement]) -> list[Pair]:
    id = pair.hypothesis.id
    ids = [f"{id}/{number}" for number in range(1, len(stated) + 1)] if len(stated) > 1 else [id]
    return [
        replace(pair, hypothesis=Hypothesis(id, each.text)) for id, each in zip(ids, stated, strict=False)
    ]
