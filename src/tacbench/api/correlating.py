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
from tacbench.evaluation.agreement import agreement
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
FAITHFULNESS = Recipe("tacbench.scorers.WordFaithfulness", name="faithfulness_words")  # it needs no model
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
    `f(summaries, references, sources)`, as a list or a dict. `metric` takes those too. On a corpus they
    replace its usual scorers, for which None stands in the list.

    `system` is the entailment system behind `faithfulness` and `auto_pyramid`. `exclude` leaves systems out.
    The options are `columns` (as in `{"id": "article"}`), `encoding`, `measures`, `splits` and `title`.
    """
    if strangers := [name for name in options if name not in OPTIONS]:
        raise unknown("setting", strangers[0], [*OPTIONS, "human", "metric", "scorers", "exclude"])
    settled, humans, excluded = Options.among(options), _listed(human), list(map(str, _listed(exclude)))
    if isinstance(ratings, str) and not exists(ratings) and _is_config("corpus", ratings):  # noqa: PTH110
        ratings = load_corpus(ratings)
    metrics, given = _listed(metric), _listed(scorers)
    names = [each for each in metrics if isinstance(each, str)]
    table = None
    if not isinstance(ratings, Corpus):
        table = RatedTable.read(ratings, [*humans, *names], settled.columns, settled.encoding)
    # What is neither a scorer nor a function is a table's column, or else a measure of the corpus's scorers.
    plain = [
        name for name in names if not _is_config("scorer", name) or (table and table.column_called(name))
    ]
    asked = _recipes([each for each in metrics if not (isinstance(each, str) and each in plain)])
    recipes = [*_recipes([each for each in given if each is not None]), *asked]
    if table:
        columns, read_as = plain if metrics else None, language_named(language) if recipes else None
        jobs, measures = (
            [(_of_table(table.without(excluded), humans, columns, read_as), recipes)],
            settled.measures,
        )
    else:
        measures = (*settled.measures, *plain)
        adds_usual = bool(measures or not asked) and (not given or any(each is None for each in given))
        jobs = _of_corpus(ratings, humans, excluded, settled.splits, recipes, adds_usual)
    whole = {each.name for each in asked}
    found = [agreement(rated, _with_system(own, system), measures, whole) for rated, own in jobs]
    return AgreementReport(found, settled)


def _of_corpus(
    corpus: Corpus,
    humans: Sequence[str],
    excluded: Sequence[str],
    splits: Sequence[str],
    scorers: Sequence[Recipe],
    adds_usual: bool,
) -> list[tuple[Ratings, list[Recipe]]]:
    """Each split's ratings, with the scorers for it."""
    if corpus.task is not Task.SUMMARIZATION and "task" in corpus.config:  # it serves several tasks
        from tacbench.config.experiments import corpus_of

        corpus = corpus_of(Recipe.from_json(corpus.config).replace({"task": Task.SUMMARIZATION.value}))
    rated, jobs = corpus_ratings(corpus, humans, excluded), []
    for ratings in (ratings for name, ratings in rated.items() if name in splits):
        usual, notes = _usual(corpus, ratings) if adds_usual else ([], [])
        others = [each for each in usual if all(each.name != own.name for own in scorers)]
        jobs.append((replace(ratings, notes=[*ratings.notes, *notes]), [*others, *scorers]))
    if not jobs:
        raise TacbenchError(f"none of the chosen splits has human scores; give splits=[{','.join(rated)}]")
    return jobs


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
    table: RatedTable, humans: Sequence[str], metrics: Sequence[str] | None, language: str | None
) -> Ratings:
    """`language` is given only if scorers need the texts."""
    numeric = table.score_columns() if metrics is None or not humans else []
    if not (humans := humans or [name for name in numeric if fold(name).startswith("human")]):
        problem = f"which column holds people's scores? Those with numbers are {quoted(numeric) or 'none'}"
        raise table.table.fault(None, f"{problem}; name it with --human (in Python, human=)")
    humans = list(dict.fromkeys(map(table.required, humans)))
    rest = [name for name in numeric if name not in humans and not fold(name).startswith("human")]
    metrics = list(dict.fromkeys(map(table.required, rest if metrics is None else metrics)))
    if not metrics and not language:
        raise table.table.fault(None, "has no other column of numbers; name a scorer, as in --metric rouge")
    return table_ratings(table, humans, metrics, language)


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
