import csv

import pytest

from tacbench.experiment.config import SAMPLES
from tacbench.experiment.published.papers import papers


@pytest.fixture
def no_corpora(tacbench, monkeypatch, tmp_path):
    for module in ("tacbench.downloads", "data_readers.folders", "data_readers.releases"):
        monkeypatch.setattr(f"{module}.data_dirs", lambda: [tmp_path])


def rows(path):
    with path.open() as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("paper", papers())
def test_without_any_corpus_samples_stand_in_and_are_kept_apart(tacbench, no_corpora, tmp_path, paper):
    printed = tacbench("reproduce", paper, "out=out")
    assert "Not run:" in printed and "not a reproduction" in printed
    assert not any(row["ours"] for row in rows(tmp_path / "out/cells.csv"))


def test_with_the_corpus_ours_stands_beside_the_printed_figure(tacbench, tmp_path):
    corpus = f"corpus.path={SAMPLES / 'rte6'}", "corpus.expected=null"
    system = f"system.verbocean_file={SAMPLES / 'verbocean.txt'}"
    assert "Changed from the defaults" in tacbench("reproduce", "pkutm_table3", *corpus, system, "out=out")
    tacbench("run", "experiment=demo_entailment", "out=demo")
    scores = {
        row["variant"]: 100 * float(row["value"])
        for row in rows(tmp_path / "demo/scores.csv")
        if (row["split"], row["measure"]) == ("test", "micro_f1")
    }
    cells = {row["column"]: row for row in rows(tmp_path / "out/cells.csv") if row["row"] == "Without NER"}
    assert float(cells["Micro F1"]["difference"]) == pytest.approx(scores["pkutm_rte no ner"] - 34.17)
    assert float(cells["Relevance"]["ours"]) == pytest.approx(
        scores["pkutm_rte"] - scores["pkutm_rte no ner"]
    )


def test_the_slips_are_printed_with_their_corrections(tacbench):
    slips = [line.split() for line in tacbench("reproduce", "all", "--printed").splitlines()]
    found = {
        tuple(words[words.index("slip") - 2 : words.index("slip")]) for words in slips if "slip" in words
    }
    assert {("0.38", "0.17"), ("1.27", "1.02"), ("77.22", "78.01")} <= found
