"""Reading users' files, and writing ours, safely."""

import codecs
import re
import stat
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import IO, TypeAlias

import webencodings

from tacbench.errors import TacbenchError, bad_input

# Of the files that are not UTF-8. A published corpus may mix several.
Encoding: TypeAlias = str | tuple[str, ...] | None

MAX_FILE_BYTES = 2**31
STDIN = (Path("-"), Path("/dev/stdin"))
RECEIPT = ".tacbench.json"  # in a report's folder: the checksums of the files that we wrote, by name
DECLARED = re.compile(rb"""\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.-]+)""")
SAVE = "save it as UTF-8"
SAVE_OR_NAME = f"{SAVE}, or name its encoding, as in encoding=windows-1252"

# A stored run is scored on the texts that it was made on. Up to 0.2.0, any carriage return ended a row, the
# last of two equal JSON keys won, hidden sheets counted, and cells were taken as Python prints them.
AS_OF_0_2_0 = ContextVar("as_of_0_2_0", default=False)


@contextmanager
def reading_as_of(release: str | None) -> Iterator[None]:
    if release not in (None, "0.2.0"):
        raise TacbenchError(f"corpus.as_of cannot be {release!r}; give '0.2.0', or leave it out")
    token = AS_OF_0_2_0.set(bool(release))
    try:
        yield
    finally:
        AS_OF_0_2_0.reset(token)


def read_bytes(path: Path) -> bytes:
    """`-` is standard input. What came through a pipe is kept, so that it can be read again."""
    try:
        if path in STDIN:
            data = _drained(sys.stdin.buffer)
        elif stat.S_ISFIFO((status := path.stat()).st_mode):
            data = _piped(path, status.st_ino)
        else:
            check_size(path, status.st_size)
            with path.open("rb") as file:
                data = file.read() if stat.S_ISREG(status.st_mode) else _to_limit(file)
    except OSError as error:
        raise bad_input(path, None, f"cannot be read ({error.strerror}); check the path") from None
    check_size(path, len(data))
    return data


def check_size(file: object, size: int, limit: int | None = None) -> None:
    if size > (limit := limit or MAX_FILE_BYTES):
        raise bad_input(file, None, f"is larger than the limit of {limit >> 20:,} MB; split it")


def decode(
    data: bytes, file: object, encoding: Encoding = None, remedy: str = SAVE_OR_NAME, has_rows: bool = False
) -> str:
    """Text with LF line ends: UTF-8, or else what a byte order mark, `encoding` or an XML declaration says.

    UTF-8 comes first, since one `encoding` covers all of a command's files, and editors leave stale
    declarations. With `has_rows`, a lone carriage return ends a line only if most lines end so.
    """
    stated = [encoding] if isinstance(encoding, str) else [*(encoding or _declared(data))]
    fault: UnicodeDecodeError | None = None
    for codec in [webencodings.UTF8, *map(_codec, stated)]:
        try:
            text = webencodings.decode(data, codec, errors="strict")[0]
        except UnicodeDecodeError as error:
            fault = error
            continue
        if "\0" not in text:
            return _with_lf(text, has_rows) if "\r" in text else text
        fault = None
    if fault and (b"\0" not in data or fault.encoding.startswith("utf-16")):
        name = codec.name if fault.encoding == "charmap" else fault.encoding
        line = fault.object.count(b"\n", 0, fault.start) + 1
        raise bad_input(file, line, f"is not valid {name.upper()}; {remedy}")
    line = data.count(b"\n", 0, data.index(b"\0")) + 1
    raise bad_input(file, None, f"is not a text file, as line {line} has a zero byte; {remedy}")


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path, remedy=SAVE)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Readers see the old file or the whole new one, whatever stops the write."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _with_lf(text: str, has_rows: bool) -> str:
    if has_rows and not AS_OF_0_2_0.get():
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")  # the first is CSV saved as text on Windows
        return text.replace("\r", "\n" if text.count("\r") > text.count("\n") else " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _to_limit(stream: IO[bytes]) -> bytes:
    data = bytearray()
    while len(data) <= MAX_FILE_BYTES and (block := stream.read(2**24)):
        data += block
    return bytes(data)


_drained = lru_cache(maxsize=1)(_to_limit)


@lru_cache(maxsize=256)
def _piped(path: Path, _inode: int) -> bytes:
    with path.open("rb") as pipe:
        return _to_limit(pipe)


def _declared(data: bytes) -> list[str]:
    """A declaration that can be read as ASCII is not in UTF-16, whatever it says."""
    name = found[1].decode() if (found := DECLARED.match(data)) else ""
    return [name] if webencodings.lookup(name) and not name.lower().startswith("utf") else []


def _codec(name: str) -> webencodings.Encoding:
    """By the web's name for it, or by Python's."""
    try:
        return webencodings.lookup(name) or webencodings.Encoding(name, codecs.lookup(name))
    except LookupError:
        raise TacbenchError(f"unknown encoding '{name}'; give one such as encoding=windows-1252") from None
