"""Rated summaries as rows, from a corpus's submitted runs or from a user's table."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from data_readers.formats.ids import id_texts
from data_readers.formats.joins import check_spelling
from data_readers.formats.ratings import RatedTable, Scores, padded
from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.breakdowns import parts_by, tags_to_show
from tacbench.model import Corpus, Floats, Gold, Split, Submission, Summary
from tacbench.scoring.correlation.coefficients import Codes, renumbered
from tacbench.scoring.correlation.levels import FEWEST, Rows
from tacbench.scoring.correlation.raters import mean_ratings
from tacbench.scoring.groups import group_numbers
from tacbench.support.wording import counted

DIMENSIONS = {"coherence", "consistency", "fluency", "relevance"}  # none of which is the overall score
MOST_RATERS = 1000  # of one summary


class Batch(NamedTuple):
    """Summaries that a scorer is given together. The rows are those of each batch in turn."""

    split: Split
    summaries: Mapping[str, Summary]


@dataclass(frozen=True)
class Ratings:
    """A row is a summary."""

    name: str  # of the corpus or the table
    split: str  # empty: a whole table
    rows: Rows
    labels: Mapping[str, Sequence[str]]  # each row's id and system, where they are known
    given: Mapping[str, Floats]  # for each human score, a column for each rater; NaN where there is no rating
    metrics: Mapping[str, Floats]  # those that came with the ratings
    parts: Mapping[str, Sequence[str]]  # for each breakdown, each row's part
    batches: Sequence[Batch]
    notes: Sequence[str]
    is_table: bool = False

    @cached_property
    def humans(self) -> dict[str, Floats]:
        return {name: mean_ratings(ratings) for name, ratings in self.given.items()}


def corpus_ratings(
    corpus: Corpus,
    humans: Sequence[str],
    excluded: Collection[str],
    splits: Sequence[str],
    breakdowns: Sequence[str] | None,
) -> list[Ratings]:
    """Of each split. By default the human score is the corpus's first, the overall one."""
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
    rated = [own for name in kept if (own := _submitted(corpus, name, kept[name], humans, breakdowns))]
    if not (chosen := [each for each in rated if each.split in splits]):
        others = ",".join(each.split for each in rated)
        raise TacbenchError(f"none of the chosen splits has human scores; give splits=[{others}]")
    return chosen


def table_ratings(table: RatedTable, split: str, chosen: Scores, language: str | None) -> Ratings:
    """The texts are read for scorers, in `language`, only if that is given."""
    humans, metrics, breakdowns, _ = chosen
    scores = {name: mean_ratings(table.numbers(name)) for name in metrics}
    labels = {role: names for role in ("id", "system") if (names := table.names(role))}
    rows, summaries = _rows(table, labels, scores)
    firsts, notes = np.full(summaries.max() + 1, len(summaries)), [*chosen.notes, *table.notes]
    np.minimum.at(firsts, summaries, np.arange(len(summaries)))
    given = {name: table.numbers(name) for name in humans}
    parts = {name: [cell or "(none)" for cell in id_texts(table.table.columns[name])] for name in breakdowns}
    if len(firsts) < len(summaries):
        notes.append(f"{len(summaries):,} rows rate {len(firsts):,} summaries; each has its mean rating.")
        texts = {
            name: _numbered(own).astype(float)
            for name, own in {**parts, "summary": table.written("summary")}.items()
        }
        alike = {name: _one_each(table, name, own, summaries) for name, own in (texts | scores).items()}
        order, seats = np.argsort(firsts), _seats(table, summaries)
        firsts, scores = firsts[order], {name: alike[name][order] for name in scores}
        given = {name: _side_by_side(own, summaries, seats)[order] for name, own in given.items()}
        labels, parts = (
            {key: [own[row] for row in firsts] for key, own in each.items()} for each in (labels, parts)
        )
        rows, table = rows.take(firsts), replace(table, table=table.table.take(firsts.tolist()))
    batches = [Batch(*table.texts(language))] if language else []
    return Ratings(table.table.name, split, rows, labels, given, scores, parts, batches, notes, is_table=True)


