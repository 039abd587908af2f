"""A whole study from Python: many systems on many corpora, with AUC, intervals and tests."""

import json
import resource
import subprocess
import sys
import time

import numpy as np
import pandas as pd

import tacbench as tb
from tacbench.reporting.tables.table import Column, Table

# Systems, corpora, pairs in each, and pairs that share a text
SIZES = ((20, 10, 1_000, 1), (20, 10, 10_000, 1), (20, 10, 10_000, 10))


def scored_pairs(seed: int, systems: int, pairs: int, per_text: int) -> pd.DataFrame:
    random = np.random.default_rng(seed)
    label, ease = random.integers(2, size=pairs), random.normal(size=pairs)
    scores = {
        f"model_{n}": (1 + n / systems) * label + ease + random.normal(size=pairs) for n in range(systems)
    }
    texts = [f"Text {number // per_text} of corpus {seed}." for number in range(pairs)]
    return pd.DataFrame(
        {"text": texts, "hypothesis": [f"Claim {n}." for n in range(pairs)], "label": label, **scores}
    )


def study(systems: int, corpora: int, pairs: int, per_text: int) -> dict[str, float]:
    """From DataFrames to a paper's table. Thresholds are cross-validated."""
    frames = {f"c{seed}": scored_pairs(seed, systems, pairs, per_text) for seed in range(corpora)}
    started = time.process_time()
    read = {name: tb.read_pairs(own, labels=["no_entailment", "entailment"]) for name, own in frames.items()}
    rows = [tb.column(f"model_{number}") for number in range(systems)]
    report = tb.compare(rows, read, measures=["accuracy", "roc_auc"])
    assert (
        len(report.comparisons) == 2 * (systems - 1) * (corpora + 1)
        and len(report.scores)
        and report.to_latex()
    )
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return {"seconds": time.process_time() - started, "megabytes": megabytes}


def measure() -> list[Table]:
    """Each in a process of its own, for its peak memory."""
    rows = []
    for size in SIZES:
        found = subprocess.check_output([sys.executable, "-m", __name__, *map(str, size)])
        rows.append(
            dict(zip(("systems", "corpora", "pairs", "per_text"), size, strict=True)) | json.loads(found)
        )
    titles = {
        "systems": "Systems",
        "corpora": "Corpora",
        "pairs": "Pairs in each",
        "per_text": "Pairs a text",
    }
    columns = [Column(key, title, "count") for key, title in titles.items()]
    columns += [Column("seconds", "CPU s", "seconds"), Column("megabytes", "MB", "count")]
    return [Table("study", "A study of scored pairs", columns, rows)]


if __name__ == "__main__":
    print(json.dumps(study(*map(int, sys.argv[1:]))))
