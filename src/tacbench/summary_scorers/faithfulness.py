"""How far a summary's source supports it, sentence by sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import nan
from typing import NamedTuple

import numpy as np

from tacbench.entailment.grounded.blend import credit
from tacbench.entailment.grounded.narrowing import EVIDENCE
from tacbench.entailment.grounded.phrases import PhraseOverlap
from tacbench.entailment.grounded.system import Grounded
from tacbench.entailment.nli.system import Nli
from tacbench.errors import TacbenchError
from tacbench.model import (
    Corpus,
    Counts,
    Document,
    EntailmentSystem,
    Floats,
    Hypothesis,
    Judgement,
    Pair,
    Split,
    Summary,
    Topic,
)
from tacbench.scoring.rouge.means import Case
from tacbench.summary_scorers.judging import Judging
from tacbench.support.settings import Count, Share, check_settings
from tacbench.support.statements import Statement
from tacbench.text.words import STOP_WORDS

MEASURES = ("faithfulness", "least_supported")
SUPPORTED, NLI_SUPPORTED = 0.5, 0.65  # the best on the dev splits of SummEdits, WiCE and SummEval


class Support(NamedTuple):
    """What was found for one sentence of a summary."""

    sentence: str  # in plain words
    score: float  # not a number, if the judge gave no answer
    evidence: tuple[str, ...]
    lacking: tuple[str, ...]  # its content words that the closest sentences have no match for
    start: int  # where it is written in the summary
    end: int
    is_supported: bool


@dataclass
class Faithfulness(Judging):
    """How far the source supports a summary, and how far its weakest sentence, from 0 to 1.

    system: the entailment system that judges each sentence against its evidence.
    sentences: the most sentences of the source that are chosen as evidence for one of the summary.
    word_matching: the weight of `phrase_overlap` beside the system. None: 0.5 for an NLI model, else 0.
    found_at: the score from which a sentence counts in full. None: the score itself is its credit.
    truncate: cut each summary to its topic's limit.
    training: a corpus on whose dev split a system such as `stacked` learns.
    weakest: the weight of the weakest sentence beside the mean. None: 0.5 for NLI with word matching, else 0.
    """

    split_sentences = False  # Markdown is read first

    system: EntailmentSystem = field(default_factory=Nli)
    sentences: Count = 4
    word_matching: Share | None = None
    found_at: float | None = None
    truncate: bool = True
    training: Corpus | None = None
    weakest: Share | None = None

    def __post_init__(self) -> None:
        check_settings(self)
        super().__init__(self._measures())
        self.detector = Grounded(self.fitted, self.sentences, word_matching=self.weight, weakest=self.weakest)

    def _measures(self) -> Sequence[str]:
        return MEASURES

    @property
    def inner(self) -> EntailmentSystem:
        return self.detector

    @property
    def signature(self) -> str:
        method = f"evidence:{self.sentences} sentences|weakest:{self.detector.weakest_weight:g}"
        reading = f"limit:{self.cutting}|language:{','.join(self.corpus_languages)}"
        return f"faithfulness|{self.judging}|{method}|{reading}"

    def count(self, split: Split, predictions: Mapping[str, Summary]) -> Counts:
        if not any(topic.documents or topic.history for topic in split.topics):
            raise TacbenchError("faithfulness needs the texts that were summarized, and there are none here")
        return super().count(split, predictions)

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        found = self.support([case[:2] for case in cases])
        return np.array(list(map(self.summary_scores, found))).reshape(-1, len(MEASURES))

    def support(self, summaries: Sequence[tuple[Topic, str]]) -> list[list[Support]]:
        """For each summary of a topic, its sentences in order."""
        found = self.detector.by_sentence([_pair(topic, text) for topic, text in summaries])
        return [[self._support(*each) for each in own] for own in found]

    def summary_scores(self, sentences: Sequence[Support]) -> tuple[float, float]:
        """Each of `MEASURES`. An empty summary counts against its system."""
        scores = [sentence.score for sentence in sentences] or [0.0]
        return self.detector.overall(scores), float(np.min(scores))

    def _support(self, statement: Statement, judgement: Judgement | None) -> Support:
        links = judgement.evidence if judgement else ()
        quoted = tuple(dict.fromkeys(link.text for link in links if link.rule == EVIDENCE))
        unmatched = dict.fromkeys(link.hypothesis for link in links if not link.text)
        lacking = tuple(word for word in unmatched if word not in STOP_WORDS)
        score = credit(judgement, self.found_at) if judgement else nan
        is_supported = score >= (NLI_SUPPORTED if self.detector.grades_by_odds else SUPPORTED)
        return Support(statement.text, score, quoted, lacking, statement.start, statement.end, is_supported)


@dataclass
class WordFaithfulness(Faithfulness):
    """Faithfulness by word matching, which needs no model. Its measures' names end in `_words`."""

    system: EntailmentSystem = field(default_factory=PhraseOverlap)

    def _measures(self) -> Sequence[str]:
        is_light = isinstance(self.system, PhraseOverlap)  # correlate's system= may put another in its place
        return [f"{name}_words" for name in MEASURES] if is_light else MEASURES


def _pair(topic: Topic, summary: str) -> Pair:
    """The text is all that was summarized, the earlier sets of an update task too."""
    topic = topic.as_written()
    text = "\n\n".join(document.text for document in (*topic.history, *topic.documents))
    documents, hypotheses = (Document(topic.id, (text,)),), (Hypothesis(topic.id, summary),)
    return next(replace(topic, documents=documents, hypotheses=hypotheses).pairs())
