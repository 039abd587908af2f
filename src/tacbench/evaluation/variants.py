"""An experiment as plain data: what a config means once every name in it is looked up."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from tacbench.support.settings import Share

# A config with a `_target_`, the target's arguments, and keys that only the harness reads
Node: TypeAlias = dict[str, Any]

SPLITS: tuple[str, ...] = ("train", "dev", "test")


class Role(StrEnum):
    SYSTEM = "system"
    VARIANT = "variant"
    ABLATION = "ablation"  # its reference has more components
    ADDITION = "addition"  # its reference has fewer
    BASELINE = "baseline"
    SAVED = "saved"
    SUBMISSION = "submission"
    HUMAN = "human"


@dataclass(frozen=True)
class Variant:
    """One row of a table."""

    name: str
    role: Role
    system: Node = field(default_factory=dict)
    reference: str = ""  # the row that it is tested against
    change: str = ""  # the components removed or added
    grid: tuple[Mapping[str, Any], ...] = ()  # changes to `system`, of which dev chooses one


@dataclass(frozen=True)
class Tuning:
    measure: str | None = None
    beta: Annotated[float, Meta(gt=0)] = 1.0
    min_precision: Share = 0.0
    retune: bool = True
    cross_validate: bool = False
    folds: Annotated[int, Meta(ge=2)] = 5


@dataclass(frozen=True)
class Settings:
    name: str
    about: str
    command: str
    corpus: Node
    scorer: Node  # empty: the default for the corpus's task
    also: tuple[Node, ...]
    variants: tuple[Variant, ...]
    saved: tuple[Path, ...]
    submissions: bool
    pyramid_rounding: Literal["ceiling", "floor"]
    tuning: Tuning
    splits: tuple[str, ...]
    measures: tuple[str, ...]
    breakdowns: tuple[str, ...] | None
    out: Path
    write_runs: bool
    runs_dir: Path
    jobs: int | None
    cluster: str | None
    import_paths: tuple[str, ...]  # where plug-ins live
