"""What `compare` takes besides the systems, the corpus and the scorers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal, Self

from msgspec import Meta

from tacbench.errors import TacbenchError, unknown
from tacbench.running.store import SPLITS
from tacbench.support.settings import Count, check_settings
from tacbench.tuning.objective import Tuning

INTERNAL = ("command", "config", "swept", "ranks_by_first")  # the options that no user sets


@dataclass(frozen=True)
class TableChoices:
    """How a table for a paper is laid out. `Report.to_latex` explains them."""

    rows: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    names: dict[str, str] = field(default_factory=dict)
    digits: Annotated[int, Meta(ge=0, le=10)] | None = None
    caption: str | None = None
    label: str | None = None
    intervals: bool = True
    against: str | None = None
    wide: bool = False
    escape: bool = True

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> Self:
        """A row may be named by a number, as NIST's runs are."""
        known = [each.name for each in fields(cls)]
        if strangers := [name for name in given if name not in known]:
            raise unknown("choice for the table:", strangers[0], known)
        chosen = {name: value for name, value in given.items() if value is not None}
        for name, value in chosen.items():
            if name in ("rows", "columns"):
                chosen[name] = tuple(map(str, [value] if isinstance(value, str | int | float) else value))
            elif name == "names" and isinstance(value, Mapping):
                chosen[name] = {str(old): str(new) for old, new in value.items()}
            elif name in ("caption", "label", "against"):
                chosen[name] = str(value)
        return cls(**chosen)

    def __post_init__(self) -> None:
        check_settings(self, owner="the table's ")
        if self.label and not re.fullmatch(r"[\w:./+-]+", self.label, re.ASCII):
            raise TacbenchError(
                f"the table's label cannot be {self.label!r}: use letters, digits and : . _ -"
            )


@dataclass(frozen=True)
class Options(Tuning):
    """docs/running.md explains these under the same names. Those of `Tuning` are among them."""

    splits: tuple[str, ...] = ("dev", "test")
    repeats: Annotated[int, Meta(ge=1, le=1000)] | None = None
    submissions: bool = False
    pyramid_rounding: Literal["ceiling", "floor"] = "ceiling"

    # How run files are read
    encoding: str | None = None
    columns: dict[str, str | None] = field(default_factory=dict)

    # What is shown
    measures: tuple[str, ...] = ()
    breakdowns: tuple[str, ...] | None = None
    title: str = ""
    about: str = ""
    table: dict[str, Any] = field(default_factory=dict)  # `TableChoices`
    charts: tuple[Literal["svg", "pdf", "png"], ...] = ()
    teams: Any = None  # a table, or {run: team}

    # Where the work is done and kept
    jobs: Count | None = None
    cluster: str | None = None
    runs_dir: str | None = None

    # What a command tells of itself
    command: str = ""
    config: str = ""  # resolved, as YAML
    swept: dict[str, Any] = field(default_factory=dict)  # what sets this table apart from the rest of a sweep
    ranks_by_first: bool = False  # the first of `measures` is the one tested, though not the one tuned

    @classmethod
    def among(cls, arguments: Mapping[str, Any]) -> Self:
        """From a public function's arguments, of which None stands for the default."""
        given = {each.name: arguments.get(each.name) for each in fields(cls)}
        return cls(**{name: value for name, value in given.items() if value is not None})

    def __post_init__(self) -> None:
        for name in ("splits", "measures", "breakdowns", "charts"):
            if isinstance(one := getattr(self, name), str):
                object.__setattr__(self, name, (one,))
        check_settings(self, owner="")
        TableChoices.of(self.table)
        if strangers := [name for name in self.splits if name not in SPLITS]:
            raise unknown("split", strangers[0], SPLITS)

    @property
    def tuning(self) -> Tuning:
        return Tuning(**{each.name: getattr(self, each.name) for each in fields(Tuning)})

    @property
    def named_measures(self) -> list[str]:
        return [name for name in self.measures if name != "seconds"]
