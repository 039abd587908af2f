"""Whatever a caller gives as systems and scorers, in the one form that the core takes."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, ValuesView
from dataclasses import replace
from itertools import chain, count
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from tacbench.api.loading import as_corpus, changed_name, named, read_runs
from tacbench.errors import TacbenchError
from tacbench.evaluation.evaluate import chosen_splits
from tacbench.evaluation.means import check_names
from tacbench.evaluation.options import Options
from tacbench.evaluation.variants import Repeats, Role, Variant
from tacbench.model import Corpus, EntailmentSystem, Label, Scorer, Summarizer, Task
from tacbench.running.column import FromColumn
from tacbench.running.functions import FunctionSystem
from tacbench.running.plugins import is_built_in
from tacbench.running.recipe import Recipe
from tacbench.running.store import Run
from tacbench.support.locations import CONF

if TYPE_CHECKING:
    import pandas as pd

Names: TypeAlias = str | Sequence[str]
Predicted: TypeAlias = "Run | PathLike[str] | pd.DataFrame | pd.Series[Any] | Mapping[Any, Any] | list[Any]"
Ours: TypeAlias = Recipe | Variant | Repeats
System: TypeAlias = "str | Callable[..., Any] | EntailmentSystem | Summarizer | Ours | Predicted"
Systems: TypeAlias = "System | Iterable[System] | Mapping[str, System]"
Metric: TypeAlias = str | Scorer | Recipe | Callable[..., Any] | None
Scorers: TypeAlias = Metric | Iterable[Metric] | Mapping[str, Metric]
Corpora: TypeAlias = Corpus | str | Iterable[Corpus | str] | Mapping[str, Corpus | str]

SEVERAL = list, tuple, Iterator, ValuesView
USUAL_SCORERS = {
    Task.PAIRS: Recipe("tacbench.scorers.LabelScorer", {"ways": 2}, "pairs"),
    Task.THREE_WAY: Recipe("tacbench.scorers.LabelScorer", {"ways": 3}, "three_way"),
    Task.SEARCH: Recipe("tacbench.scorers.SearchScorer", name="search"),
    Task.NOVELTY: Recipe("tacbench.scorers.NoveltyScorer", name="novelty"),
    Task.SUMMARIZATION: Recipe("tacbench.scorers.RougeScorer", name="rouge"),
}


def as_corpora(given: Corpora) -> list[Corpus]:
    """Each has a name of its own."""
    if isinstance(given, Mapping) and not any(isinstance(each, list) for each in given.values()):
        corpora = [replace(as_corpus(each), name=str(name)) for name, each in given.items()]
    else:
        corpora = [*map(as_corpus, given if isinstance(given, SEVERAL) else [given])]
    check_names([corpus.name for corpus in corpora])
    return corpora


def as_variants(systems: Any, corpus: Corpus, options: Options, corpora: Sequence[str] = ()) -> list[Variant]:
    """Each has a name of its own, and as its system a recipe, a run, or repeats of those."""
    sources = [[*_variants(given, name, corpus, options, corpora)] for name, given in _named_items(systems)]
    rows: dict[str, Variant] = {}
    for source in sorted(sources, key=lambda own: len(own) > 1):  # a name within a file gives way to a file's
        for place, row in enumerate(source):
            source[place] = replace(row, name=_free_name(row, rows))
            rows[source[place].name] = source[place]
    if not rows and not options.submissions:
        raise TacbenchError("there is nothing to compare; give a list or a dict of systems")
    if strangers := [row for row in rows.values() if row.against and row.against not in rows]:
        raise TacbenchError(f"{strangers[0].name} is tested against '{strangers[0].against}'; add that row")
    return [row for source in sources for row in source]


def as_system(given: Any, label_meanings: Mapping[str, Label | None] | None = None) -> Recipe:
    if isinstance(given, Repeats):
        raise TacbenchError("repeats are several systems; give one of them here, or give them to compare")
    if isinstance(given, Variant) and given.grid:
        raise TacbenchError(f"{given.name} has a grid to choose from; give tune(...).system instead")
    if isinstance(given, Variant):
        return as_system(given.system, label_meanings).replace(given.settings)
    if recipe := _configured("system", given):
        return recipe
    if isinstance(given, EntailmentSystem | Summarizer | FromColumn):
        return Recipe.of(given, _name_of(given))
    if callable(given):
        return Recipe(FunctionSystem(given, _name_of(given), label_meanings or {}), name=_name_of(given))
    kinds = "a name, a function, or an object with `judge` or `summarize`"
    raise TacbenchError(f"a system cannot be a {type(given).__name__}; give {kinds}")


def row_name(given: Any, system: Recipe) -> str:
    """One of our objects is named with the settings that it changes, as in `uaic dirt=false`."""
    if isinstance(given, Variant):
        return given.name
    if not (dataclasses.is_dataclass(given) and is_built_in(given)) or isinstance(given, Recipe):
        return system.name
    plain = [each for each in dataclasses.fields(given) if isinstance(each.default, str | int | float | None)]
    changed = {each.name: value for each in plain if (value := getattr(given, each.name)) != each.default}
    return system.name if hasattr(given, "_recipe") else changed_name(system.name, changed)


def as_scorers(scorers: Any, corpus: Corpus) -> list[Recipe]:
    """None stands for the corpus's own."""
    own = USUAL_SCORERS[corpus.task] if corpus.scorer is None else corpus.scorer
    found = [_scorer(own if given is None else given, name) for name, given in _named_items(scorers)]
    return found or [_scorer(own, None)]


