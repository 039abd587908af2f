"""A run is made afresh after anything that it depends on has changed, also within one process."""

import json
import sys

import pytest

import tacbench as tb

PLUG_IN = """
import json
from pathlib import Path

from tacbench.model import Judgement


class Signed:
    def __init__(self, files):
        self.weight = json.loads(Path(files["weights"][0]).read_text())

    def judge(self, pairs):
        from helpers.signs import SIGN
        from shared_here import OTHER_SIGN

        Path("calls").open("a").write("x")
        return [Judgement(self.weight * SIGN * OTHER_SIGN * (p.hypothesis.text in p.text)) for p in pairs]
"""
CONFIG = "_target_: signed.Signed\nthreshold: 0.5\nfiles: {weights: [weight.json]}\n"
COMMAND = "--config-dir {} system=signed corpus=rte_pairs corpus.test=pairs.jsonl baselines=false"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    pairs = [{"text": f"a{n}", "hypothesis": f"{'ab'[n % 2]}{n}", "label": n % 2 == 0} for n in range(8)]
    files = {"pairs.jsonl": "\n".join(map(json.dumps, pairs)), "weight.json": " 1"}
    for home, sign in (("mine", "+1"), ("other", "-1")):
        files |= {f"{home}/signed.py": PLUG_IN, f"{home}/system/signed.yaml": CONFIG}
        files[f"{home}/helpers/signs.py"] = f"SIGN = {sign}\n"
    for name, text in (files | {"shared_here.py": "OTHER_SIGN = +1\n"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def accuracy(home="mine"):
    return tb.run(COMMAND.format(home)).query("measure == 'accuracy'").value.item()


@pytest.mark.parametrize("file", ["weight.json", "mine/helpers/signs.py", "shared_here.py"])
def test_an_edit_that_keeps_the_size_gives_the_new_score(folder, file):
    assert (accuracy(), accuracy(), (folder / "calls").read_text()) == (1, 1, "x")
    text = (folder / file).read_text()
    (folder / file).write_text(text.replace("+1", "-1") if "+" in text else "-1")
    assert accuracy() == 0.5


def test_two_folders_may_hold_modules_of_one_name(folder):
    assert [accuracy(home) for home in ("mine", "other", "mine")] == [1, 0.5, 1]
