"""Public functions name their keywords for editors, and still answer a misspelt one with a suggestion."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from tacbench.errors import unknown

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")


def known_keywords(function: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
    known = [name for name in inspect.signature(function).parameters if name != "self"]

    @wraps(function)
    def checked(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Returned:
        if strangers := [name for name in keywords if name not in known]:
            raise unknown(f"setting of {function.__name__}:", strangers[0], known)
        return function(*arguments, **keywords)

    return checked
