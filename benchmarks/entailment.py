"""The two rule systems: pairs a second, and growth with the input."""

import resource
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from statistics import fmean

from benchmarks.timing import cpu_seconds
from tacbench import load_corpus, load_system
from tacbench.model import Topic
from tacbench.reporting.tables.table import Column, Table

SYSTEMS = ("pkutm_rte", "uaic")
SIZES = [("rte3", 800), ("contractnli", 3), ("contractnli", 30)]  # how many dev topics
EXAMPLE = "Acme bought Globex for $2 billion.", "Acme swallowed Globex."


def measure() -> list[Table]:
    return [throughput()]


def throughput() -> Table:
    rows = []
    for corpus, size in SIZES:
        topics = list(load_corpus(corpus).splits["dev"].topics[:size])
        for system in SYSTEMS:
            for _ in range(2):  # the first turn fills the annotation cache
                with get_context("spawn").Pool(1) as pool:
                    figures = pool.apply(judged, (system, topics))
            rows.append({"system": system, "corpus": corpus, **figures})
    columns = [Column("system", "System"), Column("corpus", "Corpus"), Column("pairs", "Pairs", "count")]
    columns += [Column("loading", "Loading (s)", "decimal"), Column("first", "Pairs/s", "count")]
    columns += [Column("again", "Pairs/s, a further variant", "count")]
    columns += [Column("slowest", "The slowest variant"), Column("least", "Its pairs/s", "count")]
    columns += [Column("memory", "Peak MB", "count")]
    note = (
        "CPU time in a new process, with the parses on disk. Loading is that of WordNet and the word lists. "
        "The further variants are all the rows of the system's ablation table, each run once."
    )
    return Table("entailment", "Judging once the texts are annotated", columns, rows, [note])


def judged(name: str, topics: list[Topic]) -> dict[str, float | str]:
    system = load_system(name)
    pairs = [pair for topic in topics for pair in topic.pairs()]
    loading = cpu_seconds(lambda: system.judge(list(Topic.of_pair("1", *EXAMPLE).pairs())))
    first = cpu_seconds(partial(system.judge, pairs))
    seconds = {
        switch: cpu_seconds(partial(replace(system, **{switch: False}).judge, pairs))
        for switch in system.switches
    }
    slowest = max(seconds, key=seconds.__getitem__)
    return {
        "pairs": len(pairs),
        "loading": loading,
        "first": round(len(pairs) / first),
        "again": round(len(pairs) / fmean(seconds.values())),
        "slowest": f"no {slowest}",
        "least": round(len(pairs) / seconds[slowest]),
        "memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
    }
