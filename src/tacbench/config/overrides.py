"""The words of a command line, made fit for Hydra's grammar."""

import argparse
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from tacbench.errors import bad_input
from tacbench.running.store import PATH_SETTINGS

PATH_KEY = re.compile(rf"(out|runs_dir|teams|.*[._]({'|'.join(PATH_SETTINGS)}))$")
PHRASE_KEYS = ("title", "about", "table.caption")


def is_override(argument: str) -> bool:
    return re.match(r"~[\w.@/]+$|[+~]*[\w.@/]+=", argument) is not None


def is_setting(word: str) -> bool:
    """Where paths are plain arguments, a file may have `=` in its name."""
    return is_override(word) and not Path(word).exists()


def overrides_and_flags(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Hydra's own parser refuses a flag that stands between two overrides."""
    folders, words = config_folders(arguments)
    overrides = [_quoted(word) for word in words if is_override(word)]
    flags = [word for word in words if not is_override(word)]
    return overrides, [*flags, *(f"--config-dir={folder}" for folder in folders)]


def config_folders(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Those named by --config-dir, and the other words."""
    parser = argparse.ArgumentParser("tacbench", add_help=False, allow_abbrev=False)
    parser.add_argument("--config-dir", "-cd", action="append", default=[], metavar="DIR")
    parser.add_argument("-c", dest="cfg")  # or it would be read as short for -cd
    options, words = parser.parse_known_args(arguments)
    for folder in options.config_dir:
        if not Path(folder).is_dir():
            raise bad_input(folder, None, "is not a folder; check --config-dir")
    return options.config_dir, [*words, *(["--cfg", options.cfg] if options.cfg else [])]


def search_path(folders: Iterable[str]) -> list[str]:
    """The override that has Hydra look in these folders too. Its own flag takes only one."""
    listed = [f"file://{Path(folder).absolute()}" for folder in folders]
    return [override("hydra.searchpath", listed)] if listed else []


def override(key: str, value: object) -> str:
    """The word that gives a setting a value from Python."""
    return f"{key}={_written(value)}"


def _written(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_written, value))}]"
    return quote(str(value)) if isinstance(value, str | Path) else "null" if value is None else str(value)


def quote(text: str) -> str:
    """In Hydra's quotes, a backslash is doubled only where it comes before a quote."""
    escaped = re.sub(r"(\\*)('|$)", lambda match: 2 * match[1] + (match[2] and "\\'"), text)
    return f"'{escaped}'"


def _quoted(override: str) -> str:
    """Quotes a path or a phrase that Hydra's grammar would refuse or misread."""
    key, _, value = override.partition("=")
    if key in PHRASE_KEYS and value not in ("", "null") and value[0] not in "'\"":
        return f"{key}={quote(value)}"
    if value in ("", "null") or value[0] in "'\"[{":
        return override
    is_sweep = "," in value and not any(map(os.path.exists, (value, os.path.dirname(value))))  # noqa: PTH120
    if PATH_KEY.match(key) and (not is_sweep or key in ("out", "runs_dir")):
        return f"{key}={quote(os.path.expanduser(value))}"  # noqa: PTH111 (Path would rewrite it)
    return override if value.isascii() else f"{key}={','.join(map(quote, value.split(',')))}"
