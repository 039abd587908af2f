"""Input of the size of the largest public sets: SNLI's training file, and a hundred runs of summaries."""

import json
import random
import tempfile
from pathlib import Path

from benchmarks.timing import ONE_THREAD, TACBENCH, race, run
from data_readers import references
from data_readers.runs.reading import read_runs
from tacbench.reporting.tables.table import Column, Table

PAIRS, RUNS, TOPICS = 550_000, 100, 1_000
LABELS = ("entailment", "neutral", "contradiction")
COLUMNS = (Column("job", "Job"), Column("seconds", "CPU-seconds"), Column("megabytes", "Peak MB"))


def measure() -> list[Table]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_pairs(folder)
        size = (folder / "gold.jsonl").stat().st_size // 10**6
        done = run([*TACBENCH, "score", "run.jsonl", "--gold", "gold.jsonl", "out=out"], folder, **ONE_THREAD)
        write_summaries(folder)
        corpus = references.read([folder / "references.jsonl"])
        (reading,) = race(lambda: read_runs(folder / "runs", corpus), repeats=3)
    scoring = f"Score one run on {PAIRS:,} pairs in SNLI's layout ({size} MB)"
    rows = [
        {"job": scoring, "seconds": f"{done.seconds:.1f}", "megabytes": f"{done.megabytes:,}"},
        {"job": f"Read {RUNS} runs of {TOPICS:,} summaries", "seconds": f"{reading:.1f}", "megabytes": ""},
    ]
    return [Table("sizes", "Large input", COLUMNS, rows)]


def write_pairs(folder: Path) -> None:
    """Three hypotheses for each premise, with parses, and one pair in 700 without a gold label."""
    chance = random.Random(0)
    answers = []
    with (folder / "gold.jsonl").open("w") as gold:
        for number in range(PAIRS):
            if number % 3 == 0:
                premise = _sentence("sentence1", _words(chance, 13))
            label = LABELS[number % 3]
            ids = {"captionID": f"{number // 3}.jpg#0", "pairID": f"{number // 3}.jpg#0r1{label[0]}"}
            labels = {"annotator_labels": [label], "gold_label": label if number % 700 else "-"}
            print(json.dumps(labels | ids | premise | _sentence("sentence2", _words(chance, 8))), file=gold)
            guess = label if chance.random() < 0.8 else chance.choice(LABELS)
            answers.append(json.dumps({"pairID": ids["pairID"], "prediction": guess}))
    chance.shuffle(answers)
    (folder / "run.jsonl").write_text("\n".join(answers))


def write_summaries(folder: Path) -> None:
    chance = random.Random(0)
    (folder / "runs").mkdir()
    for name in ("references", *(f"runs/{number}" for number in range(RUNS))):
        column = "prediction" if "/" in name else "reference"
        texts = ("\n".join(" ".join(_words(chance, 18)) + "." for _ in range(3)) for _ in range(TOPICS))
        rows = (json.dumps({"id": f"t{number}", column: text}) for number, text in enumerate(texts))
        (folder / f"{name}.jsonl").write_text("\n".join(rows))


def _words(chance: random.Random, count: int) -> list[str]:
    return [f"w{chance.getrandbits(12):x}" for _ in range(count)]


def _sentence(name: str, words: list[str]) -> dict[str, str]:
    binary = "( " + " ) ( ".join(words) + " )"
    parse = "(ROOT (NP (NN " + ")) (NP (NN ".join(words) + ")))"
    return {name: " ".join(words) + ".", f"{name}_binary_parse": binary, f"{name}_parse": parse}
