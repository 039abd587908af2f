"""The one exception that users see as a line of text instead of a traceback."""

import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class TacbenchError(Exception):
    """Something the user can mend. The message says what, where and how."""


class Unavailable(TacbenchError):
    """A corpus, resource or extra that this machine lacks. The message says how to supply it."""


class SecretInSetting(TacbenchError):
    """It stops a whole comparison, since a report of the other rows would show the command."""


def bad_input(file: object, place: object, problem: str) -> TacbenchError:
    """`place` is a line number, a phrase such as "pair 17", or None for the whole file."""
    where = "" if place is None else f", line {place}" if isinstance(place, int) else f", {place}"
    return TacbenchError(f"{file}{where}: {problem}")


def unknown(kind: str, name: object, known: Iterable[str]) -> TacbenchError:
    choices = list(known)
    near = get_close_matches(str(name), choices, n=1)
    hint = f"did you mean '{near[0]}'?" if near else f"choose from {', '.join(choices)}"
    return TacbenchError(f"unknown {kind} '{name}'; {hint}")


def one_line_error(error: Exception, context: str = "") -> TacbenchError:
    """A bug, in a user's code or in ours, as a line that says where it is. Its traceback stays attached."""
    if isinstance(error, TacbenchError) and not context:
        return error
    message = " ".join(str(error).split())
    if not isinstance(error, TacbenchError | OSError):
        frame = traceback.extract_tb(error.__traceback__)[-1]
        message = f"{type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}: {message}"
    described = TacbenchError(f"{context}: {message}" if context else message)
    described.__cause__ = error
    return described
