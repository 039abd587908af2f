"""Where tacbench looks for its configs and data, and where it may write."""

import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[1]
# A wheel carries conf/ inside the package; a checkout has it at the top.
CONF = PACKAGE / "conf" if (PACKAGE / "conf").is_dir() else PACKAGE.parents[1] / "conf"


def cache_dir() -> Path:
    return Path(os.environ.get("TACBENCH_CACHE") or user_cache_path("tacbench")).expanduser().absolute()


def data_dirs() -> list[Path]:
    """The user's data folder, which may be read-only, then the one that downloads go to."""
    own = os.environ.get("TACBENCH_DATA")
    return [*([Path(own).expanduser()] if own else []), cache_dir() / "data"]
