"""No command writes over a file that it read, or one that it did not make."""

import hashlib
import json
import os
import shutil

import pytest

SCORE = ("score", "run.txt", "-r", "refs.txt")


@pytest.fixture
def here(tacbench, tmp_path):
    (tmp_path / "run.txt").write_text("the dam broke\nfarms flooded\n")
    (tmp_path / "refs.txt").write_text("a dam broke\nten farms flooded\n")
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_input_is_refused_before_anything_is_written(here, tacbench):
    (here / "run.txt").rename(here / "report.md")
    before = contents(here)
    assert "report.md: is an input" in tacbench("score", "report.md", "-r", "refs.txt", "out=.", fails=True)
    assert contents(here) == before


@pytest.mark.parametrize("name", ["index.html", "scores.csv", "tables/ranking.tex", "tables"])
def test_someone_elses_file_is_left_alone(here, tacbench, name):
    (here / name).parent.mkdir(exist_ok=True)
    (here / name).write_text("mine")
    before = contents(here)
    assert name in tacbench(*SCORE, "out=.", fails=True)
    assert contents(here) == before


def test_our_own_files_are_replaced_until_someone_edits_them(here, tacbench):
    tacbench(*SCORE, "out=.")
    first = (here / "report.md").read_text()
    tacbench(*SCORE, "out=.", "scorer.stem=false")
    assert (here / "report.md").read_text() != first
    (here / "report.md").write_text("my notes")
    assert "edited since" in tacbench(*SCORE, "out=.", fails=True)
    assert (here / "report.md").read_text() == "my notes"


def test_a_run_that_we_wrote_is_safe_once_it_is_an_input(tacbench):
    command = "run", "system=overlap", "corpus=sample_rte5", "write_runs=true", "out=out"
    tacbench(*command)
    assert "is an input" in tacbench(*command, "saved=out/runs/sample_rte5_test", fails=True)


def test_a_summary_run_replaces_our_earlier_topics_and_no_others(tacbench, tmp_path):
    for ids in ("ab", "a"):
        rows = (f'{{"id": "{id}", "document": "Rain fell.", "reference": "Rain fell."}}\n' for id in ids)
        (tmp_path / "topics.jsonl").write_text("".join(rows))
        tacbench("run", "system=lead", "corpus=jsonl", "corpus.test=topics.jsonl", "write_runs=true", "out=o")
        (tmp_path / "o/runs/jsonl_test/lead/notes.txt").write_text("mine")
    assert sorted(os.listdir(tmp_path / "o/runs/jsonl_test/lead")) == ["a.txt", "notes.txt"]  # noqa: PTH208


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (("explain", "system=overlap", "corpus=sample_rte5"), "explain.md"),
        (("tune", "system=overlap", "corpus=sample_rte5"), "system/overlap_tuned.yaml"),
        (("reproduce", "nii", "--printed"), "cells.csv"),
        (("correlate", "corpus=sample_tac2010", "measures=[rouge_2_recall]"), "correlations.csv"),
    ],
)
def test_every_verb_that_writes_takes_the_same_care(tacbench, tmp_path, command, name):
    (tmp_path / "out" / name).parent.mkdir(parents=True)
    (tmp_path / "out" / name).write_text("mine")
    assert name in tacbench(*command, "out=out", fails=True)
    assert contents(tmp_path / "out") == {tmp_path / "out" / name: b"mine"}


def test_a_copy_of_our_page_does_not_make_its_neighbours_ours(here, tacbench):
    tacbench(*SCORE, "out=o")
    (here / "copy").mkdir()
    shutil.copy(next((here / "o").rglob("index.html")), here / "copy")
    (here / "copy/scores.csv").write_text("mine")
    tacbench(*SCORE, "out=copy", fails=True)
    assert (here / "copy/scores.csv").read_text() == "mine"


def test_after_a_rerun_no_file_of_ours_shows_the_earlier_result(here, tacbench):
    (here / "rival.txt").write_text("a dam\nten farms\n")
    (here / "teams.csv").write_text("run,team\nrun,us\nrival,them\n")
    tacbench("score", "rival.txt", *SCORE[1:], "teams=teams.csv", "charts=svg", "out=o")
    tacbench(*SCORE, "out=o")
    assert [path for path, content in contents(here / "o").items() if b"rival" in content] == []
    assert not list((here / "o").rglob("charts"))


def test_a_tuned_config_outlasts_a_run_into_its_folder(tacbench, tmp_path):
    tacbench("tune", "system=overlap", "corpus=sample_rte5", "out=o")
    tacbench("run", "--config-dir", "o", "system=overlap_tuned", "corpus=sample_rte5", "out=o")
    assert (tmp_path / "o/system/overlap_tuned.yaml").exists()


def test_a_receipt_speaks_only_of_its_own_folder(here, tacbench):
    (here / "mine.txt").write_text("mine")
    (here / "o").mkdir()
    checksum = hashlib.sha256(b"mine").hexdigest()[:16]
    (here / "o/.tacbench.json").write_text(json.dumps({"../mine.txt": [checksum]}))
    tacbench(*SCORE, "out=o")
    assert (here / "mine.txt").exists()
