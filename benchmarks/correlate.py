"""`correlate` on REALSumm, and on tables of ratings beside SciPy."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import stats

import tacbench
from benchmarks.timing import ONE_THREAD, TACBENCH, race, run
from benchmarks.workspace import cache_without_parses
from tacbench.reporting.tables.table import Column, Table

SYSTEMS, METRICS = 20, ("first", "second")


def measure() -> list[Table]:
    return [realsumm(), tables()]


def realsumm() -> Table:
    with tempfile.TemporaryDirectory() as name:
        cache = cache_without_parses(Path(name))
        for link in Path(cache).glob("metric-scores-*"):
            link.unlink()
        command = [*TACBENCH, "correlate", "corpus=realsumm"]
        first, *later = (
            run(command, Path(name), TACBENCH_CACHE=cache, **ONE_THREAD).seconds for _ in range(4)
        )
    rows = [{"job": "The first time", "seconds": first}, {"job": "Again", "seconds": min(later)}]
    columns = [Column("job", "Command"), Column("seconds", "CPU s", "seconds")]
    return Table("realsumm", "tacbench correlate corpus=realsumm", columns, rows, ["The whole process."])


def tables() -> Table:
    rows = []
    for size in 1_000, 10_000, 100_000:
        frame = ratings(size)
        ours, theirs = race(partial(tacbench.correlate, frame), partial(by_scipy, frame), repeats=1)
        rows.append({"rows": size, "ours": ours, "scipy": theirs})
    columns = [Column("rows", "Rows", "count")]
    columns += [Column("ours", "Ours, CPU s", "decimal"), Column("scipy", "SciPy, CPU s", "decimal")]
    note = "Two metrics, four levels and three coefficients. Only ours also gives intervals and paired tests."
    return Table("tables", f"correlate on a DataFrame of {SYSTEMS} systems", columns, rows, [note])


def ratings(size: int) -> pd.DataFrame:
    random, rows = np.random.default_rng(0), np.arange(size)
    human = random.integers(1, 6, size)
    metrics = {name: human + random.normal(0, 2, size) for name in METRICS}
    return pd.DataFrame({"doc_id": rows // SYSTEMS, "system": rows % SYSTEMS, "human": human, **metrics})


def by_scipy(frame: pd.DataFrame) -> list[float]:
    within = frame - frame.groupby("system").transform("mean")
    parts = [frame, within, frame.groupby("system").mean(), *(part for _, part in frame.groupby("doc_id"))]
    return [
        coefficient(part[metric].to_numpy(), part["human"].to_numpy()).statistic
        for part in parts
        for metric in METRICS
        for coefficient in (stats.pearsonr, stats.spearmanr, stats.kendalltau)
    ]
