"""Checking the settings of systems, scorers and readers against their type hints."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from os import PathLike, fspath
from typing import Annotated, Any, Literal, TypeAlias, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta

from tacbench.errors import TacbenchError

Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
Cosine: TypeAlias = Annotated[float, Meta(gt=0, le=1)]
Restart: TypeAlias = Annotated[float, Meta(ge=0.01, le=1)]  # a walk that never restarts may never settle
Weight: TypeAlias = Annotated[float, Meta(ge=0, le=1e6)]
Count: TypeAlias = Annotated[int, Meta(ge=1)]


def check_settings(component: Any, owner: str | None = None) -> None:
    """For a dataclass's `__post_init__`. Each plain setting also takes its hinted type, as a list a tuple."""
    kind: Any = type(component)
    hints, owner = plain_hints(kind), f"{kind.__name__}: " if owner is None else owner
    for name in (field.name for field in fields(component) if field.init and field.name in hints):
        value = checked(owner + name, getattr(component, name), hints[name])
        object.__setattr__(component, name, value)


def checked(name: str, value: Any, hint: Any) -> Any:
    """The value as the hinted type. Without this check, `coref=flase` would count as true."""
    value = fspath(value) if isinstance(value, PathLike) else unwrapped(value)
    try:
        return msgspec.convert(value, hint)
    except msgspec.ValidationError as error:
        choices = get_args(hint) if get_origin(hint) is Literal else ()
        remedy = f"choose from {', '.join(map(str, choices))}" if choices else str(error).replace("`", "")
        raise TacbenchError(f"{name} cannot be {value!r}: {remedy}") from None


def unwrapped(value: Any) -> Any:
    """A number from numpy or torch as Python's own, and anything else as it is."""
    return value.item() if getattr(value, "shape", None) == () else value


@cache
def plain_hints(target: Callable[..., Any]) -> dict[str, Any]:
    """The type hints of those of a class's or function's arguments that a config file could hold."""
    hints = {}
    with suppress(NameError, TypeError):  # hints that exist only for the type checker
        plain_class = inspect.isclass(target) and not is_dataclass(target)
        hints = get_type_hints(target.__init__ if plain_class else target, include_extras=True)
    return {name: hint for name, hint in hints.items() if _is_plain(hint)}


def _is_plain(hint: Any) -> bool:
    if any(map(is_dataclass, (hint, *get_args(hint)))):  # a component, which checks itself
        return False
    try:
        msgspec.json.schema(hint)
    except (TypeError, NameError):
        return False
    return True
