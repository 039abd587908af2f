"""The jobs of a Hydra sweep, gathered into as few experiments as their corpora and scorers allow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tacbench.config.experiments import Experiment, arranged
from tacbench.errors import TacbenchError
from tacbench.evaluation.variants import Role, Variant

ROW_KEYS = ("system", "retrieval", "ablate")


@dataclass(frozen=True)
class Job:
    experiment: Experiment
    overrides: tuple[str, ...]
    launcher: str


def gather(jobs: Sequence[Job]) -> list[Experiment]:
    """Swept system settings name the rows; any other swept setting makes a table of its own."""
    shared = set.intersection(*(set(job.overrides) for job in jobs)) if jobs else set()
    tables: dict[tuple[str, ...], list[tuple[Job, list[str]]]] = {}
    for job in jobs:
        swept = [item.lstrip("+") for item in job.overrides if item not in shared]
        of_table = tuple(item for item in swept if not item.startswith(ROW_KEYS))
        tables.setdefault(of_table, []).append((job, [item for item in swept if item not in of_table]))
    return [_merged(members, of_table) for of_table, members in tables.items()]


def as_one_grid(experiment: Experiment) -> Experiment:
    """For `tune`: the row that has a grid, or else the swept rows as one, and then the baselines."""
    rows = [row for row in experiment.variants if row.role is not Role.BASELINE]
    if len({row.system.name for row in rows}) != 1:
        raise TacbenchError("tune takes one system; name it with system=")
    first = rows[0].system
    swept = [
        key for key in (*first.settings, "retrieval") if len({repr(r.system.setting(key)) for r in rows}) > 1
    ]
    grid = next((row.grid for row in rows if row.grid), ())
    grid = grid or [{key: row.system.setting(key) for key in swept} for row in rows if swept]
    baselines = [row for row in experiment.variants if row.role is Role.BASELINE]
    return replace(experiment, variants=(Variant(first.name, first, grid=grid), *baselines))


def _merged(members: list[tuple[Job, list[str]]], swept: Sequence[str]) -> Experiment:
    rows = [_renamed(row, _label(of_row)) for job, of_row in members for row in _rows(job)]
    return replace(members[0][0].experiment, variants=arranged(rows), swept=_label(swept))


def _rows(job: Job) -> list[Variant]:
    """A job's variants are tested against its own system, and systems against the first of the table."""
    rows = job.experiment.variants
    own = [
        replace(row, against=row.against or rows[0].name) for row in rows[1:] if row.role is not Role.BASELINE
    ]
    return [*rows[:1], *own, *(row for row in rows[1:] if row.role is Role.BASELINE)]


def _label(overrides: Sequence[str]) -> str:
    shown = (item for item in overrides if not item.startswith(("system=", "corpus=", "ablate=")))
    return " ".join(item.removeprefix("system.").removeprefix("corpus.") for item in shown)


def _renamed(row: Variant, label: str) -> Variant:
    if row.role is Role.BASELINE or not label:
        return row
    return replace(row, name=f"{row.name} {label}", against=row.against and f"{row.against} {label}")
