"""What release 0.2.0 stored opens with every score that it had.

That release wrote the folder; only its install path was changed afterwards. Never write it again.
"""

import pickle
import shutil
from pathlib import Path

import pandas as pd
import pytest

import tacbench as tb

STORED = Path(__file__).with_name("release_0_2_0")
SCORES, PICKLED = (pd.read_csv(STORED / name) for name in ("scores.csv", "pickles/scores.csv"))


def assert_same(then, now, keys):
    both = then.merge(now, "left", keys)
    assert len(both) == len(then) > 0
    assert list(both.value_y) == pytest.approx(list(both.value_x))


def scores_on_test():
    return pd.read_csv("out/scores.csv").query("split == 'test'")


@pytest.mark.parametrize("run", SCORES.run.dropna().unique())
def test_a_stored_run(run, tacbench):
    shutil.copytree(STORED, "stored")
    tacbench("score", f"stored/runs/{run}", "out=out")
    assert_same(SCORES[SCORES.run == run], scores_on_test(), "measure")


def test_a_tuned_config(tacbench):
    corpus = "corpus=rte_pairs", f"corpus.test={STORED}/test.jsonl"
    tacbench("run", "--config-dir", STORED, "system=overlap_tuned", *corpus, "baselines=false", "out=out")
    assert_same(SCORES[SCORES.variant == "overlap_tuned"], scores_on_test(), "measure")


@pytest.mark.parametrize("name", PICKLED.variant.unique())
def test_a_pickled_run(name):
    run = pickle.loads((STORED / f"pickles/{name}.pickle").read_bytes())
    if name.endswith("summaries"):
        corpus = tb.read_topics(STORED / "topics.jsonl")
    else:
        corpus = tb.read_pairs(STORED / "test.jsonl", dev=STORED / "dev.jsonl")
    assert_same(PICKLED[PICKLED.variant == name], tb.compare([run], corpus).scores, ["split", "measure"])
