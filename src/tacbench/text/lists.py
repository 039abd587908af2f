"""Word lists and tables, kept in TOML files beside the modules that use them."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def table(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def word_lists(path: Path) -> dict[str, frozenset[str]]:
    """The file's top-level strings, each a list of words."""
    return {key: frozenset(entries(text)) for key, text in table(path).items() if isinstance(text, str)}


def entries(text: str) -> list[str]:
    """White space separates the entries of a list, and `_` joins the words of a phrase."""
    return [entry.replace("_", " ") for entry in text.split()]
