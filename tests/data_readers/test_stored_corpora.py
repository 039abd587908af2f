"""Release 0.2.0 stored these runs. The corpora have line breaks, a split column and SciTail's labels."""

import shutil
from pathlib import Path

import pandas as pd
import pytest


@pytest.mark.parametrize(
    ("run", "measure", "value"), [("overlap-*", "accuracy_3way", 5 / 6), ("lead-*", "rouge_1_f1", 0.6)]
)
def test_a_stored_runs_corpus_is_read_as_it_was_then(tacbench, run, measure, value):
    shutil.copytree(Path(__file__).with_name("stored_by_0_2_0"), "stored")
    tacbench("score", *Path("stored/runs").glob(run), "out=o")
    scores = pd.read_csv(next(Path("o").rglob("scores.csv"))).set_index("measure").value
    assert scores[measure] == pytest.approx(value)
