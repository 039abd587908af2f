"""Clocks for calls and for whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

REPEATS = 5
TACBENCH = [sys.executable, "-m", "tacbench"]
ONE_THREAD = {"NUMBA_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}

# A child's peak memory starts at its parent's, so a small process stands between.
MEASURER = (
    "import resource, subprocess, sys; status = subprocess.call(sys.argv[2:]); "
    "used = resource.getrusage(resource.RUSAGE_CHILDREN); "
    "open(sys.argv[1], 'w').write(f'{used.ru_utime + used.ru_stime} {used.ru_maxrss}'); sys.exit(status)"
)


class Process(NamedTuple):
    seconds: float  # of processor time
    elapsed: float
    megabytes: int  # at the peak of its largest process
    output: bytes


def cpu_seconds(work: Callable[[], Any]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def race(*works: Callable[[], Any], repeats: int = REPEATS) -> list[float]:
    """The least processor time of each, taking turns."""
    turns = [[cpu_seconds(work) for work in works] for _ in range(repeats)]
    return [min(times) for times in zip(*turns, strict=True)]


def run(command: Sequence[object], folder: Path | None = None, **variables: str) -> Process:
    with tempfile.NamedTemporaryFile("r") as usage:
        measured = [sys.executable, "-S", "-c", MEASURER, usage.name, *map(str, command)]
        start = time.perf_counter()
        done = subprocess.run(measured, capture_output=True, cwd=folder, env=os.environ | variables)
        elapsed = time.perf_counter() - start
        if done.returncode:
            raise SystemExit(f"failed: {' '.join(map(str, command))}\n{done.stderr.decode()}")
        seconds, kilobytes = usage.read().split()
    return Process(float(seconds), elapsed, int(kilobytes) // 1024, done.stdout)
