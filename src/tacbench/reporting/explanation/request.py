"""What the user wants explained."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tacbench.errors import TacbenchError


@dataclass(frozen=True)
class Request:
    ids: Sequence[str] = ()  # none: the worst
    top: int = 10  # the rows of a list
    details: int = 3  # the items shown in full, for each id
    ngram: int = 2

    def named(self, names: Collection[str], split: str) -> list[list[str]]:
        """For each id, the names that are it or lie under it, as TOPIC/HYPOTHESIS lies under TOPIC."""
        groups = [
            [id] if id in names else [name for name in names if name.startswith(f"{id}/")] for id in self.ids
        ]
        for id, group in zip(self.ids, groups, strict=True):
            if not group:
                examples = ", ".join(list(names)[:3])
                raise TacbenchError(
                    f"{split} has no item '{id}'; its ids are like {examples}; --split picks another split"
                )
        return groups
