"""What goes into a model that writes, and what is made of its text."""

import re
from collections.abc import Collection, Mapping, Sequence

from tacbench.errors import TacbenchError
from tacbench.model import Summary, Topic
from tacbench.scoring.rouge.limits import applies, exceeds, truncate
from tacbench.support.sentences import marked_lines, split_sentences
from tacbench.support.tallies import Tallying

_SLOT = re.compile(r"\{(\w+)\}")  # other braces, such as those of JSON, are text
_BRACED = re.compile(r"\{([^{}]+)\}")  # unless they hold the very name of a value, as "{meta.asked by}" may


def check_template(name: str, template: str, needed: Collection[str], known: Collection[str] | None) -> None:
    """`known` are the other slots that it may hold, or None if it is too early to say."""
    slots = _SLOT.findall(template)
    if missing := [slot for slot in needed if slot not in slots]:
        raise TacbenchError(f"{name} must hold {{{missing[0]}}}")
    if known is not None and (strangers := [slot for slot in slots if slot not in (*needed, *known)]):
        choices = ", ".join(f"{{{slot}}}" for slot in (*needed, *known))
        raise TacbenchError(f"{name} holds {{{strangers[0]}}}, which is none of {choices}")


def filled(template: str, values: Mapping[str, str]) -> str:
    return _BRACED.sub(lambda slot: values.get(slot[1], slot[0]), template)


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
