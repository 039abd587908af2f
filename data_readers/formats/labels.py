"""The many spellings of entailment labels, and what they mean in one file."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from data_readers.files.records import fold
from data_readers.formats.checks import tidy
from tacbench.errors import TacbenchError, bad_input, unknown
from tacbench.model import Label

# A list gives the meanings of 0, 1, 2...; a mapping those of any spellings.
Declared: TypeAlias = Sequence[object] | Mapping[object, object] | None

SPELLINGS = {
    Label.ENTAILMENT: "entailment entails entailed entail yes y true",
    Label.NO_ENTAILMENT: "noentailment notentailment nonentailment notentailed notentails no n false",
    Label.CONTRADICTION: "contradiction contradicts contradictory contradict",
    Label.UNKNOWN: "unknown neutral",
}
MEANINGS = {word: label for label, words in SPELLINGS.items() for word in words.split()}
THREE_WAY = frozenset({Label.CONTRADICTION, Label.UNKNOWN})
SKIP = "skip"


def spelling(value: object) -> str:
    """One form for YES and Yes, for true and "TRUE", and for 1, "1" and 1.0. Empty: no label."""
    text = "" if value is None else str(value).strip()
    number = re.fullmatch(r"(-?\d+)([.,]0*)?", text)
    return number[1] if number else fold(text) or text


def declared_meanings(declared: Declared) -> dict[str, Label | None]:
    """The setting `corpus.labels` as a table. None marks a label whose pairs are left out."""
    if isinstance(declared, str) or not isinstance(declared, Sequence | Mapping | None):
        raise TacbenchError("corpus.labels must be a list, such as [entailment,no_entailment], or a mapping")
    meanings: dict[str, Label | None] = {}
    for name, meaning in declared.items() if isinstance(declared, Mapping) else enumerate(declared or ()):
        if spelling(meaning) not in (*MEANINGS, SKIP):
            raise unknown("label in corpus.labels", meaning, [*Label, SKIP])
        meanings[spelling(name)] = MEANINGS.get(spelling(meaning))
        if isinstance(name, bool):  # YAML reads YES and NO so
            meanings["yes" if name else "no"] = meanings[spelling(name)]
    return meanings


def meanings_in(
    found: Iterable[tuple[object, int]], file: object, declared: Mapping[str, Label | None] | None
) -> dict[str, Label | None]:
    """What each of a file's labels, given with its line, means. They are keyed by `spelling`.
    `declared` is None for a file, such as a run, whose labels the user cannot declare.

    RTE-3 writes NO for "no entailment" with two labels and for "contradiction" with three, so NO is a
    contradiction where it stands beside UNKNOWN.
    """
    first: dict[str, int] = {}
    for value, line in found:
        first.setdefault("" if value is None else str(value), line)
    places = {spelling(value): (value, line) for value, line in reversed(first.items())}
    rte3 = {"no": Label.CONTRADICTION} if "unknown" in places and "contradiction" not in places else {}
    known = {**MEANINGS, **rte3, **(declared or {})}
    for name, (value, line) in sorted(places.items(), key=lambda place: place[1][1]):
        if name not in known:
            raise bad_input(
                file, line, _unknown_label(tidy(value)[:40], name.isdigit(), declared is not None)
            )
    meanings = {name: known[name] for name in places}
    vague = [places[name] for name, label in meanings.items() if label is Label.NO_ENTAILMENT]
    if vague and THREE_WAY.intersection(meanings.values()):
        problem = f"the two-way label '{vague[0][0]}' stands among three-way ones"
        raise bad_input(file, vague[0][1], f"{problem}; write contradiction or unknown")
    return meanings


def _unknown_label(value: str, is_number: bool, declarable: bool) -> str:
    words = "write entailment, no_entailment, contradiction or unknown"
    if not declarable:
        return f"unknown label '{value}'; {words}"
    if is_number:
        return (
            f"the label {value} is a number, and data sets number their labels differently; list the meanings"
            " of 0, 1...: 'corpus.labels=[entailment,no_entailment]' for GLUE's RTE,"
            " 'corpus.labels=[no_entailment,entailment]' if 1 means yes"
        )
    return f"unknown label '{value}'; {words}, or declare it: 'corpus.labels={{{value}:MEANING}}' (or skip)"
