import errno
from pathlib import Path

import pytest

from tacbench.errors import TacbenchError
from tacbench.support.files import MAX_FILE_BYTES, read_text, write_atomically


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    text = "“Café” costs €3\nnaïve\n"
    (tmp_path / "a.txt").write_text(text, encoding, newline=newline)
    assert read_text(tmp_path / "a.txt") == text


def test_a_binary_file_is_refused(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"PK\x03\x04\x00\x00")
    with pytest.raises(TacbenchError, match=r"a\.txt: is not a text file"):
        read_text(tmp_path / "a.txt")


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(TacbenchError, match="limit of 256 MB"):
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