def _submitted(
    corpus: Corpus, name: str, runs: Sequence[Submission], humans: Sequence[str], tags: Sequence[str] | None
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
    topics, raters = np.array([place for place, _, _ in places]), (split.gold or Gold()).ratings
    labels = {"id": [id for _, id, _ in places], "system": [run.id for _, _, run in places]}
    rows = Rows(topics, _numbered(labels["system"]), np.array(group_numbers(split.topics))[topics])
    given = {
        human: padded(
            [raters.get((run.id, id, human)) or [run.manual[id].get(human, np.nan)] for _, id, run in places]
        )
        for human in humans
    }
    parts = {}
    for tag in tags_to_show(split.topics, tags):
        part_of = {place: part for part, held in parts_by(tag, split.topics).items() for place in held}
        parts[tag] = [part_of[place] for place in topics]
    notes = [
        f"{counted(len(batches), 'run')} on {counted(len(set(labels['id'])), 'topic')}.",
        *(f"Run {run.id}: {run.note}." for run in runs if run.note),
        *corpus.notes,
    ]
    return Ratings(corpus.name, name, rows, labels, given, {}, parts, batches, notes)


def _without_author(split: Split, author: str) -> Split:
    """A person's summary, when it is among the runs, is not scored against itself."""
    gold = split.gold or Gold()
    references = {
        topic: {name: text for name, text in texts.items() if name != author}
        for topic, texts in gold.references.items()
    }
    return replace(split, gold=replace(gold, references=references, submissions=(), ratings={}))


def _rows(
    table: RatedTable, labels: Mapping[str, Sequence[str]], metrics: Mapping[str, Floats]
) -> tuple[Rows, Codes]:
    """Also which summary each row rates."""
    size, source, ids = len(table.table), table.table.source, labels.get("id")
    check_spelling(labels.get("system", ()), source, "system")
    systems = _numbered(labels["system"]) if "system" in labels else np.zeros(size, int)
    if has_ids := bool(ids and ("id" in table.layout.named or len(set(ids)) < size)):
        topics = groups = _numbered(ids or ())
    else:  # a source is a topic, and without one, the copies of a summary belong together
        sources, texts = table.written("documents"), table.written("summary")
        topics = _numbered(own or row for row, own in enumerate(sources))
        groups = _numbered(
            own or text or row for row, (own, text) in enumerate(zip(sources, texts, strict=True))
        )
    if names := table.names("group"):
        check_spelling(names, source, "group")
        rows = Rows(topics, systems, _numbered(names))
        _one_each(table, "group", rows.groups.astype(float), topics, "topic")
    else:
        rows = Rows(topics, systems, groups)
    if has_ids and "system" in labels:
        _check_ids(labels["id"], labels["system"], source)
        return rows, _combined([topics, systems])
    # Short of that, rows rate one summary if they have its text or name their raters, and agree in the rest.
    is_rated = table.layout.find(table.table, "rater") is not None
    copies = _numbered(own or ("" if is_rated else row) for row, own in enumerate(table.written("summary")))
    scores = [np.unique(own, return_inverse=True)[1] for own in metrics.values()]
    if (
        is_rated
        and groups.max() + 1 == size >= 2 * (_combined([copies, systems, *scores]).max() + 1)
        and not has_ids
    ):
        raise table.layout.unclear(
            table.table, "id", "seems to have a row for each rater, but has no id column"
        )
    return rows, _combined([groups, systems, copies, *scores])


def _check_ids(ids: Sequence[str], systems: Sequence[str], source: object) -> None:
    """Ids that differ only in case are surely two topics if one system has both."""
    if len({id.casefold() for id in set(ids)}) < len(set(ids)):
        keys = set(zip(ids, systems, strict=True))
        if len({(id.casefold(), system) for id, system in keys}) == len(keys):
            check_spelling(ids, source, "id")


def _one_each(table: RatedTable, name: str, values: Floats, owners: Codes, kind: str = "summary") -> Floats:
    """What the rows of each owner agree on. Some may leave it empty."""
    filled, firsts = np.flatnonzero(~np.isnan(values)), np.full(owners.max() + 1, len(owners))
    np.minimum.at(firsts, owners[filled], filled)
    agreed = np.append(values, np.nan)[firsts]
    for row in filled[values[filled] != agreed[owners[filled]]][:1]:
        key = "the id and the system" if kind == "summary" else "the topic"
        problem = f"has {key} of {table.table.place(firsts[owners[row]])}, but another '{name}'"
        remedy = f"if it is another {kind}, name a better column with {table.layout.option('id')}"
        raise table.table.fault(int(row), f"{problem}; {remedy}")
    return agreed


def _seats(table: RatedTable, summaries: Codes) -> Codes:
    """Each row's place among its summary's raters. A panel's members keep theirs throughout."""
    names = table.names("rater")
    check_spelling(names or (), table.table.source, "rater")
    raters = _numbered(names) if names else np.arange(len(summaries))
    order, sizes = np.lexsort([raters, summaries]), np.bincount(summaries)
    for at in np.flatnonzero(np.diff(_combined([summaries, raters])[order]) == 0)[:1]:
        problem = f"has the summary and the rater of {table.table.place(order[at])}"
        remedy = f"keep one, or pass {table.layout.option('rater', 'none')}"
        raise table.table.fault(int(order[at + 1]), f"{problem}; {remedy}")
    if sizes.max() > MOST_RATERS:
        raise table.layout.unclear(table.table, "id", f"has one id and system on over {MOST_RATERS:,} rows")
    seats = np.empty_like(order)
    seats[order] = np.arange(len(order)) - (sizes.cumsum() - sizes)[summaries[order]]
    return raters if raters.max() < sizes.max() else seats


def _side_by_side(ratings: Floats, summaries: Codes, seats: Codes) -> Floats:
    found = np.full((summaries.max() + 1, seats.max() + 1, ratings.shape[1]), np.nan)
    found[summaries, seats] = ratings
    return found.reshape(len(found), -1)


def _numbered(names: Iterable[Hashable]) -> Codes:
    """In sorted order, so that resamples do not depend on the order of the rows."""
    listed = list(names)
    numbers = {name: number for number, name in enumerate(sorted(set(listed), key=str))}
    return np.fromiter(map(numbers.__getitem__, listed), int, len(listed))


def _combined(columns: Sequence[Codes]) -> Codes:
    """A number for each distinct row."""
    found, *others = columns
    for own in others:
        found = renumbered(found * (own.max() + 1) + own)[1]
    return found
