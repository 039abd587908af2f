"""The Python functions, and the verbs on one's own runs and ratings, at three sizes."""

import sys
import tempfile
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from random import Random

import pandas as pd

import tacbench as tb
from benchmarks.texts import stories
from benchmarks.timing import TACBENCH, cpu_seconds, run
from tacbench.reporting.tables.table import Column, Table
from tacbench.systems import Overlap

SIZES = {"small": 40, "usual": 800, "tenfold": 8_000}
FIRST_CALL = (
    "import time, pandas; frame = pandas.read_csv('pairs.csv'); start = time.process_time();"
    "import tacbench as tb; from tacbench.systems import Overlap;"
    "tb.compare([Overlap()], tb.read_pairs(frame)).scores; print(time.process_time() - start)"
)
COMMANDS = {
    "check": "check runs corpus=rte_pairs corpus.test=pairs.csv",
    "score, five runs": "score runs --gold pairs.csv",
    "correlate": "correlate ratings.csv --human human --metric first --metric second",
    "score, by words": "score summaries.txt corpus=jsonl corpus.test=topics.csv scorer=faithfulness_words",
}


def measure() -> list[Table]:
    rows: dict[str, dict[str, object]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for place, (size, count) in enumerate([("warm-up", 40), *SIZES.items()]):
            (folder := Path(scratch, size)).mkdir()
            seconds = {job: cpu_seconds(work) for job, work in _jobs(count, place, folder).items()}
            for job, command in COMMANDS.items() if place else ():
                seconds[f"tacbench {job}"] = run([*TACBENCH, *command.split()], folder).seconds
            for job, value in seconds.items():
                rows.setdefault(job, {"job": job})[size] = f"{value:.2f}"
        first = min(
            float(run([sys.executable, "-c", FIRST_CALL], Path(scratch, "usual")).output) for _ in "123"
        )
    columns = [Column("job", "Job"), *(Column(size, f"{n:,}", "decimal") for size, n in SIZES.items())]
    notes = [
        "CPU-seconds for that many pairs or ratings, and an eighth as many topics of 25 sentences. Python "
        "calls are timed after a first call on other texts, and commands as whole processes.",
        f"In a new process, importing tacbench and comparing Overlap() on 800 pairs takes {first:.2f} s.",
    ]
    return [Table("interface", "By size of input", columns, list(rows.values()), notes)]


def _jobs(count: int, seed: int, folder: Path) -> dict[str, Callable[[], object]]:
    pairs, topics, ratings = _frames(count, seed)
    runs = {
        f"run{n}": pairs[["id"]].assign(prediction=pairs.label.sample(frac=1, random_state=n).values)
        for n in range(5)
    }
    (folder / "runs").mkdir()
    for name, frame in {"pairs": pairs, "topics": topics, "ratings": ratings}.items():
        frame.to_csv(folder / f"{name}.csv", index=False)
    for name, frame in runs.items():
        frame.to_csv(folder / "runs" / f"{name}.csv", index=False)
    (folder / "summaries.txt").write_text("\n".join(topics.summary) + "\n", encoding="utf-8")
    corpus, summaries = tb.read_pairs(pairs), tb.read_topics(topics)
    report = tb.compare([_shared, lambda text, hypothesis: float(len(text))], corpus)
    return {
        "read_pairs": lambda: tb.read_pairs(pairs),
        "read_topics": lambda: tb.read_topics(topics),
        "read_run": lambda: tb.read_run(runs["run0"], corpus),
        "compare, Overlap()": lambda: tb.compare([Overlap()], corpus).scores,
        "compare, a function and a name": lambda: tb.compare([_shared, "overlap"], corpus).comparisons,
        "compare, two summarizing functions": lambda: (
            tb.compare([_start, lambda d, q: d[0][-500:]], summaries).comparisons
        ),
        "predict": lambda: tb.predict(_shared, corpus),
        "tune": lambda: tb.tune(_shared, corpus).thresholds,
        "score, five runs": lambda: str(tb.score(runs, corpus)),
        "report.predictions": lambda: report.predictions,
        "report.to_latex": report.to_latex,
        "report.write": lambda: report.write(folder / "out"),
        "entail, 20 calls": lambda: [
            tb.entail(*pair, "overlap") for pair in zip(pairs.text[:20], pairs.hypothesis, strict=False)
        ],
        "faithfulness": lambda: tb.faithfulness(
            topics.summary.tolist(), topics.article.tolist(), system="phrase_overlap"
        ),
        "correlate": lambda: tb.correlate(ratings, human="human", metric=["first", "second"]),
    }


def _shared(text: str, hypothesis: str) -> float:
    return len(set(text.split()) & set(hypothesis.split())) / 8


def _start(documents: list[str], query: str) -> str:
    return documents[0][:500]


def _frames(count: int, seed: int) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    random, sentences = Random(seed), list(chain.from_iterable(own for own, _ in stories()))

    def passage(length: int) -> list[str]:
        start = random.randrange(len(sentences) - length)
        return sentences[start : start + length]

    pairs, topics = [], []
    for number in range(count):
        text = " ".join(passage(2))
        source, label = random.choice([(text, "YES"), (passage(1)[0], "NO")])
        pairs.append(
            {"id": number, "text": text, "hypothesis": " ".join(source.split()[-8:]), "label": label}
        )
    for _ in range(count // 8):
        article = passage(25)
        topics.append({"article": " ".join(article), "summary": " ".join([*article[:2], *passage(1)])})
    ratings = [
        {"id": n // 10, "system": f"s{n % 10}", "human": (truth := random.randint(1, 5))}
        | {"first": random.gauss(truth, 1), "second": random.gauss(truth, 2)}
        for n in range(count)
    ]
    return pd.DataFrame(pairs), pd.DataFrame(topics), pd.DataFrame(ratings)
