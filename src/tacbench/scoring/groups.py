"""Which topics are not independent, and so are resampled and held out together."""

from collections.abc import Hashable, Iterable, Sequence

from tacbench.model import Topic


def group_numbers(topics: Sequence[Topic]) -> list[int]:
    """Joins the topics of a named group, copies of an item, and ungrouped pairs that share a premise.

    Groups are numbered by sorted name, so results do not depend on the topics' order.
    """
    given = [topic.group or topic.id for topic in topics]
    names = given
    for material in (_premise, _item):
        joined = _joined(given, map(material, topics))
        if len(set(joined)) > 1:  # what every topic shares is the setting of the study, not a sample
            names = joined
            break
    numbers = {name: number for number, name in enumerate(sorted(dict.fromkeys(names)))}
    return [numbers[name] for name in names]


def describe_groups(topics: Sequence[Topic]) -> str:
    """As in "800 pairs in 673 groups that share a premise"."""
    are_pairs = all(
        len(t.hypotheses) == len(t.documents) == 1 == len(t.documents[0].passages) for t in topics
    )
    items = _counted(len(topics), "pair" if are_pairs else "topic")
    if (groups := len(set(group_numbers(topics)))) == len(topics):
        return items
    if any(topic.group for topic in topics):
        return f"{items} in {_counted(groups, 'group')}"
    return f"{items} in {groups:,} groups that share {'a premise' if are_pairs else 'their documents'}"


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _premise(topic: Topic) -> Hashable:
    return _texts(topic) if len(topic.hypotheses) == 1 and not topic.group else _item(topic)


def _item(topic: Topic) -> Hashable:
    texts = _texts(topic)
    return texts and (texts, topic.query, *[hypothesis.text for hypothesis in topic.hypotheses])


def _texts(topic: Topic) -> tuple[str, ...]:
    """Empty where only labels or references were given."""
    return tuple([text for document in topic.documents for text in document.passages if text])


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
            low, high = sorted((least(name), least(other)))
            if low != high:
                lesser[high] = low
    return [least(name) for name in names]
