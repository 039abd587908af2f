"""What goes into a model that writes, and what is made of its text."""

import re
from collections.abc import Collection, Sequence

from tacbench.errors import TacbenchError
from tacbench.model import Summary, Topic
from tacbench.scoring.rouge.limits import applies, exceeds, truncate
from tacbench.support.sentences import marked_lines, split_sentences
from tacbench.support.tallies import Tallying

_SLOT = re.compile(r"\{(\w+)\}")  # other braces, such as those of JSON, are text


def check_template(name: str, template: str, needed: Collection[str], optional: Collection[str] = ()) -> None:
    slots = set(_SLOT.findall(template))
    if not set(needed) <= slots <= {*needed, *optional}:
        must, may = (", ".join(f"{{{slot}}}" for slot in some) for some in (needed, optional))
        raise TacbenchError(f"{name} must hold {must}, and {f'may hold {may} but ' * bool(may)}no other slot")


def filled(template: str, **values: str) -> str:
    return _SLOT.sub(lambda slot: values[slot[1]], template)


def equal_shares(sizes: Sequence[int], room: int) -> list[int]:
    """How much of each text fits. What a short one leaves of its share goes to the others."""
    shares = list(sizes)
    for done, number in enumerate(sorted(range(len(sizes)), key=sizes.__getitem__)):
        shares[number] = min(sizes[number], room // (len(sizes) - done))
        room -= shares[number]
    return shares


def written_sentences(text: str, language: str) -> list[str]:
    return [sentence for line in marked_lines(text) for sentence in split_sentences(line, language)]


def within_limit(sentences: Sequence[str], topic: Topic, system: Tallying) -> Summary:
    text = "\n".join(sentences)
    if applies(topic.limit) and exceeds(text, topic.limit):
        system.tally("summaries cut at the length limit")
        text = truncate(text, topic.limit)
    return Summary.of_text(text)
