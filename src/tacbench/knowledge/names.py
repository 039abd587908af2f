"""First names by gender, from a folder with `female.txt` and `male.txt`, a name a line."""

from functools import cached_property, lru_cache
from pathlib import Path

from tacbench.knowledge.resource import Resource


class FirstNames(Resource):
    download = "names"
    purpose = "first names"
    switches = "system.first_names=false"

    def __contains__(self, name: object) -> bool:
        return str(name).lower() in self._genders

    def gender(self, name: str) -> str:
        """Either "female" or "male"; empty for a name that both have, or neither."""
        return self._genders.get(name.lower(), "")

    @cached_property
    def _genders(self) -> dict[str, str]:
        female, male = ({name.lower() for _, name in self.lines(file)} for file in ("female.txt", "male.txt"))
        return (
            dict.fromkeys(female, "female") | dict.fromkeys(male, "male") | dict.fromkeys(female & male, "")
        )


@lru_cache(maxsize=8)
def first_names(path: str | Path | None = None) -> FirstNames:
    """The user's folder, or Kantrowitz and Ross's lists."""
    return FirstNames(path)
