"""The named configs, read without Hydra, which takes longer to import than `list` takes to run."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from pathlib import Path
from typing import Any

from tacbench import systems
from tacbench.config.declared import SYSTEMS, declared_by
from tacbench.config.files import read_config_file
from tacbench.errors import TacbenchError, bad_input
from tacbench.running import plugins
from tacbench.running.migration import migrated
from tacbench.running.recipe import Recipe
from tacbench.support.cache import ContentCache
from tacbench.support.locations import CONF, PACKAGE

TARGET_GROUPS = ("system", "corpus", "retrieval", "experiment")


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
    known = {target for file in files for target in _targets(migrated(read_config_file(file)))}
    known |= {SYSTEMS + name for name in systems.HOMES}
    if strangers := [part.target for part in recipe.parts if part.target not in known]:
        raise bad_input(
            file, None, f"names the code {strangers[0]}, which no config here does; add --config-dir"
        )


def completed(file: Path, declared: Callable[[str], dict[str, Any]] = declared_by) -> dict[str, Any]:
    """A built-in system's config holds only what its class does not say."""
    own = read_config_file(file)
    is_declared = is_built_in_system(file) and "_target_" in own
    return own | declared(own["_target_"]) | own if is_declared else own


def is_built_in_system(file: Path) -> bool:
    return file.parent == CONF / "system"


def _remembered(target: str) -> dict[str, Any]:
    return _all_declared()[target]


@cache
def _all_declared() -> dict[str, Any]:
    """Kept until the code changes: to import every system takes longer than all the rest of `list`."""
    state = repr([file.stat().st_ctime_ns for file in sorted(PACKAGE.rglob("*.py"))])
    targets = [SYSTEMS + name for name in systems.HOMES]
    return ContentCache("declared", dict).get([state], lambda _: [{t: declared_by(t) for t in targets}])[0]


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
