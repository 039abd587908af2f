"""The words of a command line, made fit for Hydra's grammar."""

import argparse
import os
import re
from collections.abc import Sequence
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


def key_of(override: str) -> str:
    return override.partition("=")[0].lstrip("+~")


def config_folders(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Those named by --config-dir, and the other words."""
    parser = argparse.ArgumentParser("tacbench", add_help=False, allow_abbrev=False)
    parser.add_argument("--config-dir", "-cd", action="append", default=[], metavar="DIR")
    parser.add_argument("-c", dest="cfg")  # or it would be read as short for -cd
    options, words = parser.parse_known_args(arguments)
    return check_folders(options.config_dir), [*words, *(["--cfg", options.cfg] if options.cfg else [])]


def check_folders(folders: list[str]) -> list[str]:
    if absent := [folder for folder in folders if not Path(folder).is_dir()]:
        raise bad_input(absent[0], None, "is not a folder; check --config-dir")
    return folders


def quote(text: str) -> str:
    """In Hydra's quotes, a backslash is doubled only where it comes before a quote."""
    escaped = re.sub(r"(\\*)('|$)", lambda match: 2 * match[1] + (match[2] and "\\'"), text)
    return f"'{escaped}'"


def quoted(override: str) -> str:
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
