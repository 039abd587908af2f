"""Release 0.2.0 stored these runs, on corpora that are read otherwise today."""

import shutil
from pathlib import Path

import pandas as pd
import pytest


@pytest.mark.parametrize(
    ("run", "measure", "value"),
    [
        pytest.param("overlap-*", "accuracy_3way", 5 / 6, id="a split column and SciTail's labels"),
        pytest.param("lead-*-b52a*", "rouge_1_f1", 0.6, id="line breaks"),
        pytest.param("lead-*-b777*", "rouge_1_f1", 0.7182567, id="a lone carriage return"),
        pytest.param("lead-*-2e33*", "rouge_1_f1", 0.416665, id="a workbook's escapes and errors"),
        pytest.param("lead-*-fe94*", "rouge_1_f1", 0.80357, id="Parquet's bytes"),
        pytest.param("lead-*-6a19*", "rouge_1_f1", 0.708335, id="a repeated key"),
    ],
)
def test_a_stored_runs_corpus_is_read_as_it_was_then(tacbench, run, measure, value):
    shutil.copytree(Path(__file__).with_name("stored_by_0_2_0"), "stored")
    tacbench("score", *Path("stored/runs").glob(run), "out=o")
    scores = pd.read_csv(next(Path("o").rglob("scores.csv"))).set_index("measure").value
    assert scores[measure] == pytest.approx(value)
