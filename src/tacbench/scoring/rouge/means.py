"""What the summary scorers share: how texts are read and cut, and measures that are means over topics."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from tacbench.errors import TacbenchError, unknown
from tacbench.model import Corpus, Counts, Floats, Limit, Split, Summary, Topic
from tacbench.scoring.rouge.limits import applies, exceeds, truncate
from tacbench.scoring.rouge.metrics import PARTS
from tacbench.scoring.rouge.settings import require
from tacbench.scoring.significance import ratio
from tacbench.support.sentences import summary_sentences


class Case(NamedTuple):
    """Its texts have a sentence a line."""

    topic: Topic
    summary: str
    references: Mapping[str, str]  # by author


class TopicMeans:
    """A scorer, given `score`. With `truncate`, a summary is cut at its topic's stated limit, as at NIST."""

    needs_references = True  # if not, they serve only for the human summaries' own row
    split_sentences = True  # if not, texts are scored as they are written
    keeps_everything = False  # if so, summaries are not cleaned, and are cut as the script cuts them
    uncut_headline: Sequence[str] = ()  # for a corpus with no limit, where recall would reward padding
    own_limit: Limit | None = None  # one that `score` applies itself
    # What `for_corpus` finds
    corpus_limits: Sequence[Limit] | None = None
    corpus_languages: Sequence[str] = ("english",)

    def __init__(self, names: Sequence[str], headline: Sequence[str], truncate: bool) -> None:
        require("truncate", truncate, truncate in (True, False), "true or false")
        self.names, self.truncate, self.headline = names, truncate, _shown(headline, names)

    def for_corpus(self, corpus: Corpus) -> Self:
        topics = [topic for split in corpus.splits.values() for topic in split.topics]
        limits, languages = {topic.limit for topic in topics}, {topic.language for topic in topics}
        scorer = copy(self)
        scorer.corpus_limits = sorted(filter(applies, limits)) if self.truncate else []
        scorer.corpus_languages = sorted(languages or ["english"], key=lambda name: (name != "english", name))
        if self.uncut_headline and not self.own_limit and len(scorer.corpus_limits) < len(limits):
            scorer.headline = _shown(self.uncut_headline, self.names)
        return scorer

    @property
    def cutting(self) -> str:
        """Where summaries are cut, for a signature."""
        if self.corpus_limits is None:
            return "summaries as stated" if self.truncate else "none"
        limits = self.corpus_limits
        if len(limits) > 3:
            return "summaries at each topic's own"
        return f"summaries at {' or '.join(map(_in_words, limits))}" if limits else "none"

    @property
    def reading(self) -> str:
        """The end of a signature: what is done to the texts before they are scored."""
        sentences = "split" if self.split_sentences else "lines"
        return f"limit:{self.cutting}|sentences:{sentences}|language:{','.join(self.corpus_languages)}"

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        """A row a case, and a column for each of `names`."""
        raise NotImplementedError

    def count(self, split: Split, predictions: Mapping[str, Summary]) -> Counts:
        check_topics(split, predictions)
        cases = [
            Case(topic, self.scored_text(predictions.get(topic.id), topic), self._references(split, topic))
            for topic in split.topics
        ]
        return self._columns(self.score(cases, by_humans=False), np.ones(len(cases)))

    def count_humans(self, split: Split) -> "Counts | None":
        """Each reference against its topic's other references. None if no topic has two."""
        cases, owners = [], []
        for number, topic in enumerate(split.topics):
            references = self._references(split, topic)
            for author, text in references.items():
                if others := {name: other for name, other in references.items() if name != author}:
                    cases.append(Case(topic, text, others))
                    owners.append(number)
        if not cases:
            return None
        totals = np.zeros((len(split.topics), len(self.names)))
        np.add.at(totals, owners, self.score(cases, by_humans=True))
        authors = np.bincount(owners, minlength=len(split.topics))
        return self._columns(ratio(totals, authors[:, None]), np.minimum(authors, 1.0))

    def measures(self, totals: Counts) -> Counts:
        with np.errstate(invalid="ignore"):  # a mean over no topic is not a number
            return {name: totals[name] / totals["topics"] for name in self.names}

    @staticmethod
    def by_sentence(text: str, language: str) -> str:
        return "\n".join(summary_sentences(text, language))

    def remarks(self, split: Split, predictions: Mapping[str, Summary]) -> list[str]:
        cuts: Counter[Limit] = Counter()
        for topic in split.topics:
            stated = self.truncate and applies(topic.limit)
            if (stated or self.own_limit) and topic.id in predictions:
                text = self._lines(predictions[topic.id].text, topic)
                limits = [(self.own_limit, True), (topic.limit if stated else None, self.keeps_everything)]
                over = [limit for limit, script in limits if limit and exceeds(text, limit, as_script=script)]
                cuts.update(sorted(over)[:1])
        if not cuts:
            return []
        where = _in_words(next(iter(cuts))) if len(cuts) == 1 else "their limits"
        verb = "was" if cuts.total() == 1 else "were"
        return [f"{cuts.total():,} of {len(split.topics):,} summaries {verb} cut at {where}"]

    def scored_text(self, summary: Summary | None, topic: Topic) -> str:
        text = self._lines(summary.text, topic) if summary else ""
        return truncate(text, topic.limit, as_script=self.keeps_everything) if self.truncate else text

    def _references(self, split: Split, topic: Topic) -> Mapping[str, str]:
        references = split.gold.references.get(topic.id, {}) if split.gold else {}
        if self.needs_references and not references:
            raise TacbenchError(f"topic '{topic.id}' has no reference summaries to score against; add one")
        if not self.split_sentences:
            return references
        return {
            name: _remembered(self.by_sentence, text, topic.language) for name, text in references.items()
        }

    def _columns(self, scores: Floats, topics: Floats) -> Counts:
        return {"topics": topics, **dict(zip(self.names, scores.T, strict=True))}

    def _lines(self, text: str, topic: Topic) -> str:
        return _remembered(self.by_sentence, text, topic.language) if self.split_sentences else text


def check_topics(split: Split, predictions: Mapping[str, Summary]) -> None:
    ids = dict.fromkeys(topic.id for topic in split.topics)
    if strangers := [id for id in predictions if id not in ids]:
        raise unknown("topic", strangers[0], list(ids)[:1000])


@lru_cache(maxsize=2**15)
def _remembered(by_sentence: Callable[[str, str], str], text: str, language: str) -> str:
    """Every run faces the same references, and its summaries are read again for the remarks."""
    return by_sentence(text, language)


def _shown(headline: Sequence[str], names: Sequence[str]) -> list[str]:
    """`measures` can be changed alone: if the headline then lacks some, a part of each other one is shown."""
    for name in headline:
        if name not in names and name.rpartition("_")[2] not in PARTS:
            raise unknown("headline measure", name, names)
    shown = [name for name in headline if name in names]
    if headline and len(shown) == len(headline):
        return shown
    part = headline[0].rpartition("_")[2] if headline else ""
    others = [name for name in names if name.endswith(f"_{part}")] or names[::3]
    stems = {name.rpartition("_")[0] for name in shown}
    return shown + [name for name in others if name.rpartition("_")[0] not in stems]


def _in_words(limit: Limit) -> str:
    return f"{limit.size:,} {limit.unit.removesuffix('s') if limit.size == 1 else limit.unit}"
