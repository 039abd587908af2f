"""Cutting a split into units of work. The cuts depend on the corpus alone, never on the workers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain

from tacbench.errors import TacbenchError
from tacbench.model import Corpus, Gold, Learner, Split, Topic
from tacbench.scoring.groups import group_numbers
from tacbench.support.cache import batches

SHARD_CHARACTERS = 60_000  # a second or two of parsing


@dataclass(frozen=True, eq=False)
class Shard:
    topics: tuple[Topic, ...]
    training: Split | None = None


class Learning(Enum):
    NONE = auto()
    OPTIONAL = auto()  # where there is something to learn from
    REQUIRED = auto()
    ORACLE = auto()  # from the very topics that it is scored on


def learning(system: object) -> Learning:
    if not isinstance(system, Learner):
        return Learning.NONE
    if getattr(system, "sees_gold", False):
        return Learning.ORACLE
    return Learning.OPTIONAL if getattr(system, "fit_is_optional", False) else Learning.REQUIRED


def shards(corpus: Corpus, name: str, learns: Learning, folds: int, remote: bool = False) -> list[Shard]:
    """A system that learns is fitted on all the labelled topics that it is not about to be scored on.

    A `remote` one gets a whole split, since it sets its own number of requests at a time.
    """
    split = corpus.splits[name]
    groups = _groups(split.topics)
    if learns is Learning.NONE:
        return [Shard(tuple(chain(*groups)))] if remote else _unfitted(groups)
    if learns is Learning.ORACLE:
        return [Shard(group, subset(split, group)) for group in groups]
    earlier = {key: part for key, part in corpus.splits.items() if part.gold and key not in ("test", name)}
    if name == "test" and earlier:
        return [Shard(tuple(chain(*groups)), _pooled(earlier))]
    if split.gold is None or len(groups) < 2:
        if learns is Learning.OPTIONAL:
            return _unfitted(groups)
        raise TacbenchError("this system learns from labelled topics; give it some with corpus.dev=")
    folds = fold_count(split.topics, folds)
    held_out = [tuple(chain(*groups[fold::folds])) for fold in range(folds)]
    rests = [chain(*held_out[:fold], *held_out[fold + 1 :]) for fold in range(len(held_out))]
    return [
        Shard(own, _pooled({name: subset(split, rest), **earlier}))
        for own, rest in zip(held_out, rests, strict=True)
    ]


def fold_count(topics: Sequence[Topic], folds: int) -> int:
    """With at most twice as many groups as folds, each group is held out alone, which wastes least."""
    groups = len(set(group_numbers(topics)))
    return groups if groups <= 2 * folds else folds


def characters(topics: Iterable[Topic]) -> int:
    """The length of the distinct texts."""
    texts: set[str] = set()
    for topic in topics:
        texts.update(hypothesis.text for hypothesis in topic.hypotheses)
        texts.update(*(document.passages for document in (*topic.history, *topic.documents)))
    return sum(map(len, texts))


def subset(split: Split, topics: Iterable[Topic]) -> Split:
    """Those topics, with their gold and nobody's submissions."""
    kept = tuple(topics)
    ids = {topic.id for topic in kept}
    gold = split.gold or Gold()
    return Split(
        kept,
        Gold(
            {pair: label for pair, label in gold.labels.items() if pair.topic in ids},
            {id: texts for id, texts in gold.references.items() if id in ids},
            {id: units for id, units in gold.pyramids.items() if id in ids},
            alternatives={id: sets for id, sets in gold.alternatives.items() if id[0] in ids},
        ),
    )


def _unfitted(groups: Iterable[tuple[Topic, ...]]) -> list[Shard]:
    return [Shard(tuple(chain(*batch))) for batch in batches(groups, characters, SHARD_CHARACTERS)]


def _groups(topics: Sequence[Topic]) -> list[tuple[Topic, ...]]:
    members: dict[int, list[Topic]] = {}
    for number, topic in zip(group_numbers(topics), topics, strict=True):
        members.setdefault(number, []).append(topic)
    return [tuple(sorted(members[number], key=lambda topic: topic.id)) for number in sorted(members)]


def _pooled(splits: dict[str, Split]) -> Split:
    """One split from several. Topic ids are prefixed, since they are unique only within a split.

    What a learner learns may depend on the topics' order, so that rests on their names alone.
    """
    topics = (
        replace(topic, id=f"{name}/{topic.id}", group=topic.group and f"{name}/{topic.group}")
        for name in sorted(splits)
        for topic in sorted(splits[name].topics, key=lambda topic: (topic.group or topic.id, topic.id))
    )
    golds = [(f"{name}/", splits[name].gold or Gold()) for name in sorted(splits)]
    return Split(
        tuple(topics),
        Gold(
            {id._replace(topic=at + id.topic): label for at, g in golds for id, label in g.labels.items()},
            {at + id: texts for at, gold in golds for id, texts in gold.references.items()},
            {at + id: units for at, gold in golds for id, units in gold.pyramids.items()},
            alternatives={(at + t, h): sets for at, g in golds for (t, h), sets in g.alternatives.items()},
        ),
    )
