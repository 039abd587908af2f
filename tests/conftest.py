import os
from collections.abc import Callable
from pathlib import Path

import pytest
from hypothesis import settings

from tacbench.cli import main
from tests.lab import lab as lab

os.environ["TACBENCH_OFFLINE"] = "1"
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_data() -> Callable[[str], Path]:
    """Finds a file or folder under TACBENCH_DATA, or skips the test."""

    def find(name: str) -> Path:
        folder = os.environ.get("TACBENCH_DATA")
        if not folder or not (Path(folder) / name).exists():
            pytest.skip(f"needs real data: set TACBENCH_DATA to a folder that holds {name}")
        return Path(folder).resolve() / name

    return find


@pytest.fixture
def tacbench(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder and returns what it printed: its message, with `fails=True`."""
    if folder := os.environ.get("TACBENCH_DATA"):
        monkeypatch.setenv("TACBENCH_DATA", str(Path(folder).resolve()))
    monkeypatch.setenv("COLUMNS", "250")
    monkeypatch.chdir(tmp_path)

    def run(*arguments: object, fails: bool = False) -> str:
        status = main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert bool(status) == fails, printed.err
        return printed.err if fails else printed.out

    return run
