"""The rows of a comparison."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import product
from math import prod
from typing import Any

from tacbench.errors import TacbenchError
from tacbench.running.recipe import Recipe
from tacbench.running.store import SystemRun
from tacbench.support.settings import unwrapped

MAX_GRID = 2_000


class Role(StrEnum):
    SYSTEM = "system"
    VARIANT = "variant"
    ABLATION = "ablation"  # its reference has more components
    ADDITION = "addition"  # its reference has fewer
    BASELINE = "baseline"
    SAVED = "saved"
    SUBMISSION = "submission"
    HUMAN = "human"


ABLATED = (Role.ABLATION, Role.ADDITION)


@dataclass(frozen=True)
class Variant:
    """One row of a table: a system under a name.

    `system` is anything that `compare` takes. `settings` are changes to it, such as `{"threshold": 0.5}`.
    `grid` lists values for its settings, as in `{"senses": [1, 3]}`, and dev chooses among them.
    `against` names the row that it is tested against, by default the first.
    """

    name: str
    system: Any = None  # within `compare`: a Recipe or a Run, or None for the human summaries
    settings: Mapping[str, Any] = field(default_factory=dict)
    grid: Mapping[str, Sequence[Any]] | Sequence[Mapping[str, Any]] = ()  # or the combinations themselves
    against: str = ""
    role: Role = Role.SYSTEM
    change: str = ""  # of an ablation: the components removed or added

    @property
    def recipe(self) -> Recipe | None:
        """That of its system, or of the system that made its run."""
        system = self.system.system if isinstance(self.system, SystemRun) else self.system
        return system.replace(self.settings) if isinstance(system, Recipe) else None

    @property
    def points(self) -> list[Mapping[str, Any]]:
        """Each combination in its grid."""
        if not isinstance(self.grid, Mapping):
            return list(self.grid)
        for key, values in self.grid.items():
            if isinstance(values, str) or not isinstance(values, Collection) or not len(values):
                raise TacbenchError(f"the grid's {key} cannot be {values!r}; list the values to choose from")
        check_grid_size(prod(map(len, self.grid.values())))
        combinations = product(*self.grid.values()) if self.grid else ()
        return [dict(zip(self.grid, map(unwrapped, values), strict=True)) for values in combinations]


def check_grid_size(size: int) -> None:
    if size > MAX_GRID:
        raise TacbenchError(f"the sweep has more than {MAX_GRID:,} combinations; vary fewer settings at once")
