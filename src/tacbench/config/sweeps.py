"""The jobs of a Hydra sweep, gathered into as few experiments as their corpora and scorers allow."""

from collections.abc import Sequence
from dataclasses import replace

from tacbench.config.experiments import ROW_KEYS, Experiment, Job, Lookup, arranged, experiment_of
from tacbench.errors import TacbenchError
from tacbench.evaluation.variants import Role, Variant


def gather(jobs: Sequence[Job], command: str, lookup: Lookup) -> list[Experiment]:
    """Swept system settings make rows; any other swept setting makes a table of its own."""
    tables: dict[str, list[Experiment]] = {}
    for job in jobs:
        of_table = [item for item in job.swept.items() if item[0].partition(".")[0] not in ROW_KEYS]
        tables.setdefault(repr(of_table), []).append(experiment_of(job, command, lookup))
    return [_merged(members) if members[1:] else members[0] for members in tables.values()]


def as_one_grid(experiment: Experiment) -> Experiment:
    """For tuning: the row that has a grid, or else the swept rows as one, and then the baselines."""
    rows = [row for row in experiment.variants if row.role is not Role.BASELINE]
    if len({row.system.name for row in rows}) != 1:
        raise TacbenchError("tune takes one system; name it with system=")
    first = rows[0].system
    keys = [key.removeprefix("system.") for key in rows[0].swept]
    for key in (*first.settings, "retrieval"):  # in which declared variants and ablations differ
        if len({repr(row.system.setting(key)) for row in rows if row.swept == rows[0].swept}) > 1:
            keys.append(key)
    grid = next((row.grid for row in rows if row.grid), ())
    if grid and rows[0].swept:
        raise TacbenchError("give the values to choose from either as a grid or as a sweep, not as both")
    grid = grid or [{key: row.system.setting(key) for key in keys} for row in rows if keys]
    baselines = [row for row in experiment.variants if row.role is Role.BASELINE]
    return replace(experiment, variants=(Variant(first.name, first, grid=grid), *baselines), tunes=True)


def as_trial(experiment: Experiment) -> Experiment:
    """Its first row alone, on dev alone, and as `tune` would run it."""
    row = experiment.variants[0]
    system = row.system.for_thresholds()
    system = system if "system.threshold" in row.swept else replace(system, threshold=None)
    options = replace(experiment.options, splits=("dev",), submissions=False)
    return replace(experiment, variants=(replace(row, system=system),), saved=(), usual=None, options=options)


def _merged(members: Sequence[Experiment]) -> Experiment:
    """A job's variants are tested against its own system, and systems against the first of the table."""
    rows = []
    for first, *others in filter(None, (member.variants for member in members)):
        own = [r if r.role is Role.BASELINE else replace(r, against=r.against or first.name) for r in others]
        rows += [first, *own]
    return replace(members[0], variants=arranged(sorted(rows, key=lambda row: not row.swept)))
