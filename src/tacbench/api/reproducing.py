"""The papers' tables, with ours beside them."""

import shlex
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from tacbench.api.experiments import evaluation_of
from tacbench.config.compose import read_command
from tacbench.config.overrides import override
from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.results import Evaluation
from tacbench.model import Corpus
from tacbench.published.papers import PrintedTable, select
from tacbench.published.rerun import Rerun, rerun
from tacbench.reporting.reproduction_report import ReproductionReport

# The printed tables fix the rest: the corpus, the system, the rows and the measures.
SETTINGS = ("out", "runs_dir", "jobs", "cluster", "corpus.*", "system.*", "scorer.*", "tuning.*")


def reproduce(
    *names: str, printed: bool = False, settings: Mapping[str, Any] | None = None
) -> ReproductionReport:
    """Sets our figures beside those of `all` the papers, of one such as `pkutm`, or of one table.

    With `printed`, nothing is run. `settings` are as on the command line: `{"corpus.path": "RTE6"}`.
    """
    given = {"runs_dir": None, **(settings or {})}
    return reproduction_of(names, [override(key, value) for key, value in given.items()], printed)


def reproduction_of(names: Sequence[str], overrides: Sequence[str], printed: bool) -> ReproductionReport:
    tables = _chosen(names or ["all"])
    _check_overrides(overrides, tables)
    experiments = Experiments(overrides)
    # A copy whose counts go unchecked may be any data, so it only stands in.
    unchecked = any(word.lstrip("+").startswith("corpus.expected") for word in overrides)
    reruns = [Rerun(table) if printed else rerun(table, experiments.evaluate, unchecked) for table in tables]
    return ReproductionReport(reruns, shlex.join(["tacbench", "reproduce", *names, *overrides]))


class Experiments:
    """Tables share corpora and experiments, so each is read or run once."""

    def __init__(self, overrides: Sequence[str]) -> None:
        self.overrides = overrides
        self._corpora: dict[str, Corpus] = {}
        self._evaluations: dict[tuple[str, ...], Evaluation] = {}

    def evaluate(self, experiment: str, corpus: str, is_stand_in: bool) -> Evaluation:
        """The user's settings for the paper's corpus do not apply to one that stands in for it."""
        name, *needed = corpus.split()
        given = [
            word for word in self.overrides if not (is_stand_in and word.lstrip("+").startswith("corpus."))
        ]
        if (
            words := (f"experiment={experiment}", f"corpus={name}", *needed, *given)
        ) not in self._evaluations:
            (declared,) = read_command(words)
            if (key := repr(declared.corpus)) not in self._corpora:
                self._corpora[key] = declared.read_corpus()
            self._evaluations[words] = evaluation_of(declared, self._corpora[key])
        return self._evaluations[words]


def _chosen(names: Sequence[str]) -> list[PrintedTable]:
    """`pkutm table3` means the same as `pkutm_table3`."""
    with suppress(TacbenchError):
        return select("_".join(names))
    wanted = {table.name for name in names for table in select(name)}
    return [table for table in select("all") if table.name in wanted]


def _check_overrides(overrides: Sequence[str], tables: Sequence[PrintedTable]) -> None:
    corpora = dict.fromkeys(corpus for table in tables for _, corpus in table.runs)
    for key in (word.partition("=")[0] for word in overrides):
        group, dot, _ = key.lstrip("+").partition(".")
        if (f"{group}.*" if dot else key) not in SETTINGS:
            raise unknown("setting of reproduce:", key, SETTINGS)
        if key == "corpus.path" and len(corpora) > 1:
            raise TacbenchError(
                f"corpus.path cannot serve {', '.join(corpora)} at once; "
                "put each under TACBENCH_DATA, or name a table that has one corpus"
            )
