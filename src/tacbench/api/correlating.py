"""How well metrics agree with people."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os.path import exists
from typing import Any

from data_readers.files.records import fold
from data_readers.formats.checks import quoted
from data_readers.formats.ratings import RatedTable
from tacbench.api.arguments import as_scorers, as_system
from tacbench.api.loading import Source, load_corpus
from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.agreement import Agreement, agreement
from tacbench.evaluation.options import Options
from tacbench.evaluation.ratings import Ratings, corpus_ratings, table_ratings
from tacbench.model import Corpus, Gold, Task
from tacbench.reporting.agreement_report import AgreementReport
from tacbench.running.plugins import resolve
from tacbench.running.recipe import Recipe
from tacbench.support.languages import language_named
from tacbench.support.locations import CONF

OPTIONS = ("measures", "splits", "encoding", "charts", "title", "about", "columns", "command")
NO_CORPUS = Corpus(Task.SUMMARIZATION, {})
PYRAMID = Recipe("tacbench.scorers.AutoPyramid", name="auto_pyramid")
FAITHFULNESS = Recipe("tacbench.scorers.Faithfulness", name="faithfulness")
LENGTH = Recipe("tacbench.scorers.LengthScorer", name="length")


def correlate(
    ratings: Source,
    human: str | Sequence[str] | None = None,
    metric: Any = None,
    scorers: Any = None,
    system: Any = None,
    exclude: str | Sequence[str] = (),
    language: str = "english",
    **options: Any,
) -> AgreementReport:
    """Correlates metrics with human scores, and tests which of each two agrees better.

    `ratings` is a DataFrame or a file with a row for each summary, or a corpus with rated runs, or its name.
    `human` and `metric` each name one or several columns; without `metric`, every other column of numbers is
    one. Where there are texts, `scorers` adds metrics: names, objects, or functions
    `f(summaries, references, sources)`, as a list or a dict. `metric` takes those too.

    `system` is the entailment system behind `faithfulness` and `auto_pyramid`. `exclude` leaves systems out.
    The options are `columns` (as in `{"id": "article"}`), `encoding`, `measures`, `splits` and `title`.
    """
    if strangers := [name for name in options if name not in OPTIONS]:
        raise unknown("setting", strangers[0], [*OPTIONS, "human", "metric", "scorers", "exclude"])
    settled, humans, excluded = Options.of(**options), _listed(human), list(map(str, _listed(exclude)))
    if isinstance(ratings, str) and not exists(ratings) and _is_config("corpus", ratings):  # noqa: PTH110
        ratings = load_corpus(ratings)
    names = [each for each in _listed(metric) if isinstance(each, str)]
    others = [each for each in _listed(metric) if not isinstance(each, str)]
    if not isinstance(ratings, Corpus):
        table = RatedTable.read(ratings, [*humans, *names], settled.columns, settled.encoding).without(
            excluded
        )
        columns = [name for name in names if table.column_called(name) or not _is_config("scorer", name)]
        recipes = _recipes([*_listed(scorers), *others, *(name for name in names if name not in columns)])
        found = _of_table(
            table, humans, columns if names or others else None, recipes, language_named(language)
        )
        return AgreementReport([agreement(found, _with_system(recipes, system), settled.measures)], settled)
    measures = [name for name in names if not _is_config("scorer", name) or name == "auto_pyramid"]
    added = [*others, *(name for name in names if name not in measures)]
    settled = replace(settled, measures=(*settled.measures, *measures))
    given = _listed(scorers) or ([None] if settled.measures or not added else [])
    return AgreementReport(_of_corpus(ratings, humans, [*given, *added], system, excluded, settled), settled)


def _of_corpus(
    corpus: Corpus,
    humans: Sequence[str],
    scorers: Sequence[Any],
    system: Any,
    excluded: Sequence[str],
    options: Options,
) -> list[Agreement]:
    """Among the scorers, None stands for the corpus's usual ones."""
    if corpus.task is not Task.SUMMARIZATION and "task" in corpus.config:  # it serves several tasks
        from tacbench.config.experiments import corpus_of

        corpus = corpus_of(Recipe.from_json(corpus.config).replace({"task": Task.SUMMARIZATION.value}))
    splits = corpus_ratings(corpus, humans, excluded)
    if not (chosen := [found for name, found in splits.items() if name in options.splits]):
        raise TacbenchError(f"none of the chosen splits has human scores; give splits=[{','.join(splits)}]")
    given, agreements = _recipes([each for each in scorers if each is not None]), []
    for found in chosen:
        usual, notes = _usual(corpus, found) if any(each is None for each in scorers) else ([], [])
        recipes = [*(each for each in usual if all(each.name != own.name for own in given)), *given]
        noted = replace(found, notes=[*found.notes, *notes])
        agreements.append(agreement(noted, _with_system(recipes, system), options.measures))
    return agreements


