"""The papers' claims with their verdicts, and their tables with ours beside them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from functools import cache
from typing import Any

from tacbench.api.arguments import USUAL_SCORERS, Names
from tacbench.api.comparing import evaluated
from tacbench.api.experiments import evaluation_of
from tacbench.api.loading import Folder, load_corpus, named
from tacbench.config.compose import SAMPLES, read_command
from tacbench.config.experiments import Experiment, arranged
from tacbench.errors import TacbenchError, Unavailable, unknown
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.options import Options
from tacbench.evaluation.variants import Role, Variant
from tacbench.model import Corpus
from tacbench.published.claims import Claim, Operand, Testbed
from tacbench.published.findings import findings_of
from tacbench.published.papers import PrintedTable, papers, select
from tacbench.published.rerun import Rerun, rerun
from tacbench.reporting.reproduction_report import ReproductionReport
from tacbench.running.recipe import Recipe
from tacbench.support.keywords import known_keywords
from tacbench.tuning.objective import Tuning

# The papers fix the rest: the corpus, the system, the rows and the measures.
GROUPS = ("corpus.", "system.", "scorer.")
WORK = ("runs_dir", "jobs", "cluster")
SETTINGS = (
    *WORK,
    "charts",
    *(f"{group}*" for group in GROUPS),
    *(f"tuning.{each.name}" for each in fields(Tuning)),
)
ON_SAMPLES = {  # so that they need no download
    "system.verbocean_file": str(SAMPLES / "verbocean.txt"),
    "system.dirt_file": str(SAMPLES / "paraphrases.txt"),
    "system.first_names": False,
}


@known_keywords
def reproduce(
    *names: str,
    printed: bool = False,
    settings: Mapping[str, Any] | None = None,
    charts: Names = (),
    jobs: int | None = None,
    cluster: str | None = None,
    runs_dir: Folder = None,
) -> ReproductionReport:
    """Tests the claims of `all` the papers or of one such as `pkutm`, and sets our figures beside its tables.

    A name such as `pkutm_table3` gives that table alone. With `printed`, nothing is run. `settings` are as on
    the command line: `{"corpus.path": "RTE6"}`. With a `runs_dir`, no system is run twice.
    """
    keywords = {"charts": charts, "jobs": jobs, "cluster": cluster, "runs_dir": runs_dir and str(runs_dir)}
    given = {key: value for key, value in keywords.items() if value not in (None, ())}
    return reproduction_of(names, {**(settings or {}), **given}, printed)


def reproduction_of(
    names: Sequence[str], settings: Mapping[str, Any], printed: bool, command: str = ""
) -> ReproductionReport:
    tables, whole = _chosen(names or ["all"])
    experiments = Experiments(settings, tables)
    options = replace(experiments.options, charts=("svg", *experiments.options.charts), command=command)
    if printed:
        if idle := [key for key in settings if key != "charts"]:
            raise TacbenchError(f"nothing is run for the printed cells; drop {idle[0]}")
        return ReproductionReport([], [*map(Rerun, tables)], options)
    experiments.check_settings_apply()
    unchecked = "corpus.expected" in settings  # such a copy may be any data, so it only stands in
    findings = [findings_of(paper, experiments.of_claims, unchecked) for paper in whole]
    reruns = [rerun(table, experiments.of_table, unchecked) for table in tables]
    return ReproductionReport(findings, reruns, options, experiments.changed)


class Experiments:
    """Tables and claims share corpora and experiments, so each is read or run once.

    A setting goes to each of the papers' systems, scorers or own corpora that has it.
    """

    def __init__(self, settings: Mapping[str, Any], tables: Sequence[PrintedTable]) -> None:
        self.runs = list(dict.fromkeys(run for table in tables for run in table.runs))
        self.own_corpora = list(dict.fromkeys(corpus for _, corpus in self.runs))
        if strangers := [key for key in settings if key not in SETTINGS and not key.startswith(GROUPS)]:
            raise unknown("setting of reproduce:", strangers[0], SETTINGS)
        self.changed = {key: value for key, value in settings.items() if "." in key}
        self.options = Options.among({**settings, **_within("tuning", settings)})
        self.of_table = cache(self._of_table)
        self._corpora: dict[str, Corpus | Unavailable] = {}

    def check_settings_apply(self) -> None:
        """Before anything is run."""
        if "corpus.path" in self.changed and self.own_corpora[1:]:
            raise TacbenchError(
                f"corpus.path cannot serve {', '.join(self.own_corpora)} at once; "
                "put each under TACBENCH_DATA, or name a table that has one corpus"
            )
        for key in (key for key in self.changed if key.startswith(GROUPS)):
            group, name, *_ = key.split(".")
            recipes = [_recipes(_declared(*run))[group] for run in self.runs]
            if not (having := [recipe for recipe in recipes if name in _names(recipe)]):
                raise unknown(f"{group} setting", name, dict.fromkeys(n for r in recipes for n in _names(r)))
            if group == "corpus" and all(isinstance(self._found(r.name), Unavailable) for r in having):
                raise TacbenchError(f"{key} has no corpus to change: {self._found(having[0].name)}")

    def of_claims(self, testbed: Testbed, claims: Sequence[Claim]) -> Evaluation:
        first = claims[0]
        corpus = self._corpus(testbed.config, **testbed.settings, **first.corpus)
        system = self._changed("system", named("system", first.system))
        if first.judge:
            system = replace(named("system", first.judge), retrieval=system.retrieval)
        own = self._changed("scorer", corpus.scorer or named("scorer", USUAL_SCORERS[corpus.task].name))
        scorers = [named("scorer", name) if name else own for name in first.scorers]
        operands = [(claim, each) for claim in claims for each in claim.operands if each.constant is None]
        rows = [_row(claim, each, system) for claim, each in operands if not each.rows]
        options = replace(
            self.options,
            measure=self.options.measure or (first.pairs_tuned_for if testbed.task == "pairs" else None),
            splits=tuple({each.split for _, each in operands}),
            submissions=any(each.rows or claim.unit == "deviations" for claim, each in operands),
        )
        return evaluated(
            arranged([Variant(first.system, system), *rows] if rows else []), corpus, scorers, options
        )

    def _of_table(self, experiment: str, name: str) -> Evaluation:
        corpus, recipes = self._corpus(name), _recipes(_declared(experiment, name))
        wanted = {**(ON_SAMPLES if recipes["corpus"].sample else {}), **self.changed}
        settings = {key: value for key, value in wanted.items() if not key.startswith(GROUPS)}
        for group in ("system", "scorer"):
            settings |= {f"{group}.{k}": v for k, v in _within(group, wanted, recipes[group]).items()}
        declared = _declared(experiment, name, settings)
        options = replace(declared.options, **{key: getattr(self.options, key) for key in WORK})
        return evaluation_of(replace(declared, options=options), corpus)

    def _changed(self, group: str, recipe: Recipe) -> Recipe:
        return recipe.replace(_within(group, self.changed, recipe))

    def _corpus(self, name: str, **settings: Any) -> Corpus:
        if isinstance(found := self._found(name, **settings), Unavailable):
            raise found
        return found

    def _found(self, name: str, **settings: Any) -> Corpus | Unavailable:
        given = _within("corpus", self.changed, named("corpus", name)) if name in self.own_corpora else {}
        if (key := repr((name, settings))) not in self._corpora:
            try:
                self._corpora[key] = load_corpus(name, **given | settings)
            except Unavailable as error:
                self._corpora[key] = error
        return self._corpora[key]


def _row(claim: Claim, operand: Operand, system: Recipe) -> Variant:
    """An ablation is scored both with its threshold tuned again and with the full system's."""
    name = claim.row_name(operand)
    if operand.system or operand.grid:
        return Variant(name, named("system", operand.system) if operand.system else system, grid=operand.grid)
    return Variant(name, system.replace(operand.settings), against=claim.system, role=Role.ABLATION)


