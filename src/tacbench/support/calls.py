"""The mistakes in a user's function that would give wrong figures instead of an exception."""

import dis
import inspect
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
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
    """In the order of what was asked. To iterate over a dict or a DataFrame would give its keys."""
    if hasattr(answers, "sort_index") and answers.ndim == 1:  # a Series
        if set(answers.index) != set(range(len(answers))):
            remedy = "return a list, in the order of what it was given"
            raise TacbenchError(f"it returned a Series whose index is not the positions from 0; {remedy}")
        return list(answers.sort_index())
    if isinstance(answers, Mapping | str) or hasattr(answers, "columns") or not isinstance(answers, Iterable):
        raise TacbenchError(f"it returned a {type(answers).__name__}; return a list or an array")
    return list(answers)


def named_columns(
    function: Callable[..., Any], given: int, settings: Container[str], rows: Sequence[Mapping[str, str]]
) -> dict[str, list[str]]:
    """The cells of each column that a parameter names, after the `given` first ones.

    A parameter with a default is a setting, unless that default is None or "".
    """
    found = {}
    for each in list(parameters(function).values())[given:]:
        is_blank = any(each.default is blank for blank in (each.empty, None, ""))
        if each.name in settings or each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD) or not is_blank:
            continue
        if any(each.name in row for row in rows):
            found[each.name] = [row.get(each.name, "") for row in rows]
        elif each.default is each.empty:
            known = ", ".join(dict.fromkeys(name for row in rows for name in row)) or "none"
            problem = f"its parameter `{each.name}` names no other column of the corpus, which has {known}"
            raise TacbenchError(f"{problem}; rename it, or give it a value")
    return found


def derives_from(kind: type, setting: str) -> bool:
    """Whether `__init__`, or a method that it calls, reads a setting more often than it takes to keep it."""
    unread, read = {"__init__"}, set()
    while unread:
        read.add(name := unread.pop())
        for method in filter(inspect.isfunction, (vars(base).get(name) for base in kind.__mro__)):
            loaded = list(_loaded_names(method))
            if loaded.count(setting) > (setting in parameters(method)):
                return True
            unread |= set(loaded) - read
    return False


def _loaded_names(code: Any) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if inspect.iscode(step.argval):  # a comprehension or a lambda
            yield from _loaded_names(step.argval)
        elif "LOAD" in step.opname and step.opname != "LOAD_CONST":
            yield from step.argval if isinstance(step.argval, tuple) else [step.argval]
