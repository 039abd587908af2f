"""First names, from a folder with `female.txt` and `male.txt`, a name a line."""

from functools import cached_property, lru_cache
from pathlib import Path

from tacbench.knowledge.resource import Resource


class FirstNames(Resource):
    download = "names"
    purpose = "first names"
    switches = "system.first_names=false"

    def __contains__(self, name: object) -> bool:
        return str(name).lower() in self._names

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(name.lower() for file in ("female.txt", "male.txt") for _, name in self.lines(file))


@lru_cache(maxsize=8)
def first_names(path: str | Path | None = None) -> FirstNames:
    """The user's folder, or Kantrowitz and Ross's lists."""
    return FirstNames(path)
