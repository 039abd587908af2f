"""From a config node to the object that its `_target_` names."""

import inspect
import pkgutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import is_dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

import msgspec

from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.variants import Node

DESCRIPTIVE = {"name", "about", "notes", "kind", "switches", "variants", "licensed", "sample"}
RESERVED = {*DESCRIPTIVE, "_target_", "threshold", "retrieval"}


def build(node: Node) -> Any:
    """Calls the target, after checking the names and types of its arguments."""
    target = _resolve(node.get("_target_", ""))
    arguments = {key: value for key, value in node.items() if key not in RESERVED}
    _check(node.get("name", target.__name__), target, arguments)
    return target(**{key: build(value) if _is_node(value) else value for key, value in arguments.items()})


def targets(node: Node) -> Iterator[Callable[..., Any]]:
    """The node's target and those nested in it."""
    yield _resolve(node.get("_target_", ""))
    for value in filter(_is_node, node.values()):
        yield from targets(value)


def changed(node: Node, changes: Mapping[str, Any]) -> Node:
    """A copy with new values. A dotted key or a mapping reaches into a nested node."""
    result = dict(node)
    for path, value in changes.items():
        key, _, rest = path.partition(".")
        value = {rest: value} if rest else value
        merges = isinstance(value, dict) and isinstance(result.get(key), dict) and not _is_node(value)
        result[key] = changed(result[key], value) if merges else value
    return result


def setting(node: Node, path: str) -> Any:
    """The value at a dotted key, or None."""
    key, _, rest = path.partition(".")
    value = node.get(key)
    return setting(value, rest) if rest and isinstance(value, dict) else value


def check_value(name: str, value: object, hint: Any) -> Any:
    """The value as the hinted type. Without this check, `coref=flase` would count as true."""
    try:
        return msgspec.convert(value, hint)
    except msgspec.ValidationError as error:
        choices = get_args(hint) if get_origin(hint) is Literal else ()
        remedy = f"choose from {', '.join(map(str, choices))}" if choices else str(error).replace("`", "")
        raise TacbenchError(f"{name} cannot be {value!r}: {remedy}") from None


def allow_imports_from(folders: Iterable[str]) -> None:
    sys.path.extend([folder for folder in folders if folder not in sys.path])


def _is_node(value: object) -> bool:
    return isinstance(value, dict) and "_target_" in value


def _resolve(name: str) -> Callable[..., Any]:
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError, SyntaxError) as error:
        raise TacbenchError(
            f"cannot import _target_ '{name}' ({error}); write it as module.Class, "
            "with the module installed, in the current folder or in the --config-dir"
        ) from None


def _check(owner: str, target: Callable[..., Any], arguments: Node) -> None:
    signature, hints = _interface(target)
    takes_any = any(p.kind is p.VAR_KEYWORD for p in signature.parameters.values())
    for key, value in arguments.items():
        if key not in signature.parameters and not takes_any:
            raise unknown(f"setting of {owner}:", key, signature.parameters)
        if key in hints and not _is_node(value):
            check_value(f"{owner}: {key}", value, hints[key])
    try:
        signature.bind(**arguments)
    except TypeError as error:
        raise TacbenchError(f"{owner}: {error}; set it in the config") from None


@cache
def _interface(target: Callable[..., Any]) -> tuple[inspect.Signature, dict[str, Any]]:
    """The target's signature, and those of its type hints that describe plain config values."""
    signature, hints = inspect.signature(target), {}
    with suppress(NameError, TypeError):  # hints that exist only for the type checker
        plain_class = inspect.isclass(target) and not is_dataclass(target)
        hints = get_type_hints(target.__init__ if plain_class else target, include_extras=True)
    return signature, {key: hint for key, hint in hints.items() if _is_plain(hint)}


def _is_plain(hint: Any) -> bool:
    try:
        msgspec.json.schema(hint)
    except (TypeError, NameError):
        return False
    return True
