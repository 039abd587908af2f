"""The named configs, read without Hydra, which takes longer to import than `list` takes to run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any

import msgspec
import yaml

from tacbench.config.files import read_config, yaml_problem
from tacbench.errors import bad_input
from tacbench.running.migration import migrated
from tacbench.support.locations import CONF

TARGET_GROUPS = ("system", "corpus", "retrieval", "experiment")


@dataclass(frozen=True)
class Entry:
    """What a config says about itself."""

    name: str
    about: str = ""
    kind: str = ""
    switches: tuple[str, ...] = ()
    variants: dict[str, Any] = field(default_factory=dict)
    licensed: bool = False
    sample: bool = False


def entries(group: str, own_folders: Sequence[Path] = ()) -> list[Entry]:
    found = []
    for file, config in configs(group, own_folders).items():
        try:
            found.append(
                msgspec.convert({key: value for key, value in config.items() if value is not None}, Entry)
            )
        except msgspec.ValidationError as error:
            raise bad_input(file, None, f"{error}; mend the config".replace("`", "")) from None
    return found


def configs(group: str, own_folders: Sequence[Path] = ()) -> dict[Path, dict[str, Any]]:
    """Bases, whose names start with an underscore, are left out."""
    files = {file.stem: file for folder in (*own_folders, CONF) for file in (folder / group).glob("*.yaml")}
    shown = sorted(name for name in files if not name.startswith(("_", ".")))
    return {files[name]: _merged(name, files) | {"name": name} for name in shown}


def check_targets(node: dict[str, Any], file: Path, own_folders: Sequence[str]) -> None:
    """A stored run may be anyone's, so it may call only the code that this machine's configs name."""
    folders = [CONF, *map(Path, own_folders)]
    files = (
        file for group in TARGET_GROUPS for folder in folders for file in (folder / group).glob("*.yaml")
    )
    known = {target for file in files for target in _targets(_read(file))}
    for target in _targets(node):
        if target not in known:
            raise bad_input(
                file, None, f"names the code {target}, which no config here does; add --config-dir"
            )


def _targets(node: dict[str, Any]) -> Iterator[str]:
    for key, value in node.items():
        if key == "_target_":
            yield str(value)
        elif isinstance(value, dict):
            yield from _targets(value)


def _merged(name: str, files: dict[str, Path]) -> dict[str, Any]:
    """A config over those of its own group that its `defaults` name."""
    own = _read(files[name])
    others = {other: file for other, file in files.items() if other != name}
    defaults = own.pop("defaults", None)
    bases = [base for base in defaults if isinstance(base, str)] if isinstance(defaults, list) else []
    return reduce(_overlaid, [*(_merged(base, others) for base in bases if base in others), own], {})


def _overlaid(base: dict[str, Any], layer: dict[str, Any]) -> dict[str, Any]:
    merges = {key for key in layer if isinstance(layer[key], dict) and isinstance(base.get(key), dict)}
    return base | {
        str(key): _overlaid(base[key], layer[key]) if key in merges else layer[key] for key in layer
    }


def _read(file: Path) -> dict[str, Any]:
    try:
        content = yaml.load(read_config(file), yaml.CSafeLoader) or {}
    except yaml.YAMLError as error:
        raise yaml_problem(file, error) from None
    if not isinstance(content, dict):
        raise bad_input(file, None, "holds no settings; write them as `key: value` lines")
    return migrated(content)
