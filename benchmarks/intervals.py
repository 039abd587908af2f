"""How often a 95% interval holds the truth, a test errs, and letters order runs, on simulated scores."""

from collections.abc import Callable
from functools import partial, reduce
from operator import sub
from typing import Any

import numpy as np
from numpy.random import Generator

from benchmarks.timing import cpu_seconds
from tacbench.model import Counts, Floats
from tacbench.reporting.tables.table import Column, Table
from tacbench.scoring.figure import Figure, jackknife, mean, over_repeats
from tacbench.scoring.intervals import difference, gap_interval, interval
from tacbench.scoring.letters import significance_groups
from tacbench.scoring.ranking import Ranking
from tacbench.scoring.significance import LEVEL, ratio

SIZES = (10, 46, 800)
SAMPLES = 4_000


def quotient(totals: Counts) -> Counts:
    """Means and F1 are both one sum over another."""
    return {"score": ratio(totals["above"], totals["below"])}


def figure(run: "Counts | Ranking", sample: int = 0, measure: str = "roc_auc") -> Figure:
    if isinstance(run, Ranking):
        return run.figures(run.topics, sample)[measure]
    return jackknife(run, quotient, np.arange(len(run["above"])), sample)["score"]


def means(*runs: Any) -> list[Counts]:
    return [{"above": np.asarray(run, float), "below": np.ones(len(run))} for run in runs]


def labelled(random: Generator, size: int, *accuracies: float) -> list[Counts]:
    """The F1 of runs that label the same pairs."""
    gold = random.random(size) < 0.5
    answers = [gold == (random.random(size) < accuracy) for accuracy in accuracies]
    return [{"above": 2.0 * (given & gold), "below": 1.0 * given + gold} for given in answers]


def searched(random: Generator, size: int, *gains: float) -> list[Counts]:
    """The micro F1 of runs that search the same topics, which differ in size and difficulty."""
    relevant, ease = 1 + random.negative_binomial(2, 0.1, size), 0.9 * random.beta(4, 5, size)
    hits = [random.binomial(relevant, ease + gain) for gain in gains]
    return [
        {"above": 2.0 * own, "below": 1.0 * own + random.negative_binomial(2, 0.17, size) + relevant}
        for own in hits
    ]


def ranked(random: Generator, size: int, *gains: float) -> list[Any]:
    """Scores on groups of six pairs, which share their ease."""
    groups = np.arange(size).repeat(6)
    is_positive, ease = np.arange(6 * size) % 3 == 0, random.normal(1, 0.5, size)[groups]
    return [
        Ranking(groups, is_positive * (ease + g) + random.normal(size=6 * size), is_positive) for g in gains
    ]


def clustered(random: Generator, size: int) -> list[Counts]:
    pairs = random.geometric(0.25, size)
    return [{"above": 1.0 * random.binomial(pairs, random.beta(4, 2, size)), "below": 1.0 * pairs}]


def partly_changed(random: Generator, size: int, share: float, draw: Callable[[float], Any]) -> list[Counts]:
    """A run, and an ablation that makes a share of its answers afresh, and worse."""
    full = draw(1)
    return means(full, np.where(random.random(size) < share, draw(0.8), full))


# One run's counts on so many units, or two runs' for a difference
CASES: dict[str, Callable[[Generator, int], list[Counts]]] = {
    "Mean, normal": lambda r, n: means(r.normal(0.4, 0.07, n)),
    "Mean, uniform": lambda r, n: means(r.random(n)),
    "Mean, like ROUGE-2: beta(2, 12)": lambda r, n: means(r.beta(2, 12, n)),
    "Mean, skewed: exponential": lambda r, n: means(r.exponential(0.05, n)),
    "Mean, skewed: beta(0.5, 4)": lambda r, n: means(r.beta(0.5, 4, n)),
    "Mean, extremely skewed: lognormal(1)": lambda r, n: means(r.lognormal(0, 1, n)),
    "Accuracy of 65%": lambda r, n: means(r.random(n) < 0.65),
    "Accuracy, in groups of unequal size": clustered,
    "F1 of pairs": lambda r, n: labelled(r, n, 0.7),
    "Micro F1 of topics": lambda r, n: searched(r, n, 0),
    "AUC, in groups": lambda r, n: ranked(r, n, 0),
    "Average precision, in groups": lambda r, n: ranked(r, n, 0),
    "Difference of means": lambda r, n: means(r.beta(2, 10, n), r.beta(2, 14, n)),
    "Difference of means, skewed": lambda r, n: means(r.exponential(0.05, n), r.beta(4, 130, n)),
    "Difference of means, 60% tied": lambda r, n: partly_changed(r, n, 0.4, lambda k: k * r.beta(2, 12, n)),
    "Difference of accuracies": lambda r, n: means(r.random(n) < 0.7, r.random(n) < 0.6),
    "Difference of accuracies, 95% tied": lambda r, n: partly_changed(
        r, n, 0.1, lambda k: r.random(n) < 0.65 * k
    ),
    "Difference of F1 of pairs": lambda r, n: labelled(r, n, 0.75, 0.65),
    "Difference of micro F1": lambda r, n: searched(r, n, 0.05, 0),
    "Difference of AUC": lambda r, n: ranked(r, n, 0.3, 0),
}


