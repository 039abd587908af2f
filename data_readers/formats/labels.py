"""The many spellings of entailment labels, and what they mean in one table."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from data_readers.files.records import fold
from data_readers.files.table import Table, as_texts
from data_readers.formats.checks import quoted
from data_readers.formats.columns import LAYOUTS, Field
from tacbench.errors import TacbenchError, unknown
from tacbench.model import Label

# A list gives the meanings of 0, 1, 2...; a mapping those of any spellings.
Declared: TypeAlias = Sequence[object] | Mapping[object, object] | None
Meanings: TypeAlias = Mapping[str, Label | None]  # by spelling; None: no label

MEANINGS = {fold(word): Label(label) for label, words in LAYOUTS["labels"].items() for word in words.split()}
NO_GOLD: Meanings = dict.fromkeys(LAYOUTS["label_rules"]["none"])
THREE_WAY = frozenset({Label.CONTRADICTION, Label.UNKNOWN})
SKIP = "skip"
SCORE = re.compile(r"(?i)[-+]?(\d++(\.\d*+|,\d++)?|\.\d++)(e[-+]?\d++)?")


class Labels(NamedTuple):
    labels: list[Label | None]  # of each row
    learnt: Meanings  # what the table itself shows its labels to mean
    faults: list[TacbenchError]


def spelling(value: object) -> str:
    """One form for YES and Yes, for true and "TRUE", and for 1, "1" and 1.0. Empty: no label."""
    text = "" if value is None else str(value).strip()
    number = re.fullmatch(r"(-?\d+)([.,]0*(e\+00)?)?", text)
    return number[1] if number else fold(text) if any(map(str.isalpha, text)) else text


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


def read_labels(table: Table, column: Field, declared: Meanings, may_mix: bool) -> Labels:
    """With `may_mix`, two-way labels may stand among three-way ones."""
    texts = as_texts(column.cells)
    spellings = {text: spelling(text) for text in dict.fromkeys(texts)}
    classes = {str(n): spelling(name) for n, name in enumerate(table.class_names.get(column.name, ()))}
    learnt = dict(_by_company({*spellings.values(), *classes.values()}))
    words = {**MEANINGS, **learnt, **declared}
    learnt |= {number: label for number, name in classes.items() if (label := words.get(name))}
    known = {**MEANINGS, **learnt, **declared}
    meanings = {text: known[name] for text, name in spellings.items() if name in known}

    faults = []
    if strays := [text for text in spellings if text not in meanings]:
        faults.append(table.fault(texts.index(strays[0]), _unknown_labels(strays)))
    vague = [text for text, label in meanings.items() if label is Label.NO_ENTAILMENT]
    if vague and not may_mix and THREE_WAY.intersection(meanings.values()):
        problem = f"the two-way label '{vague[0]}' stands among three-way ones"
        faults.append(table.fault(texts.index(vague[0]), f"{problem}; write contradiction or unknown"))
    return Labels(list(map(meanings.get, texts)), learnt, faults)


def _by_company(spellings: Collection[str]) -> Iterator[tuple[str, Label]]:
    """NO and n mean "no entailment" among two labels, and something else among three."""
    meant = {MEANINGS.get(name) for name in spellings}
    for rule in LAYOUTS["label_rules"]["beside"]:
        label = Label(rule["means"])
        if any(cue in spellings for cue in rule["cues"]) and label not in meant:
            yield rule["label"], label


def _unknown_labels(texts: Sequence[str]) -> str:
    if all(spelling(text).isdigit() for text in texts):
        return (
            f"the label {texts[0]} is a number, and data sets number their labels differently; write words,"
            " or list the meanings of 0, 1...: 'corpus.labels=[entailment,no_entailment]' for GLUE's RTE,"
            " 'corpus.labels=[entailment,neutral,contradiction]' for Hugging Face's SNLI,"
            " 'corpus.labels=[no_entailment,entailment]' if 1 means yes (in Python, labels=[...])"
        )
    if all(SCORE.fullmatch(text) for text in texts):
        remedy = "name another column or, in a run, name this one with columns.score="
        return f"has scores, such as {texts[0]}, where labels belong; {remedy}"
    example = ",".join(
        f"{text if text.isidentifier() else fold(text)[:40] or text}:MEANING" for text in texts[:3]
    )
    return (
        f"unknown label {quoted(texts)}; write entailment, no_entailment, contradiction or unknown, or"
        f" declare it: 'corpus.labels={{{example}}}', or skip (in Python, labels={{...}})"
    )
