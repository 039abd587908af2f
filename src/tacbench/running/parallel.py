"""Calls spread over local processes or a Dask cluster, through joblib."""

import warnings
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

from tacbench.errors import TacbenchError, Unavailable

Key = TypeVar("Key")
Value = TypeVar("Value")

ATTEMPTS = 3


def run_all(
    calls: Mapping[Key, Callable[[], Value]], jobs: int, cluster: str | None
) -> Iterator[tuple[Key, Value]]:
    """Each call's result as soon as it is ready. The calls of a worker that dies are made again."""
    if not calls or (not cluster and min(jobs, len(calls)) == 1):
        yield from ((key, call()) for key, call in calls.items())
        return
    import joblib

    # joblib replaces a worker whose memory has grown, as ours does when it loads a model. No work is lost.
    warnings.filterwarnings("ignore", "A worker stopped while some jobs")
    pending = dict(calls)
    for _ in range(ATTEMPTS):
        try:
            with _dask(cluster) if cluster else joblib.parallel_config("loky", n_jobs=jobs):
                parallel = joblib.Parallel(return_as="generator_unordered", batch_size=1)
                for key, value in parallel([joblib.delayed(_keyed)(*item) for item in pending.items()]):
                    del pending[key]
                    yield key, value
            return
        except BrokenProcessPool:
            continue
    raise TacbenchError(
        f"workers died {ATTEMPTS} times, perhaps short of memory; run again with jobs=1 to resume"
    )


def _keyed(key: Key, call: Callable[[], Value]) -> tuple[Key, Value]:
    return key, call()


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
