"""How well metrics agree with people."""

import inspect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Number
from os.path import exists
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from data_readers.files.folders import is_path
from data_readers.formats.joins import joined
from data_readers.formats.ratings import RatedTable
from tacbench.api.arguments import Names, Scorers, System, as_scorers, as_system
from tacbench.api.loading import Columns, Folder, load_corpus
from tacbench.errors import TacbenchError
from tacbench.evaluation.agreement import agreement
from tacbench.evaluation.metrics import metrics_of
from tacbench.evaluation.options import Options
from tacbench.evaluation.ratings import Ratings, corpus_ratings, table_ratings
from tacbench.model import Corpus, Gold, Task
from tacbench.reporting.agreement_report import AgreementReport
from tacbench.running.plugins import resolve
from tacbench.running.recipe import Recipe
from tacbench.support.keywords import known_keywords
from tacbench.support.languages import language_named
from tacbench.support.locations import CONF

if TYPE_CHECKING:
    import pandas as pd

Rated: TypeAlias = "Folder | pd.DataFrame | Mapping[str, Sequence[Any]] | Iterable[Mapping[str, Any]]"

NO_CORPUS = Corpus(Task.SUMMARIZATION, {})
PYRAMID = Recipe("tacbench.scorers.AutoPyramid", name="auto_pyramid")
FAITHFULNESS = Recipe("tacbench.scorers.WordFaithfulness", name="faithfulness_words")  # it needs no model
LENGTH = Recipe("tacbench.scorers.LengthScorer", name="length")


@known_keywords
def correlate(
    ratings: "Rated | Sequence[Rated] | Corpus",
    human: Names | None = None,
    metric: Scorers = None,
    scorers: Scorers = None,
    system: "System | None" = None,
    exclude: Names = (),
    language: str | None = None,
    *,
    lower_is_better: Names = (),
    measures: Names = (),
    splits: Names | None = None,
    breakdowns: Names | None = None,
    columns: Columns = None,
    encoding: str | None = None,
    title: str = "",
    about: str = "",
    table: Mapping[str, Any] | None = None,
    charts: Names = (),
) -> AgreementReport:
    """Correlates metrics with human scores, and tests which of each two agrees better.

    `ratings` is a DataFrame or a file, a list of those to join on id and system, or a corpus with rated runs.
    `human` names the columns of people's scores.

    `metric` says what is set against them: columns, scorers, single measures of the scorers, or functions
    `f(summaries, references, sources)`. By default it is every other column of numbers, and all that the
    scorers measure. `scorers` adds to a table's columns, and replaces a corpus's usual scorers, for which
    None stands in the list. `system` is the entailment system behind `faithfulness` and `auto_pyramid`.

    `lower_is_better` names the scores that fall as quality rises. `exclude` leaves systems out.
    docs/correlate.md explains the other keywords.
    """
    options, sources = Options.among(locals()), _sources(ratings)
    humans, excluded = _names(human, "human"), _names(exclude, "exclude")
    metrics, given = _listed(metric, "metric"), _listed(scorers, "scorers")
    if isinstance(corpus := sources[0], Corpus):
        _refuse("a corpus, which says how it is read", columns=columns, encoding=encoding, language=language)
        asked = Asked.of(metrics, options.measures, given)
        jobs = _of_corpus(corpus, humans, excluded, asked, options)
    else:
        _refuse("a table that is no file", encoding=not any(map(is_path, sources)) and encoding)
        wanted = [*humans, *(each for each in metrics if isinstance(each, str)), *options.measures]
        rated = joined([RatedTable.read(each, wanted, columns, encoding) for each in sources], humans)
        asked = Asked.of(metrics, options.measures, given, rated)
        _refuse("a table whose texts no scorer reads", language=not asked.scorers and language)
        read_as = language_named(language or "english") if asked.scorers else None
        tables = rated.without(excluded).by_split(None if splits is None else options.splits)
        chosen = rated.scores(humans, asked.columns, options.breakdowns or ())
        if not chosen.metrics and not asked.scorers:
            raise rated.table.fault(
                None, "has no other column of numbers; name a scorer, as in --metric rouge"
            )
        jobs = [(table_ratings(own, split, chosen, read_as), asked.scorers) for split, own in tables.items()]
    lower = _names(lower_is_better, "lower_is_better")
    found = [
        agreement(each, metrics_of(each, _with_system(own, system), asked.measures, asked.whole), lower)
        for each, own in jobs
    ]
    return AgreementReport(found, options, [Path(each).expanduser() for each in sources if is_path(each)])


