"""That the parts are joined rightly, seen from outside: commands go in, and CSV files come out."""

import csv
import json
import os
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from scipy.stats import binomtest

PLUG_INS = '''
from dataclasses import dataclass

import numpy as np

from tacbench.model import Judgement, Label


@dataclass
class Stated:
    """A pair's text lists scores, and this gives one of them."""

    place: int = 0

    def judge(self, pairs):
        return [Judgement(float(pair.text.split()[self.place])) for pair in pairs]


class Memoriser:
    """Repeats the label of a text that it was fitted on, and denies the rest."""

    def fit(self, pairs, gold):
        self.known = {pair.text: gold.labels[pair.id] for pair in pairs}

    def judge(self, pairs):
        return [Judgement(0.0, self.known.get(pair.text, Label.NO_ENTAILMENT)) for pair in pairs]


@dataclass
class Constant:
    """A scorer whose signature forgets its setting."""

    level: float = 0.25
    signature = "constant"
    headline = ("level",)

    def count(self, split, answers):
        return {"sum": np.full(len(split.topics), self.level), "pairs": np.ones(len(split.topics))}

    def measures(self, totals):
        return {"level": totals["sum"] / totals["pairs"]}
'''
CONFIGS = {
    "system/stated": "_target_: wiring.Stated\nplace: 0\n",
    "system/memoriser": "_target_: wiring.Memoriser\n",
    "scorer/constant": "_target_: wiring.Constant\nkind: entailment\nlevel: 0.25\n",
}
OWN_PAIRS = (
    "--config-dir",
    "mine",
    "corpus=rte_pairs",
    "corpus.test=test.jsonl",
    "baselines=false",
    "out=out",
)

# One threshold separates these, but the two in the middle are misjudged when the others choose it.
NARROW_GAP = [(score, score > 20) for score in (1, 2, 3, 4, 20, 21, 40, 41, 42, 43)]


@pytest.fixture
def run(tacbench, monkeypatch):
    """`tacbench run` on test.jsonl, with the plug-ins."""
    for name, config in CONFIGS.items():
        Path("mine", name).parent.mkdir(parents=True, exist_ok=True)
        Path("mine", f"{name}.yaml").write_text(config)
    Path("mine/wiring.py").write_text(PLUG_INS)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield lambda *arguments: tacbench("run", *OWN_PAIRS, *arguments)
    sys.modules.pop("wiring", None)


def write_pairs(split, rows, times=1, hypothesis="claim"):
    """A row is some scores and then whether it is entailed. Its text is written `times` times."""
    pairs = [
        {
            "id": f"{number:03}-{copy}",
            "text": " ".join(map(str, [*scores, split, number])),
            "hypothesis": hypothesis.format(copy=copy),
            "label": "YES" if entailed else "NO",
        }
        for number, (*scores, entailed) in enumerate(rows)
        for copy in range(times)
    ]
    Path(f"{split}.jsonl").write_text("\n".join(map(json.dumps, pairs)))


def read(name):
    with Path("out", name).open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def figure(variant, split="test", measure="accuracy", column="value"):
    (row,) = (
        r for r in read("scores.csv") if (r["variant"], r["split"], r["measure"]) == (variant, split, measure)
    )
    return float(row[column])


def compare(tacbench, rights, times=1):
    """`tacbench compare` on runs that are right on the given ones of 40 pairs. Gives the table's rows."""
    write_pairs("test", [(number % 2,) for number in range(40)], times)
    for name, right in rights.items():
        labels = ["YES" if number % 2 == (number in right) else "NO" for number in range(40)]
        lines = (
            f"{number:03}-{copy} {label}\n" for number, label in enumerate(labels) for copy in range(times)
        )
        Path(f"{name}.txt").write_text("".join(lines))
    tacbench("compare", *(f"{name}.txt" for name in rights), "--gold", "test.jsonl", "out=out")
    return {row["variant"]: row for row in read("tables/comparison.csv")}


def test_a_grid_is_chosen_on_dev(run):
    write_pairs("dev", [(0, 0, False), (0, 1, False), (1, 1, True), (1, 1, True)])
    write_pairs("test", [(1, 0, False), (1, 0, False), (0, 1, True), (1, 1, True)])
    run("corpus.dev=dev.jsonl", "system=stated", "system.place=1", "+grid.place=[1,0]")
    assert (figure("stated"), figure("stated tuned")) == (1, 0.25)


