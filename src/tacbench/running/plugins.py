"""Users' own modules: where they are found, which files they consist of, and importing them afresh."""

import ast
import importlib
import os
import pkgutil
import sys
import sysconfig
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source, find_spec
from pathlib import Path
from typing import Any

from tacbench.errors import TacbenchError

OURS = ("tacbench", "data_readers")
STARTED = time.time_ns()

wanted: list[str] = []  # the folders that plug-ins are found in
_added: set[str] = set()  # those of them that we put on `sys.path`
_imported_at: dict[Path, int] = {}  # the time of change that each file had when it was last seen


def look_in(folders: Sequence[str]) -> None:
    """Plug-ins are found in these folders from now on, and no longer in those of an earlier command."""
    for folder in _added - set(folders):
        _added.remove(folder)
        _forget({file for file in _imported_at if file.is_relative_to(folder)})
        with suppress(ValueError):
            sys.path.remove(folder)
    wanted[:] = folders
    _added.update(missing := [folder for folder in dict.fromkeys(folders) if folder not in sys.path])
    sys.path.extend(missing)


def resolve(target: str) -> Callable[..., Any]:
    try:
        return pkgutil.resolve_name(target)
    except (ImportError, AttributeError, ValueError, SyntaxError) as error:
        raise TacbenchError(
            f"cannot import _target_ '{target}' ({error}); write it as module.Class, "
            "with the module installed, in the current folder or in the --config-dir"
        ) from None


def is_plugin(target: str) -> bool:
    return _top(target) not in OURS


def is_built_in(component: object) -> bool:
    """Whether it is one of our own systems or scorers, and holds no function of a user's."""
    return not is_plugin(type(component).__module__) and not hasattr(component, "function")


def home(target: str) -> list[Path]:
    """The file or the folders of the target's top module. Empty for one that exists only in memory."""
    try:
        spec = find_spec(_top(target))
    except (ImportError, ValueError):
        return []
    places = spec and (spec.submodule_search_locations or ([str(spec.origin)] if spec.has_location else []))
    return [Path(place) for place in places or ()]


@cache
def source_files(target: str) -> set[Path]:
    """Its package. Unless that is installed, also all the code in its folder, and what it imports."""
    files = {file for place in home(target) for file in _module_files(place)}
    files |= {file for place in _own_home(target) for file in _code_under(place.parent)}
    unread = [file for place in _own_home(target) for file in _module_files(place)]
    read: set[Path] = set()
    while unread:
        read.add(file := unread.pop())
        imported = (place for name in _imports(file) for place in _own_home(name))
        unread += {file for place in imported for file in _module_files(place)} - read
    return files | read


def refresh(targets: Iterable[str]) -> None:
    """If any file of these plug-ins has changed since it was imported, they are all imported afresh."""
    importlib.invalidate_caches()
    source_files.cache_clear()
    files = {file for target in set(filter(is_plugin, targets)) for file in source_files(target)}
    changed_at = {file: file.stat().st_mtime_ns for file in files}
    if any(time != _imported_at.get(file, min(time, STARTED)) for file, time in changed_at.items()):
        _forget(files)
    _imported_at.update(changed_at)
    for file in (file for file in files if file.suffix == ".py"):
        with suppress(OSError):  # Python would miss an edit that kept the size and the second
            if (compiled := Path(cache_from_source(str(file)))).stat().st_mtime_ns <= changed_at[file]:
                compiled.unlink()


def _forget(files: Collection[Path]) -> None:
    names = {str(file) for file in files}
    loaded = {name: getattr(module, "__dict__", {}) for name, module in list(sys.modules.items())}
    tops = {_top(name) for name, members in loaded.items() if members.get("__file__") in names}
    for name in (name for name in loaded if _top(name) in tops - {"__main__", *OURS}):
        del sys.modules[name]


def _top(name: str) -> str:
    return name.replace(":", ".").partition(".")[0]


def _own_home(target: str) -> list[Path]:
    """Its `home`, unless it is installed."""
    python = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib")]
    places = (place for place in home(target) if {"site-packages", "dist-packages"}.isdisjoint(place.parts))
    return [place for place in places if not any(map(place.is_relative_to, python))]


def _module_files(place: Path) -> set[Path]:
    return set(_code_under(place)) if place.is_dir() else {place}


def _code_under(folder: Path) -> Iterator[Path]:
    """Python files at any depth, and the other files of packages. Environments are left out."""
    packages: set[Path] = set()
    for parent, subfolders, names in os.walk(folder):
        here = Path(parent)
        is_environment = "pyvenv.cfg" in names or "conda-meta" in subfolders
        subfolders[:] = [n for n in subfolders if n[0] != "." and n != "__pycache__" and not is_environment]
        if "__init__.py" in names or here.parent in packages:
            packages.add(here)
        files = (here / name for name in names if here in packages or name.endswith(".py"))
        yield from filter(Path.is_file, files)


def _imports(file: Path) -> Iterable[str]:
    try:
        nodes = list(ast.walk(ast.parse(file.read_bytes()))) if file.suffix == ".py" else []
    except (SyntaxError, ValueError):  # the import will say so
        return []
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [
        node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module and not node.level
    ]
    return filter(is_plugin, names)