class Asked(NamedTuple):
    """The metrics. A name is a column if there is one, or else a scorer, or else a scorer's measure."""

    columns: list[str] | None  # None: every other column of numbers
    scorers: list[Recipe]
    whole: set[str]  # the scorers that were named as metrics
    measures: list[str]
    keeps_usual: bool  # whether a corpus's usual scorers are wanted too

    @classmethod
    def of(
        cls, metrics: list[Any], measures: Sequence[str], scorers: list[Any], rated: RatedTable | None = None
    ) -> "Asked":
        columns, single, whole = list[str](), list[str](), list[Recipe]()
        for each in (*metrics, *measures):
            if isinstance(each, str) and rated and rated.column_called(each):
                columns.append(each)
            elif isinstance(each, str) and (each in measures or not _is_config("scorer", each)):
                single.append(each)
            else:
                whole += as_scorers(each, NO_CORPUS)
        added = [own for each in scorers if each is not None for own in as_scorers(each, NO_CORPUS)]
        if rated and single and not (added or whole):
            rated.required(single[0])  # it can only be a misspelt column
        keeps_usual = bool(single or not whole) and (not added or any(each is None for each in scorers))
        names = {each.name for each in whole}
        return cls(columns if metrics or columns else None, [*added, *whole], names, single, keeps_usual)


def _sources(ratings: Any) -> list[Any]:
    """One corpus, or some tables. A list of records is one table."""
    if isinstance(ratings, str) and not exists(ratings) and _is_config("corpus", ratings):  # noqa: PTH110
        return [load_corpus(ratings)]
    is_several = (
        isinstance(ratings, list | tuple) and ratings and not isinstance(ratings[0], Mapping | Number)
    )
    if is_several and ratings[1:] and any(isinstance(each, Corpus) for each in ratings):
        raise TacbenchError("only tables can be joined; correlate one corpus at a time")
    return list(ratings) if is_several else [ratings]


def _of_corpus(
    corpus: Corpus, humans: Sequence[str], excluded: Sequence[str], asked: Asked, options: Options
) -> list[tuple[Ratings, list[Recipe]]]:
    """Each split's ratings, with the scorers for it."""
    if corpus.task is not Task.SUMMARIZATION and "task" in corpus.config:  # it serves several tasks
        from tacbench.config.experiments import corpus_of

        corpus = corpus_of(Recipe.from_json(corpus.config).replace({"task": Task.SUMMARIZATION.value}))
    jobs = []
    for ratings in corpus_ratings(corpus, humans, excluded, options.splits, options.breakdowns):
        usual, notes = _usual(corpus, ratings) if asked.keeps_usual else ([], [])
        others = [each for each in usual if all(each.name != own.name for own in asked.scorers)]
        jobs.append((replace(ratings, notes=[*ratings.notes, *notes]), [*others, *asked.scorers]))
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


def _refuse(what: str, **settings: object) -> None:
    for name in filter(settings.get, settings):
        raise TacbenchError(f"{name} does not apply to {what}; leave it out")


def _listed(given: Any, keyword: str) -> list[Any]:
    """A dict stays whole, since its keys name the scorers."""
    if given is None or isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        return [] if given is None else [given]
    items = list(given)
    if keyword != "exclude" and any(isinstance(each, Number) for each in items):
        raise TacbenchError(
            f"{keyword}= takes names, not scores; put these in a column of the table, and name it"
        )
    return items


def _names(given: Any, keyword: str) -> list[str]:
    return [*map(str, _listed(given, keyword))]


def _is_config(group: str, name: str) -> bool:
    return name.isidentifier() and (CONF / group / f"{name}.yaml").exists()
