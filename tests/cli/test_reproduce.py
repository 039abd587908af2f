import csv

import pytest

from tacbench.config.compose import SAMPLES
from tacbench.published.papers import papers


@pytest.fixture
def no_corpora(tacbench, monkeypatch, tmp_path):
    for module in ("tacbench.support.downloads", "data_readers.files.folders", "data_readers.rte_releases"):
        monkeypatch.setattr(f"{module}.data_dirs", lambda: [tmp_path])


def rows(path):
    with path.open() as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("paper", papers())
def test_without_any_corpus_samples_stand_in_and_are_kept_apart(tacbench, no_corpora, tmp_path, paper):
    printed = tacbench("reproduce", paper, "out=out")
    assert "Not run:" in printed and "Stand-in for" not in printed
    assert "not a reproduction: sample" in (tmp_path / "out/report.md").read_text()
    assert {row["verdict"] for row in rows(tmp_path / "out/claims.csv")} == {"untestable"}
    assert not any(row["ours"] for row in rows(tmp_path / "out/cells.csv"))


def test_with_the_corpus_ours_stands_beside_the_printed_figure(tacbench, real_data, tmp_path):
    for name in ("rte", "ppdb", "verbocean", "names"):
        real_data(name)
    assert "Changed from the defaults" in tacbench("reproduce", "uaic_table4", "system.senses=2", "out=out")
    tacbench("run", "system=uaic", "system.senses=2", "corpus=rte3", "named_variants=false", "out=run")
    own, *_ = rows(tmp_path / "run/tables/by_task.csv")
    (cell,) = (row for row in rows(tmp_path / "out/cells.csv") if row["ours"] and "QA" in row.values())
    assert float(cell["ours"]) == pytest.approx(100 * float(own["QA accuracy"]))
    assert float(cell["difference"]) == pytest.approx(float(cell["ours"]) - float(cell["printed"]))


def test_a_copy_with_unchecked_counts_only_stands_in(tacbench):
    corpus = f"corpus.path={SAMPLES / 'rte6'}", "corpus.expected=null"
    printed = tacbench("reproduce", "pkutm_table3", *corpus, "system.verbocean_file=${sample:verbocean.txt}")
    assert "not a reproduction" in printed and "difference" not in printed


def test_the_slips_are_printed_with_their_corrections(tacbench):
    slips = [line.split() for line in tacbench("reproduce", "all", "--printed").splitlines()]
    found = {
        tuple(words[words.index("slip") - 2 : words.index("slip")]) for words in slips if "slip" in words
    }
    assert {("0.38", "0.17"), ("1.27", "1.02"), ("77.22", "78.01")} <= found
