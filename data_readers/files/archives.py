"""A folder's files together with those inside its archives. Archives are read in memory, never unpacked."""

import bz2
import glob
import gzip
import io
import lzma
import posixpath
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any

from data_readers.files.folders import MAX_FILES, STRAY, files_under, matching
from tacbench.errors import TacbenchError, bad_input
from tacbench.support.files import MAX_FILE_BYTES, Encoding, check_size, decode, read_bytes

MAX_NESTING = 4
# Text shrinks about tenfold, so what swells far more than that is a bomb, unless it stays small.
MAX_SWELLING = 50
SMALL_MEMBER, SMALL_ARCHIVES = 2**28, 2**30
ARCHIVE = re.compile(r"(.*)\.(tar(\.(gz|bz2|xz))?|tgz|zip)", re.IGNORECASE)
GZIP = b"\x1f\x8b"
# By their first bytes, since browsers decompress a download and keep its name
DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    GZIP: gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
DAMAGE = (OSError, EOFError, ValueError, RuntimeError, zlib.error, lzma.LZMAError)


def gunzipped(data: bytes, file: Path) -> bytes:
    if data.startswith(GZIP):
        with _reporting_damage(file):
            packed, data = data, _decompressed(data).read(_member_limit(len(data)) + 1)
        check_swelling(packed, file, len(data))
    return data


def check_swelling(data: bytes, file: Path, unpacked_bytes: int) -> None:
    if unpacked_bytes > (limit := _member_limit(len(data))):
        raise bad_input(file, None, f"unpacks to more than the limit of {limit >> 20:,} MB; split it")