def _declared(experiment: str, corpus: str, settings: Mapping[str, Any] | None = None) -> Experiment:
    return read_command([f"experiment={experiment}", f"corpus={corpus}"], settings)[0]


def _recipes(declared: Experiment) -> dict[str, Recipe]:
    scorer = declared.scorers[0] or Recipe("")
    return {"corpus": declared.corpus, "system": declared.variants[0].recipe, "scorer": scorer}


def _names(recipe: Recipe) -> list[str]:
    """Of the settings that it has."""
    judges = recipe.kind == "entailment" and recipe.switches
    return [*recipe.settings, *["threshold"] * bool(judges), *["retrieval"] * bool(recipe.retrieval)]


def _within(group: str, settings: Mapping[str, Any], recipe: Recipe | None = None) -> dict[str, Any]:
    """A group's settings without its name; with a recipe, only those that it has."""
    own = {key.partition(".")[2]: value for key, value in settings.items() if key.startswith(f"{group}.")}
    return {key: value for key, value in own.items() if not recipe or key.partition(".")[0] in _names(recipe)}


def _chosen(names: Sequence[str]) -> tuple[list[PrintedTable], list[str]]:
    """The tables, and the papers that are asked for whole. `pkutm table3` means `pkutm_table3`."""
    with suppress(TacbenchError):
        select(joined := "_".join(names))
        names = [joined]
    wanted, asked = {table.name for name in names for table in select(name)}, set(map(str.lower, names))
    whole = [paper for paper in papers() if asked & {paper, "all"}]
    return [table for table in select("all") if table.name in wanted], whole
