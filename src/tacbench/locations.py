"""Where tacbench looks for its configs and data, and where it may write."""

import os
from pathlib import Path

from platformdirs import user_cache_path

from tacbench.errors import bad_input

PACKAGE = Path(__file__).parent
# A wheel carries conf/ inside the package; a checkout has it at the top.
CONF = PACKAGE / "conf" if (PACKAGE / "conf").is_dir() else PACKAGE.parents[1] / "conf"


def cache_dir() -> Path:
    folder = Path(os.environ.get("TACBENCH_CACHE") or user_cache_path("tacbench")).expanduser().absolute()
    check_makeable(folder, "TACBENCH_CACHE")
    return folder


def check_makeable(folder: Path, setting: str) -> None:
    if file := next(filter(Path.is_file, (folder, *folder.parents)), None):
        raise bad_input(file, None, f"is a file, where a folder is needed; change {setting}")


def data_dirs() -> list[Path]:
    """The user's data folder, which may be read-only, then the one that downloads go to."""
    own = os.environ.get("TACBENCH_DATA")
    return [*([Path(own).expanduser()] if own else []), cache_dir() / "data"]
