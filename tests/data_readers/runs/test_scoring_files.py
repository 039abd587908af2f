"""Runs in the official formats, through the command line."""

import io
import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from tests.data_readers.writing import SAMPLES, saved, written


def scores(out, measure):
    table = pd.read_csv(f"{out}/scores.csv", dtype={"variant": str})
    rows = table[(table.measure == measure) & (table.split == "test")]
    return dict(zip(rows.variant, rows.value, strict=True))


@pytest.mark.parametrize(
    ("system", "corpus", "measure", "file"),
    [
        ("overlap", "sample_rte5", "accuracy_3way", "overlap.txt"),
        ("overlap", "sample_rte6", "micro_f1", "overlap.xml"),
        ("overlap", "sample_rte6_novelty", "novelty_f1", "overlap.xml"),
        ("lead", "sample_tac2010", "rouge_2_recall", "lead/D1093-A.M.100.C.lead"),
    ],
)
def test_a_written_run_scores_as_the_system_did(tacbench, system, corpus, measure, file):
    tacbench("run", f"system={system}", f"corpus={corpus}", "baselines=false", "write_runs=true", "out=own")
    (folder,) = Path("own/runs").glob("*test")
    assert (folder / file).is_file()
    tacbench("score", folder, f"corpus={corpus}", "out=again")
    assert scores("again", measure) == {system: scores("own", measure)[system]}


def test_an_unlabelled_test_file_gets_a_run_that_its_key_can_score(tacbench):
    rows = "text,hypothesis{}\nThe dam broke.,The dam broke.{}\nThe dam broke.,Aid came.{}\n"
    saved(Path("gold.csv"), rows.format(",label", ",yes", ",no"))
    saved(Path("dev.csv"), rows.format(",label", ",yes", ",no").replace("dam", "bridge"))
    saved(Path("test.csv"), rows.format("", "", ""))
    tacbench(
        "run", "system=overlap", "corpus=rte_pairs", "corpus.dev=dev.csv", "corpus.test=test.csv", "out=o"
    )
    (run,) = Path("o/runs").rglob("overlap.txt")
    assert run.read_text() == "ranked: yes\n1 YES\n2 NO\n"
    tacbench("score", run, "--gold", "gold.csv", "out=again")
    assert scores("again", "average_precision") == {"overlap": 1}


def test_gold_scores_perfectly_as_a_run(tacbench):
    folder = SAMPLES / "rte6/RTE6_TESTSET"
    tacbench("score", shutil.copy(folder / "RTE6_Main_TESTSET_GS.xml", "mine.xml"), "--gold", folder, "out=o")
    assert scores("o", "micro_f1") == {"mine": 1}


SUMMARIES, REFERENCES = ["the dam broke", "aid came"], ["the old dam broke", "no help came today"]


def test_line_aligned_files(tacbench):
    folder = written(
        Path("mes données (1)"), {"run.txt": "\r\n".join(SUMMARIES), "ref": "\n".join(REFERENCES)}
    )
    tacbench("score", folder / "run.txt", "--references", folder / "ref", "out=o")
    assert scores("o", "rouge_1_recall") == {"run": (3 / 4 + 1 / 4) / 2}


def test_json_lines_with_their_own_references(tacbench):
    runs = {"ours": SUMMARIES, "copy": REFERENCES}
    records = [
        {"system": name, "id": f"t{n}", "summary": run[n], "references": [REFERENCES[n]]}
        for name, run in runs.items()
        for n in (0, 1)
    ]
    tacbench("score", saved(Path("all.jsonl"), "\n".join(map(json.dumps, records))), "out=o")
    assert scores("o", "rouge_1_recall") == {"ours": 0.5, "copy": 1}


def test_nists_folders_score_with_or_without_the_corpus(tacbench):
    rouge = SAMPLES / "tac2010/test/GuidedSumm2010_eval/ROUGE"
    tacbench("score", rouge / "peers", "corpus=sample_tac2010", "out=a")
    tacbench("score", rouge / "peers", "--references", rouge / "models", "scorer=tac2010", "out=b")
    assert scores("a", "rouge_2_recall") == scores("b", "rouge_2_recall")
    assert scores("a", "rouge_2_recall").keys() >= {"1", "7"}


def test_a_run_that_carries_its_references_may_come_through_a_pipe(tacbench, monkeypatch):
    table = pd.DataFrame(
        {"nr": [5, 6] * 2, "by": [*"aabb"], "gold": REFERENCES * 2, "t5": SUMMARIES + REFERENCES}
    )
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(table.to_csv(index=False).encode())))
    printed = tacbench("score", "-", "columns.prediction=t5", "columns.system=by", "columns.id=nr", "out=o")
    assert scores("o", "rouge_1_recall") == {"a": 0.5, "b": 1}
    assert "the column 't5'; matched by 'nr'" in printed


def test_an_encoding_covers_the_run_and_the_references(tacbench):
    written(Path(), {"run.txt": "Žluťoučký kůň".encode("cp1250"), "a.txt": "Žluťoučký kůň".encode("cp1250")})
    arguments = ["score", "run.txt", "-r", "a.txt", saved(Path("b.txt"), "Žluťoučký kůň"), "out=o"]
    assert "a.txt, line 1: is not valid UTF-8" in tacbench(*arguments, fails=True)
    tacbench(*arguments, "encoding=windows-1250")
    assert scores("o", "rouge_1_recall") == {"run": 1}