def test_without_dev_a_grid_is_chosen_on_the_other_groups(run):
    """Each setting is right on half of the pairs, so a pair's own half is the smaller among the others."""
    write_pairs("test", [(1, 0, True), (0, 1, False), (0, 1, True), (1, 0, False)], times=3)
    run("system=stated", "system.threshold=0.5", "+grid.place=[0,1]")
    assert (figure("stated"), figure("stated tuned")) == (0.5, 0)


def test_a_threshold_is_tuned_on_dev(run):
    write_pairs("dev", [(1, False), (2, False), (3, True), (4, True)])
    write_pairs("test", [(3, False), (4, False), (5, True), (6, True)])
    run("corpus.dev=dev.jsonl", "system=stated")
    assert (figure("stated", "dev"), figure("stated")) == (1, 0.5)


def test_without_dev_a_threshold_is_tuned_on_the_other_folds(run):
    write_pairs("test", NARROW_GAP)
    run("system=stated")
    assert figure("stated") == 0.8


@pytest.mark.parametrize(("asked", "on_dev"), [(False, 1), (True, 0.8)])
def test_dev_is_cross_validated_on_request(run, asked, on_dev):
    write_pairs("dev", NARROW_GAP)
    write_pairs("test", NARROW_GAP)
    run("corpus.dev=dev.jsonl", "system=stated", f"tuning.cross_validate={asked}")
    assert (figure("stated", "dev"), figure("stated")) == (on_dev, 1)


@pytest.mark.parametrize("hypothesis", ["the same claim", "claim number {copy}"])
@pytest.mark.parametrize(("system", "accuracy"), [("stated", 0.8), ("memoriser", 0.5)])
def test_folds_keep_the_pairs_of_one_text_together(run, system, accuracy, hypothesis):
    write_pairs("test", NARROW_GAP, times=3, hypothesis=hypothesis)
    run(f"system={system}")
    assert figure(system) == accuracy


def test_copies_neither_narrow_an_interval_nor_lower_p(tacbench):
    rights = {"first": range(20), "second": range(3, 30)}
    intervals = []
    for times in (1, 5):
        p = compare(tacbench, rights, times)["second"]["p"]
        assert float(p) == pytest.approx(binomtest(10, 13).pvalue, abs=0.01)
        intervals.append([figure("first", column=end) for end in ("low", "high")])
    assert intervals[1] == pytest.approx(intervals[0])
    assert intervals[1] == pytest.approx([0.352, 0.648], abs=0.03)  # Wilson's, for 20 of 40


def test_holm_corrects_for_the_rows_tested(tacbench):
    rows = compare(tacbench, {"first": range(20), "a": range(26), "b": range(25), "c": range(23)})
    plain, corrected = ([float(rows[name][column]) for name in "abc"] for column in ("p", "p_corrected"))
    assert plain == pytest.approx([2 / 2**6, 2 / 2**5, 2 / 2**3], abs=0.01)
    assert corrected == pytest.approx([3 * plain[0], 2 * plain[1], plain[2]], abs=0.001)


def test_wins_and_losses_are_the_rows_own(tacbench):
    row = compare(tacbench, {"first": range(20), "second": range(3, 30)})["second"]
    assert (row["wins"], row["ties"], row["losses"]) == ("10", "27", "3")
    assert float(row["difference"]) > 0


def test_stored_scores_follow_the_scorers_settings(run):
    write_pairs("test", NARROW_GAP)
    for level in (0.25, 0.75):
        run("system=stated", "system.threshold=10", "scorer=constant", f"scorer.level={level}")
        assert figure("stated", measure="level") == level


def test_a_run_is_made_afresh_when_our_own_code_changes(run, tmp_path):
    package = Path(str(files("tacbench")))
    copy = shutil.copytree(package, tmp_path / "checkout/src/tacbench")
    if not (package / "conf").exists():
        shutil.copytree(package.parents[1] / "conf", copy.parents[1] / "conf")
    paths = os.pathsep.join([str(copy.parent), *sys.path])
    write_pairs("test", [(False,), (False,), (False,), (True,)])

    def accuracy():
        command = [
            sys.executable,
            "-m",
            "tacbench",
            "run",
            *OWN_PAIRS,
            "system=overlap",
            "system.threshold=0.5",
        ]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, check=True, stdout=subprocess.DEVNULL)
        return figure("overlap")

    assert accuracy() == 0.75
    with (copy / "entailment/overlap.py").open("a") as source:
        source.write("\nOverlap.judge = lambda self, pairs: [Judgement(1.0) for _ in pairs]\n")
    assert accuracy() == 0.25
