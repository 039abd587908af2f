"""The words of a command line, made fit for Hydra's grammar."""

import os
import re
from collections.abc import Sequence

PATH_KEY = re.compile(r"(out|runs_dir|.*[._](path|dev|test|train|file))$")


def is_override(argument: str) -> bool:
    return re.match(r"~[\w.@/]+$|[+~]*[\w.@/]+=", argument) is not None


def overrides_and_flags(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Hydra's own parser refuses a flag that stands between two overrides."""
    overrides = [_quoted(word) for word in arguments if is_override(word)]
    return overrides, [word for word in arguments if not is_override(word)]


def quote(text: str) -> str:
    """In Hydra's quotes, a backslash is doubled only where it comes before a quote."""
    escaped = re.sub(r"(\\*)('|$)", lambda match: 2 * match[1] + (match[2] and "\\'"), text)
    return f"'{escaped}'"


def _quoted(override: str) -> str:
    """Quotes a path or a phrase that Hydra's grammar would refuse or misread."""
    key, _, value = override.partition("=")
    if value in ("", "null") or value[0] in "'\"[{":
        return override
    is_sweep = "," in value and not any(map(os.path.exists, (value, os.path.dirname(value))))  # noqa: PTH120
    if PATH_KEY.match(key) and (not is_sweep or key in ("out", "runs_dir")):
        return f"{key}={quote(os.path.expanduser(value))}"  # noqa: PTH111 (Path would rewrite it)
    return override if value.isascii() else f"{key}={','.join(map(quote, value.split(',')))}"
