import errno
import io
import os
from pathlib import Path

import pytest

from tacbench.errors import TacbenchError
from tacbench.support.files import MAX_FILE_BYTES, decode, read_text, write_atomically


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    text = "“Café” costs €3\nnaïve\n"
    (tmp_path / "a.txt").write_text(text, encoding, newline=newline)
    assert read_text(tmp_path / "a.txt") == text


@pytest.mark.parametrize(
    "data",
    ["Été\nà\nGenève é".encode()[:-1], "One\nTwo\nGenève".encode("cp1252"), "1\n2\n3".encode("utf-16")[:-1]],
)
def test_no_encoding_is_guessed(data):
    with pytest.raises(TacbenchError, match=r"a\.txt, line 3: is not valid UTF-.*encoding="):
        decode(data, "a.txt")


@pytest.mark.parametrize(
    ("text", "name"),
    [("Žluťoučký", "windows-1250"), ("Genève", "latin-1"), ("東京", "cp932"), ("A", "utf-16le")],
)
def test_a_named_encoding_leaves_utf_8_files_as_they_are(text, name):
    assert {decode(text.encode(saved_as), "a.txt", name) for saved_as in (name, "utf-8", "utf-16")} == {text}


def test_an_unknown_encoding_is_refused():
    with pytest.raises(TacbenchError, match="unknown encoding 'klingon'"):
        decode(b"A", "a.txt", "klingon")


def test_a_stream_can_be_read_twice(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"Typed.")))
    assert [read_text(Path(name)) for name in ("-", "/dev/stdin", "-")] == ["Typed."] * 3
    for text in ("First.", "Second."):  # the second pipe gets the first one's path
        outlet, inlet = os.pipe()
        os.write(inlet, text.encode())
        os.close(inlet)
        assert [read_text(Path(f"/dev/fd/{outlet}")) for _ in range(2)] == [text] * 2
        os.close(outlet)


def test_a_binary_file_is_refused(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"PK\x03\x04\x00\x00")
    with pytest.raises(TacbenchError, match=r"a\.txt: is not a text file"):
        read_text(tmp_path / "a.txt")


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(TacbenchError, match="limit of 2,048 MB"):
        read_text(tmp_path / "a.txt")


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def fill_up(path, _):
        path.write_text("Ha")
        raise OSError(errno.ENOSPC, "No space left on device")

    write_atomically(tmp_path / "a.txt", "Old.")
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(OSError, match="No space"):
        write_atomically(tmp_path / "a.txt", "Half of this.")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["Old."]
