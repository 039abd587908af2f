"""What an ablation table, an unchanged rerun and a second process cost beside one cold run."""

import sys
import tempfile
from pathlib import Path

from benchmarks.timing import TACBENCH, Process, run
from benchmarks.workspace import cache_without_parses
from tacbench.reporting.tables.table import Column, Table

ABLATIONS = [
    ("pkutm_rte", "rte3"),
    ("uaic", "rte3"),
    ("pkutm_rte", "contractnli"),
    ("pkutm_summ", "multiling2011"),
]


def measure() -> list[Table]:
    rows, jobs, reruns = [], [], []
    for system, corpus in ABLATIONS:
        command = ["run", f"system={system}", f"corpus={corpus}", "named_variants=false"]
        (one,) = cold([*command, "jobs=1"])
        table, *repeats = cold([*command, "jobs=1", "ablate=true"], times=4)
        again = min(repeats)
        reruns.append(again.seconds)
        rows.append(
            {
                "job": f"{system} on {corpus}",
                "one": one.elapsed,
                "table": table.elapsed,
                "ratio": f"{table.elapsed / one.elapsed:.2f}x",
                "again": again.elapsed,
                "memory": table.megabytes,
            }
        )
        if corpus == "contractnli":
            (two,) = cold([*command, "jobs=2"])
            ratio = f"{one.elapsed / two.elapsed:.2f}x"
            jobs.append({"job": rows[-1]["job"], "one": one.elapsed, "two": two.elapsed, "ratio": ratio})
    start = run([*TACBENCH, "run", "system=overlap", "corpus=rte3", "--cfg", "job"]).elapsed
    floor = min(run([sys.executable, "-c", "import hydra, pandas"]).seconds for _ in range(3))
    job, ratio_column = Column("job", "Job"), Column("ratio", "Ratio")
    columns = [job, Column("one", "One run (s)", "seconds"), Column("table", "All ablations (s)", "seconds")]
    columns += [ratio_column, Column("again", "Again (s)", "seconds"), Column("memory", "Peak (MB)", "count")]
    notes = [
        "Wall time of whole processes with jobs=1, from an empty run store and no cached parse.",
        f"Starting the program and reading its config takes {start:.1f} s. The slowest rerun takes "
        f"{max(reruns) / floor:.1f} times the CPU time of importing Hydra and pandas, each the least of 3.",
    ]
    parallel = [
        job,
        Column("one", "jobs=1 (s)", "seconds"),
        Column("two", "jobs=2 (s)", "seconds"),
        ratio_column,
    ]
    return [
        Table("ablations", "Ablation tables", columns, rows, notes),
        Table("jobs", "Two processes, cold", parallel, jobs),
    ]


def cold(arguments: list[str], times: int = 1) -> list[Process]:
    with tempfile.TemporaryDirectory() as name:
        cache = cache_without_parses(Path(name))
        return [run([*TACBENCH, *arguments], Path(name), TACBENCH_CACHE=cache) for _ in range(times)]
