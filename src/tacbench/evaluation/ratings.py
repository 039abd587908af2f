"""Rated summaries as rows, from a corpus's submitted runs or from a user's table."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from data_readers.formats.ratings import RatedTable
from tacbench.errors import TacbenchError, unknown
from tacbench.model import Corpus, Floats, Gold, Split, Submission, Summary
from tacbench.scoring.correlation.coefficients import Codes
from tacbench.scoring.correlation.levels import FEWEST, Rows
from tacbench.scoring.groups import group_numbers
from tacbench.support.wording import counted

DIMENSIONS = {"coherence", "consistency", "fluency", "relevance"}  # none of which is the overall score


class Batch(NamedTuple):
    """Summaries that a scorer is given together. The rows are those of each batch in turn."""

    split: Split
    summaries: Mapping[str, Summary]


@dataclass(frozen=True)
class Ratings:
    name: str  # of the corpus or the table
    split: str
    rows: Rows
    labels: Mapping[str, Sequence[str]]  # each row's id and system, where they are known
    humans: Mapping[str, Floats]  # NaN where nobody judged
    metrics: Mapping[str, Floats]  # those that came with the ratings
    batches: Sequence[Batch]
    notes: Sequence[str]
    file: object = None  # of a table: its path, or words such as "the DataFrame"


def corpus_ratings(corpus: Corpus, humans: Sequence[str], excluded: Collection[str]) -> dict[str, Ratings]:
    """By split. By default the human score is the corpus's first, the overall one."""
    runs = {name: split.gold.submissions for name, split in corpus.splits.items() if split.gold}
    everyone = [run for some in runs.values() for run in some]
    names = list(dict.fromkeys(name for run in everyone for scores in run.manual.values() for name in scores))
    if not names:
        raise TacbenchError(
            "this corpus has no runs with human scores; use summeval, realsumm, multiling2011, "
            "a DUC or TAC year with its evaluation archive, or a table of your own"
        )
    ids = dict.fromkeys(run.id for run in everyone)
    for kind, given, known in ("human score", humans, names), ("run", excluded, ids):
        if strangers := [name for name in given if name not in known]:
            raise unknown(kind, strangers[0], known)
    if excluded and len(ids.keys() - excluded) < FEWEST:
        raise TacbenchError(f"a correlation of runs needs {FEWEST} runs; leave fewer out")
    humans = humans or (names if DIMENSIONS.issuperset(names) else names[:1])
    kept = {name: [run for run in some if run.id not in excluded] for name, some in runs.items()}
    return {name: found for name in kept if (found := _submitted(corpus, name, kept[name], humans))}


def table_ratings(
    table: RatedTable, humans: Sequence[str], metrics: Sequence[str], language: str | None
) -> Ratings:
    """The texts are read, in `language`, only if that is given."""
    scores = {name: table.numbers(name) for name in (*humans, *metrics)}
    topics, systems, groups = _numbered(table.topics), table.names("system"), table.names("group")
    rows = Rows(topics, _numbered(systems or [""] * len(topics)), _numbered(groups) if groups else topics)
    labels = {role: names for role in ("id", "system") if (names := table.names(role))}
    notes = [table.note]
    if "id" in labels and systems:
        summaries = _numbered(zip(labels["id"], systems, strict=True))
        if (firsts := np.unique(summaries, return_index=True)[1]).size < len(summaries):
            _check_one_summary(table, firsts[summaries], {name: scores[name] for name in metrics})
            notes.append(f"{len(summaries):,} rows rate {len(firsts):,} summaries; each has its mean rating.")
            with np.errstate(invalid="ignore"):
                scores = {name: _means(own, summaries) for name, own in scores.items()}
            rows, table = (
                Rows(*(codes[firsts] for codes in rows)),
                replace(table, table=table.table.take(firsts.tolist())),
            )
            labels = {role: [names[row] for row in firsts] for role, names in labels.items()}
    batches = [Batch(*table.texts(language))] if language else []
    by_people, by_metrics = ({name: scores[name] for name in names} for names in (humans, metrics))
    return Ratings(
        table.table.name, "test", rows, labels, by_people, by_metrics, batches, notes, table.table.source
    )


def _submitted(
    corpus: Corpus, name: str, runs: Sequence[Submission], humans: Sequence[str]
) -> Ratings | None:
    split, batches, places = corpus.splits[name], [], []
    for run in sorted(runs, key=lambda run: run.id):
        ids = {
            id
            for id, scores in run.manual.items()
            if id in run.summaries and any(map(scores.__contains__, humans))
        }
        if own := [(place, topic) for place, topic in enumerate(split.topics) if topic.id in ids]:
            part = _without_author(Split(tuple(topic for _, topic in own), split.gold), run.id)
            batches.append(
                Batch(part, {topic.id: Summary.of_text(run.summaries[topic.id]) for _, topic in own})
            )
            places += [(place, topic.id, run) for place, topic in own]
    if not places:
        return None
    topics = np.array([place for place, _, _ in places])
    labels = {"id": [id for _, id, _ in places], "system": [run.id for _, _, run in places]}
    rows = Rows(topics, _numbered(labels["system"]), np.array(group_numbers(split.topics))[topics])
    scores = {h: np.array([run.manual[id].get(h, np.nan) for _, id, run in places], float) for h in humans}
    notes = [
        f"{counted(len(batches), 'run')} on {counted(len(set(labels['id'])), 'topic')}.",
        *(f"Run {run.id}: {run.note}." for run in runs if run.note),
        *corpus.notes,
    ]
    return Ratings(corpus.name, name, rows, labels, scores, {}, batches, notes)


def _without_author(split: Split, author: str) -> Split:
    """A person's summary, when it is among the runs, is not scored against itself."""
    gold = split.gold or Gold()
    references = {
        topic: {name: text for name, text in texts.items() if name != author}
        for topic, texts in gold.references.items()
    }
    return replace(split, gold=replace(gold, references=references, submissions=()))


def _check_one_summary(table: RatedTable, firsts: Codes, metrics: Mapping[str, Floats]) -> None:
    """Rows with one id and system may be several ratings of one summary, but not several summaries."""
    columns: dict[str, Any] = dict(metrics)
    if texts := table.layout.find(table.table, "summary"):
        columns[texts.name] = _numbered(map(str, texts.cells))
    for name, own in columns.items():
        for row in np.flatnonzero(np.abs(own - own[firsts]) > 0)[:1]:
            problem = f"has the id and the system of {table.table.place(firsts[row])}, but another '{name}'"
            remedy = f"if it is another summary, name a better column with {table.layout.option('id')}"
            raise table.table.fault(int(row), f"{problem}; {remedy}")


def _numbered(names: Iterable[Hashable]) -> Codes:
    """In sorted order, so that resamples do not depend on the order of the rows."""
    listed = list(names)
    numbers = {name: number for number, name in enumerate(sorted(set(listed), key=str))}
    return np.array([numbers[name] for name in listed])


def _means(scores: Floats, owners: Codes) -> Floats:
    return np.bincount(owners, np.nan_to_num(scores)) / np.bincount(owners, ~np.isnan(scores))
