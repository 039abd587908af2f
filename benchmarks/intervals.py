"""How often a 95% interval holds the truth, and how well letters order runs, on simulated scores."""

from collections.abc import Callable
from functools import partial, reduce
from operator import sub
from typing import Any

import numpy as np
from numpy.random import Generator

from benchmarks.timing import cpu_seconds
from tacbench.model import Counts, Floats
from tacbench.reporting.tables.table import Column, Table
from tacbench.scoring.intervals import jackknife
from tacbench.scoring.letters import significance_groups
from tacbench.scoring.significance import agreeing, overall, p_value, ratio

SIZES = (10, 46, 800)
SAMPLES = 4_000


def quotient(totals: Counts) -> Counts:
    """Means and F1 are both one sum over another."""
    return {"score": ratio(totals["above"], totals["below"])}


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
    "Difference of means": lambda r, n: means(r.beta(2, 10, n), r.beta(2, 14, n)),
    "Difference of means, skewed": lambda r, n: means(r.exponential(0.05, n), r.beta(4, 130, n)),
    "Difference of means, 60% tied": lambda r, n: partly_changed(r, n, 0.4, lambda k: k * r.beta(2, 12, n)),
    "Difference of accuracies": lambda r, n: means(r.random(n) < 0.7, r.random(n) < 0.6),
    "Difference of accuracies, 95% tied": lambda r, n: partly_changed(
        r, n, 0.1, lambda k: r.random(n) < 0.65 * k
    ),
    "Difference of F1 of pairs": lambda r, n: labelled(r, n, 0.75, 0.65),
    "Difference of micro F1": lambda r, n: searched(r, n, 0.05, 0),
}


def coverage(case: str, size: int, samples: int = SAMPLES) -> float:
    random, groups, held = np.random.default_rng(size), np.arange(size), 0
    truth = reduce(sub, (overall(run, quotient)["score"] for run in CASES[case](random, 1_000_000)))
    for _ in range(samples):
        runs = CASES[case](random, size)
        found = reduce(sub, (jackknife(run, quotient, groups)["score"] for run in runs)).estimate()
        if runs[1:] and min(abs(found.low), abs(found.high)) < (found.high - found.low) / 4:  # else p agrees
            found = agreeing(found, p_value(runs[0], runs[1], quotient, "score", groups))
        held += found.low <= truth <= found.high
    return held / samples


def simulated_runs(random: Generator, levels: Floats, topics: int) -> list[Counts]:
    """Skewed scores on topics of unequal difficulty, whose true means are in the order of the levels."""
    return means(*(random.beta(4, 4, topics) * random.beta(4, 16, (len(levels), topics)) * levels[:, None]))


def told_apart(runs: list[Counts]) -> Any:
    letters = significance_groups(runs, quotient, "score", np.arange(len(runs[0]["above"])))
    return np.array([[set(one).isdisjoint(other) for one in letters] for other in letters])


def measure() -> list[Table]:
    rows = [{"case": case, **{str(size): coverage(case, size) for size in SIZES}} for case in CASES]
    columns = [Column("case", "Figure"), *(Column(str(size), f"{size} units", "percent") for size in SIZES)]
    notes = [f"{SAMPLES:,} seeded samples a cell, so each is uncertain by 0.7."]
    return [Table("coverage", "Intervals that hold the truth (%)", columns, rows, notes), _letters_table()]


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
