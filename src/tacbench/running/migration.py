"""Opening what release 0.1.0 stored. Its runs and tuned configs name the modules of its own layout."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


def migrated(config: Any) -> Any:
    """The config with today's name for each `_target_` in it."""
    if not isinstance(config, dict):
        return config
    return {
        key: _targets().get(str(value), value) if key == "_target_" else migrated(value)
        for key, value in config.items()
    }


@cache
def _targets() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("released_targets.toml").read_text(encoding="utf-8"))
