"""Relations between verbs, from a file in VerbOcean's format: `abandon [similar] reject :: 12.04`."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from tacbench.errors import bad_input, unknown
from tacbench.knowledge.resource import PairTable

OPPOSITE = "opposite-of"
SYMMETRIC = ("similar", OPPOSITE)
RELATIONS = (*SYMMETRIC, "stronger-than", "can-result-in", "happens-before")
UNDECIDED = ("unk", "low-vol")

_ROW = re.compile(r"([^\[]+)\[([\w-]+)\]([^:]+)(?:::.*)?")


class VerbRelations(PairTable[frozenset[str]]):
    download = "verbocean/verbocean.unrefined.2004-05-20.txt"
    purpose = "verb relations"
    switches = "system.verbocean=false (in uaic, system.dirt=false system.contradiction=false)"
    row_type = dict[str, frozenset[str]]

    def related(self, verb: str) -> Mapping[str, frozenset[str]]:
        """Each other verb, with the relations for which `verb [relation] other` holds."""
        return self.row(verb)

    def parse(self) -> dict[str, dict[str, frozenset[str]]]:
        table: dict[str, dict[str, frozenset[str]]] = defaultdict(dict)
        for number, line in self.lines():
            if not (row := _ROW.fullmatch(line.lower())):
                raise bad_input(self.path, number, "is not a verb relation; write `verb [similar] other`")
            verb, relation, other = map(str.strip, row.groups())
            if relation in RELATIONS:
                for first, second in [(verb, other), (other, verb)][: 1 + (relation in SYMMETRIC)]:
                    table[first][second] = table[first].get(second, frozenset()) | {relation}
            elif relation not in UNDECIDED:
                raise bad_input(self.path, number, str(unknown("relation", relation, RELATIONS)))
        return table


@lru_cache(maxsize=8)
def verb_relations(path: str | Path | None = None) -> VerbRelations:
    """The user's file, or VerbOcean."""
    return VerbRelations(path)