class FileTree:
    """A member's path continues its archive's: `docs.tgz/inner.tar.gz/D0601A/APW19990421.0284`.

    Files whose path below the root matches `ignore` are left out, as are members already unpacked beside
    their archive. With `tolerant`, each archive has the limits to itself, and one that cannot be read is no
    error, but an entry in `damaged`.
    """

    def __init__(
        self, root: Path, ignore: str = "", encoding: Encoding = None, tolerant: bool = False
    ) -> None:
        self.root, self.encoding, self._tolerant = root, encoding, tolerant
        self.damaged: dict[Path, TacbenchError] = {}
        self.files: list[Path] = []
        self._ignore = re.compile(ignore or "(?!)", re.IGNORECASE)
        self._members: dict[Path, bytes] = {}
        self._packed_bytes = self._unpacked_bytes = self._entries = 0
        self._loose = dict.fromkeys(files_under(root))
        for file in self._loose:
            if tolerant:
                self._packed_bytes = self._unpacked_bytes = self._entries = 0
            self._add(file, None, depth=0)

    def named(self, *patterns: str) -> list[Path]:
        return matching(self.files, *patterns)

    def only(self, name: str) -> Path:
        found = self.named(glob.escape(name))
        if len(found) != 1:
            raise bad_input(self.root, None, f"holds {len(found) or 'no'} {name}; the corpus needs just one")
        return found[0]

    def data(self, file: Path) -> bytes:
        return gunzipped(self._members[file] if file in self._members else read_bytes(file), file)

    def text(self, file: Path, has_rows: bool = False) -> str:
        return decode(self.data(file), file, self.encoding, has_rows=has_rows)

    def below_root(self, file: Path) -> str:
        """The path from the root, with a leading slash."""
        return "/" + "/".join(file.parts[len(self.root.parts) :])

    def _add(self, file: Path, data: bytes | None, depth: int) -> None:
        if self._ignore.search(self.below_root(file)):
            return
        if not ARCHIVE.fullmatch(file.name):
            self.files.append(file)
            if data is not None:
                self._members[file] = data
            return
        try:
            self._add_members(file, data, depth)
        except TacbenchError as error:
            if not self._tolerant:
                raise
            self.damaged[file] = error
            while self.files and self.files[-1].is_relative_to(file):
                self._members.pop(self.files.pop(), None)

    def _add_members(self, file: Path, data: bytes | None, depth: int) -> None:
        if depth == MAX_NESTING:
            raise bad_input(file, None, f"archives nest deeper than the limit of {MAX_NESTING}; unpack them")
        unpack = self._zip_members if file.suffix.lower() == ".zip" else self._tar_members
        if data is None:
            data = read_bytes(file)
            self._packed_bytes += len(data)
        with _reporting_damage(file):
            for name, content in unpack(file, data):
                parts = [part for part in PurePosixPath(name).parts if part.strip("/.")]
                if parts and not any(map(STRAY.fullmatch, parts)) and not self._beside(file, parts, content):
                    self._add(file.joinpath(*parts), content, depth + 1)

    def _beside(self, archive: Path, parts: list[str], content: bytes) -> bool:
        homes = (archive.parent, archive.parent / ARCHIVE.sub(r"\1", archive.name))
        copies = (home.joinpath(*parts) for home in homes if archive in self._loose)
        return any(copy in self._loose and read_bytes(copy) == content for copy in copies)

    def _zip_members(self, file: Path, data: bytes) -> Iterator[tuple[str, bytes]]:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.infolist():
                self._admit(file, member.file_size, entries=1)
                if not member.is_dir():
                    with archive.open(member) as content:
                        yield member.filename.replace("\\", "/"), content.read(member.file_size)

    def _tar_members(self, file: Path, data: bytes) -> Iterator[tuple[str, bytes]]:
        stream = _Metered(_decompressed(data), lambda size: self._admit(file, size))
        contents: dict[str, bytes] = {}
        with tarfile.open(fileobj=stream, mode="r:") as archive:  # type: ignore[call-overload]
            for member in archive:
                name = posixpath.normpath(member.name)
                self._admit(file, member.size if member.issparse() else 0, entries=1)
                if member.isfile():
                    check_size(file / name, member.size, _member_limit(self._packed_bytes))
                    contents[name] = archive.extractfile(member).read()
                elif member.islnk() and posixpath.normpath(member.linkname) in contents:
                    contents[name] = contents[posixpath.normpath(member.linkname)]
        # tarfile takes a damaged header for the end, and stops before the checksum.
        padding = stream.read(2**21)
        if not padding or padding.strip(b"\0"):
            raise EOFError("it ends too early")
        return iter(sorted(contents.items()))

    def _admit(self, file: Path, size: int, entries: int = 0) -> None:
        check_size(f"a member of {file}", size, _member_limit(self._packed_bytes))
        self._unpacked_bytes += size
        self._entries += entries
        most = max(SMALL_ARCHIVES, min(MAX_SWELLING * self._packed_bytes, 2 * MAX_FILE_BYTES))
        if self._unpacked_bytes > most or self._entries > MAX_FILES:
            limit = f"{most >> 20} MB or {MAX_FILES:,} files"
            raise bad_input(file, None, f"the archives hold more than {limit}; unpack what the corpus needs")


class _Metered:
    """A stream that asks before each read, so that a huge header is bounded like a huge member."""

    def __init__(self, stream: IO[bytes], admit: Callable[[int], None]) -> None:
        self.stream, self.admit, self.tell = stream, admit, stream.tell

    def read(self, size: int) -> bytes:
        self.admit(size)
        return self.stream.read(size)

    def seek(self, position: int) -> int:
        self.admit(abs(position - self.tell()))
        return self.stream.seek(position)


def _member_limit(packed_bytes: int) -> int:
    return max(SMALL_MEMBER, min(MAX_SWELLING * packed_bytes, MAX_FILE_BYTES))


def _decompressed(data: bytes) -> IO[bytes]:
    opener = next((opener for magic, opener in DECOMPRESSORS.items() if data.startswith(magic)), None)
    return opener(io.BytesIO(data)) if opener else io.BytesIO(data)


@contextmanager
def _reporting_damage(file: Path) -> Iterator[None]:
    try:
        yield
    except (tarfile.TarError, zipfile.BadZipFile, *DAMAGE) as error:
        raise bad_input(file, None, f"is cut off or damaged ({error}); get a whole copy") from None