def coverage(case: str, size: int, samples: int = SAMPLES) -> float:
    random, held = np.random.default_rng(size), 0
    of_run = partial(figure, measure="average_precision" if case.startswith("Average") else "roc_auc")
    truth = reduce(sub, map(of_run, CASES[case](random, 500_000))).value
    for _ in range(samples):
        first, *second = map(of_run, CASES[case](random, size))
        found = gap_interval(first - second[0]) if second else interval(first)
        held += found.low <= truth <= found.high
    return held / samples


def over_corpora(random: Generator, size: int, gain: float) -> list[Figure]:
    """Two systems' mean accuracy on three corpora of unequal size and difficulty."""
    corpora = list(enumerate([(size, 0.6), (2 * size, 0.7), (4 * size, 0.8)]))
    return [
        mean([figure(*means(random.random(n) < ease + own), place) for place, (n, ease) in corpora])
        for own in (gain, 0)
    ]


def repeated(random: Generator, size: int, gain: float, spread: float) -> list[Figure]:
    """Three repeats of two systems. Items suit one system more, and a seed moves all of its scores."""

    def system(level: float) -> Figure:
        own = level + random.normal(0, 0.1, size)
        scores = own + random.normal(0, spread, (3, 1)) + random.normal(0, 0.1, (3, size))
        return over_repeats([*map(figure, means(*scores))])

    return [system(2 + gain), system(2)]


# Two systems on so many units, of which the first is better by a gain
TESTS: dict[str, Callable[[Generator, int, float], list[Figure]]] = {
    "Accuracy": lambda r, n, gain: [*map(figure, means(r.random(n) < 0.6 + gain, r.random(n) < 0.6))],
    "A mean over three corpora": over_corpora,
    "Three repeats, whose seeds matter little": partial(repeated, spread=0),
    "Three repeats, whose seeds matter much": partial(repeated, spread=0.03),
}


def rejections(case: str, size: int, gain: float = 0, samples: int = SAMPLES // 4) -> float:
    random = np.random.default_rng(size)
    return float(np.mean([difference(*TESTS[case](random, size, gain)).p < LEVEL for _ in range(samples)]))


def power(case: str, size: int, samples: int = SAMPLES // 4) -> float:
    """How often the test finds a true difference of the size that it calls detectable."""
    random = np.random.default_rng(0)
    gain = np.median([difference(*TESTS[case](random, size, 0)).detectable for _ in range(50)])
    return rejections(case, size, float(gain), samples)


def simulated_runs(random: Generator, levels: Floats, topics: int) -> list[Counts]:
    """Skewed scores on topics of unequal difficulty, whose true means are in the order of the levels."""
    return means(*(random.beta(4, 4, topics) * random.beta(4, 16, (len(levels), topics)) * levels[:, None]))


def told_apart(runs: list[Counts]) -> Any:
    letters = significance_groups([*map(figure, runs)])
    return np.array([[set(one).isdisjoint(other) for one in letters] for other in letters])


def measure() -> list[Table]:
    rows = [{"case": case, **{str(size): coverage(case, size) for size in SIZES}} for case in CASES]
    columns = [Column("case", "Figure"), *(Column(str(size), f"{size} units", "percent") for size in SIZES)]
    notes = [f"{SAMPLES:,} seeded samples a cell, so each is uncertain by 0.7."]
    return [
        Table("coverage", "Intervals that hold the truth (%)", columns, rows, notes),
        _tests_table(),
        _letters_table(),
    ]


def _tests_table() -> Table:
    rows = [
        {
            "case": case,
            **{str(size): rejections(case, size) for size in SIZES},
            "power": power(case, SIZES[-1]),
        }
        for case in TESTS
    ]
    columns = [Column("case", "Test"), *(Column(str(size), f"{size} units", "percent") for size in SIZES)]
    columns.append(Column("power", "A detectable difference, 800 units", "percent"))
    notes = [f"{SAMPLES // 4:,} seeded samples a cell. In all but the last column, the systems are equal."]
    return Table("tests", "Tests that give p < 0.05 (%)", columns, rows, notes)


def _letters_table(tasks: int = 200) -> Table:
    random, rows = np.random.default_rng(0), []
    for runs, topics in ((10, 10), (40, 46), (100, 1000)):
        levels = np.linspace(1.5, 1, 5).repeat(runs // 5)
        are_equal = levels == levels[:, None]
        found = np.array([told_apart(simulated_runs(random, levels, topics)) for _ in range(tasks)])
        rows.append(
            {
                "task": f"{runs} runs, {topics:,} topics",
                "wrong": float(found[:, are_equal].any(axis=1).mean()),
                "right": float(found[:, ~are_equal].mean()),
                "seconds": cpu_seconds(partial(told_apart, simulated_runs(random, levels, topics))),
            }
        )
    columns = [Column("task", "Task"), Column("wrong", "Tasks with equal runs told apart (%)", "percent")]
    columns += [
        Column("right", "Unequal runs told apart (%)", "percent"),
        Column("seconds", "CPU s", "seconds"),
    ]
    return Table(
        "letters", "Letters", columns, rows, [f"{tasks} tasks a row, with runs of five true levels."]
    )
