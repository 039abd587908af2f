"""Processes, a Dask cluster and Hydra's submitit launcher give the local scores, even if a worker dies."""

import os

import pytest

import tacbench as tb
from tacbench.running import parallel, runner

SWEEP = ("-m", "system=shared", "system.fold_case=true,false")


@pytest.fixture
def matches_local(lab, tacbench):
    tacbench("run", *lab.with_dev, *SWEEP, "jobs=1", "runs_dir=local", "out=expected")
    local_calls = lab.calls

    def check(kill, *overrides):
        if kill:
            lab.die_at_call(local_calls + 3)
        assert lab.start("run", *lab.with_dev, *SWEEP, *overrides).wait(timeout=240) == 0
        assert not (lab.folder / "die").exists()
        assert lab.read("out/scores.csv") == lab.read("expected/scores.csv")

    return check


@pytest.mark.parametrize("kill", [False, True])
def test_local_processes(matches_local, kill):
    matches_local(kill, "jobs=2")


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs Linux")
def test_a_process_that_may_use_one_core_starts_no_workers(monkeypatch):
    asked = []
    monkeypatch.setattr(runner, "PARALLEL_CHARACTERS", 0)
    monkeypatch.setattr(runner, "run_all", lambda *given: asked.append(given[2]) or parallel.run_all(*given))
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0})
    tb.compare(["overlap"], "sample_rte5")
    assert set(asked) == {1}


def test_dask(matches_local):
    distributed = pytest.importorskip("distributed", reason="needs the extra [dask]")
    loopback = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard": False}}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster:
        matches_local(True, f"cluster={cluster.scheduler_address}")


@pytest.mark.parametrize("kill", [False, True])
def test_submitit(lab, matches_local, kill):
    pytest.importorskip("hydra_plugins.hydra_submitit_launcher", reason="needs the extra [slurm]")
    matches_local(kill, "hydra/launcher=submitit_local", "hydra.launcher.timeout_min=3")
    assert len(list(lab.folder.glob("runs/sweeps/*/.submitit/*/*_result.pkl"))) == (1 if kill else 2)
