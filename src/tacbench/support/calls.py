"""The mistakes in a user's function that would give wrong figures instead of an exception."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from tacbench.errors import TacbenchError


def parameters(function: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    """None are known of some compiled functions."""
    with suppress(ValueError):
        return inspect.signature(function).parameters
    return {}


def check_order(function: Callable[..., Any], usage: str, second: Iterable[str]) -> None:
    """`second` are the usual names of its second argument, in the singular."""
    first = next(iter(parameters(function)), "")
    if first in second or first.removesuffix("s") in second:
        raise TacbenchError(f"its first argument is `{first}`, but it is called as {usage}; reorder them")


def listed(answers: Any) -> list[Any]:
    """To iterate over a dict or a DataFrame would give its keys."""
    if isinstance(answers, Mapping | str) or hasattr(answers, "columns") or not isinstance(answers, Iterable):
        raise TacbenchError(f"it returned a {type(answers).__name__}; return a list or an array")
    return list(answers)
