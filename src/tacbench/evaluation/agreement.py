"""Scoring a corpus's submitted runs with each metric, and setting the scores against people's."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tacbench.errors import TacbenchError, unknown
from tacbench.model import Corpus, Floats, Scorer, Split, Submission, Summary
from tacbench.scoring.correlation import Correlation, correlations
from tacbench.scoring.significance import group_numbers

FEWEST_RUNS = 3  # two runs always correlate perfectly


@dataclass(frozen=True)
class Judged:
    """The topics and runs of a split that people scored."""

    split: Split
    runs: Sequence[Submission]
    score_name: str
    scores: Floats  # a row a topic and a column a run; NaN where nobody judged

    @property
    def topics_with_units(self) -> int:
        pyramids = self.split.gold.pyramids if self.split.gold else {}
        return sum(topic.id in pyramids for topic in self.split.topics)


def judged_splits(corpus: Corpus, human: str | None, excluded: Collection[str]) -> dict[str, Judged]:
    """`human` names one of the corpus's manual scores; by default its first, the overall one."""
    runs = {name: split.gold.submissions for name, split in corpus.splits.items() if split.gold}
    everyone = [run for some in runs.values() for run in some]
    names = list(dict.fromkeys(name for run in everyone for scores in run.manual.values() for name in scores))
    if not names:
        raise TacbenchError(
            "this corpus has no runs with human scores; use realsumm, multiling2011, "
            "or a DUC or TAC year with its evaluation archive"
        )
    if (human := human or names[0]) not in names:
        raise unknown("human score", human, names)
    ids = dict.fromkeys(run.id for run in everyone)
    if strangers := [id for id in excluded if id not in ids]:
        raise unknown("run", strangers[0], ids)
    return {
        name: _judged(corpus.splits[name], [run for run in some if run.id not in excluded], human)
        for name, some in runs.items()
        if some
    }


def correlate(
    judged: Judged, scorers: Sequence[Scorer], measures: Sequence[str]
) -> dict[str, list[Correlation]]:
    """The correlations of the named measures, or of all that the scorers have."""
    scores = {name: matrix for scorer in scorers for name, matrix in _metric_scores(judged, scorer).items()}
    if strangers := [name for name in measures if name not in scores]:
        raise unknown("measure", strangers[0], scores)
    groups = group_numbers(judged.split.topics)
    return {name: list(correlations(scores[name], judged.scores, groups)) for name in measures or scores}


def _judged(split: Split, runs: Sequence[Submission], name: str) -> Judged:
    def score(run: Submission, topic: str) -> float:
        return run.manual.get(topic, {}).get(name, np.nan) if topic in run.summaries else np.nan

    runs = sorted(runs, key=lambda run: run.id)
    scores = np.array([[score(run, topic.id) for run in runs] for topic in split.topics])
    given = ~np.isnan(scores)
    rows, columns = np.flatnonzero(given.any(axis=1)), np.flatnonzero(given.any(axis=0))
    if len(columns) < FEWEST_RUNS:
        raise TacbenchError(
            f"a correlation needs {FEWEST_RUNS} runs with the score '{name}', "
            f"but only {len(columns)} have it; add runs, or choose another score with --human"
        )
    part = Split(tuple(split.topics[row] for row in rows), split.gold)
    return Judged(part, [runs[column] for column in columns], name, scores[np.ix_(rows, columns)])


def _metric_scores(judged: Judged, scorer: Scorer) -> Mapping[str, Floats]:
    columns = []
    for run in judged.runs:
        ids = [topic.id for topic in judged.split.topics if topic.id in run.summaries]
        counts = scorer.count(
            _without_author(judged.split, run.id), {id: Summary.of_text(run.summaries[id]) for id in ids}
        )
        columns.append(scorer.measures(counts))  # unsummed counts give each topic's own score
    return {name: np.column_stack([column[name] for column in columns]) for name in columns[0]}


def _without_author(split: Split, author: str) -> Split:
    """A person's summary, when it is among the runs, is not scored against itself."""
    if not split.gold:
        return split
    references = {
        topic: {name: text for name, text in texts.items() if name != author}
        for topic, texts in split.gold.references.items()
    }
    return replace(split, gold=replace(split.gold, references=references))
