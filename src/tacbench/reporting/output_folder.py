"""Writing into a user's folder without harming anything in it."""

import hashlib
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from tacbench.errors import bad_input
from tacbench.support.files import RECEIPT, write_atomically

LASTING = "system/"  # tuned configs, which later commands read


@dataclass(frozen=True)
class Draft:
    """A scratch folder to write in."""

    folder: Path


@contextmanager
def output_folder(out: Path, inputs: Iterable[Path] = (), adds: bool = False) -> Iterator[Draft]:
    """What is written in the draft goes to `out`: all of it, or none if it would replace someone's file.

    Unless it `adds` to the report there, the files of ours that it lacks are removed.
    """
    with tempfile.TemporaryDirectory() as scratch:
        yield (draft := Draft(Path(scratch)))
        drafted = sorted(filter(Path.is_file, draft.folder.rglob("*")))
        new = {file.relative_to(scratch).as_posix(): _checksum(file) for file in drafted}
        ours, read = _receipt(out), {path.resolve() for path in inputs}
        for name, checksum in new.items():
            _check_replaceable(out, name, [*ours.get(name, ()), checksum], read)
        # Until all are in place, a file may be the old one or the new.
        _write_receipt(out, ours | {name: [*ours.get(name, ()), checksum] for name, checksum in new.items()})
        for name in new:
            write_atomically(out / name, (draft.folder / name).read_bytes())
        for name in () if adds else ours.keys() - new.keys():
            is_needed = name.startswith(LASTING) or _is_input(out / name, out, read)
            if not is_needed and _is_ours(out / name, ours[name]):
                _remove(out, name)
        kept = {name: checksums for name, checksums in ours.items() if (out / name).exists()}
        _write_receipt(out, kept | {name: [checksum] for name, checksum in new.items()})


def _check_replaceable(out: Path, name: str, checksums: list[str], read: set[Path]) -> None:
    file, remedy = out / name, "move it, or choose another output folder with out="
    if blocking := next(filter(Path.is_file, file.parents), None):
        raise bad_input(blocking, None, f"is a file, where a folder is needed; {remedy}")
    if not (file.exists() or file.is_symlink()):
        return
    if _is_input(file, out, read):
        raise bad_input(file, None, f"is an input, and would be written over; {remedy}")
    if not _is_ours(file, checksums):
        problem = "would be written over, but tacbench did not write it, or it has been edited since"
        raise bad_input(file, None, f"{problem}; {remedy}")


def _is_input(file: Path, out: Path, read: set[Path]) -> bool:
    """A folder that was read may hold `out` itself, whose files were then skipped."""
    return any(file.resolve().is_relative_to(path) for path in read if not out.resolve().is_relative_to(path))


def _is_ours(file: Path, checksums: list[str]) -> bool:
    return file.is_file() and _checksum(file) in checksums


def _remove(out: Path, name: str) -> None:
    """With the folders that this leaves empty."""
    (out / name).unlink()
    with suppress(OSError):
        for folder in Path(name).parents[:-1]:
            (out / folder).rmdir()


def _receipt(out: Path) -> dict[str, list[str]]:
    """It may have come with someone's folder, so it speaks only of what lies within."""
    try:
        listed = msgspec.json.decode((out / RECEIPT).read_bytes(), type=dict[str, list[str]])
    except (OSError, msgspec.DecodeError):
        return {}
    return {name: sums for name, sums in listed.items() if out.resolve() in (out / name).resolve().parents}


def _write_receipt(out: Path, checksums: dict[str, list[str]]) -> None:
    write_atomically(out / RECEIPT, msgspec.json.encode(checksums, order="sorted"))


def _checksum(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()[:16]
