"""The named configs, read without Hydra, which takes longer to import than `list` takes to run."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from pathlib import Path
from typing import Any

import yaml

from tacbench import systems
from tacbench.config.declared import SYSTEMS, declared_by
from tacbench.config.files import config_text, yaml_problem
from tacbench.errors import TacbenchError, bad_input
from tacbench.running import plugins
from tacbench.running.migration import migrated
from tacbench.running.recipe import Recipe
from tacbench.support.cache import ContentCache
from tacbench.support.locations import CONF, PACKAGE

TARGET_GROUPS = ("system", "corpus", "retrieval", "experiment")
DECLARED = ContentCache("declared", dict)


def entries(group: str, own_folders: Sequence[Path] = ()) -> list[Recipe]:
    """What each config of a group says about itself. Bases, named with an underscore, are left out."""
    folders = CONF, *reversed(own_folders)
    files = {file.stem: file for folder in folders for file in (folder / group).glob("*.yaml")}
    found = []
    for name in sorted(name for name in files if not name.startswith(("_", "."))):
        config = _merged(name, files) | {"name": name}
        try:
            found.append(Recipe.from_json(config))
        except TacbenchError as error:
            raise bad_input(files[name], None, f"{error}; mend the config") from None
    return found


def check_targets(recipe: Recipe, file: Path) -> None:
    """A stored run may be anyone's, so it may call only the code that this machine's configs name."""
    folders = [CONF, *map(Path, plugins.wanted)]
    files = (
        file for group in TARGET_GROUPS for folder in folders for file in (folder / group).glob("*.yaml")
    )
    known = {target for file in files for target in _targets(migrated(_read(file)))}
    known |= {SYSTEMS + name for name in systems.HOMES}
    if strangers := [part.target for part in recipe.parts if part.target not in known]:
        raise bad_input(
            file, None, f"names the code {strangers[0]}, which no config here does; add --config-dir"
        )


def completed(file: Path, declared: Callable[[str], dict[str, Any]] = declared_by) -> dict[str, Any]:
    """A built-in system's config holds only what its class does not say."""
    own = _read(file)
    is_ours = file.resolve().parent == CONF.resolve() / "system" and "_target_" in own
    return own | declared(own["_target_"]) | own if is_ours else own


def _remembered(target: str) -> dict[str, Any]:
    """To import every system would take several times as long as the rest of `list`."""
    return DECLARED.get([f"{target} {_state_of_code()}"], lambda _: [declared_by(target)])[0]


@cache
def _state_of_code() -> int:
    return hash(tuple(file.stat().st_ctime_ns for file in sorted(PACKAGE.rglob("*.py"))))


def _targets(config: dict[str, Any]) -> Iterator[str]:
    for key, value in config.items():
        if key == "_target_":
            yield str(value)
        elif isinstance(value, dict):
            yield from _targets(value)


def _merged(name: str, files: dict[str, Path]) -> dict[str, Any]:
    """A config over those of its own group that its `defaults` name."""
    own = completed(files[name], _remembered)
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
        content = yaml.load(config_text(file), yaml.CSafeLoader) or {}
    except yaml.YAMLError as error:
        raise yaml_problem(file, error) from None
    if not isinstance(content, dict):
        raise bad_input(file, None, "holds no settings; write them as `key: value` lines")
    return content
