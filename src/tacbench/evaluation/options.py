"""What `compare` takes besides the systems, the corpus and the scorers."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, Self

from tacbench.errors import unknown
from tacbench.support.settings import Count, check_settings
from tacbench.tuning.objective import Tuning

SPLITS = ("train", "dev", "test")


@dataclass(frozen=True)
class Options(Tuning):
    """docs/running.md explains these under the same names. Those of `Tuning` are among them."""

    splits: tuple[str, ...] = ("dev", "test")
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
    command: str = ""

    # Where the work is done and kept
    jobs: Count | None = None
    cluster: str | None = None
    runs_dir: str | None = None

    @classmethod
    def of(cls, **given: Any) -> Self:
        known = [each.name for each in fields(cls)]
        if strangers := [name for name in given if name not in known]:
            raise unknown("setting", strangers[0], known)
        return cls(**given)

    def __post_init__(self) -> None:
        for name in ("splits", "measures", "breakdowns"):
            if isinstance(one := getattr(self, name), str):
                object.__setattr__(self, name, (one,))
        check_settings(self, owner="")
        if strangers := [name for name in self.splits if name not in SPLITS]:
            raise unknown("split", strangers[0], SPLITS)

    @property
    def tuning(self) -> Tuning:
        return Tuning(**{each.name: getattr(self, each.name) for each in fields(Tuning)})
