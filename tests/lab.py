"""A user's folder with plug-ins and pairs, for the tests that run experiments."""

import csv
import json
import random
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

SYSTEMS = {
    "shared": "_target_: systems.Shared\nswitches: [fold_case, strip_stops]\n"
    "fold_case: true\nstrip_stops: true\nbroken: false\nlexicon: null\n",
    "memoriser": "_target_: systems.Memoriser\n",
    "nth": "_target_: systems.Nth\nparagraph: 0\n",
}


def write_pairs(path, count, seed):
    """Noisy pairs, long enough to fill several shards, in which letter case matters."""
    rng = random.Random(seed)
    vocabulary = [f"word{number}" for number in range(400)]
    with path.open("w") as file:
        for id in range(count):
            text, entailed = rng.sample(vocabulary, 120), rng.random() < 0.5
            hypothesis = rng.sample(text, rng.randint(3, 6) if entailed else rng.randint(0, 4))
            hypothesis += [f"other{number}" for number in range(6 - len(hypothesis))]
            hypothesis = [word.upper() if rng.random() < 0.4 else word for word in hypothesis]
            pair = {"id": id, "text": " ".join(text), "hypothesis": " ".join(hypothesis) + "."}
            print(json.dumps(pair | {"label": "YES" if entailed else "NO"}), file=file)


@dataclass
class Lab:
    """A user's folder with plug-in systems and pair files."""

    folder: Path
    command = ("--config-dir", "plugins", "corpus=rte_pairs", "corpus.test=test.jsonl", "out=out")
    with_dev = (*command, "corpus.dev=dev.jsonl", "baselines=false")

    @property
    def calls(self):
        return (self.folder / "calls").stat().st_size

    def die_at_call(self, number):
        (self.folder / "die").write_text(str(number))

    def scores(self, out="out", split="test", measure="accuracy"):
        with (self.folder / out / "scores.csv").open(encoding="utf-8-sig") as file:
            rows = [row for row in csv.DictReader(file) if (row["split"], row["measure"]) == (split, measure)]
        assert len({row["variant"] for row in rows}) == len(rows)
        return {row["variant"]: float(row["value"]) for row in rows}

    def read(self, name):
        return (self.folder / name).read_text()

    def start(self, *arguments, **options):
        command = [sys.executable, "-m", "tacbench", *arguments]
        return subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL, **options)


@pytest.fixture
def lab(tmp_path, monkeypatch):
    (tmp_path / "plugins/system").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("lab_systems.py"), tmp_path / "plugins/systems.py")
    for name, config in SYSTEMS.items():
        (tmp_path / f"plugins/system/{name}.yaml").write_text(config)
    write_pairs(tmp_path / "dev.jsonl", 150, seed=1)
    write_pairs(tmp_path / "test.jsonl", 200, seed=2)
    (tmp_path / "calls").touch()
    monkeypatch.setenv("TEST_CALL_LOG", str(tmp_path))
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.chdir(tmp_path)
    yield Lab(tmp_path)
    sys.modules.pop("systems", None)
