"""The jobs of a Hydra sweep, gathered into as few experiments as their corpora and scorers allow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tacbench.errors import TacbenchError
from tacbench.evaluation.variants import Role, Settings, Variant

MAX_GRID = 2_000
ROW_KEYS = ("system", "retrieval", "ablate")


@dataclass(frozen=True)
class Job:
    settings: Settings
    overrides: tuple[str, ...]
    launcher: str


def check_grid_size(size: int) -> None:
    if size > MAX_GRID:
        raise TacbenchError(f"the sweep has more than {MAX_GRID:,} combinations; vary fewer settings at once")


def gather(jobs: Sequence[Job]) -> list[Settings]:
    """Swept system settings name the rows; any other swept setting makes a table of its own."""
    tables: dict[tuple[str, ...], list[tuple[Job, list[str]]]] = {}
    for job in jobs:
        swept = [
            item.lstrip("+") for item in job.overrides if any(item not in other.overrides for other in jobs)
        ]
        of_table = tuple(item for item in swept if not item.startswith(ROW_KEYS))
        tables.setdefault(of_table, []).append((job, [item for item in swept if item not in of_table]))
    return [_merged(members, of_table) for of_table, members in tables.items()]


def _merged(members: list[tuple[Job, list[str]]], swept: Sequence[str]) -> Settings:
    first = members[0][0].settings
    rows = [_renamed(row, _label(of_row)) for job, of_row in members for row in job.settings.variants]
    corpus = {**first.corpus, "name": f"{first.corpus['name']} {_label(swept)}".strip()}
    return replace(first, corpus=corpus, variants=arranged(rows))


def _label(overrides: Sequence[str]) -> str:
    shown = (item for item in overrides if not item.startswith(("system=", "corpus=", "ablate=")))
    return " ".join(item.removeprefix("system.").removeprefix("corpus.") for item in shown)


def _renamed(row: Variant, label: str) -> Variant:
    if row.role is Role.BASELINE:
        return replace(row, reference="")  # the first row, whatever it is now called
    if not label:
        return row
    return replace(row, name=f"{row.name} {label}", reference=row.reference and f"{row.reference} {label}")


def arranged(rows: Sequence[Variant]) -> tuple[Variant, ...]:
    """Each name once, the baselines last, and every row but the first tested against another."""
    distinct: dict[str, Variant] = {}
    for row in sorted(rows, key=lambda row: row.role is Role.BASELINE):
        distinct.setdefault(row.name, row)
    first = next(iter(distinct), "")
    return tuple(
        row if name == first else replace(row, reference=row.reference or first)
        for name, row in distinct.items()
    )
