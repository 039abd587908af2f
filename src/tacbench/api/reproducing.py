"""The papers' claims with their verdicts, and their tables with ours beside them."""

import shlex
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tacbench.api.experiments import evaluation_of
from tacbench.api.loading import named
from tacbench.config.compose import read_command
from tacbench.config.experiments import Experiment, arranged
from tacbench.config.overrides import override
from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.variants import Role, Variant
from tacbench.model import Corpus
from tacbench.published.claims import Claim
from tacbench.published.findings import Trial, findings_of, rows_of
from tacbench.published.papers import PrintedTable, papers, select
from tacbench.published.rerun import Rerun, rerun
from tacbench.reporting.reproduction_report import ReproductionReport

# The printed tables fix the rest: the corpus, the system, the rows and the measures.
SETTINGS = ("out", "runs_dir", "jobs", "cluster", "charts", "corpus.*", "system.*", "scorer.*", "tuning.*")


def reproduce(
    *names: str, printed: bool = False, settings: Mapping[str, Any] | None = None
) -> ReproductionReport:
    """Tests the claims of `all` the papers or of one such as `pkutm`, and sets our figures beside its tables.

    A name such as `pkutm_table3` gives that table alone. With `printed`, nothing is run. `settings` are as on
    the command line: `{"corpus.path": "RTE6"}`. With a `runs_dir` among them, no system is run twice.
    """
    given = {"runs_dir": None, **(settings or {})}
    return reproduction_of(names, [override(key, value) for key, value in given.items()], printed)


def reproduction_of(names: Sequence[str], overrides: Sequence[str], printed: bool) -> ReproductionReport:
    tables, whole = _chosen(names or ["all"])
    _check_overrides(overrides, tables)
    experiments = Experiments(overrides, {corpus for table in tables for _, corpus in table.runs})
    # A copy whose counts go unchecked may be any data, so it only stands in.
    unchecked = any(word.lstrip("+").startswith("corpus.expected") for word in overrides)
    findings = [] if printed else [findings_of(paper, experiments.of_trial, unchecked) for paper in whole]
    reruns = [Rerun(table) if printed else rerun(table, experiments.of_table, unchecked) for table in tables]
    return ReproductionReport(findings, reruns, shlex.join(["tacbench", "reproduce", *names, *overrides]))


class Experiments:
    """Tables and claims share corpora and experiments, so each is read or run once."""

    def __init__(self, overrides: Sequence[str], own_corpora: Collection[str]) -> None:
        self.overrides, self.own_corpora = overrides, own_corpora
        self._corpora: dict[str, Corpus] = {}
        self._evaluations: dict[tuple[str, str, bool], Evaluation] = {}

    def of_table(self, experiment: str, corpus: str, is_stand_in: bool) -> Evaluation:
        if (key := (experiment, corpus, is_stand_in)) not in self._evaluations:
            self._evaluations[key] = self._evaluate(
                self._declared([f"experiment={experiment}"], corpus, is_stand_in)
            )
        return self._evaluations[key]

    def of_trial(self, trial: Trial, claims: Sequence[Claim]) -> Evaluation:
        words = [
            f"system={trial.system}",
            f"also=[{','.join(trial.also)}]",
            "named_variants=false",
            "baselines=false",
        ]
        declared = self._declared(words, trial.corpus, trial.corpus.split()[0] not in self.own_corpora)
        full = declared.variants[0]
        rows = [
            Variant(name, named("system", side.system))
            if side.system
            else Variant(name, full.system.replace(side.settings), grid=side.grid, role=Role.VARIANT)
            for name, side in rows_of(claims).items()
        ]
        sides = [side for claim in claims for side in claim.sides]
        options = replace(
            declared.options,
            splits=tuple({side.split for side in sides}),
            submissions=any(side.rows for side in sides) or any(c.unit == "deviations" for c in claims),
            retune=trial.retune and declared.options.retune,
            command=shlex.join(self.overrides),
        )
        return self._evaluate(
            replace(declared, variants=arranged([full, *rows] if rows else []), options=options)
        )

    def _declared(self, words: Sequence[str], corpus: str, is_stand_in: bool) -> Experiment:
        """The user's settings for the paper's corpus do not apply to one that stands in for it."""
        name, *needed = corpus.split()
        given = [
            word for word in self.overrides if not (is_stand_in and word.lstrip("+").startswith("corpus."))
        ]
        return read_command([*words, f"corpus={name}", *needed, *given])[0]

    def _evaluate(self, declared: Experiment) -> Evaluation:
        if (key := repr(declared.corpus)) not in self._corpora:
            self._corpora[key] = declared.read_corpus()
        return evaluation_of(declared, self._corpora[key])


def _chosen(names: Sequence[str]) -> tuple[list[PrintedTable], list[str]]:
    """The tables, and the papers that are asked for whole. `pkutm table3` means `pkutm_table3`."""
    with suppress(TacbenchError):
        select(joined := "_".join(names))
        names = [joined]
    wanted, asked = {table.name for name in names for table in select(name)}, set(map(str.lower, names))
    return [table for table in select("all") if table.name in wanted], [
        p for p in papers() if asked & {p, "all"}
    ]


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
