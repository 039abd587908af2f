"""Which topics are not independent, and so are resampled and held out together."""

from collections import deque
from collections.abc import Hashable, Iterable, Sequence

from tacbench.model import Topic
from tacbench.support.wording import counted

_recent: deque[tuple[tuple[Topic, ...], list[int]]] = deque(maxlen=2)  # every step asks about dev and test


def group_numbers(topics: Sequence[Topic]) -> list[int]:
    """Joins the topics of a named group, copies of an item, and ungrouped pairs that share a premise.

    Groups are numbered by sorted name, so results do not depend on the topics' order.
    """
    for known, numbers in tuple(_recent):
        if known is topics:
            return numbers.copy()
    names = _group_names(topics)
    places = {name: place for place, name in enumerate(sorted(dict.fromkeys(names)))}
    numbers = [places[name] for name in names]
    if isinstance(topics, tuple):
        _recent.append((topics, numbers.copy()))
    return numbers


def describe_groups(topics: Sequence[Topic]) -> str:
    """As in "800 pairs in 673 groups that share a premise"."""
    are_pairs = all(
        len(t.hypotheses) == len(t.documents) == 1 == len(t.documents[0].passages) for t in topics
    )
    items = counted(len(topics), "pair" if are_pairs else "topic")
    if (groups := len(set(group_numbers(topics)))) == len(topics):
        return items
    if any(topic.group for topic in topics):
        return f"{items} in {counted(groups, 'group')}"
    return f"{items} in {groups:,} groups that share {'a premise' if are_pairs else 'their documents'}"


def _group_names(topics: Sequence[Topic]) -> list[str]:
    given = [topic.group or topic.id for topic in topics]
    for material in (_premise, _item):
        names = _joined(given, map(material, topics))
        if any(name != names[0] for name in names):  # what all share is the study's setting, not its sample
            return names
    return given


def _premise(topic: Topic) -> Hashable:
    return _texts(topic) if len(topic.hypotheses) == 1 and not topic.group else _item(topic)


def _item(topic: Topic) -> Hashable:
    texts = _texts(topic)
    return texts and (texts, topic.query, *[hypothesis.text for hypothesis in topic.hypotheses])


def _texts(topic: Topic) -> tuple[str, ...]:
    """Empty where only labels or references were given."""
    documents = topic.documents
    texts = documents[0].passages if len(documents) == 1 else tuple(t for d in documents for t in d.passages)
    return texts if any(texts) else ()


def _joined(names: Sequence[str], materials: Iterable[Hashable]) -> list[str]:
    """Each name becomes the least of those that shared material links it to."""
    lesser: dict[str, str] = {}

    def least(name: str) -> str:
        while (above := lesser.get(name)) is not None:
            lesser[name] = name = lesser.get(above, above)  # which halves the path for the next search
        return name

    first: dict[Hashable, str] = {}
    for name, material in zip(names, materials, strict=True):
        if material and (other := first.setdefault(material, name)) != name:
            one, other = least(name), least(other)
            if one != other:
                lesser[max(one, other)] = min(one, other)
    return [least(name) if name in lesser else name for name in names]
