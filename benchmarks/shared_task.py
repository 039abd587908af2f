"""A large shared task from its files to its page."""

import tempfile
from itertools import cycle, islice
from pathlib import Path
from random import Random

from benchmarks.texts import stories
from benchmarks.timing import ONE_THREAD, TACBENCH, run
from benchmarks.workspace import cache_without_parses
from tacbench.reporting.tables.table import Column, Table

SIZES = [(10, 1000), (100, 100), (100, 1000)]  # runs, and summaries in each
WORDS = 100


def measure() -> list[Table]:
    return [overviews()]


def overviews() -> Table:
    rows = []
    for runs, summaries in SIZES:
        with tempfile.TemporaryDirectory() as name:
            write_task(Path(name), runs, summaries)
            command = [*TACBENCH, "score", "runs", "--references", "references.txt"]
            done = run(command, Path(name), TACBENCH_CACHE=cache_without_parses(Path(name)), **ONE_THREAD)
        rows.append({"runs": runs, "summaries": summaries, "seconds": done.seconds, "memory": done.megabytes})
    columns = [Column("runs", "Runs", "count"), Column("summaries", "Summaries a run", "count")]
    columns += [Column("seconds", "CPU s", "seconds"), Column("memory", "Peak (MB)", "count")]
    note = f"The whole process, with groups and the chart. Each summary has {WORDS} words and one reference."
    return Table("overview", "tacbench score, from files to the page", columns, rows, [note])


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