def _scorer(given: Any, name: str | None) -> Recipe:
    if recipe := _configured("scorer", given):
        return recipe
    if callable(given) and not hasattr(given, "count"):
        from tacbench.summary_scorers.function import FunctionScorer

        metric = FunctionScorer(given, name or _name_of(given))
        return Recipe(metric, name=metric.name, kind="summarization")
    return Recipe.of(given, _name_of(given))


def _configured(group: str, given: Any) -> Recipe | None:
    """None for an object or a function."""
    if isinstance(given, type):
        raise TacbenchError(f"{given.__name__} is a class; give an object of it, as in {given.__name__}()")
    if isinstance(given, str):
        return named(group, given)
    return given if isinstance(given, Recipe) else None


def _named_items(given: Any) -> Iterator[tuple[str | None, Any]]:
    """A list of variants within, such as `ablations` returns, gives its own rows under their own names."""
    several = given if isinstance(given, SEVERAL) else [given]
    for name, item in given.items() if isinstance(given, Mapping) else ((None, each) for each in several):
        if isinstance(item, list) and any(isinstance(each, Variant) for each in item):
            yield from _named_items(item)
        else:
            yield None if name is None else str(name), item


def _variants(
    given: Any, name: str | None, corpus: Corpus, options: Options, corpora: Sequence[str]
) -> Iterator[Variant]:
    row = given if isinstance(given, Variant) else Variant("", given)
    name, system = name or row.name, row.system
    if isinstance(system, Mapping) and corpora and set(system) == set(corpora):  # one for each corpus
        yield from _variants(replace(row, system=system[corpus.name]), name, corpus, options, ())
        return
    if isinstance(system, Repeats):
        members = (Variant("", each, row.settings, row.grid) for each in system.systems)
        repeats = [own for member in members for own in _variants(member, None, corpus, options, corpora)]
        if any(isinstance(own.system, Repeats) for own in repeats):
            raise TacbenchError("repeats cannot hold repeats; list all the systems in one")
        role = repeats[0].role if row.role is Role.SYSTEM else row.role
        yield replace(row, name=name or repeats[0].name, system=Repeats(repeats), role=role)
        return
    if not (isinstance(system, Run) or _holds_runs(system)):
        recipe = as_system(system, corpus.label_meanings)
        yield replace(row, name=name or row_name(system, recipe), system=recipe)
        return
    if row.grid or row.settings.keys() - {"threshold"}:
        raise TacbenchError(f"{name} is a run, so its settings cannot be changed; give its system instead")
    runs = [system] if isinstance(system, Run) else _read(system, corpus, options)
    for run in runs:
        label = f"{name} {run.name}".strip() if len(runs) > 1 else name or run.name
        yield replace(row, name=label, system=run, role=Role.SAVED if row.role is Role.SYSTEM else row.role)


def _holds_runs(system: Any) -> bool:
    """A string is a path unless it could be the name of a config."""
    if isinstance(system, str):
        could_be_name = system.replace("-", "_").isidentifier()
        return not could_be_name or (Path(system).exists() and not (CONF / f"system/{system}.yaml").exists())
    if callable(system) or any(hasattr(system, method) for method in ("judge", "summarize", "predict")):
        return False
    return isinstance(system, PathLike) or (hasattr(system, "__len__") and hasattr(system, "__getitem__"))


def _read(source: Any, corpus: Corpus, options: Options) -> Sequence[Run]:
    return read_runs(source, corpus, chosen_splits(corpus, options), options.columns, options.encoding)


def _free_name(row: Variant, taken: Mapping[str, Variant]) -> str:
    path = (row.system.path or row.system.folder) if isinstance(row.system, Run) else None
    suffixes = chain([f"({path})"] if path else [], count(2))
    choices = chain([row.name], (f"{row.name} {suffix}" for suffix in suffixes))
    return next(name for name in choices if name not in taken)


def _name_of(component: Any) -> str:
    name = getattr(component, "__name__", None) or getattr(getattr(component, "func", None), "__name__", None)
    if name or not is_built_in(component):
        return str(name or type(component).__name__).strip("<>")
    configs = {file.stem.replace("_", ""): file.stem for file in CONF.glob("s*/*.yaml")}
    return configs.get(type(component).__name__.lower(), type(component).__name__)
