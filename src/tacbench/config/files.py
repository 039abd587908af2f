"""Reading a config file, if its size is safe to load."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from tacbench.errors import bad_input
from tacbench.support.files import read_text
from tacbench.support.locations import CONF

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 30
MAX_VALUES = 20_000  # with each alias counted as all that it stands for


def read_config_file(file: Path) -> dict[str, Any]:
    try:
        content = yaml.load(config_text(file), yaml.CSafeLoader) or {}
    except yaml.YAMLError as error:
        raise yaml_problem(file, error) from None
    if not isinstance(content, dict):
        raise bad_input(file, None, "holds no settings; write them as `key: value` lines")
    return content


def config_text(path: Path) -> str:
    if path.is_relative_to(CONF):  # ours need no checks, which take time to load
        return path.read_text(encoding="utf-8")
    text = read_text(path)
    if len(text) > MAX_CHARACTERS:
        raise bad_input(path, None, f"is longer than the limit of {MAX_CHARACTERS:,} characters; shorten it")
    try:
        _check_shape(path, yaml.parse(text, yaml.CSafeLoader))
    except yaml.YAMLError as error:
        raise yaml_problem(path, error) from None
    return text


def yaml_problem(file: object, error: Exception) -> Exception:
    mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", "cannot be read")
    return bad_input(file, mark.line + 1 if mark else None, f"{problem}; mend the YAML")


def _check_shape(path: Path, events: Iterable[yaml.Event]) -> None:
    values = 0
    sizes: dict[str | None, int] = {}  # by anchor
    opened: list[tuple[str | None, int]] = []
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            sizes[event.anchor] = MAX_VALUES  # it would hold itself
            opened.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = values - start
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH or values > MAX_VALUES:
            limits = f"the limit of {MAX_DEPTH} levels or {MAX_VALUES:,} values"
            raise bad_input(
                path, event.start_mark and event.start_mark.line + 1, f"passes {limits}; simplify it"
            )
