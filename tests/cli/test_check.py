import re
import shutil


def test_a_damaged_copy_is_named(tacbench, real_data, monkeypatch, tmp_path):
    shutil.copytree(real_data("names"), tmp_path / "data/names", copy_function=shutil.copyfile)
    monkeypatch.setenv("TACBENCH_DATA", str(tmp_path / "data"))
    printed = tacbench("check")
    assert re.search(r"^names +whole", printed, re.M) and re.search(r"^rte6 +missing", printed, re.M)
    (tmp_path / "data/names/male.txt").write_text("Aaron\n")
    assert "not whole: names" in tacbench("check", fails=True)


def test_one_corpus_is_read_through(tacbench):
    assert re.search(r"whole +dev: 4 topics", tacbench("check", "sample_rte6"))


def test_an_absent_corpus_says_where_to_put_it(tacbench):
    assert "$TACBENCH_DATA/rte7" in tacbench("check", "rte7", fails=True)
