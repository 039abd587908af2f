"""A copy's faults: told all at once, and postponed where only some commands need the faulty part."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NoReturn, ParamSpec, TypeVar

from tacbench.errors import TacbenchError, Unavailable

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


class SeveralFaults(TacbenchError):
    """Its arguments are the faults, each a line."""

    def __str__(self) -> str:
        return f"{self.args[0]} (and {len(self.args) - 1} more, which `tacbench check` lists)"


def faults_of(error: TacbenchError) -> tuple[str, ...]:
    return error.args if isinstance(error, SeveralFaults) else (str(error),)


@dataclass(eq=False)  # with no fields, so that the corpus's checksum holds no path
class Unreadable(Sequence[Any]):
    """Stands for what a faulty file should have given. It can be passed on, but reading it is the error."""

    def __init__(self, fault: str) -> None:
        self.fault = fault

    def __getitem__(self, index: object) -> NoReturn:
        raise TacbenchError(self.fault)

    def __len__(self) -> NoReturn:
        raise TacbenchError(self.fault)


@dataclass(frozen=True, eq=False)
class Guarded(Mapping[str, Any]):
    """A mapping in which it is an error to look up an `Unreadable` value."""

    entries: Mapping[str, Any]

    def __getitem__(self, key: str) -> Any:
        if isinstance(value := self.entries[key], Unreadable):
            raise TacbenchError(value.fault)
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)


def guarded(entries: Mapping[str, Any]) -> Mapping[str, Any]:
    return Guarded(entries) if any(isinstance(value, Unreadable) for value in entries.values()) else entries


class Faults:
    """Gathers faults while reading goes on."""

    def __init__(self) -> None:
        self.postponed: list[str] = []
        self.fatal: list[str] = []

    def add(self, error: TacbenchError) -> None:
        """A fault for which the whole copy will be refused."""
        self.fatal += faults_of(error)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """An error ends the block, and is added."""
        try:
            yield
        except Unavailable:  # there is no copy to find fault with
            raise
        except TacbenchError as error:
            self.add(error)

    def postpone(self, error: TacbenchError) -> Unreadable:
        """A fault that stops only those who read the result."""
        self.postponed += [fault for fault in faults_of(error) if fault not in self.postponed]
        return Unreadable(str(error))

    def attempt(
        self, read: Callable[Arguments, Value], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Value | Unreadable:
        """What `read` gives, with any fault postponed."""
        try:
            return read(*args, **kwargs)
        except TacbenchError as error:
            return self.postpone(error)

    def take(self, other: "Faults") -> None:
        self.fatal += other.fatal
        self.postponed += other.postponed

    @property
    def notes(self) -> tuple[str, ...]:
        """For a report, which names no file."""
        note = f"Faults in this copy that no figure here depends on: {len(self.postponed)}."
        return (f"{note} `tacbench check` lists them.",) if self.postponed else ()

    def refuse_if_any(self) -> None:
        """Postponed faults stop nothing here, but are told with the others."""
        if self.fatal:
            faults = list(dict.fromkeys([*self.fatal, *self.postponed]))
            raise SeveralFaults(*faults) if len(faults) > 1 else TacbenchError(faults[0])
