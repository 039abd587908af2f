"""Calls spread over local processes or a Dask cluster, through joblib."""

import pickle
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from tacbench.errors import TacbenchError, Unavailable

Value = TypeVar("Value")

ATTEMPTS = 3


def run_all(
    call: Callable[[int], Callable[[], Value]], count: int, jobs: int, cluster: str | None
) -> Iterator[tuple[int, Value]]:
    """Each numbered call's result, as soon as it is ready. The calls of a worker that dies are redone."""
    if not cluster and min(jobs, count) == 1:
        yield from ((number, call(number)()) for number in range(count))
        return
    from concurrent.futures.process import BrokenProcessPool

    import joblib

    # joblib replaces a worker whose memory has grown, as ours does when it loads a model. No work is lost.
    warnings.filterwarnings("ignore", "A worker stopped while some jobs")
    pending = {number: call(number) for number in range(count)}
    for _ in range(ATTEMPTS):
        try:
            with _dask(cluster) if cluster else _processes(jobs):
                parallel = joblib.Parallel(return_as="generator_unordered", batch_size=1)
                for number, value in parallel([joblib.delayed(_numbered)(*item) for item in pending.items()]):
                    del pending[number]
                    yield number, value
            return
        except BrokenProcessPool:
            continue
        except pickle.PicklingError as error:
            raise TacbenchError("a system cannot be copied to other processes; run it with jobs=1") from error
    raise TacbenchError(
        f"workers died {ATTEMPTS} times, perhaps short of memory; run again with jobs=1 to resume"
    )


def usable_cores() -> int:
    """Those that this process may use, which under Slurm or in a container are fewer than the machine's."""
    import joblib

    return int(joblib.cpu_count())


def _numbered(number: int, call: Callable[[], Value]) -> tuple[int, Value]:
    return number, call()


@contextmanager
def _processes(jobs: int) -> Iterator[None]:
    """They end with the work. Kept for later, they would run a user's code as it was before an edit."""
    import joblib
    from joblib.externals.loky import get_reusable_executor

    try:
        with joblib.parallel_config("loky", n_jobs=jobs):
            yield
    finally:
        get_reusable_executor(reuse=True).shutdown(kill_workers=True)


@contextmanager
def _dask(address: str) -> Iterator[Any]:
    import joblib

    try:
        from distributed import Client
    except ImportError:
        raise Unavailable('cluster= needs Dask; run pip install ".[dask]" in the tacbench folder') from None
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError):
        raise TacbenchError(
            f"no Dask scheduler answers at {address}; check the address, such as tcp://HOST:8786"
        ) from None
    with client, joblib.parallel_config("dask", n_jobs=-1):
        yield