def _usual(corpus: Corpus, ratings: Ratings) -> tuple[list[Recipe], list[str]]:
    """The corpus's own scorer and those that suit its ratings, with a note on any that is left out."""
    rated, gold = set(ratings.labels["id"]), corpus.splits[ratings.split].gold or Gold()
    with_units, recipes, notes = len(rated & gold.pyramids.keys()), as_scorers(None, corpus), []
    if with_units == len(rated):
        recipes.append(PYRAMID)
    elif with_units:
        only = f"only {with_units} of these topics have content units"
        notes.append(f"The automatic pyramid is left out, as {only}; `--human pyramid` keeps to those.")
    if "consistency" in ratings.humans:
        recipes += [FAITHFULNESS, LENGTH]
    return [each for n, each in enumerate(recipes) if n == 0 or each.name != recipes[0].name], notes


def _of_table(
    table: RatedTable,
    humans: Sequence[str],
    metrics: Sequence[str] | None,
    scorers: Sequence[Recipe],
    language: str,
) -> Ratings:
    numeric = table.score_columns() if metrics is None or not humans else []
    if not (humans := humans or [name for name in numeric if fold(name).startswith("human")]):
        problem = f"which column holds people's scores? Those with numbers are {quoted(numeric) or 'none'}"
        raise table.table.fault(None, f"{problem}; name it with --human (in Python, human=)")
    humans = list(dict.fromkeys(map(table.required, humans)))
    rest = [name for name in numeric if name not in humans and not fold(name).startswith("human")]
    metrics = list(dict.fromkeys(map(table.required, rest if metrics is None else metrics)))
    if not metrics and not scorers:
        raise table.table.fault(None, "has no other column of numbers; name a scorer, as in --metric rouge")
    return table_ratings(table, humans, metrics, language if scorers else None)


def _with_system(scorers: Sequence[Recipe], system: Any) -> Sequence[Recipe]:
    if system is None:
        return scorers
    judge, served = as_system(system), "system= serves faithfulness and the automatic pyramid"
    if judge.kind == "summarization":
        raise TacbenchError(f"{served}; name an entailment system, such as nli")
    if not any(map(_takes_a_system, scorers)):
        raise TacbenchError(f"{served}, and neither is among the scorers; leave it out, or add one")
    return [each.replace({"system": judge}) if _takes_a_system(each) else each for each in scorers]


def _takes_a_system(scorer: Recipe) -> bool:
    kind = resolve(scorer.target) if isinstance(scorer.target, str) else type(scorer.target)
    return "system" in inspect.signature(kind).parameters


def _recipes(scorers: Sequence[Any]) -> list[Recipe]:
    return [recipe for each in scorers for recipe in as_scorers(each, NO_CORPUS)]


def _listed(given: Any) -> list[Any]:
    """A dict stays whole, since its keys name the scorers."""
    is_one = isinstance(given, str | Mapping) or not hasattr(given, "__iter__")
    return [] if given is None else [given] if is_one else list(given)


def _is_config(group: str, name: str) -> bool:
    return name.isidentifier() and (CONF / group / f"{name}.yaml").exists()
