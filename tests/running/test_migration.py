"""What release 0.1.0 stored opens with the scores that it had.

That release's `tacbench tune` wrote the folder on the samples; only its install path was changed afterwards.
Never write it again.
"""

import csv
import shutil
from pathlib import Path

import pytest

from tacbench.config.compose import SAMPLES

STORED = Path(__file__).with_name("release_0_1_0")
SCORES = list(csv.DictReader((STORED / "scores.csv").read_text().splitlines()))
each_system = pytest.mark.parametrize("then", SCORES, ids=lambda row: row["variant"])


@pytest.fixture
def score_of(tacbench, tmp_path):
    shutil.copytree(STORED, tmp_path / "stored")
    (tmp_path / "samples").symlink_to(SAMPLES)

    def score(measure, *command, slack=None):
        tacbench(*command, "baselines=false", "out=out")
        rows = csv.DictReader((tmp_path / "out/scores.csv").read_text().splitlines())
        (value,) = (row["value"] for row in rows if (row["split"], row["measure"]) == ("test", measure))
        return pytest.approx(float(value), abs=slack)

    return score


@each_system
def test_a_stored_run(then, score_of):
    assert float(then["value"]) == score_of(then["measure"], "score", f"stored/runs/{then['run']}")


@each_system
def test_a_tuned_config(then, score_of):
    command = "run", "--config-dir", "stored", f"system={then['variant']}", f"corpus={then['corpus']}"
    # These keep their settings, but read names and references better than that release did.
    slack = 0.005 if then["variant"] in ("pkutm_rte_tuned", "kms_tuned") else None
    assert float(then["value"]) == score_of(then["measure"], *command, slack=slack)


def test_a_stored_run_is_explained_by_todays_code(score_of, tacbench):
    (run,) = Path("stored/runs").glob("uaic*")
    assert "In the hypothesis" in tacbench("explain", run)
