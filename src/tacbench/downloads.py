"""Corpora and word lists: found in a data folder, or downloaded into the cache on first use."""

from pathlib import Path

from tacbench.errors import TacbenchError
from tacbench.locations import data_dirs


def obtain(name: str) -> Path:
    """The file or folder `name`, a path relative to the data folder."""
    for folder in data_dirs():
        if (folder / name).exists():
            return folder / name
    raise TacbenchError(f"{name} is missing; put it under TACBENCH_DATA")
