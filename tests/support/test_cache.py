import sqlite3

import pytest

from tacbench.support.cache import ContentCache


@pytest.fixture
def lengths(tmp_path, monkeypatch):
    """Asks a new process's cache for the texts' lengths, and says which ones it had to compute."""
    monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path))

    def get(texts):
        computed = []
        values = ContentCache("lengths", int).get(texts, lambda new: computed.extend(new) or map(len, new))
        assert values == list(map(len, texts))
        return computed

    return get


def test_each_distinct_text_is_computed_once(lengths):
    assert lengths(["a", "bb", "a"]) == ["a", "bb"]
    assert lengths(["bb", "ccc"]) == ["ccc"]


@pytest.mark.parametrize("damage", ["x'00'", "NULL", "(SELECT value FROM entries ORDER BY rowid DESC)"])
def test_a_damaged_entry_is_computed_again(lengths, tmp_path, damage):
    lengths(["a", "bb"])
    with sqlite3.connect(tmp_path / "lengths.sqlite") as database:
        database.execute(f"UPDATE entries SET value = {damage} WHERE rowid = 1")
    assert lengths(["a", "bb"]) == ["a"]
    assert lengths(["a", "bb"]) == []


def test_a_damaged_file_is_rebuilt(lengths, tmp_path):
    (tmp_path / "lengths.sqlite").write_bytes(b"not a database" * 100)
    assert lengths(["a"]) == ["a"]
    assert lengths(["a"]) == []


def test_a_cache_that_cannot_be_written_only_costs_time(lengths, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path / "file/cache"))
    assert lengths(["a"]) == lengths(["a"]) == ["a"]
