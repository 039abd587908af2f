import csv
import json

import pytest

import tacbench as tb
from tacbench.config.compose import SAMPLES
from tacbench.errors import TacbenchError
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
    assert len(printed.splitlines()) <= 40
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


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("kms system.cutof=2", "did you mean 'cutoff'"),
        ("kms system.threshold=0.5", "unknown system setting"),
        ("kms scorer.ways=2", "unknown scorer setting"),
        ("kms tuning.fold=3", "did you mean 'tuning.folds'"),
        ("kms ablation=true", "unknown setting of reproduce"),
        ("kms charts=[gif]", "gif"),
        ("kms corpus.max_words=50", "has no corpus to change"),
        ("kms corpus.path=here", "cannot serve"),
        ("kms --printed system.cutoff=2", "drop system.cutoff"),
    ],
)
def test_a_setting_that_would_change_nothing_is_refused(tacbench, no_corpora, words, message):
    assert message in tacbench("reproduce", *words.split(), fails=True)


def test_a_setting_goes_to_each_system_that_has_it(tacbench, no_corpora, tmp_path):
    tacbench("reproduce", "pkutm_table1", "pkutm_table4", "system.diversity=false", "scorer.stem=false")
    manifests = [json.loads(file.read_text()) for file in tmp_path.glob("runs/pkutm_summ*/manifest.json")]
    assert manifests and not any(each["system"]["diversity"] for each in manifests)


def test_python_has_no_folder_to_write_to_until_write():
    with pytest.raises(TacbenchError, match="unknown setting of reproduce: 'out'"):
        tb.reproduce("kms", printed=True, settings={"out": "here"})
