"""A large shared task from its files to its page, and what charts add to a command."""

import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from random import Random

from benchmarks.texts import stories
from benchmarks.timing import ONE_THREAD, TACBENCH, run
from benchmarks.workspace import cache_without_parses
from tacbench.reporting.tables.table import Column, Table

SIZES = [(10, 1000), (100, 100), (100, 1000)]  # runs, and summaries in each
ABLATION = [*TACBENCH, "run", "system=pkutm_rte", "corpus=rte3", "ablate=true", "jobs=1"]
WORDS = 100


def measure() -> list[Table]:
    return [overviews(), charts()]


def overviews() -> Table:
    rows = []
    for runs, summaries in SIZES:
        with tempfile.TemporaryDirectory() as name:
            write_task(Path(name), runs, summaries)
            command = [*TACBENCH, "score", "runs", "--references", "references.txt"]
            done = run(command, Path(name), TACBENCH_CACHE=cache_without_charts(Path(name)), **ONE_THREAD)
        rows.append({"runs": runs, "summaries": summaries, "seconds": done.seconds, "memory": done.megabytes})
    columns = [Column("runs", "Runs", "count"), Column("summaries", "Summaries a run", "count")]
    columns += [Column("seconds", "CPU s", "seconds"), Column("memory", "Peak (MB)", "count")]
    note = f"The whole process, with groups and the chart. Each summary has {WORDS} words and one reference."
    return Table("overview", "tacbench score, from files to the page", columns, rows, [note])


def charts() -> Table:
    with tempfile.TemporaryDirectory() as name:
        folder, cache = Path(name), cache_without_charts(Path(name))

        def least(command: list[str], redraw: bool = False) -> float:
            times = []
            for _ in range(3):
                for stored in Path(cache).glob("charts-*") if redraw else ():
                    stored.unlink()
                times.append(run(command, folder, TACBENCH_CACHE=cache, **ONE_THREAD).seconds)
            return min(times)

        seconds = {
            "python -c 'import hydra, pandas'": least([sys.executable, "-c", "import hydra, pandas"]),
            "An unchanged ablation table": least(ABLATION),
            "The same, with its charts drawn anew": least(ABLATION, redraw=True),
        }
    unit = next(iter(seconds.values()))
    rows = [
        {"job": job, "seconds": f"{own:.2f}", "ratio": f"{own / unit:.1f}x"} for job, own in seconds.items()
    ]
    columns = [
        Column("job", "Command"),
        Column("seconds", "CPU s", "seconds"),
        Column("ratio", "Ratio", "seconds"),
    ]
    return Table(
        "charts", "What charts cost", columns, rows, ["pkutm_rte on RTE-3; the least of three runs."]
    )


def cache_without_charts(folder: Path) -> str:
    cache = cache_without_parses(folder)
    for link in Path(cache).glob("charts-*"):
        link.unlink()
    return cache


def write_task(folder: Path, runs: int, summaries: int) -> None:
    """A summary mixes sentences of its story with some of its reference: the later the run, the more."""
    random = Random(0)

    def text(sentences: list[str]) -> str:
        return " ".join(" ".join(sentences).split()[:WORDS])

    sources = [sentences for sentences, _ in islice(cycle(stories()), summaries)]
    references = [random.sample(sentences, 20) for sentences in sources]
    (folder / "references.txt").write_text("".join(f"{text(own)}\n" for own in references), "utf-8")
    (folder / "runs").mkdir()
    for number in range(runs):
        lines = [
            text(
                [own if random.random() < 0.2 * number / runs else random.choice(story) for own in reference]
            )
            for story, reference in zip(sources, references, strict=True)
        ]
        (folder / f"runs/run{number}.txt").write_text("".join(f"{line}\n" for line in lines), "utf-8")
