"""Corpora and word lists: found in the user's data folder, or downloaded into the cache on first use."""

import hashlib
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import msgspec

from tacbench.errors import TacbenchError, Unavailable, unknown
from tacbench.support import files
from tacbench.support.locations import data_dirs


class Entry(msgspec.Struct, forbid_unknown_fields=True):
    """A folder of data. Its `files` lie under `url`, or in the zip archive that `url` names."""

    about: str
    url: str
    sha256: str | None = None  # of the archive
    files: dict[str, str] = {}  # name: checksum
    counts: dict[str, int] = {}  # pattern: number of files, for data that the user must fetch


class Holding(NamedTuple):
    name: str
    about: str
    state: str  # whole, missing, incomplete or differs
    path: Path | None
    detail: str = ""


@cache
def catalogue() -> dict[str, Entry]:
    return msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes(), type=dict[str, Entry])


def obtain(name: str) -> Path:
    """The file or folder `name`, a path relative to the data folder."""
    *own, downloads = data_dirs()
    for folder in own:
        if (folder / name).exists():
            return folder / name
    top, _, member = name.partition("/")
    if top not in catalogue():
        raise unknown("download", top, catalogue())
    entry, folder = catalogue()[top], downloads / top
    if not entry.files:
        if (downloads / name).exists():
            return downloads / name
        raise _unavailable(name, entry, "is missing, and has no checksum to download it by")
    if member and member not in entry.files:
        raise unknown(f"file of {top}", member, entry.files)
    wanted = [member] if member else list(entry.files)
    if faulty := _faulty(entry, folder, wanted):
        if os.environ.get("TACBENCH_OFFLINE", "").lower() not in ("", "0", "false", "no"):
            state = "damaged" if (folder / faulty[0]).exists() else "missing"
            raise _unavailable(name, entry, f"is {state}, and TACBENCH_OFFLINE forbids a download")
        _download(name, entry, folder, wanted)
    return downloads / name


def inventory() -> list[Holding]:
    """Whether each entry of the catalogue is present and whole. It downloads nothing."""
    return [_holding(name, entry) for name, entry in catalogue().items()]


def _holding(name: str, entry: Entry) -> Holding:
    folders = [folder / name for folder in data_dirs() if (folder / name).is_dir()]
    if not folders:
        how = "downloaded on first use" if entry.files else f"get it from {entry.url}"
        return Holding(name, entry.about, "missing", None, how)
    homes = {file: next((f for f in folders if (f / file).is_file()), None) for file in entry.files}
    lacking = [file for file, home in homes.items() if home is None]
    for pattern, count in entry.counts.items():
        if (found := len(list(folders[0].rglob(pattern)))) < count:
            lacking.append(f"{count - found} of {count} {pattern}")
    if lacking:
        return Holding(name, entry.about, "incomplete", folders[0], f"lacks {_some(lacking)}")
    if changed := [file for file, home in homes.items() if home and _faulty(entry, home, [file])]:
        return Holding(name, entry.about, "differs", folders[0], f"checksum of {_some(changed)}")
    return Holding(name, entry.about, "whole", folders[0])


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")


def _faulty(entry: Entry, folder: Path, names: Sequence[str]) -> list[str]:
    """Those that are absent or changed."""
    return [name for name in names if _sha256(folder / name) != entry.files[name]]


def _sha256(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def _download(name: str, entry: Entry, folder: Path, wanted: Sequence[str]) -> None:
    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            faulty = _faulty(entry, folder, wanted)  # another process may have held the lock
            if not entry.url.endswith(".zip"):
                for file in faulty:
                    _fetch(entry.url + file, entry.files[file], folder / file)
            elif faulty:
                _install_archive(entry, folder)
    except (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        reason = getattr(error, "strerror", None) or str(error).partition("\n")[0][:120]
        raise _unavailable(name, entry, f"could not be downloaded ({reason})") from None


def _install_archive(entry: Entry, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        _fetch(entry.url, entry.sha256, Path(scratch) / "archive.zip")
        for name, content in _members(entry, Path(scratch) / "archive.zip"):
            if hashlib.sha256(content).hexdigest() != entry.files[name]:
                raise ValueError(f"{name} has the wrong checksum")
            files.write_atomically(folder / name, content)


def _members(entry: Entry, path: Path) -> Iterator[tuple[str, bytes]]:
    """Only the catalogue's files are unpacked, under its names, so no member chooses where it lands."""
    with zipfile.ZipFile(path) as archive:
        members = {PurePosixPath(member.filename).name: member for member in archive.infolist()}
        for name in entry.files:
            if name not in members:
                raise ValueError(f"the archive lacks {name}")
            files.check_size(f"{name} in {entry.url}", members[name].file_size)
            with archive.open(members[name]) as member:
                yield name, member.read(members[name].file_size)


def _fetch(url: str, sha256: str | None, path: Path) -> None:
    import pooch
    from tqdm import tqdm

    class LimitedBar(tqdm):  # type: ignore[misc, type-arg, unused-ignore]
        def __bool__(self) -> bool:
            return True  # pooch tests it, and tqdm's answer depends on the total

        def update(self, n: float | None = 1) -> None:
            super().update(n)
            files.check_size(url, max(self.total, self.n))

    pooch.get_logger().setLevel("WARNING")
    with LimitedBar(
        desc=url.rpartition("/")[2], unit="B", unit_scale=True, disable=False, leave=False
    ) as bar:
        downloader = pooch.HTTPDownloader(progressbar=bar, chunk_size=2**16)
        pooch.retrieve(url, sha256, path.name, path.parent, downloader=downloader)


def _unavailable(name: str, entry: Entry, problem: str) -> TacbenchError:
    place = f"$TACBENCH_DATA/{name.partition('/')[0]}"
    return Unavailable(f"{name} {problem}; get it from {entry.url} and put its files in {place}")
