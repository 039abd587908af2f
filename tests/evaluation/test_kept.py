"""What is kept with a stored run, and found there again."""

import gzip
import shutil
from pathlib import Path

import pandas as pd
import pytest

import tacbench as tb
from tacbench.evaluation.variants import Role
from tacbench.running.store import Run
from tacbench.scoring.labels import LabelScorer
from tacbench.systems import Overlap, WeightedOverlap

WORDS = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen"]


def rows(shift):
    """A hypothesis of four words has from none to all of them in its text."""
    return pd.DataFrame(
        {
            "text": " ".join([*WORDS[: number % 5], f"text{number}x{shift}"]),
            "hypothesis": " ".join(WORDS[:4]),
            "label": "YES" if number % 5 >= 3 - (number % 7 == shift) else "NO",
        }
        for number in range(20)
    )


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for shift, name in enumerate(("dev", "test")):
        rows(shift).to_csv(f"{name}.csv", index=False)
    return tb.read_pairs("test.csv", dev="dev.csv")


def figures(*arguments, **options):
    report = tb.compare(*arguments, **options)
    return report.scores.drop(columns="run").to_csv(), [table.rows for table in report.tables]


def test_kept_figures_are_those_of_a_fresh_start_whatever_was_asked_before(corpus):
    asked = [
        {},
        {"measure": "entailment_recall"},
        {"measure": "entailment_f1", "beta": 9},
        {"measure": "entailment_recall", "min_precision": 1},
        {"cross_validate": True, "splits": "dev"},
        {"cross_validate": True, "splits": "dev", "folds": 2},
    ]
    systems = ["overlap", tb.Variant("strict", "overlap", {"threshold": 0.9})]
    for options in asked:
        assert figures(systems, corpus, runs_dir="runs", **options) == figures(systems, corpus, **options)


def test_a_rerun_counts_nothing_again(corpus, monkeypatch):
    first = tb.compare(["overlap"], corpus, runs_dir="runs").scores
    monkeypatch.setattr(LabelScorer, "count", None)
    pd.testing.assert_frame_equal(tb.compare(["overlap"], corpus, runs_dir="runs").scores, first)
    assert [folder.name for folder in Path("runs").iterdir()] == [*first.run.unique()]


def test_the_changes_of_an_ablation_are_kept_for_each_row_that_it_is_set_against(corpus):
    def changed(full, **options):
        less = tb.Variant("less", WeightedOverlap(), against="full", role=Role.ABLATION)
        (table,) = tb.compare([tb.Variant("full", *full), less], corpus, **options).tables[1:]
        return table.rows[1]["changed"], table.rows[1]["answers_changed"]

    for full in ([WeightedOverlap()], [WeightedOverlap(), {"threshold": 9}], [Overlap()]):
        assert changed(full, runs_dir="runs") == changed(full)


@pytest.mark.parametrize(
    ("settings", "options"), [({"threshold": 0.9}, {}), ({}, {"measure": "entailment_recall"})]
)
def test_a_stored_run_records_a_threshold_that_score_would_not_find(corpus, settings, options):
    first = tb.compare([tb.Variant("x", "overlap", settings)], corpus, runs_dir="runs", **options).scores
    again = tb.compare([Path("runs", first.run.iloc[-1])], corpus).scores
    assert list(again.value) == list(first.value) != list(tb.compare(["overlap"], corpus).scores.value)


@pytest.mark.parametrize("is_saved", [False, True])
def test_a_run_finds_its_corpus_after_both_have_moved(corpus, tmp_path, is_saved):
    run = tb.predict("overlap", tb.load_corpus("rte_pairs", test="test.csv", dev="dev.csv"), runs_dir="runs")
    folder = run.save("a/b/saved") if is_saved else run.folder
    moved = shutil.copytree(tmp_path, tmp_path / "moved")
    settings = Run.open(moved / folder).corpus.settings
    assert [Path(settings[name]) for name in ("dev", "test")] == [
        Path("moved/dev.csv"),
        Path("moved/test.csv"),
    ]


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("manifest.json", '{"format": 2}', "manifest.json: has store format 2, not 1; upgrade tacbench"),
        ("manifest.json", "{", r"manifest.json: is damaged \(.+\); delete it and run the system again"),
        ("test.json.gz", "cut", "mine/saved: holds no whole test predictions; run it again"),
    ],
)
def test_a_damaged_run_is_named(corpus, file, content, message):
    folder = tb.predict("overlap", corpus).save("mine/saved")
    (folder / file).write_text(content)
    with pytest.raises(tb.TacbenchError, match=f"{message}$"):
        tb.compare([folder], corpus)


def test_a_run_may_unpack_to_the_limit_and_no_further(corpus, monkeypatch):
    monkeypatch.setattr("tacbench.running.store.MAX_MEGABYTES", 2)
    file = tb.predict("overlap", corpus, splits="test").save("saved") / "test.json.gz"
    padded = gzip.decompress(file.read_bytes()).ljust(2 * 2**20)
    file.write_bytes(gzip.compress(padded))
    assert len(Run.open(file.parent).output("test").scores) == 20
    file.write_bytes(gzip.compress(padded + b" "))
    with pytest.raises(tb.TacbenchError, match=r"test\.json\.gz: unpacks to over 2 MB; split the corpus$"):
        tb.compare([file.parent], corpus)


def test_a_stored_run_names_the_data_that_it_was_made_on(corpus):
    run = tb.predict("overlap", corpus, runs_dir="runs")
    with pytest.raises(tb.TacbenchError, match=r": was made on other data \(pairs\); run its system"):
        tb.compare([run], tb.read_pairs("dev.csv"))


def test_a_run_that_lost_its_predictions_is_still_known_for_one(corpus):
    folder = tb.predict("overlap", corpus, splits="test").save("saved")
    (folder / "test.json.gz").unlink()
    with pytest.raises(tb.TacbenchError, match=r"^saved: holds no whole test predictions"):
        tb.compare([folder], corpus)


def test_a_file_past_the_limit_is_not_unpacked_whole(corpus, monkeypatch):
    """Its damaged end is never reached."""
    monkeypatch.setattr("tacbench.running.store.MAX_MEGABYTES", 1)
    file = tb.predict("overlap", corpus, splits="test").save("saved") / "test.json.gz"
    file.write_bytes(gzip.compress(bytes(2**23))[:-9])
    with pytest.raises(tb.TacbenchError, match="unpacks to over 1 MB"):
        tb.compare([file.parent], corpus)
