"""Choosing the examples of a few-shot prompt."""

from collections.abc import Iterable, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple
from zlib import crc32

from tacbench.errors import TacbenchError
from tacbench.model import Gold, Label, Pair, Topic


class Example(NamedTuple):
    item: Pair | Topic
    answer: str  # a label, or a reference summary


def in_order_of_use(items: Iterable[Pair | Topic], gold: Gold, seed: int) -> list[Example]:
    """Shuffled by their texts, so that ids and file order do not matter. The labels take turns."""
    kinds: dict[str, list[Example]] = {}
    for item in sorted(items, key=lambda item: crc32(ascii((seed, _content(item))).encode())):
        if isinstance(item, Pair):
            label = gold.labels.get(item.id, Label.NO_ENTAILMENT)
            kinds.setdefault(label, []).append(Example(item, label))
        elif references := gold.references.get(item.id):
            kinds.setdefault("", []).append(Example(item, references[min(references)]))
    return [example for turn in zip_longest(*kinds.values()) for example in turn if example]


def examples_for(item: Pair | Topic, examples: Sequence[Example], shots: int) -> list[Example]:
    """The first ones, less any copy of the item, which would give its answer away."""
    content = _content(item)
    chosen = list(islice((each for each in examples if _content(each.item) != content), shots))
    if len(chosen) < shots:
        raise TacbenchError(
            f"llm has {len(chosen)} labelled examples for its {shots} shots; "
            "give it more with corpus.dev=, or lower system.shots"
        )
    return chosen


def _content(item: Pair | Topic) -> list[list[str]]:
    if isinstance(item, Pair):
        texts = [item.text, item.hypothesis.text]
    else:
        texts = [item.query, *(document.text for document in item.documents)]
    return [text.casefold().split() for text in texts]
