"""How far a summary's source supports it, sentence by sentence."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tacbench.entailment.grounded.blend import credit
from tacbench.entailment.grounded.phrases import PhraseOverlap
from tacbench.entailment.grounded.system import EVIDENCE, Grounded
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
from tacbench.support.sentences import split_sentences
from tacbench.support.settings import Count, Share, check_settings
from tacbench.text.words import STOP_WORDS

MEASURES = ("faithfulness", "least_supported")

# Markdown's bullets, numbering and emphasis, and a line such as "Here is a summary:", claim nothing.
_LAYOUT = re.compile(r"^\s*(?:[-*•–#>]+|\d{1,2}[.)])(?:\s+|$)|\*\*")
_PREAMBLE = re.compile(r"(?i)summary|(?:\w+[.!,] )?here\b.{,40}\bsummary\b.{,100}:|(?:\S+ ){0,2}\S+:")


class Support(NamedTuple):
    """What was found for one sentence of a summary."""

    sentence: str
    score: float
    evidence: tuple[str, ...] = ()
    lacking: tuple[str, ...] = ()  # its content words that the evidence has no match for


@dataclass
class Faithfulness(Judging):
    """The mean and the least of how far the source supports each sentence of a summary, from 0 to 1.

    system: the entailment system that judges each sentence against its evidence.
    sentences: the most sentences of the source that are chosen as evidence for one of the summary.
    word_matching: the weight of `phrase_overlap` beside the system. None: 0.5 for an NLI model, else 0.
    found_at: the score from which a sentence counts in full. None: the score itself is its credit.
    truncate: cut each summary to its topic's limit.
    training: a corpus on whose dev split a system such as `stacked` learns.
    """

    system: EntailmentSystem = field(default_factory=PhraseOverlap)
    sentences: Count = 4
    word_matching: Share | None = None
    found_at: float | None = None
    truncate: bool = True
    training: Corpus | None = None

    def __post_init__(self) -> None:
        check_settings(self)
        super().__init__(self._measures())

    def _measures(self) -> Sequence[str]:
        return MEASURES

    @property
    def signature(self) -> str:
        return f"faithfulness|{self.judging}|evidence:{self.sentences} sentences|{self.reading}"

    def count(self, split: Split, predictions: Mapping[str, Summary]) -> Counts:
        if not any(topic.documents or topic.history for topic in split.topics):
            raise TacbenchError("faithfulness needs the texts that were summarized, and there are none here")
        return super().count(split, predictions)

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        return np.array(list(map(summary_scores, self.support([case[:2] for case in cases]))))

    def support(self, summaries: Sequence[tuple[Topic, str]]) -> list[list[Support]]:
        """For each summary of a topic, its sentences in order."""
        pairs = [_pairs(topic, text) for topic, text in summaries]
        asked = [pair for own in pairs for pair in own]
        judge = Grounded(self.fitted, self.sentences, word_matching=self.weight)
        found = map(self._support, asked, judge.judge(asked))
        return [list(islice(found, len(own))) for own in pairs]

    def _support(self, pair: Pair, judgement: Judgement | None) -> Support:
        links = judgement.evidence if judgement else ()
        quoted = tuple(dict.fromkeys(link.text for link in links if link.rule == EVIDENCE))
        unmatched = dict.fromkeys(link.hypothesis for link in links if not link.text)
        lacking = tuple(word for word in unmatched if word not in STOP_WORDS)
        return Support(pair.hypothesis.text, credit(judgement, self.found_at), quoted, lacking)


@dataclass
class WordFaithfulness(Faithfulness):
    """Faithfulness by word matching, which needs no model. Its measures' names end in `_words`."""

    system: EntailmentSystem = field(default_factory=PhraseOverlap)

    def _measures(self) -> Sequence[str]:
        is_light = isinstance(self.system, PhraseOverlap)  # correlate's system= may put another in its place
        return [f"{name}_words" for name in MEASURES] if is_light else MEASURES


def summary_scores(sentences: Sequence[Support]) -> tuple[float, float]:
    """Each of `MEASURES`. An empty summary counts against its system."""
    scores = [sentence.score for sentence in sentences] or [0.0]
    return fmean(scores), min(scores)


def _pairs(topic: Topic, summary: str) -> list[Pair]:
    lines = (_LAYOUT.sub("", line).strip() for line in summary.splitlines())
    said = [line for line in lines if any(map(str.isalnum, line))]
    said = [line for line in said if not _PREAMBLE.fullmatch(line)] or said
    sentences = [sentence for line in said for sentence in split_sentences(line, topic.language)]
    claims = tuple(Hypothesis(str(number), sentence) for number, sentence in enumerate(sentences, 1))
    text = "\n\n".join(document.text for document in (*topic.history, *topic.documents))
    return list(Topic(topic.id, (Document(topic.id, (text,)),), claims, language=topic.language).pairs())
