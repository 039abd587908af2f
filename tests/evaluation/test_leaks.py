"""Set-ups that would give a misleading figure."""

import json
import re

import pandas as pd
import pytest
from sklearn.metrics import average_precision_score

import tacbench as tb


def pairs(lab, name):
    return [json.loads(line) for line in lab.read(name).splitlines()]


def write(lab, name, rows):
    (lab.folder / name).write_text("\n".join(map(json.dumps, rows)))


def test_a_test_split_that_is_mostly_dev_is_refused(lab, tacbench):
    command = "run", *lab.with_dev, "system=shared", "corpus.test=dev.jsonl"
    assert "150 of the 150 test items" in tacbench(*command, fails=True)
    assert "Accuracy" in tacbench(*command, "system.threshold=0.5")


def test_a_smaller_overlap_is_counted(lab, tacbench):
    write(lab, "test.jsonl", [*pairs(lab, "dev.jsonl")[:30], *pairs(lab, "test.jsonl")[30:]])
    with pytest.warns(UserWarning, match="30 of the 200"):
        tacbench("run", *lab.with_dev, "system=shared")


def test_one_label_is_nothing_to_tune_on(lab, tacbench):
    write(lab, "dev.jsonl", [pair for pair in pairs(lab, "dev.jsonl") if pair["label"] == "YES"])
    assert "no case of no_entailment" in tacbench("run", *lab.with_dev, "system=shared", fails=True)


@pytest.mark.parametrize("path", ["out/runs", "out/runs/rte_pairs_dev", "out/runs/rte_pairs_dev/shared.txt"])
def test_a_dev_run_is_not_scored_on_test(lab, tacbench, path):
    tacbench("run", *lab.with_dev, "system=shared", "write_runs=true")
    assert "splits=[dev]" in tacbench("score", path, *lab.with_dev, fails=True)


@pytest.mark.parametrize("dev", [["corpus.dev=dev.jsonl"], []])
def test_average_precision_is_scikit_learns_though_ids_follow_labels(lab, tacbench, dev):
    rows = sorted(pairs(lab, "test.jsonl"), key=lambda pair: pair["label"], reverse=True)
    write(lab, "test.jsonl", [pair | {"id": f"{number:03}"} for number, pair in enumerate(rows)])
    tacbench("run", *lab.command, *dev, "system=shared")
    scores = [pair["hypothesis"].lower().count("word") for pair in rows]
    expected = average_precision_score([pair["label"] == "YES" for pair in rows], scores)
    assert lab.scores(measure="average_precision")["shared"] == pytest.approx(expected)


def test_the_gold_fixes_the_measure_whatever_labels_a_run_uses(tacbench, tmp_path):
    pairs = "1,a,b,entailment\n2,a,c,contradiction\n3,a,d,unknown\n"
    (tmp_path / "gold.csv").write_text(f"id,text,hypothesis,label\n{pairs}")
    (tmp_path / "two.txt").write_text("1 YES\n2 NO\n3 NO\n")
    (tmp_path / "three.txt").write_text("1 ENTAILMENT\n2 UNKNOWN\n3 UNKNOWN\n")
    runs = "two.txt", "three.txt", "--gold", "gold.csv"
    printed = tacbench("score", *runs)
    assert "3-way accuracy" in printed and re.search(r"three +1 +66.67.*\ntwo +2 +33.33", printed)
    assert tacbench("score", *runs, "measures=accuracy").count("100.00 [") == 2


def test_the_tested_measure_is_always_shown(tacbench):
    printed = tacbench("run", "system=overlap", "systems=bm25", "corpus=sample_rte6", "measures=micro_recall")
    assert "p: micro_f1 against overlap" in printed and "Micro F1  " in printed


def test_a_finished_run_is_not_tuned_on_copies_of_test_either():
    rows = pd.DataFrame({"text": [*"abcd"], "hypothesis": "a", "label": ["YES", "NO"] * 2})
    corpus = tb.read_pairs(rows, dev=rows)
    run = tb.predict("overlap", corpus)
    with pytest.raises(tb.TacbenchError, match="4 of the 4 test items are also in dev"):
        tb.compare([run], corpus)
    assert tb.compare([tb.Variant("given", run, {"threshold": 2})], corpus).scores.value[0] == 0.5


def test_one_run_that_is_named_for_dev_stops_no_other(tmp_path):
    test = pd.DataFrame({"id": [1, 2], "text": [*"ab"], "hypothesis": "a", "label": ["YES", "NO"]})
    for name in ("red_dev", "blue"):
        test[["id"]].assign(prediction="YES").to_csv(tmp_path / f"{name}.csv", index=False)
    overview = tb.score(tmp_path, tb.read_pairs(test, dev=test.assign(text=[*"cd"])))
    assert list(overview.ranking.variant) == ["blue"]
    assert overview.broken == {
        "red_dev": "red_dev.csv: is named for dev, but would be scored on test; "
        "rename it, or add splits=[dev] or splits=[test]"
    }
