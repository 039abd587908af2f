"""Writing into a user's folder without harming anything in it."""

import hashlib
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from tacbench.errors import bad_input
from tacbench.support.files import write_atomically

RECEIPT = ".tacbench.json"  # the checksums of the files that we wrote here
# Release 0.1.0 left no receipt. Its folders are known by one of these, written within a minute of the rest.
SIGNS_OF_0_1_0 = {
    "index.html": b'<p class="brand">tacbench<',
    "correlations.csv": b"metric,level,coefficient",
}


@dataclass(frozen=True)
class Draft:
    """A scratch folder to write in. In the folders of `renewed`, files of ours that it lacks are removed."""

    folder: Path
    renewed: list[Path] = field(default_factory=list)


@contextmanager
def output_folder(out: Path, inputs: Iterable[Path] = ()) -> Iterator[Draft]:
    """What is written in the draft goes to `out`: all of it, or none if it would replace someone's file."""
    with tempfile.TemporaryDirectory() as scratch:
        yield (draft := Draft(Path(scratch)))
        drafted = sorted(filter(Path.is_file, draft.folder.rglob("*")))
        new = {file.relative_to(scratch).as_posix(): _checksum(file) for file in drafted}
        ours, read = _receipt(out), {path.resolve() for path in inputs}
        stale = [name for name in ours if name not in new and (draft.folder / name).parent in draft.renewed]
        stale = [name for name in stale if (out / name).is_file() and _checksum(out / name) in ours[name]]
        for name in (*new, *stale):
            _check_replaceable(out, name, [*ours.get(name, ()), new.get(name, "")], read)
        # Until all are in place, a file may be the old one or the new.
        _write_receipt(out, ours | {name: [*ours.get(name, ()), checksum] for name, checksum in new.items()})
        for name in new:
            write_atomically(out / name, (draft.folder / name).read_bytes())
        for name in stale:
            (out / name).unlink()
        kept = {name: checksums for name, checksums in ours.items() if name not in stale}
        _write_receipt(out, kept | {name: [checksum] for name, checksum in new.items()})


def _check_replaceable(out: Path, name: str, checksums: list[str], read: set[Path]) -> None:
    file, remedy = out / name, "move it, or choose another output folder with out="
    if blocking := next(filter(Path.is_file, file.parents), None):
        raise bad_input(blocking, None, f"is a file, where a folder is needed; {remedy}")
    if not (file.exists() or file.is_symlink()):
        return
    read_within = (folder for folder in read if not out.resolve().is_relative_to(folder))
    if file.resolve() in read or any(map(file.resolve().is_relative_to, read_within)):
        raise bad_input(file, None, f"is an input, and would be written over; {remedy}")
    if not file.is_file() or _checksum(file) not in checksums:
        problem = "would be written over, but tacbench did not write it, or it has been edited since"
        raise bad_input(file, None, f"{problem}; {remedy}")


def _receipt(out: Path) -> dict[str, list[str]]:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode((out / RECEIPT).read_bytes(), type=dict[str, list[str]])
    signs = (out / name for name, sign in SIGNS_OF_0_1_0.items() if _holds(out / name, sign))
    if not (written := max((file.stat().st_mtime for file in signs), default=0)):
        return {}
    files = (file for pattern in ("*", "tables/*", "system/*", "runs/*/**/*") for file in out.glob(pattern))
    alike = (file for file in files if file.is_file() and abs(file.stat().st_mtime - written) < 60)
    return {file.relative_to(out).as_posix(): [_checksum(file)] for file in alike}


def _write_receipt(out: Path, checksums: dict[str, list[str]]) -> None:
    write_atomically(out / RECEIPT, msgspec.json.encode(checksums, order="sorted"))


def _holds(file: Path, sign: bytes) -> bool:
    return file.is_file() and sign in file.read_bytes()


def _checksum(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()[:16]
