import pytest

from tacbench.scoring.rouge.kernels.jit import kernel


def successor(number):
    return number + 1


@pytest.fixture
def cache(monkeypatch, tmp_path):
    monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path))
    return tmp_path


def compiles():
    """Whether a new process would have to compile the kernel."""
    compiled = kernel(successor)
    assert compiled(1) == 2
    return not compiled.stats.cache_hits


def test_code_is_kept_in_tacbenchs_cache_and_not_beside_the_source(cache):
    assert [compiles(), compiles()] == [True, False]
    assert list(cache.rglob("*successor*.nbc"))


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
def test_a_damaged_entry_is_replaced(cache, pattern):
    compiles()
    [entry] = cache.rglob(pattern)
    entry.write_bytes(entry.read_bytes()[:40])
    assert [compiles(), compiles()] == [True, False]


def test_kernels_run_where_nothing_can_be_written(cache, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError

    monkeypatch.setattr("os.makedirs", refuse)
    assert [compiles(), compiles()] == [True, True]
