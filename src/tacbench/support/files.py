"""Reading users' files, and writing ours, safely."""

import logging
import uuid
from pathlib import Path

from tacbench.errors import bad_input

MAX_FILE_BYTES = 256 * 2**20

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns about empty input


def read_bytes(path: Path) -> bytes:
    try:
        check_size(path, path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise bad_input(path, None, f"cannot be read ({error.strerror}); check the path") from None


def check_size(file: object, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise bad_input(file, None, f"is larger than the limit of {MAX_FILE_BYTES >> 20} MB; split it")


def decode(data: bytes, file: object) -> str:
    """UTF-8, Windows-1252, UTF-16 with a byte order mark, or what XML declares, as text with LF line ends."""
    from bs4.dammit import EncodingDetector, UnicodeDammit

    # Editors leave stale declarations, so UTF-8 comes first and the two usual false claims do not count.
    declared = EncodingDetector.find_declared_encoding(data) or "utf-8"
    encodings = ["utf-8", declared, "windows-1252", "latin_1"]
    text = UnicodeDammit(
        data, user_encodings=encodings, exclude_encodings=["utf-16", "iso-8859-1"]
    ).unicode_markup
    if text is None or "\0" in text:
        raise bad_input(file, None, "is not a text file; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Readers see the old file or the whole new one, whatever stops the write."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
