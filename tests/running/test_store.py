"""What is reused, what is computed again, and what survives a crash."""

import os
import shutil
import signal
from pathlib import Path

import pytest

from tacbench.running import runner, store

SWEEP = ("system=shared", "ablate=true", "jobs=1")


def test_an_unchanged_run_calls_no_system(lab, tacbench):
    tacbench("run", *lab.with_dev, *SWEEP)
    calls = lab.calls
    tacbench("run", *lab.with_dev, *SWEEP, "tuning.measure=macro_f1")
    tacbench("run", *lab.with_dev, "system=shared", "system.threshold=0.1")
    assert lab.calls == calls > 0


@pytest.mark.parametrize("file", ["test.jsonl", "lexicon.txt", "plugins/systems.py", "plugins/helper.py"])
def test_a_changed_corpus_resource_or_plug_in_is_computed_again(lab, file):
    command = "run", *lab.with_dev, "system=shared", "system.lexicon=lexicon.txt"
    for name in ("lexicon.txt", "plugins/helper.py"):
        (lab.folder / name).write_text("# word1\n")
    assert lab.start(*command).wait() == 0
    calls = lab.calls
    (lab.folder / file).write_text(lab.read(file).replace("word1", "word2").replace("on purpose", "meant"))
    assert lab.start(*command).wait() == 0
    assert lab.calls == 2 * calls


def test_a_killed_sweep_resumes_where_it_stopped(lab, tacbench):
    tacbench("run", *lab.with_dev, *SWEEP, "runs_dir=other", "out=whole")
    whole = lab.calls
    lab.die_at_call(whole + whole // 2)
    assert lab.start("run", *lab.with_dev, *SWEEP).wait() == -signal.SIGKILL
    assert lab.start("run", *lab.with_dev, *SWEEP).wait() == 0
    assert lab.read("out/scores.csv") == lab.read("whole/scores.csv")
    assert lab.calls - whole <= whole + 3  # only the shard in hand is done twice, for its three variants


def test_two_sweeps_share_a_store_whatever_their_hash_seeds(lab):
    sweeps = [
        lab.start("run", *lab.with_dev, *SWEEP, f"out=out{seed}", env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    ]
    assert [sweep.wait() for sweep in sweeps] == [0, 0]
    assert lab.read("out1/scores.csv") == lab.read("out2/scores.csv")
    assert len(list(lab.folder.glob("runs/*"))) == 3


def test_the_order_of_the_topics_does_not_matter(lab, tacbench):
    tacbench("run", *lab.command, *SWEEP)
    before = lab.read("out/report.md")
    (lab.folder / "test.jsonl").write_text("\n".join(reversed(lab.read("test.jsonl").splitlines())))
    tacbench("run", *lab.command, *SWEEP)
    assert lab.read("out/report.md") == before


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data[:40] + b"x" + data[41:], lambda _: b""]
)
def test_damaged_files_are_computed_again(lab, tacbench, damage):
    tacbench("run", *lab.with_dev, *SWEEP)
    before = lab.read("out/scores.csv")
    for path in lab.folder.glob("runs/*/*.gz"):
        path.write_bytes(damage(path.read_bytes()))
    tacbench("run", *lab.with_dev, *SWEEP)
    assert lab.read("out/scores.csv") == before


def test_a_full_disk_spoils_nothing(lab, tacbench):
    resource = pytest.importorskip("resource")
    tacbench("run", *lab.with_dev, "system=shared")
    before = lab.read("out/scores.csv")
    full = lab.start(
        "run", *lab.with_dev, *SWEEP, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))
    )
    assert full.wait() == 1
    assert lab.read("out/scores.csv") == before
    tacbench("run", *lab.with_dev, *SWEEP)
    tacbench("run", *lab.with_dev, *SWEEP, "runs_dir=fresh", "out=fresh_out")
    assert lab.read("out/scores.csv") == lab.read("fresh_out/scores.csv")


def test_a_run_in_a_later_format_is_refused_by_name(lab, tacbench, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(runner, "FORMAT", store.FORMAT + 1)
        tacbench("run", *lab.with_dev, "system=shared")
    assert "upgrade tacbench" in tacbench("score", *lab.folder.glob("runs/*"), fails=True)


@pytest.mark.parametrize(
    ("system", "measure", "expected"), [("overlap", "accuracy", 3 / 4), ("lead", "rouge_2_recall", 2 / 3)]
)
def test_a_run_stored_in_format_1_still_opens(lab, tacbench, system, measure, expected):
    """The folder is as version 0.1.0 wrote it. Never write it again: a later format needs a migration."""
    shutil.copytree(Path(__file__).parents[1] / "experiment/format_1", lab.folder, dirs_exist_ok=True)
    tacbench("score", *lab.folder.glob(f"{system}-*"), "out=out")
    assert [*lab.scores(measure=measure).values()] == pytest.approx([expected], abs=1e-5)
