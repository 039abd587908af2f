"""The rows of a comparison."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import product
from math import prod
from typing import Any

from tacbench.errors import TacbenchError
from tacbench.running.functions import FunctionSystem
from tacbench.running.plugins import resolve
from tacbench.running.recipe import Recipe
from tacbench.running.store import Run
from tacbench.support.calls import parameters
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
class Repeats:
    """Systems or runs that are one row, such as a model trained with several seeds."""

    systems: Sequence[Any]


@dataclass(frozen=True)
class Variant:
    """One row of a table: a system under a name.

    `system` is anything that `compare` takes. `settings` are changes to it, such as `{"threshold": 0.5}`.
    `grid` lists values for its settings, as in `{"senses": [1, 3]}`, and dev chooses among them.
    `against` names the row that it is tested against, by default the first.
    """

    name: str
    system: Any = None  # within `compare`: a Recipe, a Run, or Repeats of variants
    settings: Mapping[str, Any] = field(default_factory=dict)
    grid: Mapping[str, Sequence[Any]] | Sequence[Mapping[str, Any]] = ()  # or the combinations themselves
    against: str = ""
    role: Role = Role.SYSTEM
    change: str = ""  # of an ablation: the components removed or added
    swept: Mapping[str, Any] = field(default_factory=dict)  # its values in a sweep, by the keys as typed
    family: str = ""  # its name before a sweep added those

    @property
    def repeats(self) -> Sequence["Variant"]:
        """Each has a single recipe or run."""
        return self.system.systems if isinstance(self.system, Repeats) else [self]

    @property
    def recipe(self) -> Recipe:
        """That of its system, or of the system that made its run."""
        first = self.repeats[0]
        return (first.system.system if isinstance(first.system, Run) else first.system).replace(
            first.settings
        )

    def swept_over(self, values: Mapping[str, Any]) -> "Variant":
        shown = {key: str(v) if isinstance(v, bool) else v for key, v in values.items()}  # as Hydra writes it
        label = settings_text({key.removeprefix("system."): value for key, value in shown.items()})
        name, against = (own and f"{own} {label}".strip() for own in (self.name, self.against))
        return replace(self, name=name, against=against, swept=values, family=self.name)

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


def seeded(rows: Sequence[Variant], repeats: int | None) -> Sequence[Variant]:
    """Each system that has a `seed` is repeated, with the seeds from 0."""
    if not repeats:
        return rows

    def repeated(row: Variant) -> Variant:
        if not (isinstance(row.system, Recipe) and _has_seed(row.system)):
            return row
        if "system.seed" in row.swept or any("seed" in own for own in (row.settings, *row.points)):
            raise TacbenchError(f"repeats gives {row.name} its seeds; drop either repeats or the seed")
        each = [replace(row, settings={**row.settings, "seed": seed}) for seed in range(repeats)]
        return replace(row, system=Repeats(each))

    found = [*map(repeated, rows)]
    if all(new is old for new, old in zip(found, rows, strict=True)):
        raise TacbenchError(
            "no system here has a setting `seed`, so every repeat would be the same; drop repeats"
        )
    return found


def _has_seed(system: Recipe) -> bool:
    if isinstance(target := system.target, FunctionSystem):
        return "seed" in parameters(target.function)
    return "seed" in (parameters(resolve(target)) if isinstance(target, str) else dir(target))


def check_grid_size(size: int) -> None:
    if size > MAX_GRID:
        raise TacbenchError(f"the sweep has more than {MAX_GRID:,} combinations; vary fewer settings at once")


def settings_text(settings: Mapping[str, object]) -> str:
    return " ".join(f"{key}={setting_text(value)}" for key, value in settings.items())


def setting_text(value: object) -> str:
    """As it is typed on the command line."""
    if isinstance(value, Recipe):
        return value.name
    return json.dumps(value) if isinstance(value, bool | None) else str(value)
