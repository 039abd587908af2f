"""Paraphrase rules from a file of DIRT's inference rules, or of word pairs such as PPDB's.

A line is two sides and an optional similarity from 0 to 1, separated by tabs or commas. A side is a
phrase (`pass away`), a template (`X is the author of Y`) or a MINIPAR path (`N:subj:V<write>V:obj:N`).
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tacbench.errors import bad_input
from tacbench.knowledge.resource import PairTable, word_list
from tacbench.knowledge.wordnet import base_forms

_PATH_WORD = re.compile(r"[<>]([^<>:]+)(?=[<>])")
_SLOTS = ("X", "Y")


class Paraphrase(NamedTuple):
    similarity: float | None = None  # None: the file gives no scores
    swapped: bool = False  # the two arguments change places


class Paraphrases(PairTable[Paraphrase]):
    download = "ppdb/ppdb-1.0-xxxl-lexical.extended.synonyms.uniquepairs"
    purpose = "paraphrase rules"
    switches = "system.dirt=false"
    row_type = dict[str, Paraphrase]

    def of(self, phrase: str) -> Mapping[str, Paraphrase]:
        """Rules apply in both directions."""
        return self.row(phrase)

    def parse(self) -> dict[str, dict[str, Paraphrase]]:
        table: dict[str, dict[str, Paraphrase]] = defaultdict(dict)
        unscored = Paraphrase(None, False), Paraphrase(None, True)
        for number, line in self.lines():
            try:
                left, right, *rest = line.split("\t" if "\t" in line else ",")
                (one, inverted), (other, other_inverted) = _side(left), _side(right)
                swapped = inverted != other_inverted
                rule = Paraphrase(_similarity(*rest), swapped) if rest else unscored[swapped]
            except (ValueError, TypeError):
                problem = "is not a rule; write two phrases and, if you have it, a similarity from 0 to 1"
                raise bad_input(self.path, number, f"{problem}, with tabs between them") from None
            known = table[one].get(other)
            if one != other and (known is None or (known.similarity or 0) < (rule.similarity or 0)):
                table[one][other] = table[other][one] = rule
        return table


@lru_cache(maxsize=8)
def paraphrases(path: str | Path | None = None) -> Paraphrases:
    """The user's file, or PPDB's word pairs."""
    return Paraphrases(path)


def _side(text: str) -> tuple[str, bool]:
    """A side's phrase, and whether Y is its logical subject."""
    if " " not in text and ":" not in text:
        return text.lower(), False
    if path_words := _PATH_WORD.findall(text):
        slots = _PATH_WORD.split(text)
        return " ".join(path_words).lower(), "subj" in slots[-1].split(":") and "subj" not in slots[0]
    words = text.split()
    if not all(slot in words for slot in _SLOTS):
        return " ".join(words).lower(), False
    passive = words[-2] == "by"
    head, *rest = [word for word in words if word not in (*_SLOTS, *word_list("fillers"))] or ["be"]
    lemma = (base_forms(head, "VERB") or (head,))[-1]
    return " ".join([lemma, *rest]).lower(), (words.index("Y") < words.index("X")) != passive


def _similarity(text: str) -> float:
    if not 0 <= (value := float(text.replace(",", "."))) <= 1:
        raise ValueError(text)
    return value
